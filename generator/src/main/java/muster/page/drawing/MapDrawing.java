package muster.page.drawing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.Face;
import muster.page.markup.Element;
import muster.scenario.model.ground.Style;

/** One map, drawn as large as its space allows. The top of the drawing is at a y of 0. */
final class MapDrawing {
  private static final double COMPACT_BELOW = 300;
  private static final double SMALLEST_TABLE = 60;
  private static final int FITTINGS = 4;

  /** A longer list of what has no label would leave no room for the map. */
  private static final int MOST_LISTED = 150;

  /** A narrow table's key may spread to this width, to keep it low. */
  private static final double KEY_WIDTH = 380;

  private final TableMap map;
  private final List<Integer> colours;
  private final TextFont type;
  private final double room;
  private final double maxHeight;
  private final boolean compact;
  private final Symbols symbols;
  private final MapBorder border;

  private record Draft(
      Sketch sketch, double width, double height, double keyHeight, boolean smallest) {}

  MapDrawing(TableMap map, List<Integer> colours, TextFont type, double room, double maxHeight) {
    this.colours = colours;
    this.map = map;
    this.room = room;
    this.maxHeight = maxHeight;
    compact = Math.min(room, maxHeight * 1.3) < COMPACT_BELOW;
    this.type = type.sized(compact ? TextFont.SMALLEST : 7.5);
    symbols = new Symbols(compact ? 2.3 : 3.6);
    border = new MapBorder(map, this.type, compact);
  }

  /** The key's height is known only once the labels are placed, so the map may be drawn again. */
  Element withKey() {
    Draft draft = draft(draft(0, true).keyHeight(), false);
    for (int i = 0; i < FITTINGS && draft.height() > maxHeight && !draft.smallest(); i++) {
      draft = draft(draft.keyHeight() + i * type.leading(), false);
    }
    return draft.sketch().drawing(draft.width(), draft.height(), map.words().description(), false);
  }

  /** The drawing is cut off at the table's edge. */
  Element scene() {
    double scale = Math.min(room / map.width(), maxHeight / map.depth());
    Bounds frame = new Bounds(0, -map.depth() * scale, map.width() * scale, 0);
    Projection view = new Projection(frame, scale);
    Sketch sketch = new Sketch(0);
    table(sketch, view, view.features(map, colours), false);
    return sketch.drawing(frame.width(), frame.depth(), map.words().description(), false);
  }

  private Draft draft(double keyHeight, boolean keyOnly) {
    Bounds margins = border.margins();
    double sides = margins.west() + margins.east();
    double tall =
        Math.max(SMALLEST_TABLE, maxHeight - keyHeight - margins.north() - margins.south() - 0.01);
    double scale = Math.min(Math.max(1, room - sides) / map.width(), tall / map.depth());
    double width = Math.min(room, Math.max(map.width() * scale + sides, KEY_WIDTH));
    double west = margins.west() + (width - sides - map.width() * scale) / 2;
    double top = -margins.north();
    Bounds frame = new Bounds(west, top - map.depth() * scale, west + map.width() * scale, top);
    Projection view = new Projection(frame, scale);
    List<MapFeature> features = view.features(map, colours);

    Sketch sketch = new Sketch(0);
    List<String> unplaced = keyOnly ? List.of() : table(sketch, view, features, true);
    double foot = frame.south() - margins.south();
    double keyTop = foot - (compact ? 2 : 6);
    boolean narrow = frame.width() < COMPACT_BELOW;
    double keyEnd = narrow ? width - 1 : frame.east() + margins.east() - 1;
    Bounds strip = new Bounds(compact || narrow ? 1 : frame.west(), keyTop, keyEnd, keyTop);
    MapKey key = new MapKey(map, features, symbols, type, compact);
    double end = key.draw(sketch, strip, view, border.step(view), unplaced);
    return new Draft(sketch, width, -end, foot - end, tall == SMALLEST_TABLE);
  }

  /** Gives, in words, whatever found no room for its label. */
  private List<String> table(
      Sketch sketch, Projection view, List<MapFeature> features, boolean measured) {
    Bounds frame = view.frame();
    Sketch words = new Sketch(0);
    LabelPlacer lettering = new LabelPlacer(words, frame);
    List<String> unplaced = new ArrayList<>(border.entryPoints(words, view, lettering));
    unplaced.addAll(label(features, view, lettering));
    List<MapFeature> units = features.stream().filter(MapFeature::isSymbol).toList();
    border.squares(
        words, view, lettering, units.stream().map(symbols::outline).map(Shape::bounds).toList());

    TerrainDrawing terrain = new TerrainDrawing(sketch, frame, lettering.boxes());
    features.stream().filter(MapFeature::isGround).forEach(terrain::draw);
    border.grid(sketch, view);
    features.stream()
        .filter(f -> !f.isGround() && !f.isSymbol() && f.style() != Style.EDGE)
        .forEach(terrain::draw);
    units.stream().filter(f -> f.style() == Style.SHIP).forEach(f -> symbols.draw(sketch, f));
    for (MapFeature feature : features) {
      if (feature.sight() != null) {
        Symbols.sight(sketch, feature.sight(), feature.sideStyle());
      }
    }
    // Whatever strays past the table's edge is painted out.
    sketch.outlines(
        List.of(frame.grown(2_000).shape().corners(), frame.shape().corners()), Paint.WHITE);
    if (measured) {
      border.measurements(sketch, view);
    }
    sketch.draw(frame.shape(), Paint.line("ink", compact ? 0.9 : 1.3));
    features.stream().filter(f -> f.style() == Style.EDGE).forEach(terrain::draw);

    units.stream().filter(f -> f.style() != Style.SHIP).forEach(f -> symbols.draw(sketch, f));
    sketch.add(words);
    return unplaced.size() <= MOST_LISTED
        ? unplaced
        : List.of(map.words().unlabelled().replace("{count}", "" + unplaced.size()));
  }

  /** The smallest things first: a large area has many places for its name. */
  private List<String> label(List<MapFeature> features, Projection view, LabelPlacer lettering) {
    Bounds frame = view.frame();
    for (MapFeature feature : features) {
      if (feature.isSymbol()) {
        lettering.keepClear(symbols.outline(feature));
      } else if (feature.style() == Style.EDGE) {
        for (Shape.Line arrow : TerrainDrawing.arrows(feature, frame)) {
          lettering.keepClear(new Shape.Circle(arrow.centre(), TerrainDrawing.ARROW / 2));
        }
      } else if (feature.shape() instanceof Shape.Polygon polygon
          && size(feature) > Sketch.area(frame) / 40) {
        List<Point> rim = new ArrayList<>(polygon.corners());
        rim.add(rim.get(0));
        lettering.spare(new Shape.Line(rim));
      } else {
        lettering.spare(feature.shape());
      }
      if (feature.sight() != null) {
        lettering.spare(feature.sight());
      }
    }
    List<String> unplaced = new ArrayList<>();
    Comparator<MapFeature> first =
        Comparator.comparing((MapFeature f) -> !f.isSymbol()).thenComparingDouble(MapDrawing::size);
    List<Integer> indexes = IntStream.range(0, features.size()).boxed().toList();
    for (int i : indexes.stream().sorted(Comparator.comparing(features::get, first)).toList()) {
      MapFeature feature = features.get(i);
      if (!label(feature, features.subList(i + 1, features.size()), frame, lettering)) {
        Point at = feature.shape().centre();
        String x = map.show((at.x() - frame.west()) / view.scale());
        String y = map.show((at.y() - frame.south()) / view.scale());
        unplaced.add((feature.name() + " " + feature.note()).strip() + " (" + x + ", " + y + ")");
      }
    }
    return unplaced;
  }

  private boolean label(
      MapFeature feature, List<MapFeature> later, Bounds frame, LabelPlacer lettering) {
    Shape shape = feature.isSymbol() ? symbols.outline(feature) : feature.shape();
    TextFont name =
        feature.isSymbol() || feature.style() == Style.EDGE ? type.bold() : type.in(Face.ITALIC);
    boolean broad = feature.isGround() && !compact && !(shape instanceof Shape.Line);
    TextFont note = feature.isSymbol() ? type.smallest() : type.bold();
    MapLabel label =
        new MapLabel(feature.name(), broad ? name.sized(9) : name, feature.note(), note);
    if (label.isEmpty()) {
      return true;
    }
    if (feature.style() == Style.EDGE) {
      Shape.Line stretch = TerrainDrawing.stretch(shape, frame);
      return lettering.along(label, stretch, 3.5)
          || lettering.along(label, stretch, TerrainDrawing.ARROW + 4)
          || lettering.beside(label, stretch);
    }
    if (shape instanceof Shape.Line line) {
      return lettering.along(label, line, feature.isGround() ? 4 : 1.2)
          || lettering.beside(label, line);
    }
    boolean bare =
        feature.style() == Style.SHIP
            ? feature.sideStyle().pattern().isEmpty() && feature.symbol() == null
            : !feature.isSymbol() && feature.style() != Style.HOLE;
    List<Shape> covering =
        !feature.isGround()
            ? List.of()
            : later.stream().filter(MapFeature::isGround).map(MapFeature::shape).toList();
    return (bare && lettering.inside(label, shape, covering))
        || lettering.beside(new MapLabel(label.name(), name, label.note(), note), shape);
  }

  private static double size(MapFeature feature) {
    return Sketch.area(feature.shape().bounds());
  }
}
