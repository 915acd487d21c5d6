package muster.game.roll;

import java.util.List;
import muster.game.ground.placement.TablePlaces;
import muster.language.expr.Evaluator;
import muster.language.expr.Expr;
import muster.language.geometry.Bounds;
import muster.language.geometry.Clipping;
import muster.language.geometry.Corner;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Zone;
import muster.source.InputException;

/** Works out the ground that a zone covers. */
record ZoneShape(BoardBuilder table, Zone zone, Evaluator evaluator) {
  private static final double HAIR = 1e-6;

  /** A circle is cut off at the table's edges. Any other shape must lie within them. */
  Shape onTable(Shape outline) {
    Shape shape =
        outline instanceof Shape.Circle circle
            ? Clipping.onTable(circle, table.width(), table.depth())
            : outline;
    Bounds bounds = shape.bounds();
    if (Math.min(bounds.west(), bounds.south()) < -HAIR
        || bounds.east() > table.width() + HAIR
        || bounds.north() > table.depth() + HAIR) {
      String size = table.shown(table.width()) + " by " + table.shown(table.depth());
      throw error(
          "this zone runs off a table of " + size,
          "Use a larger table or a smaller zone. Its distances can be worked out from map.width and map.depth.");
    }
    if (shape instanceof Shape.Polygon polygon && !polygon.isSimple()) {
      throw error(
          "this zone's sides cross, or it has no inside", "List its corners in order, once round.");
    }
    return shape;
  }

  Shape outline() {
    if (zone.corner() != null) {
      return corner(TablePlaces.corner(evaluator.value(zone.corner()), zone.corner().span()));
    }
    if (!zone.at().isEmpty()) {
      Point at = table.point(zone.at(), evaluator);
      return at.x() > table.width() || at.y() > table.depth() ? new Shape.Spot(at) : around(at);
    }
    if (!zone.corners().isEmpty()) {
      return new Shape.Polygon(points(zone.corners()));
    }
    return zone.line().isEmpty() ? box() : new Shape.Line(points(zone.line()));
  }

  private Shape corner(Corner corner) {
    Point at = corner.of(table.places().table());
    if (zone.to() == null) {
      return around(at);
    }
    Bounds square = new Shape.Spot(at).bounds().grown(table.extent(zone.to(), evaluator));
    return Bounds.around(List.of(at, corner.opposite().of(square))).shape();
  }

  private Shape around(Point at) {
    return zone.radius() == null
        ? new Shape.Spot(at)
        : new Shape.Circle(at, table.extent(zone.radius(), evaluator));
  }

  private List<Point> points(List<List<Expr>> points) {
    return points.stream().map(point -> table.point(point, evaluator)).toList();
  }

  private Shape box() {
    Stretch x = stretch(zone.x(), table.width());
    Stretch y = stretch(zone.y(), table.depth());
    if (zone.edge() != null) {
      double from = zone.from() == null ? 0 : table.length(zone.from(), evaluator);
      Stretch band = ordered(from, zone.to() == null ? from : table.length(zone.to(), evaluator));
      switch (TablePlaces.edge(evaluator.value(zone.edge()), zone.edge().span())) {
        case NORTH -> y = across(zone.y(), band.fromFar(table.depth()));
        case SOUTH -> y = across(zone.y(), band);
        case EAST -> x = across(zone.x(), band.fromFar(table.width()));
        case WEST -> x = across(zone.x(), band);
      }
    }
    Point low = new Point(x.from, y.from);
    Point high = new Point(x.to, y.to);
    if (x.from == x.to || y.from == y.to) {
      return low.equals(high) ? new Shape.Spot(low) : new Shape.Line(List.of(low, high));
    }
    return new Shape.Polygon(List.of(new Point(x.from, y.to), high, new Point(x.to, y.from), low));
  }

  private Stretch across(List<Expr> alsoGiven, Stretch band) {
    if (!alsoGiven.isEmpty()) {
      String hint = "Use x along a north or south edge, and y along an east or west one.";
      throw alsoGiven.get(0).error("the band's edge already decides this", hint);
    }
    return band;
  }

  private Stretch stretch(List<Expr> ends, double whole) {
    return ends.isEmpty()
        ? new Stretch(0, whole)
        : ordered(table.length(ends.get(0), evaluator), table.length(ends.get(1), evaluator));
  }

  private Stretch ordered(double from, double to) {
    if (to < from) {
      throw error(
          "this zone runs backwards, from " + table.shown(from) + " to " + table.shown(to),
          "Put the smaller distance first, or use a larger table.");
    }
    return new Stretch(from, to);
  }

  private InputException error(String message, String hint) {
    return zone.span().error(message, hint);
  }

  private record Stretch(double from, double to) {
    Stretch fromFar(double whole) {
      return new Stretch(whole - to, whole - from);
    }
  }
}
