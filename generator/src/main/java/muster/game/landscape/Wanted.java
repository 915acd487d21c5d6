package muster.game.landscape;

import java.util.List;
import muster.language.geometry.Bounds;
import muster.scenario.model.ground.Style;

/**
 * A demand, measured out on one table.
 *
 * @param styles those of its styles that can be had
 * @param title empty to leave its name to the country
 * @param box where it may lie
 * @param size its width and depth, or empty for the usual
 * @param crossings 0 for the usual number
 * @param side empty if it is nobody's
 * @param on the key of the feature that it goes with, or empty
 */
public record Wanted(
    String key,
    List<Style> styles,
    String title,
    Bounds box,
    List<Double> size,
    int count,
    boolean across,
    int crossings,
    boolean objective,
    String side,
    int turn,
    String on) {

  Style style() {
    return styles.get(0);
  }

  /**
   * Whether it is a way on or off the table that lies along the edge at this distance from the
   * west.
   */
  boolean isGateAt(double x) {
    return style().kind == Style.Kind.GATE && box.width() < 1e-6 && Math.abs(box.west() - x) < 1e-6;
  }
}
