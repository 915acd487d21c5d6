package muster.battlescribe;

import java.util.ArrayList;
import java.util.Arrays;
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

/** Keeps a roster's categories, costs and faults up to date, by looking again at what is stale. */
final class Review {
  /** Modifiers that depend on one another settle in a few rounds, if they ever do. */
  private static final int MOST_ROUNDS = 60;

  /** By the unit, force or watcher that found them. */
  final Map<Selection, List<Fault>> faults = new LinkedHashMap<>();

  BiConsumer<Selection, double[]> repricing = (unit, costs) -> {};
  long work;

  private final Selection top;
  private final Judging judging;
  private final Modifying modifying;
  private final Tallies tallies;

  /** For the roster and each force, those that stand for its categories and what it must have. */
  private final Map<Selection, Set<Selection>> watchers = new HashMap<>();

  Review(Selection top, Judging judging) {
    this.top = top;
    this.judging = judging;
    this.modifying = judging.modifying();
    this.tallies = modifying.counting().tallies();
  }

  void watch(Selection holder, Stream<Entry> entries) {
    watchers.put(
        holder,
        entries
            .map(
                entry ->
                    new Selection(
                        entry, entry.kind == Entry.Kind.FORCE ? holder.menu : entry, holder))
            .collect(Collectors.toCollection(LinkedHashSet::new)));
  }

  void changed(Selection unit) {
    tallies.stale.add(unit);
  }

  /** Makes everything stale, as when a force or a limit changes. */
  void all() {
    faults.clear();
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
            throw modifying
                .counting()
                .data()
                .span(next.entry.file)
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
