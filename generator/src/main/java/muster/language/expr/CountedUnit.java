package muster.language.expr;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A game's own unit of distance. An option of its name gives its real size. */
public enum CountedUnit {
  BASE_WIDTH("BW", "BW"),
  HEX("hex", "hexes"),
  SQUARE("square", "squares");

  final String one;
  private final String several;

  CountedUnit(String one, String several) {
    this.one = one;
    this.several = several;
  }

  /** The one that an option of this name would give the size of. */
  public static Optional<CountedUnit> sizedBy(String option) {
    return Stream.of(values()).filter(unit -> unit.option().equals(option)).findFirst();
  }

  String option() {
    return name().toLowerCase(Locale.ROOT);
  }

  static @Nullable CountedUnit takeFrom(Cursor cursor) {
    boolean base = cursor.takeWords("base", "widths") || cursor.takeWords("base", "width");
    if (base || cursor.takeWord("bw")) {
      return BASE_WIDTH;
    }
    return cursor.takeAnyWord("hex", "hexes")
        ? HEX
        : cursor.takeAnyWord("square", "squares") ? SQUARE : null;
  }

  /** As a measure, where one is so many tenths of a millimetre. */
  public Measure of(Fraction tenthsOfMm) {
    return new Measure("\u00a0" + several, tenthsOfMm, this);
  }

  /** So many of them, where one is of this size. */
  Value.Distance times(Fraction count, Value size, Span span) {
    Fraction tenths =
        size instanceof Value.Distance one
            ? one.amount().times(one.measure().tenthsOfMm())
            : Fraction.ZERO;
    if (tenths.signum() <= 0) {
      throw span.error(
          option() + " must be a distance above 0, and is " + size.shown(),
          "Give the real size of one, as in options: {" + option() + ": 4cm}.");
    }
    return new Value.Distance(count, of(tenths));
  }
}
