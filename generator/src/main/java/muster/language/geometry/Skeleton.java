package muster.language.geometry;

import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;

/**
 * A shape taken as straight sides and a radius around them, so that JTS's segment routines give
 * exact answers for circles too, without building its geometries.
 */
@SuppressWarnings("ArrayRecordComponent") // JTS takes arrays, and skeletons are never compared.
record Skeleton(Coordinate[] path, double radius, boolean filled) {

  static Skeleton of(Shape shape) {
    if (shape instanceof Shape.Polygon polygon) {
      return new Skeleton(coordinates(polygon.corners(), true), 0, true);
    }
    if (shape instanceof Shape.Line line) {
      return new Skeleton(
          coordinates(line.points(), line.points().size() == 1), line.width() / 2, false);
    }
    double radius = shape instanceof Shape.Circle circle ? circle.radius() : 0;
    return new Skeleton(coordinates(List.of(shape.centre()), true), radius, false);
  }

  private boolean encloses(Coordinate place) {
    return filled && PointLocation.isInRing(place, path);
  }

  private double sideDistance(Coordinate place) {
    return Distance.pointToSegmentString(place, path);
  }

  private boolean covers(Coordinate place) {
    return encloses(place) || sideDistance(place) <= Shape.HAIR;
  }

  static double distance(Skeleton a, Skeleton b) {
    if (a.encloses(b.path[0]) || b.encloses(a.path[0])) {
      return 0;
    }
    double least = Double.POSITIVE_INFINITY;
    for (int i = 1; i < a.path.length; i++) {
      for (int j = 1; j < b.path.length; j++) {
        // Most pairs of sides are plainly too far apart to be worth measuring.
        if (gap(a.path[i - 1].x, a.path[i].x, b.path[j - 1].x, b.path[j].x) < least
            && gap(a.path[i - 1].y, a.path[i].y, b.path[j - 1].y, b.path[j].y) < least) {
          double apart =
              Distance.segmentToSegment(a.path[i - 1], a.path[i], b.path[j - 1], b.path[j]);
          least = Math.min(least, apart);
        }
      }
    }
    return Math.max(0, least - a.radius - b.radius);
  }

  /** How far the stretch from a to b is from the one from c to d. Negative if they overlap. */
  private static double gap(double a, double b, double c, double d) {
    return Math.max(Math.min(a, b) - Math.max(c, d), Math.min(c, d) - Math.max(a, b));
  }

  static boolean within(Shape inner, Shape outer) {
    if (!outer.bounds().holds(inner.bounds())) {
      return false;
    }
    Skeleton in = Skeleton.of(inner);
    Skeleton out = Skeleton.of(outer);
    if (outer instanceof Shape.Circle || outer instanceof Shape.Spot) {
      return Stream.of(in.path)
          .allMatch(corner -> out.sideDistance(corner) + in.radius <= out.radius + Shape.HAIR);
    }
    if (out.radius > 0 || (inner instanceof Shape.Line && in.radius > 0)) {
      return (in.path.length == 2 && in.path[0].equals(in.path[1]))
          ? out.holdsCircle(inner.centre(), in.radius)
          : Plane.of(outer).covers(Plane.of(inner));
    }
    if (in.radius > 0) {
      return out.encloses(in.path[0]) && out.sideDistance(in.path[0]) >= in.radius - Shape.HAIR;
    }
    for (int i = 1; i < in.path.length; i++) {
      if (!coversSide(out, in.path[i - 1], in.path[i])) {
        return false;
      }
    }
    return out.filled || !in.filled;
  }

  /** A side can leave only where it meets the outline, so one point between meetings decides. */
  private static boolean coversSide(Skeleton outer, Coordinate from, Coordinate to) {
    if (!outer.covers(from) || !outer.covers(to)) {
      return false;
    }
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    TreeSet<Double> meetings = new TreeSet<>(List.of(1.0));
    for (int j = 1; j < outer.path.length; j++) {
      Coordinate p = outer.path[j - 1];
      Coordinate q = outer.path[j];
      double cross = dx * (q.y - p.y) - dy * (q.x - p.x);
      double share = ((p.x - from.x) * (q.y - p.y) - (p.y - from.y) * (q.x - p.x)) / cross;
      if (share > 0 && share < 1) {
        meetings.add(share);
      }
    }
    double last = 0;
    for (double share : meetings) {
      double middle = (last + share) / 2;
      if (!outer.covers(new Coordinate(from.x + dx * middle, from.y + dy * middle))) {
        return false;
      }
      last = share;
    }
    return true;
  }

  Point nearest(Point place) {
    Coordinate from = new Coordinate(place.x(), place.y());
    Coordinate best = path[0];
    for (int i = 1; i < path.length; i++) {
      Coordinate near = new LineSegment(path[i - 1], path[i]).closestPoint(from);
      best = near.distance(from) < best.distance(from) ? near : best;
    }
    if (encloses(from) || best.distance(from) <= radius) {
      return place;
    }
    double share = radius / best.distance(from);
    return new Point(best.x + (from.x - best.x) * share, best.y + (from.y - best.y) * share);
  }

  boolean includes(Point place) {
    Coordinate at = new Coordinate(place.x(), place.y());
    return filled ? encloses(at) : sideDistance(at) <= radius;
  }

  boolean holdsCircle(Point place, double reach) {
    Coordinate centre = new Coordinate(place.x(), place.y());
    return filled
        ? encloses(centre) && sideDistance(centre) >= reach - Shape.HAIR
        : sideDistance(centre) + reach <= radius + Shape.HAIR;
  }

  /** How far a place is inside a filled outline; 0 if it is outside. */
  double clearance(Point place) {
    Coordinate at = new Coordinate(place.x(), place.y());
    return encloses(at) ? sideDistance(at) : 0;
  }

  static Geometry geometry(List<Point> corners) {
    return new GeometryFactory().createPolygon(coordinates(corners, true));
  }

  static Coordinate[] coordinates(List<Point> points, boolean closed) {
    Coordinate[] path = new Coordinate[points.size() + (closed ? 1 : 0)];
    for (int i = 0; i < path.length; i++) {
      Point point = points.get(i % points.size());
      path[i] = new Coordinate(point.x(), point.y());
    }
    return path;
  }
}
