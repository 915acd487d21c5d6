package muster.game.forces;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.ToIntFunction;
import muster.source.Limit;
import org.jspecify.annotations.Nullable;

/**
 * Adds units to a list until it is legal. The search is complete: a broken inequality can be mended
 * only by more of an offer with a negative factor, so it takes one more of such an offer or,
 * failing that, no more of it ever.
 */
final class Completion {
  /** The most of one offer that is considered; well past what a force may hold. */
  static final int PLENTY = 10 * Limit.UNITS.most();

  private static final long MOST_WORK = 60_000_000;
  private static final int NARROWING_ROUNDS = 8;

  private final List<Inequality> inequalities;
  private long work;

  /** The search ran out of steps with the question still open. */
  static final class Undecided extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** The counts that are still open: for each offer, from the least to the most. */
  static final class Range {
    final int[] least;
    final int[] most;

    Range(int[] least, int[] most) {
      this.least = least.clone();
      this.most = most.clone();
    }

    static Range from(int[] least) {
      int[] most = new int[least.length];
      Arrays.fill(most, PLENTY);
      return new Range(least, most);
    }
  }

  Completion(List<Inequality> inequalities) {
    this.inequalities = inequalities;
  }

  /** A legal force with at least these counts, or null. {@code choose} picks among offers. */
  int @Nullable [] of(int[] counts, ToIntFunction<List<Integer>> choose) {
    work = 0;
    Deque<Range> open = new ArrayDeque<>();
    open.push(Range.from(counts));
    boolean metDeadEnd = false;
    while (!open.isEmpty()) {
      if (work > MOST_WORK) {
        throw new Undecided();
      }
      Range range = open.pop();
      // Most lists are mended at the first attempt, so the costlier test waits until one isn't.
      if (!narrow(range) || (metDeadEnd && ruledOut(range))) {
        metDeadEnd = true;
        continue;
      }
      List<Integer> menders = menders(range);
      if (menders == null) {
        return range.least;
      }
      if (!menders.isEmpty()) {
        int offer = choose.applyAsInt(menders);
        Range noMore = new Range(range.least, range.most);
        noMore.most[offer] = range.least[offer];
        range.least[offer]++;
        open.push(noMore);
        open.push(range);
      }
    }
    return null;
  }

  /** Drops the counts that some inequality rules out by itself; false if none is left. */
  boolean narrow(Range range) {
    boolean changed = true;
    for (int round = 0; changed && round < NARROWING_ROUNDS; round++) {
      changed = false;
      for (Inequality inequality : inequalities) {
        long[] factors = inequality.factors;
        work += factors.length + 4;
        long slack = inequality.most;
        for (int i = 0; i < factors.length; i++) {
          slack -= factors[i] * (factors[i] > 0 ? range.least[i] : range.most[i]);
        }
        if (slack < 0) {
          return false;
        }
        for (int i = 0; i < factors.length; i++) {
          long size = Math.abs(factors[i]);
          if (size * (range.most[i] - range.least[i]) > slack) {
            changed = true;
            if (factors[i] > 0) {
              range.most[i] = range.least[i] + (int) (slack / size);
            } else {
              range.least[i] = range.most[i] - (int) (slack / size);
            }
          }
        }
      }
    }
    return true;
  }

  private boolean ruledOut(Range range) {
    Relaxation relaxation = new Relaxation(inequalities, range);
    boolean impossible = relaxation.isImpossible();
    work += relaxation.work();
    return impossible;
  }

  /** The offers that could mend the broken inequality with the fewest; null if none is broken. */
  private @Nullable List<Integer> menders(Range range) {
    List<Integer> fewest = null;
    for (Inequality inequality : inequalities) {
      if (inequality.slack(range.least) < 0) {
        List<Integer> menders = new ArrayList<>();
        for (int i = 0; i < range.least.length; i++) {
          if (inequality.factors[i] < 0 && range.least[i] < range.most[i]) {
            menders.add(i);
          }
        }
        if (fewest == null || menders.size() < fewest.size()) {
          fewest = menders;
        }
      }
    }
    return fewest;
  }
}
