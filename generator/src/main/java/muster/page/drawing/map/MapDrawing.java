package muster.page.drawing.map;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import muster.language.geometry.Bounds;
import muster.language.geometry.Shape;
import muster.page.Rgb;
import muster.page.drawing.Drawings;
import muster.page.drawing.Paint;
import muster.page.drawing.SideStyle;
import muster.page.drawing.Sketch;
import muster.page.drawing.TextFont;
import muster.page.drawing.terrain.Landscape;
import muster.page.markup.Element;
import muster.scenario.model.ground.Style;

/** One map, drawn as large as its space allows. The top of a drawing is at a y of 0. */
public final class MapDrawing {
  private static final double COMPACT_BELOW = 300;
  private static final double SMALLEST_TABLE = 60;
  private static final int FITTINGS = 4;

  /** A narrow table's key may spread to this width, to keep it low. */
  private static final double KEY_WIDTH = 535;

  private final TableMap map;
  private final Drawings drawings;

  /**
   * The layout asks for several sizes in a row. A book keeps every map, but has no room for their
   * paint.
   */
  private WeakReference<Painted> painted = new WeakReference<>(null);

  private record Painted(Landscape landscape, Swatches swatches) {}

  /** The space for a map, and how it is lettered there. */
  private record Space(
      double width,
      double height,
      boolean compact,
      TextFont type,
      MapBorder border,
      Painted paint) {}

  /** {@code below} is the height of the key under it. */
  private record Draft(
      Sketch sketch, double width, double height, double below, double scale, boolean fits) {}

  public MapDrawing(TableMap map, Drawings drawings) {
    this.map = map;
    this.drawings = drawings;
  }

  /** With its measurements and its key, which is at the side if that leaves the table larger. */
  public Element withKey(double width, double maxHeight) {
    return fitted(space(width, maxHeight));
  }

  /** As a picture, cut off at the table's edge. */
  public Element scene(double width, double maxHeight) {
    Space space = space(width, maxHeight);
    double scale = Math.min(width / map.width(), maxHeight / map.depth());
    Bounds frame = new Bounds(0, -map.depth() * scale, map.width() * scale, 0);
    Sketch sketch = new Sketch(0);
    ground(sketch, frame, space);
    table(space, new Projection(frame, scale, 0)).draw(sketch, false);
    return sketch.drawing(frame.width(), frame.depth(), map.words().description(), false);
  }

  /**
   * The ground alone, from edge to edge, with no names or units. Only a table of cells has a grid.
   */
  public Element bare(double width, double depth) {
    Sketch sketch = new Sketch(0);
    Bounds frame = new Bounds(0, -depth, width, 0);
    Space space = space(width, depth);
    ground(sketch, frame, space);
    TableDrawing table = table(space, new Projection(frame, width / map.width(), 0));
    if (map.cells() != null) {
      space.border.grid(sketch, table.view);
    }
    table.features.stream()
        .filter(one -> one.symbol() != null && !one.style().isPiece())
        .forEach(landmark -> table.symbols.draw(sketch, landmark));
    return sketch.drawing(width, depth, map.words().description(), true);
  }

  /** The ground alone, cut to fill a space of any shape. */
  public Element tile(double width, double height) {
    double scale = Math.max(width / map.width(), height / map.depth());
    double west = (width - map.width() * scale) / 2;
    Bounds tile = new Bounds(0, -height, width, 0);
    Bounds whole =
        new Bounds(west, -height, west + map.width() * scale, map.depth() * scale - height);
    Sketch sketch = new Sketch(0);
    sketch.clipped(
        List.of(tile.shape().corners()), inside -> ground(inside, whole, space(width, height)));
    sketch.draw(tile.shape(), Paint.line("ink", 1));
    return sketch.drawing(width, height, map.words().description(), false);
  }

  private Space space(double width, double height) {
    boolean compact = Math.min(width, height * 1.3) < COMPACT_BELOW;
    TextFont type = drawings.type.sized(compact ? TextFont.SMALLEST : 7.5);
    return new Space(width, height, compact, type, new MapBorder(map, type, compact), paint());
  }

  private TableDrawing table(Space space, Projection view) {
    return new TableDrawing(map, drawings.colours, space.type, space.border, view, space.compact);
  }

  /** The key's height is known only once the labels are placed, so the map may be drawn again. */
  private Element fitted(Space space) {
    int aside = 0;
    Draft best = draft(space, 0, draft(space, 0, 0, true).below, true);
    for (int columns = 1; columns <= (space.compact ? 0 : 2) && aside == 0; columns++) {
      Draft beside = draft(space, columns, draft(space, columns, 0, true).below, true);
      if (beside.fits && beside.scale > best.scale) {
        best = beside;
        aside = columns;
      }
    }
    Draft draft = draft(space, aside, best.below, false);
    for (int i = 0;
        i < FITTINGS
            && (draft.height > space.height || !draft.fits)
            && map.shown().depth() * draft.scale > SMALLEST_TABLE + 1;
        i++) {
      aside = draft.fits ? aside : 0;
      draft = draft(space, aside, draft.below + i * space.type.leading(), false);
    }
    return draft.sketch.drawing(draft.width, draft.height, map.words().description(), false);
  }

  /** With so many columns of key at its side. */
  private Draft draft(Space space, int columns, double below, boolean onlyMeasured) {
    boolean aside = columns > 0;
    Bounds margins = space.border.margins();
    double sides = margins.west() + margins.east() + columns * MapKey.COLUMN;
    double tall =
        Math.max(SMALLEST_TABLE, space.height - below - margins.north() - margins.south() - 0.01);
    double scale =
        Math.min(Math.max(1, space.width - sides) / map.width(), tall / map.shown().depth());
    double width =
        Math.min(space.width, Math.max(map.width() * scale + sides, aside ? 0 : KEY_WIDTH));
    double west = margins.west() + (width - sides - map.width() * scale) / 2;
    double top = -margins.north();
    Bounds frame =
        new Bounds(west, top - map.shown().depth() * scale, west + map.width() * scale, top);
    TableDrawing table = table(space, new Projection(frame, scale, map.shown().south()));

    Sketch sketch = new Sketch(0);
    List<String> unplaced = List.of();
    if (!onlyMeasured) {
      Bounds whole = table.view.of(new Bounds(0, 0, map.width(), map.depth()).shape()).bounds();
      if (map.shown().depth() < map.depth()) {
        sketch.clipped(List.of(frame.shape().corners()), inside -> ground(inside, whole, space));
      } else {
        ground(sketch, frame, space);
      }
      unplaced = table.draw(sketch, true);
    }
    double foot = frame.south() - margins.south();
    double keyTop = foot - (space.compact || aside ? 2 : 6);
    boolean narrow = frame.width() + sides < width - 1;
    double rim = frame.east() + margins.east();
    Bounds strip =
        new Bounds(
            space.compact || narrow ? 1 : frame.west(), keyTop, (narrow ? width : rim) - 1, keyTop);
    MapKey key =
        new MapKey(
            map,
            new KeyEntries(map, table, space.paint.swatches, space.type),
            space.type,
            space.compact,
            onlyMeasured);
    boolean fits =
        !aside
            || key.columns(
                sketch,
                new Bounds(rim, keyTop - MapKey.ROW, rim + columns * MapKey.COLUMN, top + 2),
                columns);
    double end = key.strip(sketch, strip, !aside, scale, space.border.step(table.view), unplaced);
    return new Draft(sketch, width, -end, foot - end, scale, fits);
  }

  private void ground(Sketch sketch, Bounds frame, Space space) {
    if (!map.ground().picture().isEmpty()) {
      sketch.image(map.ground().picture(), frame);
    }
    space.paint.landscape.draw(sketch, frame);
  }

  private Painted paint() {
    Painted paint = painted.get();
    if (paint == null) {
      TableMap.Ground ground = map.ground();
      boolean bare = drawings.type.typesetter().look().lowInk();
      Style under = ground.picture().isEmpty() ? ground.style() : Style.NONE;
      Bounds table = new Bounds(0, 0, map.width(), map.depth());
      paint =
          new Painted(
              new Landscape(
                  table,
                  ground.inch(),
                  under,
                  under == Style.NONE ? List.of() : tints(),
                  ground.scenery(),
                  bare),
              new Swatches(ground.style(), bare));
      painted = new WeakReference<>(paint);
    }
    return paint;
  }

  /** Each deployment zone, in a pale version of its side's colour. */
  private List<Landscape.Tint> tints() {
    List<Landscape.Tint> tints = new ArrayList<>();
    for (TableMap.Marker zone : map.markers()) {
      if (zone.style() == Style.OUTLINE
          && zone.side() >= 0
          && zone.shape() instanceof Shape.Polygon area) {
        int colour =
            Integer.parseInt(SideStyle.of(zone.side(), drawings.colours).colour().substring(1), 16);
        tints.add(new Landscape.Tint(area, Rgb.hex(Rgb.mix(colour, 0xF6F6EA, 0.17))));
      }
    }
    return tints;
  }
}
