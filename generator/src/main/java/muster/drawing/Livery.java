package muster.drawing;

import java.util.HexFormat;
import java.util.List;
import muster.geometry.Point;
import muster.geometry.Shape;

/**
 * What tells a side's symbols and counters apart: colour, but also shape and pattern for greyscale.
 */
record Livery(String colour, String wash, String pattern, int corners, double bearing) {
  private static final int LIGHTEST = 115;
  private static final Livery PLAIN = new Livery("grey-85", "grey-14", "", 0, 0);
  private static final List<Livery> SIDES =
      List.of(
          new Livery("#1f4178", "#b4c6e2", "", 0, 0),
          new Livery("#a12d25", "#fbeae7", "hatch", 4, 45),
          new Livery("#2c6539", "#e7f3e8", "dots", 6, 30),
          new Livery("#7a5410", "#faf1dc", "crosshatch", 8, 22.5),
          new Livery("#5d3683", "#f0e9f7", "waves", 5, 0));

  /** A side's livery, in the colour that it has been given if it has one. */
  static Livery of(int side, List<Integer> colours) {
    if (side < 0) {
      return PLAIN;
    }
    Livery usual = SIDES.get(side % SIDES.size());
    if (side >= colours.size()) {
      return usual;
    }
    int colour = colours.get(side);
    // Labels are printed in it.
    while (2 * (colour >> 16) + 5 * ((colour >> 8) & 255) + (colour & 255) > 8 * LIGHTEST) {
      colour = mixed(colour, 0, 0.9);
    }
    return new Livery(
        hex(colour),
        hex(mixed(colour, 255, usual.pattern.isEmpty() ? 0.32 : 0.1)),
        usual.pattern,
        usual.corners,
        usual.bearing);
  }

  private static int mixed(int colour, int grey, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      mixed |= (int) (((colour >> shift) & 255) * share + grey * (1 - share)) << shift;
    }
    return mixed;
  }

  private static String hex(int colour) {
    return "#" + HexFormat.of().toHexDigits(colour).substring(2);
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
