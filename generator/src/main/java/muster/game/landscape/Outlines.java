package muster.game.landscape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;

/** Makes outlines that fit the room that is left. */
record Outlines(LandDraft draft) {
  private static final int SPOKES = 15;

  /**
   * A natural patch, trimmed to its neighbours and the table's edge. Empty if too little would be
   * left.
   */
  Optional<Shape.Polygon> trimmed(Point at, double length, double width, int facing) {
    double[] whole = spokes(length, width);
    double[] left = new double[SPOKES];
    for (int i = 0; i < SPOKES; i++) {
      Point tip = at.offset(0, whole[i], bearing(facing, i));
      double step = draft.raster.side / whole[i];
      double share = 0;
      while (share < 1 && !draft.is(at.towards(tip, share + step), LandDraft.Mark.CROWDED)) {
        share += step;
      }
      left[i] = whole[i] * Math.min(1, share);
      if (left[i] < width / 4.5) {
        return Optional.empty();
      }
    }
    for (int i = 0; i < 2 * SPOKES; i++) {
      double beside = (left[(i + 1) % SPOKES] + left[(i + SPOKES - 1) % SPOKES]) / 2;
      left[i % SPOKES] = Math.min(left[i % SPOKES], 1.22 * beside);
    }
    return Optional.of(polygon(at, left, facing))
        .filter(
            patch ->
                patch.area() > 0.42 * length * width
                    && !draft.touches(patch, LandDraft.Mark.TAKEN));
  }

  /**
   * A piece that can't be trimmed, such as a farm or one of the host's own. Empty unless it fits
   * whole.
   */
  Optional<Shape.Polygon> whole(
      Style style, Point at, double length, double width, int facing, LandDraft.Mark clearOf) {
    double[] oval = new double[SPOKES];
    Arrays.setAll(oval, i -> radius(length, width, i));
    Shape.Polygon outline =
        style.isNatural()
            ? polygon(at, oval, facing)
            : rounded(Shape.rectangle(at, width, length, facing).corners());
    boolean fits =
        draft.table.grown(-draft.inch / 10).holds(outline.bounds())
            && !draft.touches(outline, clearOf);
    return fits ? Optional.of(outline) : Optional.empty();
  }

  static Shape.Polygon rounded(List<Point> corners) {
    return new Shape.Polygon(corners.stream().map(Point::rounded).toList());
  }

  /** An oval with a few slow swells. */
  private double[] spokes(double length, double width) {
    int second = draft.dice.roll(360);
    int third = draft.dice.roll(360);
    double[] spokes = new double[SPOKES];
    Arrays.setAll(
        spokes,
        i ->
            radius(length, width, i)
                * (1
                    + 0.08 * way(bearing(second, 2 * i)).x()
                    + 0.13 * way(bearing(third, 3 * i)).x()));
    return spokes;
  }

  private static double radius(double length, double width, int spoke) {
    Point way = way(bearing(0, spoke));
    return 0.5 / new Point(way.x() / width, way.y() / length).distanceTo(new Point(0, 0));
  }

  private static Point way(int bearing) {
    return new Point(0, 0).offset(0, 1, bearing);
  }

  private static int bearing(int facing, int spoke) {
    return (facing + spoke * (360 / SPOKES)) % 360;
  }

  private Shape.Polygon polygon(Point at, double[] spokes, int facing) {
    List<Point> corners = new ArrayList<>();
    for (int i = 0; i < SPOKES; i++) {
      corners.add(draft.table.clamp(at.offset(0, spokes[i], bearing(facing, i)).rounded()));
    }
    return new Shape.Polygon(corners);
  }
}
