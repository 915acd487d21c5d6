package muster.game.ground;

import java.util.List;
import muster.language.expr.Value;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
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
 * @param level how high a hill's top is, or else 0
 * @param turn that on which a unit arrives here, or else 0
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
    int level,
    int turn,
    Value note) {
  /** An arc in front of a feature: its whole angle in degrees, and its reach. */
  public record Arc(double angle, double range) {}

  public boolean isUnit() {
    return !unit.isEmpty();
  }

  public boolean isPublic() {
    return audience.equals(Audience.EVERYONE);
  }

  public boolean is(Style.Kind kind) {
    return style.kind == kind;
  }

  /** Whether all who see this see the other, so that the other may shape it and tell no secret. */
  public boolean knows(Feature other) {
    return audience.sees(other.audience);
  }

  /** Whether it is an area in which a side sets up. */
  public boolean isDeploymentZone() {
    return !side.isEmpty() && (style == Style.OUTLINE || style == Style.HATCHED) && !isUnit();
  }

  public Feature sized(List<Double> lengths) {
    return new Feature(
        source, label, name, title, unit, side, audience, style, shape, at, lengths, facing, arc,
        level, turn, note);
  }

  public Feature atLevel(int height) {
    return new Feature(
        source, label, name, title, unit, side, audience, style, shape, at, size, facing, arc,
        height, turn, note);
  }

  /** Something that follows from it, such as one of its houses. */
  public Feature part(Style as, Shape ground, double turned, Audience seenBy) {
    String called = Name.of(as.word()).title();
    return new Feature(
        source,
        "",
        called,
        called,
        "",
        "",
        seenBy,
        as,
        ground,
        ground.centre().rounded(),
        List.of(),
        turned,
        null,
        0,
        0,
        Value.BLANK);
  }

  public Feature covering(Shape ground) {
    return new Feature(
        source, label, name, title, unit, side, audience, style, ground, at, size, facing, arc,
        level, turn, note);
  }
}
