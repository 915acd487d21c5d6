package muster.page.drawing.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Plane;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.ShapeIndex;
import muster.page.drawing.Sketch;
import muster.scenario.model.ground.Style;
import org.locationtech.jts.geom.Geometry;

/** The painted ground of one table. It is painted once, and then drawn at any size. */
public final class Landscape {

  private final Bounds table;
  private final double zoom;
  private final Sketch sketch;

  /**
   * @param inch the table's own unit for the size of houses and hedges
   * @param scenery in order, and in the table's unit
   * @param bare whether tints and shadows are left out, to save ink
   */
  public Landscape(
      Bounds size,
      double inch,
      Style ground,
      List<Tint> tints,
      List<Scenery> scenery,
      boolean bare) {
    // Trees and tufts are a little smaller on a small table, where the paper enlarges them.
    zoom = 10 / Math.sqrt(inch * Math.max(size.width(), size.depth()) / 72);
    table = new Bounds(0, 0, size.width() * zoom, size.depth() * zoom);
    sketch = new Sketch(table.north());
    List<Scenery> all = new ArrayList<>(List.of(new Scenery(ground, table.shape())));
    scenery.forEach(piece -> all.add(piece.as(enlarged(piece, inch))));
    sketch.clipped(
        List.of(table.shape().corners()),
        inside -> paint(new Plate(inside, table, bare, all, new ShapeIndex()), tints));
  }

  /** A colour on the bare table, under all the terrain. */
  public record Tint(Shape.Polygon area, String colour) {}

  /** Draws it to fill a box. */
  public void draw(Sketch paper, Bounds box) {
    paper.inset(sketch, new Point(box.west(), box.north()), box.width() / table.width());
  }

  private Shape enlarged(Scenery piece, double inch) {
    Shape shape = piece.shape();
    UnaryOperator<List<Point>> scaled =
        points -> points.stream().map(at -> new Point(at.x() * zoom, at.y() * zoom)).toList();
    if (shape instanceof Shape.Line line && line.length() > 0) {
      // A game that was saved before lines had widths is drawn with the usual ones.
      return new Shape.Line(
          scaled.apply(line.points()),
          zoom * (line.width() > 0 ? line.width() : piece.style().usual * inch));
    }
    if (shape instanceof Shape.Polygon polygon) {
      return asMeant(piece.style(), new Shape.Polygon(scaled.apply(polygon.corners())));
    }
    Point at = scaled.apply(List.of(shape.centre())).get(0);
    return new Shape.Circle(at, shape instanceof Shape.Circle circle ? circle.radius() * zoom : 7);
  }

  /** A thin oblong of hedge is a length of it. */
  private static Shape asMeant(Style style, Shape.Polygon outline) {
    List<Point> c = new ArrayList<>(outline.corners());
    if (c.size() == 4
        && (style.kind == Style.Kind.BARRIER || style == Style.RAILWAY || style == Style.CLIFF)) {
      Collections.rotate(c, c.get(0).distanceTo(c.get(1)) > c.get(1).distanceTo(c.get(2)) ? 1 : 0);
      double thin = c.get(0).distanceTo(c.get(1));
      if (thin <= 25 && c.get(1).distanceTo(c.get(2)) >= 2 * thin) {
        return new Shape.Line(
            List.of(c.get(0).towards(c.get(1), 0.5), c.get(2).towards(c.get(3), 0.5)), thin);
      }
    }
    return outline;
  }

  private void paint(Plate plate, List<Tint> tints) {
    List<Scenery> all = plate.all();
    List<Shape.Line> rivers =
        all.stream()
            .filter(one -> one.is(Style.Kind.WATER))
            .flatMap(one -> Stream.ofNullable(one.line()))
            .toList();
    List<Scenery> areas = fromTheBottom(all);
    Waters waters = new Waters(plate);
    for (int i = 0; i < areas.size(); i++) {
      area(plate, areas.get(i), areas.subList(i + 1, areas.size()));
      for (Tint tint : i == 0 ? tints : List.<Tint>of()) {
        plate.shade(
            List.of(
                tint.area.corners().stream()
                    .map(at -> new Point(at.x() * zoom, at.y() * zoom))
                    .toList()),
            tint.colour);
      }
      if (i == 0 && (all.get(0).style() == Style.GRASS || all.get(0).style() == Style.MOOR)) {
        waters.verges(rivers, "#cfdca9");
      }
    }
    new Relief(plate).showThrough(areas);
    List<Scenery> open = areas.stream().filter(one -> one.is(Style.Kind.WATER)).toList();
    if (!rivers.isEmpty()) {
      waters.rivers(rivers, open);
    }
    each(all, one -> one.is(Style.Kind.BARRIER) && !one.part(), new Barriers(plate)::paint);
    ways(plate, rivers, open);
    all.stream()
        .skip(1)
        .filter(
            one ->
                (one.style().isKeptClear() && !one.is(Style.Kind.BARRIER) && !open.contains(one))
                    || (one.style() == Style.RUINS && one.part()))
        .forEach(one -> plate.taken().add(new ShapeIndex.Boxed(one.shape())));
    Trees trees = new Trees(plate);
    each(all, one -> one.style() == Style.ORCHARD, trees::orchard);
    each(all, one -> one.style() == Style.VILLAGE, trees::gardens);
    each(
        all,
        one -> EnumSet.of(Style.WOODS, Style.PINES, Style.PALMS).contains(one.style()),
        trees::wood);
    // A border has its own gaps for roads, so it can go over the trees inside it.
    each(all, one -> one.is(Style.Kind.BARRIER) && one.part(), new Barriers(plate)::paint);
    each(all, Landscape::isBuilding, new Buildings(plate)::paint);
  }

  private static void ways(Plate plate, List<Shape.Line> rivers, List<Scenery> open) {
    List<Scenery> all = plate.all();
    List<Scenery> roads = all.stream().filter(one -> one.is(Style.Kind.WAY)).toList();
    List<Scenery> fords = all.stream().filter(one -> one.style() == Style.FORD).toList();
    Ways ways = new Ways(plate);
    if (fords.isEmpty()) {
      ways.all(roads);
    } else {
      // A road goes under the water at a ford.
      Geometry water =
          Plane.union(
              Stream.concat(rivers.stream(), open.stream().map(Scenery::shape))
                  .map(Plane::of)
                  .toList());
      List<List<Point>> wet =
          Plane.lines(
              Plane.both(
                  water.buffer(0.5, 2),
                  Plane.union(
                      fords.stream().map(ford -> Plane.of(ford.shape()).buffer(4, 2)).toList())));
      List<List<Point>> dry =
          Stream.concat(Stream.of(plate.table().grown(100).shape().corners()), wet.stream())
              .toList();
      plate.within(dry, inside -> new Ways(inside).all(roads));
      fords.forEach(ford -> ways.ford(ford, Plane.lines(water.buffer(-0.5, 2))));
    }
    each(all, one -> one.style() == Style.BRIDGE, ways::bridge);
    each(roads, one -> one.style() == Style.RAILWAY, ways::railway);
  }

  /**
   * The areas in their author's order, except that a hill is under whatever grows or is built on
   * it.
   */
  private static List<Scenery> fromTheBottom(List<Scenery> all) {
    List<Scenery> areas =
        all.stream()
            .filter(
                one ->
                    one.equals(all.get(0))
                        || (one.is(Style.Kind.WATER)
                            ? one.line() == null
                            : one.style().kind.compareTo(Style.Kind.PLOT) <= 0
                                || (one.is(Style.Kind.SETTLEMENT) && !one.part())))
            .toList();
    int lastHill =
        IntStream.range(0, areas.size())
            .filter(i -> areas.get(i).is(Style.Kind.HILL) && !areas.get(i).part())
            .max()
            .orElse(0);
    ToIntFunction<Integer> rank =
        i ->
            areas.get(i).is(Style.Kind.HILL)
                ? areas.get(i).level()
                : i == 0
                        || (i < lastHill
                            && areas.get(i).style().kind.compareTo(Style.Kind.LAND) <= 0)
                    ? 0
                    : Integer.MAX_VALUE;
    return IntStream.range(0, areas.size())
        .boxed()
        .sorted(Comparator.comparingInt(rank))
        .map(areas::get)
        .toList();
  }

  private static void area(Plate plate, Scenery area, List<Scenery> later) {
    if (area.is(Style.Kind.WATER)) {
      new Waters(plate).open(area, later);
    } else if (area.is(Style.Kind.HILL)) {
      new Relief(plate).hill(area);
    } else if (area.style() == Style.GULLY) {
      new Relief(plate).gully(area);
    } else if (area.style() == Style.CLIFF) {
      new Relief(plate).cliff(area);
    } else if (area.style().isTerrain()) {
      new GroundCover(plate).paint(area);
    }
  }

  private static boolean isBuilding(Scenery one) {
    return one.is(Style.Kind.STRUCTURE)
        || one.is(Style.Kind.LANDMARK)
        || (one.style() == Style.RUINS && one.part());
  }

  private static void each(
      List<Scenery> all, Predicate<Scenery> wanted, Consumer<Scenery> painter) {
    all.stream().filter(wanted).forEach(painter);
  }
}
