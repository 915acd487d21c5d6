package muster.game.ground;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.language.expr.Measure;
import muster.language.expr.Value;
import muster.language.geometry.Bounds;
import muster.language.geometry.CellGrid;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.ground.Style;
import muster.scenario.model.ground.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * The table of one game: all that its maps are drawn from. Lengths are in {@code measure}.
 *
 * @param scale the scenario's own factor for printed distances
 * @param cells its squares or hexes, if it is measured in those
 * @param ground how the bare table is drawn
 * @param north where the compass points, in degrees clockwise from the top
 * @param built what follows from the zones and placed things, such as bridges and houses
 * @param values {@code map}, {@code entry_points} and each zone, as expressions see them
 */
public record Board(
    double width,
    double depth,
    Measure measure,
    Fraction scale,
    @Nullable CellGrid cells,
    Style ground,
    double north,
    List<Feature> zones,
    List<Feature> placed,
    List<Feature> built,
    List<EntryPoint> entryPoints,
    Map<String, Value> values) {
  /** The name under which expressions see the whole table. */
  public static final String MAP = "map";

  /** The name under which they see its entry points. */
  public static final String ENTRY_POINTS = "entry_points";

  /**
   * A point on the edge. The offset is from the west end of a north or south edge, else from the
   * south end.
   */
  public record EntryPoint(String label, Edge edge, double offset, Point at) {}

  /** The names of a map's {@link #values}, in order. */
  public static List<String> names(Terrain map) {
    List<String> names = new ArrayList<>(List.of(MAP));
    names.addAll(Name.keys(map.zones().keySet()));
    names.addAll(map.entryPoints() == null ? List.of() : List.of(ENTRY_POINTS));
    return names;
  }

  /** The zones and what is placed. */
  public Stream<Feature> given() {
    return Stream.concat(zones.stream(), placed.stream());
  }

  /** Those, and what is built. */
  public Stream<Feature> features() {
    return Stream.concat(given(), built.stream());
  }

  /**
   * Whether a feature is part of a rolled landscape, and not of a zone or value that has the same
   * name.
   */
  public boolean isRolled(Feature one) {
    return one.source().equals(RolledGround.LANDSCAPE)
        && !values.containsKey(one.source())
        && !zones.isEmpty()
        && zones.get(0).source().equals(one.source());
  }

  public Bounds table() {
    return new Bounds(0, 0, width, depth);
  }

  public double inch() {
    return inch(measure, Math.max(width, depth));
  }

  /**
   * The length that usual widths and houses are counted in. It is an inch, or 2.5 cm, on any table
   * from 2 to 12 feet long. On others it keeps in step with the table's longer side.
   */
  public static double inch(Measure measure, double longer) {
    double real = measure.equals(Measure.CENTIMETRES) ? 2.5 : Measure.INCHES.in(measure).toDouble();
    return Math.max(longer / 150, Math.min(longer / 24, real));
  }

  /** With only what a holder may see. {@code visible} tests the name of a value. */
  public Board seenBy(Audience holder, Predicate<String> visible) {
    Map<String, Value> seen = new LinkedHashMap<>(values);
    seen.keySet().removeIf(visible.negate());
    return new Board(
        width,
        depth,
        measure,
        scale,
        cells,
        ground,
        north,
        seen(zones, holder),
        seen(placed, holder),
        seen(built, holder),
        visible.test(ENTRY_POINTS) ? entryPoints : List.of(),
        seen);
  }

  private static List<Feature> seen(List<Feature> features, Audience holder) {
    return features.stream().filter(one -> holder.sees(one.audience())).toList();
  }
}
