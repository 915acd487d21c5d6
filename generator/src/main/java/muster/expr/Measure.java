package muster.expr;

import muster.dice.Fraction;

/** A unit of distance. */
public enum Measure {
  INCHES("\"", Fraction.of(254, 10)),
  FEET("\u00a0ft", Fraction.of(3048, 10)),
  CENTIMETRES("\u00a0cm", Fraction.of(10)),
  MILLIMETRES("\u00a0mm", Fraction.ONE);

  private final String mark;
  private final Fraction millimetres;

  Measure(String mark, Fraction millimetres) {
    this.mark = mark;
    this.millimetres = millimetres;
  }

  /** What follows the number in print. */
  public String mark() {
    return mark;
  }

  /** How many of {@code other} make one of these. */
  public Fraction in(Measure other) {
    return millimetres.over(other.millimetres);
  }

  /** The unit in which a table of this unit is measured: inches or centimetres. */
  public Measure onTable() {
    return this == INCHES || this == FEET ? INCHES : CENTIMETRES;
  }
}
