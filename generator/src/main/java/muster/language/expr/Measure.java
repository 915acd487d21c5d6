package muster.language.expr;

import muster.language.dice.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * A unit of distance.
 *
 * @param mark what follows the number in print
 * @param counted which of a game's own units it is, if it is one
 */
public record Measure(String mark, Fraction tenthsOfMm, @Nullable CountedUnit counted) {
  public static final Measure INCHES = new Measure("\"", Fraction.of(254), null);
  public static final Measure FEET = new Measure("\u00a0ft", Fraction.of(3048), null);
  public static final Measure CENTIMETRES = new Measure("\u00a0cm", Fraction.of(100), null);
  public static final Measure MILLIMETRES = new Measure("\u00a0mm", Fraction.of(10), null);

  /** What follows this amount in print. */
  public String mark(Fraction amount) {
    return counted != null && amount.equals(Fraction.ONE) ? "\u00a0" + counted.one : mark;
  }

  /** How many of {@code other} make one of these. */
  public Fraction in(Measure other) {
    return tenthsOfMm.over(other.tenthsOfMm);
  }

  /** The unit in which a table of this unit is measured. */
  public Measure onTable() {
    return equals(FEET) ? INCHES : equals(MILLIMETRES) ? CENTIMETRES : this;
  }

  /** Whether it is squares or hexes. */
  public boolean isCells() {
    return counted != null && counted != CountedUnit.BASE_WIDTH;
  }

  /** Its name in JSON, such as in, cm or hex. */
  public String word() {
    return counted != null ? counted.option() : equals(INCHES) ? "in" : mark.substring(1);
  }
}
