package muster.battlescribe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.source.tree.Tree;

/**
 * An army list that is being built. Its costs and faults are worked out when they are asked for,
 * and only as far as a change has touched them. Any change can be taken back.
 */
public final class ArmyList {
  /** Modifiers that depend on one another settle in a few rounds, if they ever do. */
  private static final int MOST_ROUNDS = 60;

  public final GameData data;

  /** What holds its forces. */
  public final Selection top;

  final Modifying modifying;
  final Judging judging;
  private final Tallies tallies;
  private final double[] limits;
  private final Map<Selection, List<Fault>> faults = new LinkedHashMap<>();

  /**
   * For the roster and each force, those that stand for its categories and for what it must have.
   */
  private final Map<Selection, Set<Selection>> watchers = new HashMap<>();

  private final Map<Entry, List<Entry>> kinds = new HashMap<>();
  private final Deque<Runnable> undoing = new ArrayDeque<>();
  private BiConsumer<Selection, double[]> repricing = (unit, costs) -> {};
  private long work;

  /** With no force yet, and the game's usual limit on each kind of cost. */
  public ArmyList(GameData data, Tree catalogue) {
    this.data = data;
    this.top = new Selection(data.menu(catalogue), data.menu(catalogue), null);
    this.tallies = new Tallies(data.costTypes.size());
    this.limits =
        data.costTypes.stream()
            .mapToDouble(
                type ->
                    type.get("defaultCostLimit").isEmpty() ? -1 : type.number("defaultCostLimit"))
            .toArray();
    this.modifying = new Modifying(new Counting(data, tallies, limits));
    this.judging = new Judging(modifying);
    watch(top, kinds(top).stream());
  }

  /** Below 0, there is none. */
  public double limit(int cost) {
    return limits[cost];
  }

  public void limit(int cost, double limit) {
    limits[cost] = limit;
    reviewAll();
  }

  /** Has each unit's own costs changed, after its modifiers, as by a club's own prices. */
  public void reprice(BiConsumer<Selection, double[]> change) {
    repricing = change;
    reviewAll();
  }

  /** The kinds of force that can go in the roster itself, or in one of its forces. */
  public List<Entry> kinds(Selection holder) {
    return kinds.computeIfAbsent(holder.entry, Entry::forces);
  }

  /** Adds an empty force, which draws on a catalogue. */
  public Selection addForce(Selection holder, Entry kind, Tree catalogue) {
    Selection force = new Selection(kind, data.menu(catalogue), holder);
    List<Entry> own = kind.categoryEntries();
    // A category that the force doesn't list still has its limits, as one general in an army.
    Stream<Entry> others =
        force.menu.categoryEntries().stream()
            .filter(one -> own.stream().noneMatch(listed -> listed.id().equals(one.id())));
    watch(
        force,
        Stream.of(
                own.stream(),
                others.filter(one -> !one.constraints().isEmpty()),
                force.menu.demands().stream(),
                kinds(force).stream())
            .flatMap(all -> all));
    count(force, 1);
    return force;
  }

  private void watch(Selection holder, Stream<Entry> entries) {
    watchers.put(
        holder,
        entries
            .map(
                entry ->
                    new Selection(
                        entry, entry.kind == Entry.Kind.FORCE ? holder.menu : entry, holder))
            .collect(Collectors.toCollection(LinkedHashSet::new)));
  }

  /** Adds so many of an entry as a new line, with nothing in it. */
  public Selection add(Selection holder, Entry entry, int number) {
    Selection added = new Selection(entry, entry, holder);
    count(added, number);
    return added;
  }

  /** Sets a selection's number, and nothing else. With 0, it leaves the roster. */
  public void count(Selection one, int number) {
    List<Selection> siblings = one.isForce() ? one.parent().forces : one.parent().children;
    int was = one.number;
    int place = was == 0 ? siblings.size() : siblings.indexOf(one);
    set(one, number, siblings, place);
    undoing.push(() -> set(one, was, siblings, place));
  }

  private void set(Selection one, int number, List<Selection> siblings, int place) {
    if (number == 0 && one.number > 0) {
      siblings.remove(place);
    } else if (number > 0 && one.number == 0) {
      siblings.add(place, one);
    }
    one.number = number;
    if (one.isForce()) {
      faults.clear();
      reviewAll();
    } else {
      tallies.stale.add(one.root());
    }
  }

  /** The roster as it stands, for {@link #undo}. */
  public int mark() {
    return undoing.size();
  }

  public void undo(int mark) {
    while (undoing.size() > mark) {
      undoing.pop().run();
    }
  }

  /** How an entry would stand, were it added to a holder. */
  public Selection preview(Selection holder, Entry entry) {
    settle();
    Selection absent =
        new Selection(entry, entry.kind == Entry.Kind.FORCE ? holder.menu : entry, holder);
    modifying.categorise(absent);
    work++;
    return absent;
  }

  /** Whether a user of BattleScribe would be offered it. */
  public boolean isOffered(Selection one) {
    return !isHidden(one) && (!one.isRoot() || Judging.admits(one));
  }

  public boolean isHidden(Selection one) {
    settle();
    return modifying.isHidden(one);
  }

  /** How many more of its entry or group there may be. With no maximum, that is infinite. */
  public double room(Selection one) {
    settle();
    return judging.room(one);
  }

  /** What one of an entry costs by itself, where a selection stands. */
  public double price(Selection one, int cost) {
    return cost < 0 ? 0 : modifying.costs(one, 1)[cost];
  }

  /** All of one kind of cost. */
  public double cost(int cost) {
    settle();
    return cost < 0
        ? 0
        : Counting.tidy(
            top.forces(true).stream()
                .mapToDouble(force -> tallies.read(force, "any", cost, false))
                .sum());
  }

  /** Each limit that is broken, once. */
  public List<Fault> faults() {
    settle();
    Map<List<Object>, Fault> all = new LinkedHashMap<>();
    faults
        .values()
        .forEach(some -> some.forEach(fault -> all.putIfAbsent(fault.identity(), fault)));
    List<Fault> found = new ArrayList<>(all.values());
    for (int cost = 0; cost < limits.length; cost++) {
      if (limits[cost] >= 0 && cost(cost) > limits[cost]) {
        String name = data.costTypes.get(cost).get("name").strip();
        found.add(new Fault(Fault.Kind.OVER_LIMIT, top, null, top, cost(cost), limits[cost], name));
      }
    }
    return found;
  }

  /** The selections in the forces themselves. */
  public List<Selection> roots() {
    return top.forces(true).stream().flatMap(force -> force.children.stream()).toList();
  }

  /** How many selections it has looked at so far, by which a search can be bounded. */
  public long work() {
    return work;
  }

  private void reviewAll() {
    tallies.stale.addAll(watchers.getOrDefault(top, Set.of()));
    for (Selection force : top.forces(true)) {
      tallies.stale.addAll(force.children);
      tallies.stale.add(force);
      tallies.stale.addAll(watchers.getOrDefault(force, Set.of()));
    }
  }

  /** Reviews all that is stale, until nothing is. */
  void settle() {
    if (tallies.stale.isEmpty()) {
      return;
    }
    Map<Selection, Integer> rounds = new HashMap<>();
    try {
      while (!tallies.stale.isEmpty()) {
        Selection next = tallies.stale.iterator().next();
        tallies.stale.remove(next);
        tallies.reader = next;
        faults.remove(next);
        while (!review(next)) {
          if (rounds.merge(next, 1, Integer::sum) > MOST_ROUNDS) {
            tallies.stale.add(next);
            throw data.span(next.entry.file)
                .error(
                    "the modifiers of "
                        + next.entry.name
                        + " never settle: each change to its cost or categories brings on another",
                    "Fetch a newer copy of the catalogue, or take one of those modifiers out of it.");
          }
        }
      }
    } finally {
      tallies.reader = null;
    }
  }

  /** False if it has changed, and so must be looked at again. */
  private boolean review(Selection one) {
    work++;
    boolean unit = one.isRoot() && !watchers.getOrDefault(one.parent(), Set.of()).contains(one);
    boolean changed = unit && revalue(one);
    if (!changed && (unit || one.number > 0 ? one : one.parent()).isInRoster()) {
      List<Fault> found = unit ? judging.unit(one) : judging.standing(one);
      if (!found.isEmpty()) {
        faults.put(one, found);
      }
    }
    return !changed;
  }

  /** Works out a unit's categories and costs, and says whether any has changed. */
  private boolean revalue(Selection unit) {
    List<Selection> all = unit.number > 0 ? unit.all() : List.of();
    work += all.size();
    tallies.update(unit);
    tallies.read(unit.force(), Tallies.GRANTS, -1, false);
    boolean changed = regrant(unit, all);
    for (Selection one : all) {
      changed |= modifying.categorise(one);
    }
    for (int i = all.size() - 1; i >= 0; i--) {
      Selection one = all.get(i);
      double[] was = one.costs;
      one.costs = modifying.costs(one, one.number);
      if (i == 0) {
        repricing.accept(unit, one.costs);
      }
      changed |= !Arrays.equals(was, one.costs);
    }
    return changed;
  }

  /** Sets out the modifiers of a unit that reach other selections. */
  private boolean regrant(Selection unit, List<Selection> all) {
    Map<Selection, List<Modifying.Grant>> now = new HashMap<>();
    for (Selection one : all) {
      for (Terms.Modifier modifier : one.entry.terms.modifiers()) {
        Selection from =
            modifier.affects() == null
                ? null
                : modifying.counting().scope(modifier.affects().scope(), one);
        double times = from == null ? 0 : modifying.times(modifier, one);
        if (from != null && times > 0) {
          now.computeIfAbsent(from, any -> new ArrayList<>())
              .add(new Modifying.Grant(modifier, times));
        }
      }
    }
    boolean changed = false;
    for (Selection from : Stream.concat(all.stream(), Stream.of(unit.force(), top)).toList()) {
      List<Modifying.Grant> given = now.get(from);
      if (!Objects.equals(
          given, given == null ? from.grants.remove(unit) : from.grants.put(unit, given))) {
        changed = true;
        Counting.forcesIn(from.isForce() || from.equals(top) ? from : unit.force(), true)
            .forEach(force -> tallies.changed(force, Tallies.GRANTS));
      }
    }
    return changed;
  }
}
