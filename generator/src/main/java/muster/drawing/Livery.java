package muster.drawing;

import java.util.List;
import muster.geometry.Point;
import muster.geometry.Shape;

/**
 * What tells a side's symbols and counters apart: colour, but also shape and pattern for greyscale.
 */
record Livery(String colour, String wash, String pattern, int corners, double bearing) {
  private static final Livery PLAIN = new Livery("grey-85", "grey-14", "", 0, 0);
  private static final List<Livery> SIDES =
      List.of(
          new Livery("#1f4178", "#b4c6e2", "", 0, 0),
          new Livery("#a12d25", "#fbeae7", "hatch", 4, 45),
          new Livery("#2c6539", "#e7f3e8", "dots", 6, 30),
          new Livery("#7a5410", "#faf1dc", "crosshatch", 8, 22.5),
          new Livery("#5d3683", "#f0e9f7", "waves", 5, 0));

  static Livery of(int side) {
    return side < 0 ? PLAIN : SIDES.get(side % SIDES.size());
  }

  /** The side's shape, about as large to the eye as a circle of this radius. */
  Shape badge(Point centre, double radius) {
    return corners == 0
        ? new Shape.Circle(centre, radius)
        : Pen.regular(centre, radius * (corners == 4 ? 1.28 : 1.1), corners, bearing);
  }

  /** For a hull or a base. */
  Ink body() {
    return Ink.fill(wash).edged(colour, 0.8).patterned(pattern, colour, 3);
  }
}
