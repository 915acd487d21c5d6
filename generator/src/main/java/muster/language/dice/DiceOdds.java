package muster.language.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The exact odds of a handful of dice, read as {@link DiceRule#roll} reads them. */
public final class DiceOdds {
  private DiceOdds() {}

  public static Distribution<Long> odds(int count, Die die, DiceRule reading, Effort effort) {
    Distribution<Long> one = oneDie(die, reading, effort);
    DiceRule.Keep keep = reading.keep();
    if (keep == null || keep.count() >= count) {
      SortedMap<Long, BigInteger> worths = new TreeMap<>();
      for (long score : one.outcomes()) {
        worths.merge(reading.worth(score), one.weight(score), BigInteger::add);
      }
      return Distribution.of(sum(count, worths, effort));
    }
    return keep.count() == 0 ? Distribution.certain(0L) : kept(count, one, reading, keep, effort);
  }

  private static Distribution<Long> oneDie(Die die, DiceRule reading, Effort effort) {
    effort.spend(die.faces().size());
    Distribution<Long> plain = Distribution.evenly(die.faces()).map(Integer::longValue);
    Scores reroll = reading.rerollOnce();
    Distribution<Long> first =
        reroll == null
            ? plain
            : plain.then(
                face -> reroll.contains(face) ? plain : Distribution.certain(face), effort);
    Distribution<Long> score = reading.explosions() == 0 ? first : plain;
    long top = die.highest();
    // Built from the last explosion back to the first die, which alone may be rerolled.
    for (int left = reading.explosions(); left > 0; left--) {
      Distribution<Long> more = score.map(added -> top + added);
      score =
          (left == 1 ? first : plain)
              .then(face -> face == top ? more : Distribution.certain(face), effort);
    }
    return score;
  }

  /**
   * The weights of the totals of {@code count} dice: a power of a polynomial, by J. C. P. Miller's
   * recurrence, which finds each coefficient from the few before it.
   */
  private static Map<Long, BigInteger> sum(
      int count, SortedMap<Long, BigInteger> die, Effort effort) {
    if (count <= 1) {
      return count == 0 ? Map.of(0L, BigInteger.ONE) : new LinkedHashMap<>(die);
    }
    long low = die.firstKey();
    BigInteger spacing = BigInteger.ZERO;
    BigInteger total = BigInteger.ZERO;
    for (Map.Entry<Long, BigInteger> face : die.entrySet()) {
      spacing = spacing.gcd(BigInteger.valueOf(face.getKey() - low));
      total = total.add(face.getValue());
    }
    long gap = Math.max(1, spacing.longValue());
    long size = (die.lastKey() - low) / gap * count + 1;
    long bits = (long) total.bitLength() * count;
    Effort.hold(size, bits);
    effort.spend(size * die.size() / 2, bits);
    int[] places = die.keySet().stream().mapToInt(face -> (int) ((face - low) / gap)).toArray();
    BigInteger[] weights = die.values().toArray(new BigInteger[0]);
    BigInteger[] power = new BigInteger[(int) size];
    power[0] = weights[0].pow(count);
    Map<Long, BigInteger> totals = new LinkedHashMap<>(Map.of(low * count, power[0]));
    for (int k = 1; k < size; k++) {
      BigInteger terms = BigInteger.ZERO;
      for (int i = 1; i < places.length && places[i] <= k; i++) {
        BigInteger factor = weights[i].multiply(BigInteger.valueOf(places[i] * (count + 1L) - k));
        terms = terms.add(power[k - places[i]].multiply(factor));
      }
      power[k] = terms.divide(weights[0].multiply(BigInteger.valueOf(k)));
      if (power[k].signum() > 0) {
        totals.put(low * count + k * gap, power[k]);
      }
    }
    return totals;
  }

  /**
   * Sorts the cases by the score of the worst die kept and by how many dice beat it. Those dice are
   * a plain sum, and the rest only have to be counted.
   */
  private static Distribution<Long> kept(
      int count, Distribution<Long> one, DiceRule reading, DiceRule.Keep keep, Effort effort) {
    List<Long> scores = new ArrayList<>(one.outcomes());
    scores.sort(keep.highest() ? Comparator.reverseOrder() : Comparator.naturalOrder());
    long bits = (long) one.total().bitLength() * count;
    effort.spend((long) scores.size() * keep.count() * keep.count() / 2, bits);
    SortedMap<Long, BigInteger> better = new TreeMap<>();
    SortedMap<Long, BigInteger> totals = new TreeMap<>();
    BigInteger worse = one.total();
    for (long score : scores) {
      BigInteger level = one.weight(score);
      worse = worse.subtract(level);
      BigInteger choices = BigInteger.ONE;
      for (int above = 0; above < (better.isEmpty() ? 1 : keep.count()); above++) {
        int ties = keep.count() - above;
        BigInteger ways = choices.multiply(atLeast(ties, count - above, level, worse));
        Map<Long, BigInteger> sums = sum(above, better, effort);
        effort.spend(sums.size(), bits);
        for (Map.Entry<Long, BigInteger> sum : sums.entrySet()) {
          long total = sum.getKey() + ties * reading.worth(score);
          totals.merge(total, sum.getValue().multiply(ways), BigInteger::add);
        }
        choices = nextBinomial(choices, count, above);
      }
      Effort.hold(totals.size(), bits);
      better.merge(reading.worth(score), level, BigInteger::add);
    }
    return Distribution.of(new LinkedHashMap<>(totals));
  }

  /** The ways for at least {@code ties} of some dice to show one score, and the rest a worse. */
  private static BigInteger atLeast(int ties, int dice, BigInteger level, BigInteger worse) {
    BigInteger ways = level.add(worse).pow(dice);
    BigInteger tooFew = worse.pow(dice);
    for (int shown = 0; shown < ties && worse.signum() > 0; shown++) {
      ways = ways.subtract(tooFew);
      tooFew = nextBinomial(tooFew, dice, shown).multiply(level).divide(worse);
    }
    return ways;
  }

  /** Turns a multiple of C(n, k) into the same multiple of C(n, k + 1). */
  private static BigInteger nextBinomial(BigInteger multiple, int n, int k) {
    return multiple.multiply(BigInteger.valueOf(n - k)).divide(BigInteger.valueOf(k + 1L));
  }
}
