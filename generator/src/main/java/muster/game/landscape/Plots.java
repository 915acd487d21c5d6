package muster.game.landscape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;

/** Cuts the land beside the roads into plots, for fields that follow those roads. */
final class Plots {
  private static final int ROWS = 3;

  private Plots() {}

  /**
   * A four-sided plot.
   *
   * @param inner a little smaller, since neighbours share a side
   * @param facing the way that its road runs
   * @param row how many others lie between it and that road
   */
  record Plot(Shape.Polygon outline, Shape inner, int facing, int row) {}

  static List<Plot> along(LandDraft draft, List<Shape.Line> roads, double length, double width) {
    List<Plot> plots = new ArrayList<>();
    for (Shape.Line road : roads) {
      for (int side : List.of(1, -1)) {
        double depth = width * draft.between(0.9, 1.1);
        double whole = road.length();
        for (double from = draft.between(0, length / 3); from + length / 2 < whole; ) {
          double to = Math.min(whole, from + length * draft.between(0.75, 1.2));
          for (int row = 0; row < ROWS; row++) {
            double near = side * (road.width() / 2 + 0.95 * draft.inch + row * depth);
            plot(draft, road, List.of(from, to), near, near + side * depth, row)
                .ifPresent(plots::add);
          }
          from = to;
        }
      }
    }
    return plots;
  }

  /** Empty if a bend or the table's edge leaves it no longer squarish. */
  private static Optional<Plot> plot(
      LandDraft draft, Shape.Line road, List<Double> ends, double near, double far, int row) {
    List<Point> corners = new ArrayList<>();
    int facing = 0;
    for (double end : ends) {
      facing = (int) road.bearingAt(end, 30 * draft.inch);
      Point at = road.along(end);
      corners.add(0, draft.table.clamp(at.offset(near, 0, facing)));
      corners.add(draft.table.clamp(at.offset(far, 0, facing)));
    }
    Shape.Polygon outline = Outlines.rounded(corners);
    double front = corners.get(0).distanceTo(corners.get(1));
    double back = corners.get(2).distanceTo(corners.get(3));
    double side =
        Math.min(
            corners.get(1).distanceTo(corners.get(2)), corners.get(3).distanceTo(corners.get(0)));
    boolean square =
        Math.min(front, back) > 0.66 * Math.max(front, back)
            && Math.min(side, Math.min(front, back)) > 0.65 * Math.abs(far - near)
            && outline.area() > 0.8 * side * (front + back) / 2;
    Point middle = outline.bounds().centre();
    return square
        ? Optional.of(
            new Plot(
                outline,
                new Shape.Polygon(
                    corners.stream().map(corner -> corner.towards(middle, 0.05)).toList()),
                facing,
                row))
        : Optional.empty();
  }
}
