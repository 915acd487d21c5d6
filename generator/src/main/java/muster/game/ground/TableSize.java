package muster.game.ground;

import java.util.Objects;
import muster.game.ground.placement.TablePlaces;
import muster.language.dice.Fraction;
import muster.language.expr.CountedUnit;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Measure;
import muster.language.expr.Value;
import muster.language.geometry.CellGrid;
import muster.scenario.model.ground.Terrain;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * How large one game's table is, and how it is measured.
 *
 * @param scale the scenario's own factor for printed distances
 * @param north where the compass points, in degrees clockwise from the top
 */
public record TableSize(
    double width,
    double depth,
    Measure measure,
    Fraction scale,
    @Nullable CellGrid cells,
    double north) {
  public static TableSize of(Board board) {
    return new TableSize(
        board.width(), board.depth(), board.measure(), board.scale(), board.cells(), board.north());
  }

  /** That of a map whose width and depth have been worked out. */
  public static TableSize of(
      Terrain map, Value.Distance width, Value.Distance depth, Evaluator evaluator) {
    Measure measure = width.measure().onTable();
    Expr factor = map.scale();
    Fraction scale =
        factor == null ? Fraction.ONE : Expect.number(evaluator.value(factor), factor.span());
    CellGrid cells =
        measure.isCells() ? cells(width.in(measure), depth.in(measure), measure, map.span()) : null;
    double across = cells == null ? width.in(measure).toDouble() : cells.width();
    double down = cells == null ? depth.in(measure).toDouble() : cells.depth();
    int longest = Limit.TABLE_SIDE.most();
    if (Math.min(across, down) < 1 || Math.max(across, down) > longest) {
      String hint =
          "Each side is from "
              + Value.Distance.of(1, measure).shown()
              + " to "
              + Value.Distance.of(longest, measure).shown()
              + ".";
      throw map.span().error("a table can't be " + width.shown() + " by " + depth.shown(), hint);
    }
    if (scale.compareTo(Fraction.of(1, 100)) < 0 || scale.compareTo(Fraction.of(100)) > 0) {
      String hint = "Give a factor from 0.01 to 100, such as 0.5.";
      throw Objects.requireNonNull(factor).error("the scale can't be " + scale.decimal(4), hint);
    }
    Expr compass = map.north();
    return new TableSize(
        across,
        down,
        measure,
        scale,
        cells,
        compass == null ? 0 : TablePlaces.bearing(evaluator.value(compass), compass.span()));
  }

  private static CellGrid cells(Fraction across, Fraction down, Measure measure, Span span) {
    double most = Math.max(across.toDouble(), down.toDouble());
    if (!across.isWhole() || !down.isWhole() || most > CellGrid.MOST) {
      throw span.error(
          "a table can't be " + across.decimal(2) + " by " + down.decimal(2) + measure.mark(),
          "Give whole numbers up to " + CellGrid.MOST + ", as in 12" + measure.mark() + ".");
    }
    return new CellGrid(
        measure.counted() == CountedUnit.HEX, (int) across.toDouble(), (int) down.toDouble());
  }
}
