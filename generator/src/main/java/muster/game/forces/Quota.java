package muster.game.forces;

import java.util.Set;
import muster.source.Span;

/**
 * One limit on a force. The amount is {@code numerator / denominator}.
 *
 * @param wording the limit as an error names it
 * @param of the offers that are limited, by index
 * @param per the offers that a ratio is to, by index
 */
public record Quota(
    String wording,
    Set<Integer> of,
    Bound bound,
    Measure measure,
    long numerator,
    long denominator,
    Set<Integer> per,
    Span span) {
  /** A limit on the number of some units. */
  public static Quota count(String wording, Set<Integer> of, Bound bound, long count, Span span) {
    return new Quota(wording, of, bound, Measure.COUNT, count, 1, Set.of(), span);
  }

  /** Which side of the amount is legal. */
  public enum Bound {
    AT_LEAST,
    AT_MOST,
    EXACTLY
  }

  /** What is compared with what. */
  public enum Measure {
    /** The number of units, with the amount. */
    COUNT,
    /** The number of units, with the amount for each unit of {@code per}. */
    PER,
    /** The units' points, with that share of the budget. */
    SHARE
  }
}
