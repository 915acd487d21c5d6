package muster.game.ground.placement;

import java.util.List;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;

/** The part of its ground to which a fixed or spread piece is held. */
sealed interface Slot {
  /** All of it. */
  record Anywhere() implements Slot {}

  /** These centres, the best first. */
  record Places(List<Point> centres) implements Slot {}

  /** A band across a row that runs east or north. The piece leaves the middle only if it must. */
  record Lane(boolean eastward, double from, double middle, double to) implements Slot {
    Bounds cut(Bounds box) {
      return box.intersection(
          eastward
              ? new Bounds(from, box.south(), to, box.north())
              : new Bounds(box.west(), from, box.east(), to));
    }
  }

  /** How far a centre is from the best in the slot. */
  default double strayOf(Point at) {
    if (this instanceof Lane lane) {
      return Math.abs((lane.eastward() ? at.x() : at.y()) - lane.middle());
    }
    return this instanceof Places places ? at.distanceTo(places.centres().get(0)) : 0;
  }
}
