package muster.language.dice;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** An exact number, always in lowest terms with a positive denominator. */
public final class Fraction implements Comparable<Fraction> {
  public static final Fraction ZERO = of(0);
  public static final Fraction ONE = of(1);

  private final BigInteger numerator;
  private final BigInteger denominator;

  public Fraction(BigInteger numerator, BigInteger denominator) {
    this(
        numerator,
        denominator,
        denominator.equals(BigInteger.ONE) ? denominator : gcd(numerator, denominator));
  }

  /** For a caller that has a quicker way to the greatest common divisor. */
  Fraction(BigInteger numerator, BigInteger denominator, BigInteger divisor) {
    BigInteger common = denominator.signum() < 0 ? divisor.negate() : divisor;
    boolean lowest = common.equals(BigInteger.ONE);
    this.numerator = lowest ? numerator : numerator.divide(common);
    this.denominator = lowest ? denominator : denominator.divide(common);
  }

  private static BigInteger gcd(BigInteger one, BigInteger other) {
    if (one.bitLength() >= Integer.SIZE || other.bitLength() >= Integer.SIZE) {
      return one.gcd(other);
    }
    long a = Math.abs(one.longValue());
    long b = Math.abs(other.longValue());
    while (b != 0) {
      long rest = a % b;
      a = b;
      b = rest;
    }
    return BigInteger.valueOf(a);
  }

  public BigInteger numerator() {
    return numerator;
  }

  public BigInteger denominator() {
    return denominator;
  }

  public static Fraction of(long whole) {
    return new Fraction(BigInteger.valueOf(whole), BigInteger.ONE);
  }

  public static Fraction of(long numerator, long denominator) {
    return new Fraction(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
  }

  public static Fraction of(BigDecimal decimal) {
    BigDecimal scaled = decimal.setScale(Math.max(0, decimal.scale()));
    return new Fraction(scaled.unscaledValue(), BigInteger.TEN.pow(scaled.scale()));
  }

  public Fraction plus(Fraction other) {
    if (denominator.equals(other.denominator)) {
      return new Fraction(numerator.add(other.numerator), denominator);
    }
    return new Fraction(
        numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
        denominator.multiply(other.denominator));
  }

  public Fraction minus(Fraction other) {
    return plus(other.negated());
  }

  public Fraction times(Fraction other) {
    return new Fraction(
        numerator.multiply(other.numerator), denominator.multiply(other.denominator));
  }

  public Fraction over(Fraction other) {
    return new Fraction(
        numerator.multiply(other.denominator), denominator.multiply(other.numerator));
  }

  public Fraction negated() {
    return new Fraction(numerator.negate(), denominator);
  }

  public Fraction rounded(RoundingMode mode) {
    return isWhole() ? this : of(decimal(0, mode));
  }

  public boolean isWhole() {
    return denominator.equals(BigInteger.ONE);
  }

  public int signum() {
    return numerator.signum();
  }

  public double toDouble() {
    // A short decimal is the same double by either way, and dividing is far quicker.
    if (isSmall() && 1_000_000 % denominator.longValue() == 0) {
      return (double) numerator.longValue() / denominator.longValue();
    }
    return decimal(17, RoundingMode.HALF_EVEN).doubleValue();
  }

  /** As a decimal of at most so many places, with no trailing zeros. */
  public String decimal(int places) {
    if (isWhole() && isSmall()) {
      return Long.toString(numerator.longValue());
    }
    return decimal(places, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
  }

  private boolean isSmall() {
    return numerator.bitLength() < Integer.SIZE && denominator.bitLength() < Integer.SIZE;
  }

  private BigDecimal decimal(int places, RoundingMode mode) {
    if (isSmall()) {
      return BigDecimal.valueOf(numerator.longValue())
          .divide(BigDecimal.valueOf(denominator.longValue()), places, mode);
    }
    return new BigDecimal(numerator).divide(new BigDecimal(denominator), places, mode);
  }

  @Override
  public int compareTo(Fraction other) {
    if (denominator.equals(other.denominator)) {
      return numerator.compareTo(other.numerator);
    }
    return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fraction f
        && numerator.equals(f.numerator)
        && denominator.equals(f.denominator);
  }

  @Override
  public int hashCode() {
    return numerator.hashCode() * 31 + denominator.hashCode();
  }

  @Override
  public String toString() {
    return isWhole() ? numerator.toString() : numerator + "/" + denominator;
  }
}
