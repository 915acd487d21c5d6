package muster.battlescribe.buying;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import muster.battlescribe.ArmyList;
import muster.battlescribe.Entry;
import muster.battlescribe.Fault;
import muster.battlescribe.Selection;
import muster.language.dice.DiceStream;
import org.jspecify.annotations.Nullable;

/** Builds a whole army that its catalogue allows, and spends until nothing legal fits. */
public final class ArmyBuilder {
  private static final int ATTEMPTS = 8;

  /** The work allowed for trying other starts. */
  private static final int SEARCH = 20_000;

  /** So many units, with so many of the options of each, are tried as starts in pairs. */
  private static final int PAIRED = 10;

  /** An army that has spent this share of its points isn't tried again. */
  private static final double FULL = 0.9;

  /** A force is an army in itself, which can be fielded twice, once it has so many units. */
  private static final int WHOLE_FORCE = 10;

  private final Attempt attempt;
  private final Repair repair;
  private final ForceSettings settings;
  private final Recruiting recruiting;
  private final List<Selection> wished = new ArrayList<>();

  /**
   * An army.
   *
   * @param wished the units that were asked for, in that order
   * @param faults none, unless it is a player's own list
   */
  public record Army(ArmyList list, List<Selection> wished, List<Fault> faults) {}

  private ArmyBuilder(ArmyOrder order, @Nullable DiceStream dice) {
    attempt = new Attempt(order, dice);
    repair = new Repair(attempt);
    settings = new ForceSettings(attempt, repair);
    recruiting = new Recruiting(attempt, repair);
  }

  /** Only the units that are asked for, with whatever the list needs that is free. */
  public static Army listed(ArmyOrder order) {
    ArmyBuilder builder = new ArmyBuilder(order, null);
    builder.begin();
    long fighters = builder.fighters();
    double spent = builder.attempt.spent();
    for (Fault lack : builder.attempt.faults()) {
      builder.attempt.tries(
          () ->
              builder.repair.only(fault -> fault.identity().equals(lack.identity()))
                  && builder.fighters() == fighters
                  && builder.attempt.spent() == spent);
    }
    return builder.army();
  }

  /** A legal army, or nothing if none was found. */
  public static Optional<Army> rolled(ArmyOrder order, DiceStream dice) {
    ArmyBuilder best = null;
    long wasted = 0;
    for (int i = 0, legal = 0;
        i < ATTEMPTS
            && legal < 3
            && wasted < 3 * SEARCH
            && (best == null || best.attempt.spent() < FULL * order.spend());
        i++) {
      ArmyBuilder next = new ArmyBuilder(order, dice);
      if (next.found(List.of())) {
        next.spend();
        legal++;
        best = best == null || next.attempt.spent() > best.attempt.spent() ? next : best;
      } else {
        wasted += next.attempt.list.work();
      }
    }
    if (best == null) {
      best = cheapest(order);
      if (best == null) {
        return Optional.empty();
      }
      best.attempt.dice = dice;
      best.spend();
    }
    return Optional.of(best.army());
  }

  /** Whether there is a legal army, going by the cheapest of everything. */
  static boolean exists(ArmyOrder order) {
    return cheapest(order) != null;
  }

  /**
   * A first legal army. The cheapest unit may be a dead end, and a dearer one may open the way to
   * bargains, so it starts from each unit and upgrade in turn, while the work allows.
   */
  private static @Nullable ArmyBuilder cheapest(ArmyOrder order) {
    List<Entry> roots = new ArrayList<>(order.data().menu(order.catalogue()).options());
    roots.removeIf(root -> !order.stock().containsKey(root.name));
    List<List<Entry>> starts = new ArrayList<>();
    starts.add(List.of());
    roots.forEach(root -> starts.add(List.of(root)));
    for (Entry root : roots.stream().limit(PAIRED).toList()) {
      root.options().stream().limit(PAIRED).forEach(option -> starts.add(List.of(root, option)));
    }
    long work = 0;
    for (int i = 0; i < starts.size() && work < SEARCH; i++) {
      ArmyBuilder builder = new ArmyBuilder(order, null);
      if (builder.found(starts.get(i))) {
        return builder;
      }
      work += builder.attempt.list.work();
    }
    return null;
  }

  /**
   * What the cheapest army can't get past. If it is {@code hopeless}, the catalogue may be at
   * fault.
   */
  static List<Fault> obstacles(ArmyOrder order, boolean hopeless) {
    ArmyBuilder builder = new ArmyBuilder(order, null);
    builder.found(List.of());
    if (hopeless && builder.attempt.defect != null) {
      throw builder.attempt.defect;
    }
    return builder.attempt.faults();
  }

  private long fighters() {
    return attempt.units().stream().filter(unit -> Attempt.models(unit) > 0).count();
  }

  private Army army() {
    return new Army(attempt.list, wished, attempt.faults());
  }

  /** What is asked for comes in its basic form, whatever the dice. */
  private Selection begin() {
    DiceStream dice = attempt.dice;
    attempt.dice = null;
    Selection force = settings.start();
    attempt.order.wishes().forEach(wish -> wished.add(new WishedUnit(attempt, repair, wish).add()));
    attempt.dice = dice;
    return force;
  }

  /**
   * Makes a first legal army, with at least one unit. It may {@code start} with a unit and an
   * option.
   */
  private boolean found(List<Entry> start) {
    Selection force = begin();
    if (!start.isEmpty()
        && !(attempt.isOpen(force, start.get(0))
            && attempt.tries(() -> attempt.kept.add(attempt.follow(force, start))))) {
      return false;
    }
    if (attempt.dice != null) {
      recruiting.lead(force);
    }
    if (repair.all() && attempt.units().isEmpty() && !recruiting.addOne(force, attempt::isUnit)) {
      openInside();
    }
    return attempt.faults().isEmpty() && !attempt.units().isEmpty();
  }

  private void spend() {
    attempt.list.top.forces(true).forEach(force -> recruiting.fill(force, true, Integer.MAX_VALUE));
    boolean opening = true;
    while (opening && hasMuchLeft()) {
      opening = openInside() || openAnother();
    }
    if (hasMuchLeft()) {
      upgrade(Integer.MAX_VALUE, Entry::isModel);
    }
    boolean buying = true;
    while (buying && (attempt.left() > 0 || attempt.spent() == 0)) {
      // Before a few upgrades become all of them, there is room for more units.
      buying = upgrade(hasMuchLeft() ? 2 : Integer.MAX_VALUE, option -> true);
      for (Selection force : attempt.list.top.forces(true)) {
        buying |= recruiting.fill(force, false, 2);
      }
    }
  }

  private boolean hasMuchLeft() {
    return attempt.left() > attempt.order.spend() / 8;
  }

  /** Gives each unit in turn something more, for so many rounds, and says whether any took it. */
  private boolean upgrade(int rounds, Predicate<Entry> wanted) {
    Outfitting outfitting = new Outfitting(attempt, repair);
    double before = attempt.spent();
    List<Selection> open = new ArrayList<>(attempt.shuffled(attempt.units()));
    open.removeAll(wished);
    Set<Outfitting.Step> failed = new HashSet<>();
    for (int round = 0; round < rounds && !open.isEmpty(); round++) {
      open.removeIf(unit -> attempt.left() <= 0 || !outfitting.improve(unit, failed, wanted));
    }
    return attempt.spent() > before;
  }

  /** Adds a force inside another, as a regiment or a detachment is. */
  private boolean openInside() {
    return attempt.list.top.forces(true).stream()
        .anyMatch(holder -> settings.kinds(holder).stream().anyMatch(kind -> open(holder, kind)));
  }

  /** Adds a second platoon, where it is the first one's slots that have run out. */
  private boolean openAnother() {
    Selection first = attempt.list.top.forces().get(0);
    boolean slots =
        first.entry.both("categoryLinks").stream()
            .flatMap(link -> link.all("constraints").stream())
            .anyMatch(
                one -> one.get("type").equals("max") && one.get("field").equals("selections"));
    return slots && first.children().size() >= WHOLE_FORCE && open(attempt.list.top, first.entry);
  }

  private boolean open(Selection holder, Entry kind) {
    double before = attempt.spent();
    int units = attempt.units().size();
    return attempt.tries(
        () -> {
          Selection force = settings.open(holder, kind);
          if (attempt.faults().stream()
              .anyMatch(fault -> fault.at().isForce() && fault.kind() == Fault.Kind.TOO_MANY)) {
            return false;
          }
          recruiting.lead(force);
          if (!repair.all()) {
            return false;
          }
          recruiting.fill(
              force, attempt.dice != null, attempt.dice == null ? 1 : Integer.MAX_VALUE);
          return attempt.spent() > before || (units == 0 && !attempt.units().isEmpty());
        });
  }
}
