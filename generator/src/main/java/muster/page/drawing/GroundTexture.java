package muster.page.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/**
 * A small mark strewn over ground, as a map-maker would by hand.
 *
 * @param gap between marks, in points
 * @param strokes each a run of x and y pairs about the mark's middle; filled if the ink has a fill
 */
record GroundTexture(double gap, double radius, Paint ink, List<List<Point>> strokes) {

  static @Nullable GroundTexture of(Style style) {
    return switch (style) {
      case WATER ->
          of(
              34,
              5,
              Paint.line("#86b0cb", 0.5),
              "-5 0 -4 .8 -2.9 .8 -1.2 -.5 0 -.6 1.6 .7 2.8 .8 4 -.1 5 -.5");
      case SAND -> of(6, 0.8, Paint.line("#a8914f", 0.6), "-.3 0 .3 0");
      case DUNES ->
          of(
              15,
              4.5,
              Paint.line("#94793a", 0.55),
              "-4.5 -1.2 -3 .5 -1 1.5 1 1.5 3 .5 4.5 -1.2, .8 .3 1.6 -1, 2.3 -.2 2.9 -1.2");
      case WOODS ->
          of(
              10,
              3.4,
              Paint.fill("#c6ddb8").edged("#47703e", 0.5),
              "0 3 1.3 2.3 2.6 1.9 2.6 .5 3.1 -.8 2 -1.7 1.4 -2.9 0 -2.6 -1.4 -2.9 -2 -1.7 -3.1 -.8 -2.6 .5 -2.6 1.9 -1.3 2.3");
      case ROCKS ->
          of(
              8.5,
              2.8,
              Paint.fill("#bfbab1").edged("#57524b", 0.45),
              "-2.5 -1.4 -1.8 .9 0 2 2 .8 2.6 -1.2 .4 -1.9");
      case GRASS -> of(26, 2, Paint.line("#a3b882", 0.5), "-1.5 1 -.6 -1, 0 1.5 0 -1, 1.5 1 .6 -1");
      case MOOR ->
          of(
              21,
              3,
              Paint.line("#b0a884", 0.5),
              "-3 -1 3 -1, -1.5 1 -.8 -1, 0 1.6 0 -1, 1.5 1 .8 -1");
      case ROUGH ->
          of(10, 2.2, Paint.line("#70733f", 0.5), "-1.8 1.2 -.7 -1, 0 1.8 0 -1, 1.8 1.2 .7 -1");
      case MARSH ->
          of(
              13,
              3.8,
              Paint.line("#44776a", 0.5),
              "-3.6 -.8 3.6 -.8, -2 -2 2 -2, -2 1.4 -1.2 -.8, 0 2.2 0 -.8, 2 1.4 1.2 -.8");
      default -> null;
    };
  }

  private static GroundTexture of(double gap, double radius, Paint ink, String strokes) {
    return new GroundTexture(
        gap, radius, ink, Arrays.stream(strokes.split(", ")).map(Sketch::pairs).toList());
  }

  /** The rows start from the shape's middle, so that even a small patch has one mark. */
  void strew(Sketch sketch, Shape shape, Bounds frame, List<Bounds> lettering) {
    Bounds box = shape.bounds().intersection(frame);
    if (box.width() <= 0 || box.depth() <= 0) {
      return;
    }
    double rise = gap * 0.8;
    int rows = (int) (box.depth() / rise / 2) + 1;
    int columns = (int) (box.width() / gap / 2) + 1;
    Predicate<Point> fits = shape.holdingCircles(radius);
    Point middle = box.centre();
    List<List<Point>> marks = new ArrayList<>();
    for (int row = -rows; row <= rows; row++) {
      double y = middle.y() + row * rise;
      List<Bounds> near =
          lettering.stream()
              .filter(text -> text.south() < y + gap && text.north() > y - gap)
              .toList();
      for (int column = -columns; column <= columns; column++) {
        double wander = row == 0 && column == 0 ? 0 : Math.min(gap * 0.6, gap - 2 * radius);
        Point at =
            new Point(
                middle.x() + (column + (row & 1) / 2.0) * gap + wander * noise(row, column, 1),
                y + wander * 0.7 * noise(row, column, 2));
        if (fits.test(at) && isClear(at, near)) {
          double size = 0.9 + 0.3 * noise(row, column, 3);
          double across = noise(row, column, 4) < 0 && !ink.fill().isEmpty() ? -size : size;
          strokes.forEach(stroke -> marks.add(Sketch.placed(stroke, at, across, size, 0)));
        }
      }
    }
    if (ink.fill().isEmpty()) {
      sketch.strokes(marks, ink);
    } else {
      sketch.outlines(marks, ink);
    }
  }

  private boolean isClear(Point at, List<Bounds> lettering) {
    Bounds extent = new Shape.Circle(at, radius).bounds();
    return lettering.isEmpty() || lettering.stream().noneMatch(text -> text.gapTo(extent) < 0.5);
  }

  /** From -0.5 to 0.5, and always the same for the same mark: printing rolls no dice. */
  private static double noise(int row, int column, int purpose) {
    int mixed = (row * 7_919 + column * 104_729 + purpose * 1_299_709) * 0x9E3779B1;
    mixed = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
    return (mixed >>> 16) / 65_536.0 - 0.5;
  }
}
