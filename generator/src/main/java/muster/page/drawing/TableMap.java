package muster.page.drawing;

import java.util.List;
import java.util.Locale;
import muster.language.geometry.CellGrid;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/**
 * All that one map shows. Lengths are in the game's units, and the north edge is drawn at the top.
 *
 * @param square the side of a lettered square, where it has no cells; 0 for none
 * @param areas drawn in order, later ones on top
 */
public record TableMap(
    double width,
    double depth,
    @Nullable CellGrid cells,
    double square,
    ReaderUnits units,
    Words words,
    List<Area> areas,
    List<Marker> markers,
    List<EntryPoint> entryPoints) {
  public TableMap {
    areas = List.copyOf(areas);
    markers = List.copyOf(markers);
    entryPoints = List.copyOf(entryPoints);
  }

  /** Without its lettered squares and entry points. */
  TableMap bare() {
    return new TableMap(width, depth, cells, 0, units, words, areas, markers, List.of());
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
   */
  public record Words(
      String description, String north, String entryPoint, String arc, String unlabelled) {}

  /**
   * A zone, line or piece of terrain. Its title is written on it if no other area shares the title
   * and there is room; otherwise the key explains it.
   *
   * @param note such as {@code 3 CP}, written under the title; may be empty
   */
  public record Area(String title, Style style, Shape shape, String note, int side) {
    public Area(String title, Style style, Shape shape, String note) {
      this(title, style, shape, note, Marker.NO_SIDE);
    }

    /** With its title written on it, or else in the key. */
    Marker asMarker(boolean named) {
      return new Marker(
          named ? title : "", named ? "" : title, style, shape, side, null, null, note, null);
    }
  }

  /**
   * A figure, vessel or objective.
   *
   * @param label written beside it, as on its counter; may be empty
   * @param title its kind, for the key; empty to leave it out
   * @param side counted from 0, or {@link #NO_SIDE}
   * @param facing shown if given; a ship's bow and an edge's arrows follow it
   * @param note written under the label; may be empty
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
      @Nullable Emblem symbol) {
    public static final int NO_SIDE = -1;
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
