package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Corner;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import org.jspecify.annotations.Nullable;

/** Where one piece's own limits let it stand, whatever the other pieces do. */
final class Ground {
  private final Piece piece;
  private final Bounds table;
  private final List<Shape> zones;

  /** Those of the zones that fill their own boxes. */
  private final List<Bounds> oblongs;

  Ground(Piece piece, Bounds table) {
    this.piece = piece;
    this.table = table;
    zones = piece.inside().isEmpty() ? List.of(table.shape()) : piece.inside();
    oblongs = zones.stream().filter(Ground::isOblong).map(Shape::bounds).toList();
  }

  List<Shape> zones() {
    return zones;
  }

  private static boolean isOblong(Shape zone) {
    Bounds box = zone.bounds();
    List<Point> corners = Stream.of(Corner.values()).map(corner -> corner.of(box)).toList();
    return zone instanceof Shape.Polygon polygon
        && Set.copyOf(polygon.corners()).equals(Set.copyOf(corners));
  }

  static boolean isArea(Shape zone) {
    return zone instanceof Shape.Polygon || zone instanceof Shape.Circle;
  }

  /**
   * Whether anything of this extent round a centre is allowed. It is quick, and says no wherever it
   * isn't obvious.
   */
  boolean plainlyAllows(Point at, Bounds extent) {
    Bounds safe = less(extent, new Bounds(-at.x(), -at.y(), -at.x(), -at.y())).grown(1e-6);
    for (Piece.Clearance limit : piece.away()) {
      if (safe.gapTo(limit.box()) <= limit.distance() + 2 * Shape.HAIR) {
        return false;
      }
    }
    return piece.near().isEmpty()
        && piece.purpose().conditions().isEmpty()
        && table.holds(safe)
        && oblongs.stream().anyMatch(zone -> zone.holds(safe));
  }

  boolean allows(Point at, Shape shape) {
    if (!table.holds(shape.bounds())) {
      return false;
    }
    for (Piece.Clearance limit : piece.away()) {
      if (!isAway(shape, limit)) {
        return false;
      }
    }
    for (Piece.Clearance limit : piece.near()) {
      if (!isNear(shape, limit)) {
        return false;
      }
    }
    return isInside(piece.inside(), at, shape);
  }

  /** The limits in words: those that a placing breaks or, given none, all. */
  List<String> limits(@Nullable Placed placed) {
    List<String> limits = new ArrayList<>();
    if (placed == null || !table.holds(placed.shape().bounds())) {
      limits.add("wholly on the table");
    }
    if (!piece.inside().isEmpty()
        && (placed == null || !isInside(zones, placed.at(), placed.shape()))) {
      limits.add(zones.size() == 1 ? "inside its zone" : "inside one of its zones");
    }
    piece.away().stream()
        .filter(limit -> placed == null || !isAway(placed.shape(), limit))
        .forEach(limit -> limits.add(limit.wording()));
    piece.near().stream()
        .filter(limit -> placed == null || !isNear(placed.shape(), limit))
        .forEach(limit -> limits.add(limit.wording()));
    piece.purpose().conditions().stream()
        .filter(limit -> placed == null || !limit.holds(placed))
        .forEach(limit -> limits.add(limit.wording()));
    return limits.stream().distinct().collect(Collectors.toCollection(ArrayList::new));
  }

  /** A box that holds every allowed centre in a zone, for an outline of this extent. */
  Bounds centres(Shape zone, Bounds extent) {
    Bounds room = zone.bounds().intersection(table);
    for (Piece.Clearance limit : piece.away()) {
      room = trimmed(room, limit);
    }
    Bounds centres = less(room, extent);
    for (Piece.Clearance limit : piece.near()) {
      Bounds near = limit.box().grown(limit.distance());
      centres =
          centres.intersection(
              new Bounds(
                  near.west() - extent.east(),
                  near.south() - extent.north(),
                  near.east() - extent.west(),
                  near.north() - extent.south()));
    }
    double reach =
        Math.hypot(
            Math.max(-extent.west(), extent.east()), Math.max(-extent.south(), extent.north()));
    for (Condition limit : piece.purpose().conditions()) {
      centres = limit.narrowed(centres, reach);
    }
    return centres;
  }

  /** Each side of a box, less the same side of another. */
  private static Bounds less(Bounds box, Bounds by) {
    return new Bounds(
        box.west() - by.west(),
        box.south() - by.south(),
        box.east() - by.east(),
        box.north() - by.north());
  }

  /** Cuts off the strip that is too close to a line or zone which runs right along one side. */
  private static Bounds trimmed(Bounds room, Piece.Clearance limit) {
    Bounds from = limit.box();
    if (!(limit.from() instanceof Shape.Line || limit.from() instanceof Shape.Polygon)) {
      return room;
    }
    // The shape crosses the whole room somewhere within its box, so its near side is the safe
    // guess.
    double distance = limit.distance();
    if (from.west() <= room.west() && from.east() >= room.east()) {
      if (from.north() - distance <= room.south() && from.south() + distance > room.south()) {
        return new Bounds(room.west(), from.south() + distance, room.east(), room.north());
      }
      if (from.south() + distance >= room.north() && from.north() - distance < room.north()) {
        return new Bounds(room.west(), room.south(), room.east(), from.north() - distance);
      }
    }
    if (from.south() <= room.south() && from.north() >= room.north()) {
      if (from.east() - distance <= room.west() && from.west() + distance > room.west()) {
        return new Bounds(from.west() + distance, room.south(), room.east(), room.north());
      }
      if (from.west() + distance >= room.east() && from.east() - distance < room.east()) {
        return new Bounds(room.west(), room.south(), from.east() - distance, room.north());
      }
    }
    return room;
  }

  static boolean isInside(List<Shape> zones, Point at, Shape shape) {
    for (Shape zone : zones) {
      if (isArea(zone) ? shape.within(zone) : new Shape.Spot(at).distanceTo(zone) <= Shape.HAIR) {
        return true;
      }
    }
    return zones.isEmpty();
  }

  private static boolean isAway(Shape shape, Piece.Clearance limit) {
    // Boxes that are well apart settle most cases, and cost far less than measuring.
    return shape.bounds().gapTo(limit.box()) > limit.distance() + 2 * Shape.HAIR
        || shape.distanceTo(limit.from()) > limit.distance() + Shape.HAIR;
  }

  private static boolean isNear(Shape shape, Piece.Clearance limit) {
    return shape.distanceTo(limit.from()) <= limit.distance() + Shape.HAIR;
  }
}
