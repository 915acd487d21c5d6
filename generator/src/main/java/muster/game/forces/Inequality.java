package muster.game.forces;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.Stream;

/** The sum over the offers of factor times count is no more than {@code most}. */
final class Inequality {
  final long[] factors;
  final long most;

  /** Dividing through by the common factor shows at once that, say, tens can't make 25. */
  Inequality(long[] factors, long most) {
    Stream<BigInteger> all = Arrays.stream(factors).mapToObj(BigInteger::valueOf);
    long divisor = Math.max(1, all.reduce(BigInteger.ZERO, BigInteger::gcd).longValue());
    this.factors = Arrays.stream(factors).map(factor -> factor / divisor).toArray();
    this.most = Math.floorDiv(most, divisor);
  }

  static Inequality atLeast(long[] factors, long least) {
    return new Inequality(Arrays.stream(factors).map(factor -> -factor).toArray(), -least);
  }

  static long sum(long[] factors, int[] counts) {
    long sum = 0;
    for (int i = 0; i < factors.length; i++) {
      sum += factors[i] * counts[i];
    }
    return sum;
  }

  /** Negative if the counts break it. */
  long slack(int[] counts) {
    return most - sum(factors, counts);
  }
}
