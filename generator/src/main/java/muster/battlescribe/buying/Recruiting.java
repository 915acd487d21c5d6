package muster.battlescribe.buying;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.battlescribe.Entry;
import muster.battlescribe.GameData;
import muster.battlescribe.Selection;

/** Chooses which units to add, so that a list looks like an army. */
final class Recruiting {
  /** An army is made of about so many units. */
  static final int USUAL_UNITS = 12;

  /** A catalogue may say this of a category, and not enforce it. */
  private static final Pattern COMPULSORY = Pattern.compile("(?i)compulsory|mandatory");

  private static final Pattern RETIRED = Pattern.compile("(?i)[\\[(]legends[)\\]]");

  /** An entry that is there only to correct a total. */
  private static final Pattern BOOKKEEPING = Pattern.compile("(?i)adjust|\\b(points|pts)$");

  private final Attempt attempt;
  private final Repair repair;
  private final Map<String, Integer> copies = new HashMap<>();
  private final Map<String, Integer> categories = new HashMap<>();
  private final Map<Role, Double> spending = new EnumMap<>(Role.class);
  private int free;
  private int core;

  /** A unit that a force could take. */
  private record Candidate(Entry entry, Role role, String category, double price, double favour) {}

  Recruiting(Attempt attempt, Repair repair) {
    this.attempt = attempt;
    this.repair = repair;
  }

  /**
   * The open entries that pass a test: the cheapest first, or with dice, the fittest on the whole.
   */
  List<Entry> ordered(Selection force, Predicate<Entry> wanted) {
    List<Candidate> all = candidates(force, wanted);
    takeStock();
    Map<Candidate, Double> ranks = new HashMap<>();
    for (Candidate one : all) {
      ranks.put(
          one,
          attempt.dice == null ? one.price : -StrictMath.log(1 - attempt.chance()) / weight(one));
    }
    return all.stream().sorted(Comparator.comparing(ranks::get)).map(Candidate::entry).toList();
  }

  /** Adds a leader, if the force has none and one can be had for a fair share of the points. */
  void lead(Selection force) {
    GameData data = attempt.list.data;
    Predicate<Entry> leads =
        entry ->
            attempt.isUnit(entry)
                && attempt.stock(entry).price() <= attempt.order.spend() / 3
                && Role.of(attempt.list.preview(force, entry), data) == Role.LEADER;
    if (force.children().stream()
        .noneMatch(unit -> attempt.isUnit(unit.entry) && Role.of(unit, data) == Role.LEADER)) {
      addOne(force, leads);
    }
  }

  /**
   * Adds units to a force while any will go in, and says whether it has. A {@code choosy} buyer
   * leaves some points for upgrades, and stops before there are too many of one thing.
   */
  boolean fill(Selection force, boolean choosy, int most) {
    int added = 0;
    for (int before = -1; before < added && added < most; ) {
      before = added;
      List<Candidate> open =
          candidates(
              force, entry -> attempt.isUnit(entry) && !BOOKKEEPING.matcher(entry.name).find());
      boolean priced = isPriced();
      takeStock();
      while (added < most) {
        open.removeIf(one -> !isWanted(one, choosy, priced));
        if (open.isEmpty()) {
          break;
        }
        Candidate next = draw(open);
        if (attempt.isOpen(force, next.entry) && add(force, next.entry)) {
          added++;
          takeStock();
        } else {
          open.remove(next);
        }
      }
    }
    return added > 0;
  }

  private boolean isWanted(Candidate one, boolean choosy, boolean priced) {
    double spend = attempt.order.spend();
    int had = copies.getOrDefault(one.entry.name, 0);
    if (!priced) {
      return free < USUAL_UNITS && (had == 0 || one.role == Role.CORE || !choosy);
    } else if (one.price <= 0) {
      return had == 0 && (free == 0 || !choosy) && free < USUAL_UNITS / 4;
    } else if (!choosy) {
      // A default can sometimes be swapped for something cheaper. Small change starts no regiment.
      return one.price <= 2 * attempt.left()
          && (attempt.left() >= spend / 50
              || one.entry.children().stream().noneMatch(Entry::isModel));
    }
    double share = spending.getOrDefault(one.role, 0.0) / spend;
    return one.price <= Math.min(attempt.left(), spend / 2)
        && attempt.left() > spend / 25
        && (one.role != Role.LEADER
            || (had == 0 && share + one.price / spend < 2 * Role.LEADER.share))
        && (had < 3 || had * one.price < spend / (one.role == Role.CORE ? 3 : 20));
  }

  /** First a role, by how far it is short of its share, and then a unit that plays it. */
  private Candidate draw(List<Candidate> open) {
    double total = 1 + spending.values().stream().mapToDouble(Double::doubleValue).sum();
    List<Role> roles = open.stream().map(Candidate::role).distinct().toList();
    roles = core < 2 && roles.contains(Role.CORE) ? List.of(Role.CORE) : roles;
    Role role =
        draw(
            roles,
            one ->
                one.share
                    * StrictMath.exp(-5 * spending.getOrDefault(one, 0.0) / total / one.share));
    List<Candidate> playing = open.stream().filter(one -> one.role == role).toList();
    Map<String, Long> rivals =
        playing.stream().collect(Collectors.groupingBy(Candidate::category, Collectors.counting()));
    return draw(playing, one -> weight(one) / Math.sqrt(rivals.getOrDefault(one.category, 1L)));
  }

  private <T> T draw(List<T> items, ToDoubleFunction<T> weight) {
    double[] weights = items.stream().mapToDouble(weight).toArray();
    double roll = attempt.chance() * Arrays.stream(weights).sum();
    int i = 0;
    for (; i < weights.length - 1 && roll >= weights[i]; i++) {
      roll -= weights[i];
    }
    return items.get(i);
  }

  /** Favours units of a size that suits the budget, and of kinds that the army lacks. */
  private double weight(Candidate one) {
    double size = one.price * USUAL_UNITS / Math.max(1, attempt.order.spend());
    double fit = Math.max(0.02, Math.min(1, Math.min(2 * size, 9 / (size * size))));
    int had = copies.getOrDefault(one.entry.name, 0);
    double repeat = one.role == Role.CORE ? (had == 1 || had == 2 ? 3 : 1) : 1.0 / (1 + had * had);
    return one.favour
        * fit
        * repeat
        / (one.role == Role.SUPPORT ? 1 + categories.getOrDefault(one.category, 0) : 1);
  }

  /** Adds the first unit that passes a test and will go in, and says whether there was one. */
  boolean addOne(Selection force, Predicate<Entry> wanted) {
    return ordered(force, wanted).stream().anyMatch(entry -> add(force, entry));
  }

  private boolean add(Selection force, Entry entry) {
    double before = attempt.spent();
    return repair.adding(
        () -> new Outfitting(attempt, repair).enlist(force, entry),
        // One that makes others cheaper may cost less than nothing, so it is taken just once.
        unit ->
            attempt.spent() > before
                || (attempt.price(unit) > 0 ? force.taken(entry).size() == 1 : isFree(unit)));
  }

  /**
   * Where a game has points, a unit with only some other cost isn't free: it has no price in them.
   */
  private boolean isFree(Selection unit) {
    return unit.all().stream().anyMatch(one -> one.entry.fights())
        && (!isPriced()
            || IntStream.range(0, attempt.list.data.costTypes.size())
                .allMatch(cost -> unit.total(cost) == 0));
  }

  private boolean isPriced() {
    return attempt.order.stock().values().stream().anyMatch(stock -> stock.price() > 0);
  }

  /** Allies are rare, unless the army has few units of its own, and so are cards and the like. */
  private List<Candidate> candidates(Selection force, Predicate<Entry> wanted) {
    List<Entry> open =
        force.menu.options().stream()
            .filter(entry -> wanted.test(entry) && attempt.isOpen(force, entry))
            .toList();
    Predicate<Entry> own = entry -> entry.file.get("id").equals(force.menu.id());
    boolean plenty = force.menu.options().stream().filter(own).count() >= USUAL_UNITS;
    List<Candidate> all = new ArrayList<>();
    for (Entry entry : open) {
      Selection preview = attempt.list.preview(force, entry);
      ArmyOrder.Stock stock = attempt.stock(entry);
      String category = attempt.list.data.name(preview.primary());
      boolean rare = (plenty && !own.test(entry)) || RETIRED.matcher(entry.name).find();
      double favour =
          stock.weight()
              * (rare ? 0.03 : 1)
              * (entry.leadsToFighter() ? 1 : 0.2)
              * (COMPULSORY.matcher(category).find() ? 30 : 1);
      all.add(
          new Candidate(
              entry,
              Role.of(preview, attempt.list.data),
              preview.primary(),
              stock.price() + stock.surcharge(),
              favour));
    }
    return all;
  }

  private void takeStock() {
    copies.clear();
    categories.clear();
    spending.clear();
    free = 0;
    core = 0;
    for (Selection unit : attempt.units()) {
      copies.merge(unit.entry.name, 1, Integer::sum);
      categories.merge(unit.primary(), 1, Integer::sum);
      Role role = Role.of(unit, attempt.list.data);
      core += role == Role.CORE ? 1 : 0;
      spending.merge(role, attempt.price(unit), Double::sum);
      free += attempt.price(unit) == 0 ? 1 : 0;
    }
  }
}
