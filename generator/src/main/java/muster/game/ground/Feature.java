package muster.game.ground;

import java.util.List;
import muster.language.expr.Value;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.Audience;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/**
 * A zone, or something that was placed.
 *
 * @param source the zone, value or force that it comes from
 * @param label empty for a zone, or an entry that has none
 * @param name its own name, or else its title
 * @param title what a key would call it: the zone's or value's title, or the unit's type
 * @param unit the key of its type if it is a unit of a force, or else empty
 * @param side the key of the side whose colour it has, or empty
 * @param at the centre by which it was placed, or that of a whole circle
 * @param size as it was given: none, one length, or a width and a depth
 * @param facing in degrees clockwise from north
 * @param note blank if there is none
 */
public record Feature(
    String source,
    String label,
    String name,
    String title,
    String unit,
    String side,
    Audience audience,
    Style style,
    Shape shape,
    Point at,
    List<Double> size,
    double facing,
    @Nullable Arc arc,
    Value note) {
  /** An arc in front of a feature: its whole angle in degrees, and its reach. */
  public record Arc(double angle, double range) {}

  public boolean isUnit() {
    return !unit.isEmpty();
  }

  public boolean isPublic() {
    return audience.equals(Audience.EVERYONE);
  }
}
