package muster.language.dice;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Outcomes with whole, positive weights, in the order in which they were first met. It is
 * immutable. It is empty when nothing can happen.
 */
public final class Distribution<T> {
  private final Map<T, BigInteger> weights;
  private final BigInteger total;

  private Distribution(Map<T, BigInteger> weights, BigInteger total) {
    this.weights = weights;
    this.total = total;
  }

  public static <T> Distribution<T> certain(T outcome) {
    return new Distribution<>(Map.of(outcome, BigInteger.ONE), BigInteger.ONE);
  }

  public static <T> Distribution<T> impossible() {
    return new Distribution<>(Map.of(), BigInteger.ZERO);
  }

  /** Each item equally likely, so that one listed twice counts double. */
  public static <T> Distribution<T> evenly(Collection<T> items) {
    Map<T, BigInteger> weights = new LinkedHashMap<>();
    for (T item : items) {
      weights.merge(item, BigInteger.ONE, BigInteger::add);
    }
    return of(weights);
  }

  /** Takes over a map of positive weights. */
  static <T> Distribution<T> of(Map<T, BigInteger> weights) {
    if (weights.size() == 1) {
      return certain(weights.keySet().iterator().next());
    }
    return new Distribution<>(
        weights, weights.values().stream().reduce(BigInteger.ZERO, BigInteger::add));
  }

  public Set<T> outcomes() {
    return Collections.unmodifiableSet(weights.keySet());
  }

  public boolean isEmpty() {
    return weights.isEmpty();
  }

  public BigInteger weight(T outcome) {
    return weights.getOrDefault(outcome, BigInteger.ZERO);
  }

  public BigInteger total() {
    return total;
  }

  public Fraction chance(T outcome) {
    return new Fraction(weight(outcome), total);
  }

  public <R> Distribution<R> map(Function<T, R> change) {
    Map<R, BigInteger> changed = new LinkedHashMap<>();
    weights.forEach(
        (outcome, weight) -> changed.merge(change.apply(outcome), weight, BigInteger::add));
    return of(changed);
  }

  /** The chances once it is known that the outcome passes a test. */
  public Distribution<T> given(Predicate<T> test) {
    Map<T, BigInteger> passing = new LinkedHashMap<>(weights);
    passing.keySet().removeIf(test.negate());
    return of(passing);
  }

  /** Follows each outcome with a roll that depends on it. */
  public <R> Distribution<R> then(Function<T, Distribution<R>> next, Effort effort) {
    if (weights.size() == 1) {
      effort.spend(1);
      return next.apply(weights.keySet().iterator().next());
    }
    Map<R, BigInteger> mixed = new LinkedHashMap<>();
    // Every branch is scaled to the least common multiple of the totals met so far.
    BigInteger common = BigInteger.ONE;
    for (Map.Entry<T, BigInteger> outcome : weights.entrySet()) {
      Distribution<R> branch = next.apply(outcome.getKey());
      long bits = (long) total.bitLength() + common.bitLength();
      effort.spend(1L + branch.weights.size(), bits);
      if (branch.isEmpty()) {
        continue;
      }
      BigInteger scale = outcome.getValue();
      if (!branch.total.equals(common)) {
        if (common.mod(branch.total).signum() != 0) {
          BigInteger growth = branch.total.divide(branch.total.gcd(common));
          effort.spend(mixed.size(), bits);
          mixed.replaceAll((result, weight) -> weight.multiply(growth));
          common = common.multiply(growth);
        }
        scale = scale.multiply(common.divide(branch.total));
      }
      for (Map.Entry<R, BigInteger> result : branch.weights.entrySet()) {
        mixed.merge(result.getKey(), result.getValue().multiply(scale), BigInteger::add);
      }
      Effort.hold(mixed.size(), bits);
    }
    return of(mixed);
  }
}
