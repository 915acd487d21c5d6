package muster.sheet.prose;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import muster.language.dice.Fraction;
import muster.language.expr.Measure;
import muster.language.expr.Value;
import org.jspecify.annotations.Nullable;

/**
 * Words distances for the reader. Millimetres measure models and bases, and hexes and the like are
 * counted, so neither changes.
 *
 * @param units the reader's own; null leaves each distance in the unit that it has
 * @param scale a factor for every distance
 */
public record Distances(@Nullable Measure units, Fraction scale) {

  /** An x that touches the length before it, where a converted unit would run into it. */
  private static final Pattern TIMES =
      Pattern.compile("(" + LineBuilder.TAG + "*)[xX×] ?(?=" + LineBuilder.TAG + "*[\\dD.])");

  private static final Pattern MAY_MEASURE =
      Pattern.compile("(?i)\\d|inch|centimet|f(?:oo|ee)t|\\((?:in|cm)");

  public String show(Value.Distance distance) {
    Measure from = distance.measure();
    return changes(from)
        ? amount(distance.amount(), from) + mark(target(from), distance.amount())
        : distance.amount().decimal(2) + mark(from, distance.amount());
  }

  /** A measured length, to no more places than a tape shows. */
  public String show(double length, Measure from) {
    return figure(length, from) + mark(target(from), Value.Distance.of(length, from).amount());
  }

  /** The same without its unit. */
  public String figure(double length, Measure from) {
    Fraction exact = Value.Distance.of(length, from).amount().times(factor(from));
    boolean quarters = exact.times(Fraction.of(4)).isWhole();
    return exact.decimal(
        !target(from).equals(from.onTable()) ? places(exact, from) : quarters ? 2 : 1);
  }

  /** The unit in which the reader gets a distance that is converted. */
  public Measure target(Measure from) {
    return (units == null || from.counted() != null ? from : units).onTable();
  }

  /** How many of the reader's units stand for one of these. */
  public Fraction factor(Measure from) {
    return from.counted() != null ? Fraction.ONE : from.in(target(from)).times(scale);
  }

  /** Whether anything is converted or scaled. */
  public boolean converts() {
    return units != null || !scale.equals(Fraction.ONE);
  }

  /**
   * Converts each distance in a line whose inch and foot marks are already ″ and ′.
   *
   * @param doubted is told of words that are left as typed, and how to write them as a distance
   */
  String convert(String line, BiConsumer<String, List<String>> doubted) {
    if (!converts() || !MAY_MEASURE.matcher(line).find()) {
      return line;
    }
    String text = line.replace(String.valueOf(LineBuilder.TAG), "");
    int[] places =
        IntStream.range(0, line.length()).filter(i -> line.charAt(i) != LineBuilder.TAG).toArray();
    StringBuilder out = new StringBuilder();
    int done = 0;
    for (DistancePhrase phrase : DistanceReader.read(text)) {
      if (changes(phrase.measure()) && phrase instanceof DistancePhrase.Doubt doubt) {
        doubted.accept(text.substring(doubt.start(), doubt.end()), doubt.sure());
      } else if (changes(phrase.measure())) {
        String between = line.substring(done, places[phrase.start()]);
        out.append(done > 0 && between.equals("-") ? "–" : between).append(worded(phrase));
        done = places[phrase.end() - 1] + 1;
        // Emphasis that starts or ends inside a distance is moved to its end.
        int tags = done - places[phrase.start()] - (phrase.end() - phrase.start());
        out.append(String.valueOf(LineBuilder.TAG).repeat(tags));
        Matcher times = TIMES.matcher(line).region(done, line.length());
        if (times.lookingAt()) {
          out.append(times.group(1)).append("\u00a0×\u00a0");
          done = times.end();
        }
      }
    }
    return out.append(line, done, line.length()).toString();
  }

  /** Dice can't be converted, so the reader multiplies: 3D6 × 2.5 cm. */
  private String worded(DistancePhrase phrase) {
    Measure from = phrase.measure();
    String mark = mark(target(from), Fraction.ONE);
    if (phrase instanceof DistancePhrase.Length length) {
      boolean hyphen = length.unit().startsWith("-") && target(from).equals(Measure.INCHES);
      String unit = length.unit().isEmpty() ? "" : hyphen ? "-inch" : mark;
      return amount(length.amount(), from) + (length.orMore() ? "+" : "") + unit;
    }
    String sum = ((DistancePhrase.Rolled) phrase).sum();
    String dice = sum.matches("\\d*[dD](\\d+|Av)|\\([^()]*\\)") ? sum : "(" + sum + ")";
    return dice + "\u00a0×\u00a0" + amount(Fraction.ONE, from) + mark;
  }

  boolean changes(Measure from) {
    return from.counted() == null
        && !from.equals(Measure.MILLIMETRES)
        && (!scale.equals(Fraction.ONE) || !target(from).equals(from.onTable()));
  }

  private String amount(Fraction amount, Measure from) {
    Fraction exact = amount.times(factor(from));
    return exact.decimal(places(exact, from));
  }

  /** A scaled distance stays exact. A converted one is rounded to what a tape can show. */
  private int places(Fraction converted, Measure from) {
    double size = Math.abs(converted.toDouble());
    if (target(from).equals(from.onTable()) || size < 0.3) {
      return 2;
    }
    return target(from).equals(Measure.CENTIMETRES) && size >= 10 ? 0 : 1;
  }

  private static String mark(Measure measure, Fraction amount) {
    return measure.equals(Measure.INCHES) ? "″" : measure.mark(amount);
  }
}
