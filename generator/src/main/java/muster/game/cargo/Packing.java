package muster.game.cargo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the plan that lifts most: how many of each batch go in each hold. It fills hold after hold,
 * turning back wherever the {@link Ceiling} shows that the target is out of reach.
 */
final class Packing {
  /**
   * The problem is NP-hard, so a target is given up after this much work. That takes dozens of lots
   * of different sizes; the best plan found is then kept.
   */
  private static final long MOST_WORK = 4_000_000;

  private final List<Batch> batches;
  private final int[] counts;
  private final int[] capacities;
  private final Ceiling ceiling;

  /** For a hold and the lots left, a total that the holds from there on are known not to reach. */
  private final Map<List<Integer>, Long> outOfReach = new HashMap<>();

  private long work;

  /** The highest target that was neither reached nor shown to be out of reach. */
  private long unsettled;

  /** The batches come largest first. */
  Packing(List<Batch> batches, int[] counts, int[] capacities) {
    this.batches = batches;
    this.counts = counts;
    this.capacities = capacities;
    ceiling = new Ceiling(batches, counts, capacities);
  }

  /** {@code inexact} is run if a better plan may exist. */
  int[][] best(Runnable inexact) {
    int[][] best = new int[capacities.length][counts.length];
    int[] left = counts.clone();
    for (int hold = 0; hold < best.length; hold++) {
      fill(hold, best[hold], left, 0);
    }
    long lifted = size(counts) - size(left);
    long most = ceiling.from(0, counts);
    for (long target = most;
        lifted < most && work + ceiling.work() < 3 * allowance();
        target = (lifted + most + 1) / 2) {
      int[][] plan = reaching(target);
      if (plan.length == 0) {
        most = target - 1;
      } else {
        best = plan;
        lifted = Arrays.stream(plan).mapToLong(this::size).sum();
      }
    }
    if (lifted < Math.max(most, unsettled)) {
      inexact.run();
    }
    return best;
  }

  private long allowance() {
    return MOST_WORK + 2_000L * capacities.length;
  }

  /** A plan that lifts this much or more; empty if there is none. */
  private int[][] reaching(long target) {
    int[][] plan = new int[capacities.length][counts.length];
    int[] left = counts.clone();
    long waitingAtMost = size(counts) - target;
    long stop = work + ceiling.work() + allowance();
    int hold = 0;
    while (work + ceiling.work() < stop) {
      long needed = size(left) - waitingAtMost;
      if (hold == plan.length && needed <= 0) {
        return plan;
      }
      if (hold < plan.length
          && needed < outOfReach.getOrDefault(state(hold, left), Long.MAX_VALUE)
          && needed <= ceiling.from(hold, left)) {
        fill(hold, plan[hold], left, 0);
        hold++;
        continue;
      }
      for (hold--; hold >= 0 && !nextLoad(hold, plan[hold], left, stop); hold--) {
        if (work + ceiling.work() < stop) {
          outOfReach.put(state(hold, left), size(left) - waitingAtMost);
        }
      }
      if (hold < 0) {
        break;
      }
      hold++;
    }
    if (work + ceiling.work() >= stop) {
      unsettled = Math.max(unsettled, target);
    }
    return new int[0][];
  }

  /** Adds all that fits, starting from one batch, and gives the room that remains. */
  private long fill(int hold, int[] load, int[] left, int first) {
    work += load.length;
    long room = capacities[hold] - size(load);
    for (int i = first; i < load.length; i++) {
      if (batches.get(i).holds().get(hold)) {
        load[i] = (int) Math.min(left[i], room / batches.get(i).size());
        left[i] -= load[i];
        room -= (long) load[i] * batches.get(i).size();
      }
    }
    return room;
  }

  /**
   * Steps to the hold's next load that has no room for a waiting lot; no other load can do better.
   * False when there are no more, with the hold emptied.
   */
  private boolean nextLoad(int hold, int[] load, int[] left, long stop) {
    while (work + ceiling.work() < stop) {
      int last = load.length - 1;
      while (last >= 0 && load[last] == 0) {
        last--;
      }
      if (last < 0) {
        return false;
      }
      load[last]--;
      left[last]++;
      if (fill(hold, load, left, last + 1) < smallestWaiting(hold, left)) {
        return true;
      }
    }
    return false;
  }

  private int smallestWaiting(int hold, int[] left) {
    for (int i = left.length - 1; i >= 0; i--) {
      if (left[i] > 0 && batches.get(i).holds().get(hold)) {
        return batches.get(i).size();
      }
    }
    return Integer.MAX_VALUE;
  }

  private long size(int[] lots) {
    long size = 0;
    for (int i = 0; i < lots.length; i++) {
      size += (long) lots[i] * batches.get(i).size();
    }
    return size;
  }

  private List<Integer> state(int hold, int[] left) {
    work += left.length + 8;
    List<Integer> state = new ArrayList<>(left.length + 1);
    for (int count : left) {
      state.add(count);
    }
    state.add(hold);
    return state;
  }
}
