package muster.game.cargo;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A total that no plan can beat: the greatest flow from batches to holds, as if lots could be
 * split. To keep it close, a hold admits no more of the lots above each size than such lots can add
 * up to in it. So a hold of three counts as two for lots of two.
 */
final class Ceiling {
  private static final int MOST_TIERS = 6;
  private static final int LARGEST_SUMMED = 100_000;
  private static final int SOURCE = 0;
  private static final int SINK = 1;

  private final List<Batch> batches;
  private final List<List<Pipe>> pipes = new ArrayList<>();
  private final List<Pipe> supplies = new ArrayList<>();
  private final List<Tier> tiers = new ArrayList<>();
  private long work;

  private static final class Pipe {
    final int to;
    long width;
    long room;
    Pipe back = this;

    Pipe(int to) {
      this.to = to;
    }
  }

  private record Design(int capacity, List<Integer> batches) {}

  /** The room, in each of some like holds, for lots of one size and over. */
  private record Tier(Pipe pipe, long room, List<Integer> holds) {}

  Ceiling(List<Batch> batches, int[] counts, int[] capacities) {
    this.batches = batches;
    junction();
    junction();
    batches.forEach(batch -> supplies.add(join(SOURCE, junction())));
    Map<Design, List<Integer>> designs = new LinkedHashMap<>();
    for (int i = 0; i < capacities.length; i++) {
      int hold = i;
      IntPredicate fits = batch -> batches.get(batch).holds().get(hold);
      List<Integer> taken = IntStream.range(0, counts.length).filter(fits).boxed().toList();
      designs.computeIfAbsent(new Design(capacities[i], taken), key -> new ArrayList<>()).add(i);
    }
    designs.forEach((design, holds) -> addTiers(design, holds, counts));
  }

  /** The ceiling for these lots in the holds from this one on. */
  long from(int hold, int[] left) {
    for (int i = 0; i < left.length; i++) {
      supplies.get(i).width = (long) left[i] * batches.get(i).size();
    }
    for (Tier tier : tiers) {
      int found = Collections.binarySearch(tier.holds(), hold);
      tier.pipe().width = tier.room() * (tier.holds().size() - (found < 0 ? -found - 1 : found));
    }
    for (List<Pipe> leaving : pipes) {
      work += leaving.size();
      leaving.forEach(pipe -> pipe.room = pipe.width);
    }
    long flow = 0;
    while (true) {
      long more = push(SOURCE, Long.MAX_VALUE, new boolean[pipes.size()]);
      if (more == 0) {
        return flow;
      }
      flow += more;
    }
  }

  long work() {
    return work;
  }

  private void addTiers(Design design, List<Integer> holds, int[] counts) {
    int capacity = design.capacity();
    boolean summed = capacity <= LARGEST_SUMMED;
    BigInteger fitting =
        BigInteger.ONE.shiftLeft(summed ? Math.max(0, capacity) + 1 : 0).subtract(BigInteger.ONE);
    BigInteger sums = BigInteger.ONE;
    List<Integer> taken = design.batches();
    long sizesLeft = taken.stream().map(b -> batches.get(b).size()).distinct().count();
    int tier = junction();
    for (int i = 0; i < taken.size(); i++) {
      int batch = taken.get(i);
      int size = batches.get(batch).size();
      join(supplies.get(batch).to, tier).width = Long.MAX_VALUE / 2;
      for (int n = 0; summed && n < Math.min(counts[batch], capacity / size); n++) {
        sums = sums.or(sums.shiftLeft(size)).and(fitting);
      }
      boolean last = i == taken.size() - 1;
      if ((last || batches.get(taken.get(i + 1)).size() < size) && --sizesLeft < MOST_TIERS) {
        int next = last ? SINK : junction();
        tiers.add(new Tier(join(tier, next), summed ? sums.bitLength() - 1 : capacity, holds));
        tier = next;
      }
    }
  }

  /** Sends flow to the sink along every path that one sweep finds. */
  private long push(int from, long most, boolean[] seen) {
    if (from == SINK) {
      return most;
    }
    seen[from] = true;
    long sent = 0;
    for (Pipe pipe : pipes.get(from)) {
      work++;
      if (sent < most && pipe.room > 0 && !seen[pipe.to]) {
        long flow = push(pipe.to, Math.min(most - sent, pipe.room), seen);
        pipe.room -= flow;
        pipe.back.room += flow;
        sent += flow;
      }
    }
    seen[from] = sent < most;
    return sent;
  }

  private int junction() {
    pipes.add(new ArrayList<>());
    return pipes.size() - 1;
  }

  private Pipe join(int from, int to) {
    Pipe pipe = new Pipe(to);
    pipe.back = new Pipe(from);
    pipe.back.back = pipe;
    pipes.get(from).add(pipe);
    pipes.get(to).add(pipe.back);
    return pipe;
  }
}
