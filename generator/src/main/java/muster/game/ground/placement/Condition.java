package muster.game.ground.placement;

import java.util.List;
import java.util.function.Predicate;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;

/** A limit on a piece besides its zones and the distances that it keeps. */
public sealed interface Condition {
  boolean holds(Placed placed);

  /** As an error names it, such as {@code in the north half}. */
  String wording();

  /** The part of a box in which the centre of a piece may be, if it reaches so far from that. */
  default Bounds narrowed(Bounds centres, double reach) {
    return centres;
  }

  /** Within a distance of any one of several things, measured from its edge or from its centre. */
  record NearAny(List<Shape> things, double distance, boolean fromCentre, String wording)
      implements Condition {
    @Override
    public boolean holds(Placed placed) {
      Shape from = fromCentre ? new Shape.Spot(placed.at()) : placed.shape();
      return things.stream().anyMatch(thing -> from.distanceTo(thing) <= distance + Shape.HAIR);
    }

    @Override
    public Bounds narrowed(Bounds centres, double reach) {
      return things.stream()
          .map(Shape::bounds)
          .reduce(Bounds::union)
          .map(box -> centres.intersection(box.grown(distance + (fromCentre ? 0 : reach))))
          .orElse(centres);
    }
  }

  /** In one of these zones. */
  record Inside(List<Shape> zones, String wording) implements Condition {
    @Override
    public boolean holds(Placed placed) {
      return Ground.isInside(zones, placed.at(), placed.shape());
    }
  }

  /** With at least a share of the arc in front of it over some zones. */
  record Watching(double angle, double range, List<Shape> zones, double share, String wording)
      implements Condition {
    private static final int RINGS = 6;
    private static final int SPOKE_DEGREES = 9;

    /**
     * The arc is cut into cells of equal area. Only those with every corner over the zones count.
     */
    @Override
    public boolean holds(Placed placed) {
      Predicate<Point> over =
          zones.stream().map(Shape::covering).reduce(Predicate::or).orElse(at -> false);
      int spokes = (int) Math.ceil(angle / SPOKE_DEGREES);
      double spare = (1 - share) * spokes * RINGS + Shape.HAIR;
      boolean[] before = {};
      for (int spoke = 0; spoke <= spokes && spare >= 0; spoke++) {
        double bearing = (placed.facing() + 360 + angle * spoke / spokes - angle / 2) % 360;
        boolean[] along = new boolean[RINGS + 1];
        for (int ring = 0; ring <= RINGS; ring++) {
          double out = range * Math.sqrt((double) ring / RINGS) * (1 - 1e-9) + 1e-9;
          along[ring] = over.test(placed.at().offset(0, out, bearing));
          if (spoke > 0
              && ring > 0
              && !(along[ring] && along[ring - 1] && before[ring] && before[ring - 1])) {
            spare--;
          }
        }
        before = along;
      }
      return spare >= 0;
    }
  }

  /**
   * A formation's member, so far to the right of its centre and ahead of it, keeps its own limits.
   */
  record InRank(Condition limit, Footprint footprint, Point offset) implements Condition {
    @Override
    public boolean holds(Placed placed) {
      return limit.holds(footprint.placed(placed, offset));
    }

    @Override
    public String wording() {
      return limit.wording();
    }

    @Override
    public Bounds narrowed(Bounds centres, double reach) {
      double out = offset.distanceTo(new Point(0, 0));
      Bounds members = limit.narrowed(centres.grown(2 * out), footprint.reach);
      return members.grown(out).intersection(centres);
    }
  }
}
