package muster.page.drawing.map;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import muster.language.geometry.Bounds;
import muster.language.geometry.CellGrid;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.Emblem;
import muster.page.drawing.ReaderUnits;
import muster.page.drawing.terrain.Scenery;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/**
 * All that one map shows. Lengths are in the game's units, and the "north" edge is drawn at the
 * top.
 *
 * @param shown the part that is drawn, which is as wide as the table
 * @param square the side of a lettered square, where it has no cells; 0 for none
 * @param north where the compass points, in degrees clockwise from the top
 * @param sides their printed names, in order
 * @param markers everything that is named, explained in the key, or drawn over the ground
 */
public record TableMap(
    double width,
    double depth,
    Bounds shown,
    @Nullable CellGrid cells,
    double square,
    ReaderUnits units,
    Words words,
    Ground ground,
    double north,
    List<String> sides,
    List<Marker> markers,
    List<EntryPoint> entryPoints) {
  public TableMap {
    markers = List.copyOf(markers);
    entryPoints = List.copyOf(entryPoints);
  }

  String show(double length) {
    return units.show(length);
  }

  /**
   * The lettered square that a place is in, counted from the north-west. Its letter is small, so
   * that it isn't taken for a label.
   */
  public String squareOf(Point at) {
    int rows = (int) Math.ceil(depth / square - 1e-6);
    int column = (int) Math.max(0, Math.min(width - 1e-6, at.x()) / square);
    return CellGrid.letters(column).toLowerCase(Locale.ROOT)
        + (rows - (int) Math.max(0, Math.min(depth - 1e-6, at.y()) / square));
  }

  /**
   * The map's own words, for translating.
   *
   * @param description read aloud in place of the picture
   * @param north the compass letter
   * @param entryPoint the key's line for entry points
   * @param arc the key's line for arcs
   * @param arrival the key's line for the disc that gives a turn
   * @param front the key's line for a unit's point
   * @param styles what the key calls each style
   */
  public record Words(
      String description,
      String north,
      String entryPoint,
      String arc,
      String unlabelled,
      String turn,
      String arrival,
      String front,
      Function<Style, String> styles) {}

  /**
   * What is painted under the markers.
   *
   * @param style that of the bare table
   * @param inch the table's own unit for the size of houses and hedges
   * @param picture the key of the author's own picture, or empty
   */
  public record Ground(Style style, double inch, List<Scenery> scenery, String picture) {}

  /**
   * A piece of terrain, a marking, a figure, a vessel or an objective.
   *
   * @param label written on or beside it, with a line break between names; may be empty
   * @param title its kind, for the key; empty to leave it out
   * @param side counted from 0, or {@link #NO_SIDE}
   * @param facing shown if given; a ship's bow and an edge's arrows follow it
   * @param note written under the label; may be empty
   * @param turns such as {@code 5} or {@code 2–7} at a place where units come on then, or else
   *     empty
   */
  public record Marker(
      String label,
      String title,
      Style style,
      Shape shape,
      int side,
      @Nullable Double facing,
      @Nullable Arc arc,
      String note,
      @Nullable Emblem symbol,
      String turns) {
    public static final int NO_SIDE = -1;

    /** One that is only named or explained. */
    public Marker(String label, String title, Style style, Shape shape, int side, String note) {
      this(label, title, style, shape, side, null, null, note, null, "");
    }
  }

  /** A field of sight or fire, so many degrees wide and centred on a marker's facing. */
  public record Arc(double angle, double range) {}

  /**
   * A numbered place on the table's edge.
   *
   * @param offset from the west end of the north or south edge, or the south end of the others
   */
  public record EntryPoint(String label, Edge edge, double offset) {}
}
