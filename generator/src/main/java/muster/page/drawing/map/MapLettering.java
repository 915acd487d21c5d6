package muster.page.drawing.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Shape;
import muster.page.Face;
import muster.page.drawing.Sketch;
import muster.page.drawing.TextFont;
import muster.page.drawing.map.LabelPlacer.Worth;
import muster.page.drawing.terrain.Scenery;
import muster.scenario.model.ground.Style;

/** Chooses the type for each name on a map, and how it lies by its feature. */
record MapLettering(LabelPlacer placer, TextFont type, Symbols symbols, Markings markings) {
  /** In square points. A name would hide most of a smaller building. */
  private static final double HOUSE = 1_000;

  /** The same for a wood, whose trees would make its name hard to read. */
  private static final double COPSE = 7_000;

  /** One of more lines would hide the ground, so it goes under the map. */
  private static final int LONGEST_TIMETABLE = 2;

  /**
   * Tells the placer what is on the paper. Houses are found in the scenery, since they have no
   * marker.
   */
  void survey(List<MapFeature> features, List<Scenery> scenery, Projection view) {
    for (Scenery part : scenery.stream().filter(Scenery::part).toList()) {
      Shape shape = view.of(part.shape());
      if (part.style().kind == Style.Kind.HILL && shape instanceof Shape.Polygon level) {
        placer.spare(level.rim(12), shape, Worth.SLOPE);
      } else {
        placer.spare(
            shape,
            shape,
            part.style().kind.compareTo(Style.Kind.SETTLEMENT) >= 0
                ? Worth.OBSTACLE
                : Worth.DETAIL);
      }
    }
    features.stream()
        .filter(feature -> feature.style() != Style.LABEL)
        .forEach(feature -> survey(feature, view.frame()));
  }

  private void survey(MapFeature feature, Bounds frame) {
    Shape shape = feature.shape();
    if (feature.isSymbol()) {
      placer.keepClear(symbols.outline(feature));
    } else if (feature.is(Style.Kind.GATE)) {
      markings
          .arrows(feature)
          .forEach(arrow -> placer.keepClear(new Shape.Circle(arrow.centre(), arrow.width())));
    } else if (feature.style() == Style.ARROW) {
      Shape.Line line = (Shape.Line) shape;
      double shaft = markings.shaft(line);
      Shape head = new Shape.Circle(line.along(line.length() - 1.4 * shaft), 1.5 * shaft);
      placer.spare(new Shape.Line(line.points(), shaft), shape, Worth.OBSTACLE);
      placer.spare(head, head, Worth.OBSTACLE);
    } else if (isSmall(feature) || (isWooded(feature) && !(shape instanceof Shape.Line))) {
      placer.spare(shape, shape, Worth.OBSTACLE);
    } else if (shape instanceof Shape.Polygon polygon && size(feature) > Sketch.area(frame) / 40) {
      placer.spare(polygon.rim(0), shape, Worth.DETAIL);
    } else {
      placer.spare(
          shape,
          shape,
          shape instanceof Shape.Line && feature.style().isKeptClear() ? Worth.WAY : Worth.DETAIL);
    }
    if (feature.sight() != null) {
      placer.spare(feature.sight(), feature.sight(), Worth.DETAIL);
    }
  }

  /**
   * Gives those that found no room. The smallest go first, since a large area has many places for
   * its name.
   */
  List<MapFeature> write(List<MapFeature> features) {
    Comparator<MapFeature> first =
        Comparator.comparing((MapFeature one) -> one.style() != Style.LABEL)
            .thenComparing(one -> !one.isSymbol())
            .thenComparingDouble(MapLettering::size);
    List<String> moved =
        features.stream()
            .filter(one -> one.style() == Style.LABEL)
            .map(one -> one.marker().label())
            .toList();
    List<Bounds> boxes = features.stream().map(one -> one.shape().bounds()).toList();
    List<MapFeature> unplaced = new ArrayList<>();
    for (int i :
        IntStream.range(0, features.size())
            .boxed()
            .sorted(Comparator.comparing(features::get, first))
            .toList()) {
      MapFeature feature = features.get(i);
      String name = feature.marker().label();
      // A label that has the name of a feature moves that name, and keeps its lettering.
      MapFeature named =
          feature.style() == Style.LABEL
              ? features.stream()
                  .filter(one -> one.style() != Style.LABEL && one.marker().label().equals(name))
                  .findFirst()
                  .orElse(feature)
              : feature;
      MapLabel label =
          new MapLabel(
              (feature.style() != Style.LABEL && moved.contains(name)) || feature.isNumbered()
                  ? ""
                  : name,
              typeOf(named),
              feature.marker().note(),
              feature.isSymbol() ? type.smallest() : type.bold());
      if (!label.isEmpty() && !write(label, feature, () -> covering(features, boxes, i))) {
        unplaced.add(feature);
      }
    }
    return unplaced;
  }

  private TextFont typeOf(MapFeature feature) {
    double larger = markings.compact() ? 0 : 1;
    TextFont serif = type.in(Face.SERIF_ITALIC).sized(type.size() + larger / 2);
    TextFont sided = feature.side() < 0 ? type : type.coloured(feature.sideStyle().colour());
    if (feature.style().isTerrain() && feature.marker().label().matches("\\p{Lu}{0,3}\\d*")) {
      return type.bold();
    }
    return switch (feature.style().kind) {
      case PIECE, GATE -> sided.bold().sized(type.size() + larger / 2);
      case MARKING ->
          feature.style() == Style.ARROW
              ? sided.bold()
              : feature.symbol() != null || (feature.style() == Style.LABEL && feature.side() < 0)
                  ? serif
                  : feature.side() >= 0 && feature.shape() instanceof Shape.Polygon
                      ? sided.bold().sized(type.size() + larger)
                      : sided.in(Face.ITALIC);
      case WATER ->
          serif.coloured("#174a7c").sized(type.size() + 1.5 * larger).spaced(larger * 0.7);
      case HILL ->
          type.in(Face.SERIF)
              .coloured("#553a14")
              .sized(type.size() + 1.5 * larger)
              .spaced(larger * 1.2);
      case SETTLEMENT ->
          type.in(Face.SERIF).sized(type.size() + (feature.style() == Style.TOWN ? 4 : 3) * larger);
      case LAND -> serif.sized(type.size() + 1.5 * larger);
      default -> serif;
    };
  }

  private boolean write(MapLabel label, MapFeature feature, Supplier<List<Shape>> covering) {
    Shape shape = feature.shape();
    if (feature.style() == Style.LABEL) {
      return placer.exactly(label, shape)
          || placer.beside(label, new Shape.Spot(shape.centre()), null);
    }
    if (feature.isArrival()
        && !label.name().contains(",\n")
        && label.name().lines().count() > LONGEST_TIMETABLE) {
      return false;
    }
    if (feature.isSymbol()) {
      Shape outline = symbols.outline(feature);
      boolean onDeck =
          feature.style() == Style.SHIP
              && feature.sideStyle().pattern().isEmpty()
              && feature.symbol() == null;
      Double point =
          feature.style() == Style.UNIT && outline instanceof Shape.Polygon
              ? feature.facing()
              : null;
      return (onDeck
              && placer.inside(
                  List.of(label, label.runTogether(), label.smallest()), outline, List.of()))
          || placer.beside(label, outline, point);
    }
    if (feature.is(Style.Kind.GATE)) {
      Shape.Line stretch = markings.stretch(shape);
      return (stretch.length() > label.runTogether().width()
              && (placer.along(label, stretch, 5.5, shape)
                  || placer.along(label, stretch, Markings.REACH + 6, shape)))
          || placer.beside(
              label,
              markings.arrows(feature).size() == 1
                  ? new Shape.Circle(markings.arrows(feature).get(0).centre(), Markings.REACH / 2)
                  : stretch,
              null);
    }
    if (shape instanceof Shape.Line line && !feature.is(Style.Kind.CROSSING)) {
      double gap = feature.style() == Style.ARROW ? 6.5 : 2.2;
      return (line.width() > label.runTogether().height() + 3
              && placer.along(label, line, -1, shape))
          || placer.along(label, line, gap, shape)
          || placer.along(label.smallest(), line, gap, shape)
          || (line.width() > label.smallest().height()
              && (placer.along(label.smallest(), line, -1, shape)
                  || placer.exactly(label.smallest(), line)))
          || placer.beside(label, line, null);
    }
    boolean open =
        !isSmall(feature)
            && !(isWooded(feature) && size(feature) < COPSE)
            && feature.style() != Style.HOLE
            && !feature.is(Style.Kind.SETTLEMENT);
    return (open && placer.inside(forms(label, feature), shape, covering.get()))
        || placer.beside(
            feature.is(Style.Kind.SETTLEMENT)
                ? label
                : label.in(label.nameType().spaced(0).sized(type.size())),
            shape,
            null);
  }

  /** From the grandest to the smallest. */
  private List<MapLabel> forms(MapLabel label, MapFeature feature) {
    List<MapLabel> forms =
        new ArrayList<>(
            List.of(
                label,
                label.runTogether(),
                label.folded(),
                label.smallest(),
                label.runTogether().smallest()));
    MapLabel capitals =
        new MapLabel(
            label.name().toUpperCase(Locale.ROOT),
            label.nameType().spaced(3),
            label.note(),
            label.noteType());
    if (feature.is(Style.Kind.HILL)
        && label.nameType().spacing() > 0
        && capitals.width() < 0.7 * feature.shape().bounds().width()) {
      forms.add(0, capitals);
    }
    return forms.stream().distinct().toList();
  }

  /**
   * The areas that a feature's name must keep off. {@code boxes} has the bounds of each feature.
   */
  private static List<Shape> covering(List<MapFeature> all, List<Bounds> boxes, int index) {
    List<Shape> covering = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (i != index
          && boxes.get(i).gapTo(boxes.get(index)) < 0
          && covers(all.get(i), all.get(index), i > index)) {
        covering.add(all.get(i).shape());
      }
    }
    return covering;
  }

  /**
   * Later terrain hides earlier, and a name in a smaller marked zone would seem to be that zone's.
   */
  private static boolean covers(MapFeature other, MapFeature feature, boolean later) {
    boolean named = !other.marker().label().isEmpty();
    if (other.shape() instanceof Shape.Line) {
      return false;
    }
    return feature.style().isTerrain()
        ? later
            && other.style().isTerrain()
            && (named || !other.is(Style.Kind.HILL) || !feature.is(Style.Kind.HILL))
        : named && other.is(Style.Kind.MARKING) && size(other) < size(feature);
  }

  /** Whether a name on it would hide it. */
  private static boolean isSmall(MapFeature feature) {
    return feature.is(Style.Kind.LANDMARK)
        || feature.is(Style.Kind.CROSSING)
        || (feature.style() == Style.BUILDING && size(feature) < HOUSE);
  }

  private static boolean isWooded(MapFeature feature) {
    return feature.style() == Style.WOODS
        || feature.style() == Style.PINES
        || feature.style() == Style.ORCHARD;
  }

  private static double size(MapFeature feature) {
    return Sketch.area(feature.shape().bounds());
  }
}
