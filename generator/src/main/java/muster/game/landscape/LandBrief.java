package muster.game.landscape;

import java.util.List;
import muster.game.ground.Feature;
import muster.game.ground.OwnTerrain;
import muster.language.expr.Measure;
import muster.language.geometry.Bounds;
import muster.scenario.model.Audience;
import muster.scenario.model.ground.Style;
import muster.scenario.semantics.Labels;

/**
 * All that one landscape is rolled from. Lengths are in the table's unit.
 *
 * @param inch the board's own
 * @param kinds what the country has, in its order
 * @param fixed the scenario's own zones, which it is laid round
 * @param sides the two that fight, the attacker first. They are empty words if the scenario has
 *     none
 * @param even whether neither side defends
 * @param move how far troops go in a turn, or 0 if the scenario doesn't say
 * @param turns how long the game is, or 0 if that isn't settled
 */
public record LandBrief(
    Bounds table,
    Measure measure,
    double inch,
    Audience audience,
    Labels labels,
    List<List<String>> syllables,
    List<Kind> kinds,
    List<Wanted> wanted,
    List<Feature> fixed,
    OwnTerrain owned,
    List<String> sides,
    boolean even,
    double move,
    int turns) {

  /** One kind of terrain, with the count and the size that a table of 6 by 4 feet has. */
  public record Kind(
      Style style, int count, List<Double> size, List<Style> borders, List<String> names) {}

  Kind kind(Style style) {
    return kinds.stream()
        .filter(kind -> kind.style == style)
        .findFirst()
        .orElseGet(() -> new Kind(style, 0, List.of(), List.of(), List.of()));
  }

  /** The table's area, as a multiple of one of 6 by 4 feet. */
  double area() {
    return table.width() * table.depth() / (72 * 48 * inch * inch);
  }

  /**
   * How much larger than usual its pieces are. Past this they would not be ordinary pieces, so
   * there are more.
   */
  double scale() {
    double narrowest = Math.min(table.width(), table.depth()) / (38 * inch);
    return Math.min(1.3, Math.min(narrowest, Math.sqrt(area())));
  }

  /** How many times as many pieces it has as usual. */
  double plenty() {
    return StrictMath.pow(area() / (scale() * scale()), 0.75) * Math.min(1, 0.45 + 0.7 * scale());
  }
}
