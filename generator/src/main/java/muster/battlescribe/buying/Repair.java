package muster.battlescribe.buying;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import muster.battlescribe.Fault;
import muster.battlescribe.Selection;

/**
 * Makes a list legal, a fault at a time. A remedy is kept if it lessens its fault, and whatever
 * else it breaks can be mended in turn. So to add an option to a full group is to swap it in.
 */
final class Repair {
  private static final int DEEPEST = 6;

  /** The work allowed for lessening one fault. */
  private static final int EFFORT = 20_000;

  private final Attempt attempt;
  private final Remedies remedies;
  private long deadline;
  private int nested;

  Repair(Attempt attempt) {
    this.attempt = attempt;
    this.remedies = new Remedies(attempt, this);
  }

  /** Whether it has mended every fault. */
  boolean all() {
    return mend(fault -> true, Map.of(), 0);
  }

  /** Mends only what is wrong within one unit. */
  boolean inside(Selection unit) {
    return mend(fault -> fault.scope().root().equals(unit), Map.of(), 0);
  }

  /** Mends only the faults that pass a test. */
  boolean only(Predicate<Fault> minded) {
    return mend(minded, Map.of(), 0);
  }

  /**
   * Adds a selection, and keeps it if the list can then be made no worse than it was, and passes a
   * test.
   */
  boolean adding(Supplier<Selection> change, Predicate<Selection> wanted) {
    Map<List<Object>, Double> before = weights(attempt.faults());
    return attempt.tries(
        () -> {
          Selection added = change.get();
          boolean loose = attempt.kept.add(added);
          try {
            // A new unit may be stripped to fit the budget, but nothing is sold to pay for an
            // upgrade.
            return mend(fault -> added.isRoot() || fault.kind() != Fault.Kind.OVER_LIMIT, before, 1)
                && mend(fault -> true, before, DEEPEST)
                && added.isInRoster()
                && wanted.test(added);
          } finally {
            attempt.kept.removeAll(loose ? Set.of(added) : Set.of());
          }
        });
  }

  /** {@code allowed} is how bad each fault may stay. */
  private boolean mend(Predicate<Fault> minded, Map<List<Object>, Double> allowed, int depth) {
    while (true) {
      List<Fault> faults = attempt.faults().stream().filter(minded).toList();
      List<Fault> worse =
          faults.stream()
              .filter(fault -> weight(fault) > allowed.getOrDefault(fault.identity(), 0.0))
              .sorted(Comparator.comparing(Repair::urgency))
              .toList();
      if (worse.isEmpty()) {
        return true;
      }
      Map<List<Object>, Double> now = weights(faults);
      allowed.forEach((fault, weight) -> now.merge(fault, weight, Math::max));
      // One fault's remedy may open the way for another's, which is worth a search only at first.
      if (depth >= DEEPEST
          || worse.stream()
              .limit(depth == 0 ? worse.size() : 1)
              .noneMatch(fault -> lessen(fault, minded, now, depth))) {
        return false;
      }
    }
  }

  /** What has no remedy but to take something away is found out first, and the budget last. */
  private static int urgency(Fault fault) {
    return switch (fault.kind()) {
      case HIDDEN, TOO_MANY -> 0;
      case TOO_FEW -> fault.isWithinUnit() ? 1 : 2;
      case STATED -> 3;
      case OVER_LIMIT -> 4;
    };
  }

  private boolean lessen(
      Fault fault, Predicate<Fault> minded, Map<List<Object>, Double> now, int depth) {
    deadline = nested == 0 ? attempt.list.work() + EFFORT : deadline;
    Map<List<Object>, Double> allowed = new HashMap<>(now);
    double better = weight(fault) - 1e-6;
    allowed.put(fault.identity(), better);
    nested++;
    try {
      for (Runnable remedy : remedies.of(fault, depth)) {
        BooleanSupplier works =
            () -> {
              remedy.run();
              return weights(attempt.faults()).getOrDefault(fault.identity(), 0.0) <= better
                  && mend(minded, allowed, depth + 1);
            };
        if (attempt.list.work() > deadline) {
          return false;
        } else if (attempt.tries(works)) {
          return true;
        }
      }
      return false;
    } finally {
      nested--;
    }
  }

  private static Map<List<Object>, Double> weights(List<Fault> faults) {
    Map<List<Object>, Double> weights = new HashMap<>();
    faults.forEach(fault -> weights.put(fault.identity(), weight(fault)));
    return weights;
  }

  private static double weight(Fault fault) {
    return Math.abs(fault.actual() - fault.limit());
  }
}
