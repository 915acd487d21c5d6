package muster.game.odds;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import muster.language.dice.Fraction;
import muster.language.expr.Ordering;
import muster.language.expr.Value;
import muster.source.Span;

/** A row of a chart: the results of a finding from one place up to, not including, another. */
public record Band(String label, int from, int to) {
  private static final Fraction TAIL = Fraction.of(1, 10_000);

  /**
   * A band for each result if there are no more than {@code most}. Otherwise amounts go into equal
   * steps, with the thin tails in the first and last, and other results are not joined.
   */
  public static List<Band> of(Finding finding, int most) {
    List<Value> values = finding.values();
    if (values.size() <= most || !finding.isAmount()) {
      return IntStream.range(0, values.size()).mapToObj(i -> band(values, i, i + 1)).toList();
    }
    int low = finding.covering(TAIL);
    int high = finding.covering(Fraction.ONE.minus(TAIL));
    Fraction range = finding.amount(values.get(high)).minus(finding.amount(values.get(low)));
    Fraction step = roundStep(range.over(Fraction.of(most - 2L)));
    List<Band> bands = new ArrayList<>();
    int from = 0;
    for (int i = low + 1; i <= high; i++) {
      if (!steps(finding, i, step).equals(steps(finding, i - 1, step))) {
        bands.add(band(values, from, i));
        from = i;
      }
    }
    bands.add(band(values, from, values.size()));
    return bands;
  }

  public Figure chance(Finding finding) {
    return finding.chanceBetween(from, to);
  }

  private static Fraction steps(Finding finding, int place, Fraction step) {
    return finding.amount(finding.values().get(place)).over(step).rounded(RoundingMode.FLOOR);
  }

  /** The first of 1, 2, 5, 10, 20 and so on that is large enough; below 1 only if far below. */
  private static Fraction roundStep(Fraction least) {
    boolean fine = least.signum() > 0 && least.compareTo(Fraction.of(1, 4)) < 0;
    Fraction step = fine ? Fraction.of(1, 1000) : Fraction.ONE;
    for (int i = 0; step.compareTo(least) < 0; i++) {
      step = step.times(i % 3 == 1 ? Fraction.of(5, 2) : Fraction.of(2));
    }
    return step;
  }

  private static Band band(List<Value> values, int from, int to) {
    String first = Finding.label(values.get(from));
    if (to - from == 1) {
      return new Band(first, from, to);
    }
    boolean negative = Ordering.compare(values.get(from), Value.of(0), Span.NOWHERE) < 0;
    return new Band(first + (negative ? " to " : "–") + values.get(to - 1).shown(), from, to);
  }
}
