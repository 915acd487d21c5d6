package muster.language.geometry;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.Centroid;
import org.locationtech.jts.geom.Coordinate;

/** Something that lies on the table. Circles are exact, not polygons in disguise. */
public sealed interface Shape {
  /** Lengths closer than this differ only by rounding. */
  double HAIR = 1e-9;

  /** A place with no size. */
  record Spot(Point at) implements Shape {
    @Override
    public Point centre() {
      return at;
    }

    @Override
    public Bounds bounds() {
      return new Bounds(at.x(), at.y(), at.x(), at.y());
    }
  }

  /** A disc. */
  record Circle(Point centre, double radius) implements Shape {
    @Override
    public Bounds bounds() {
      return new Spot(centre).bounds().grown(radius);
    }
  }

  /** The ground within three or more corners, of which the last joins the first. */
  record Polygon(List<Point> corners) implements Shape {
    public Polygon {
      corners = List.copyOf(corners);
    }

    @Override
    public Point centre() {
      Coordinate centre = Centroid.getCentroid(Skeleton.geometry(corners));
      return new Point(centre.x, centre.y);
    }

    @Override
    public Bounds bounds() {
      return Bounds.around(corners);
    }

    public double area() {
      return Area.ofRing(Skeleton.coordinates(corners, true));
    }

    /** Its sides as a line that ends where it starts. */
    public Line rim(double width) {
      return new Line(Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList(), width);
    }

    /** False if its sides cross or it encloses nothing, so that it has no clear inside. */
    public boolean isSimple() {
      return corners.size() >= 3 && Skeleton.geometry(corners).isValid();
    }
  }

  /** A path through two or more points, and all the ground within half its width of that. */
  record Line(List<Point> points, double width) implements Shape {
    public Line {
      points = List.copyOf(points);
    }

    /** One with no width. */
    public Line(List<Point> points) {
      this(points, 0);
    }

    public Point first() {
      return points.get(0);
    }

    public Point last() {
      return points.get(points.size() - 1);
    }

    /** The way that it runs so far from its start, taken over a stretch of this length. */
    public double bearingAt(double distance, double over) {
      return along(Math.max(0, distance - over / 2)).bearingTo(along(distance + over / 2));
    }

    /** Half way along. */
    @Override
    public Point centre() {
      return along(length() / 2);
    }

    @Override
    public Bounds bounds() {
      return Bounds.around(points).grown(width / 2);
    }

    public double length() {
      double length = 0;
      for (int i = 1; i < points.size(); i++) {
        length += points.get(i - 1).distanceTo(points.get(i));
      }
      return length;
    }

    /** The place so far from the start, or the end if the line is shorter. */
    public Point along(double distance) {
      double left = distance;
      for (int i = 1; i < points.size(); i++) {
        Point from = points.get(i - 1);
        Point to = points.get(i);
        double leg = from.distanceTo(to);
        if (left < leg) {
          return new Point(
              from.x() + (to.x() - from.x()) / leg * left,
              from.y() + (to.y() - from.y()) / leg * left);
        }
        left -= leg;
      }
      return points.get(points.size() - 1);
    }
  }

  /** Its depth lies along the facing. The corners run clockwise from the front left. */
  static Polygon rectangle(Point centre, double width, double depth, double facing) {
    return new Polygon(
        List.of(
            centre.offset(-width / 2, depth / 2, facing),
            centre.offset(width / 2, depth / 2, facing),
            centre.offset(width / 2, -depth / 2, facing),
            centre.offset(-width / 2, -depth / 2, facing)));
  }

  Point centre();

  Bounds bounds();

  /** Edge to edge; 0 if they touch or overlap. */
  default double distanceTo(Shape other) {
    return Skeleton.distance(Skeleton.of(this), Skeleton.of(other));
  }

  /** Tells whether a circle of this radius about a point is wholly within it. */
  default Predicate<Point> holdingCircles(double radius) {
    Skeleton skeleton = Skeleton.of(this);
    // Most places are plainly near the middle, or plainly off the shape.
    Bounds box = bounds();
    Point middle = box.centre();
    double clear = this instanceof Polygon ? skeleton.clearance(middle) - radius : 0;
    Bounds reach = box.grown(HAIR - radius);
    return place ->
        place.distanceTo(middle) < clear
            || (reach.clamp(place).equals(place) && skeleton.holdsCircle(place, radius));
  }

  /** Whether no part of this is outside the other. Touching its edge from inside counts. */
  default boolean within(Shape other) {
    return Skeleton.within(this, other);
  }

  /** Its point that is nearest to a place: the place itself, if it covers that. */
  default Point nearestTo(Point place) {
    return Skeleton.of(this).nearest(place);
  }

  /** A test of whether it covers a place, made ready for many places. */
  default Predicate<Point> covering() {
    return Skeleton.of(this)::includes;
  }
}
