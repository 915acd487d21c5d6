package muster.drawing;

/** How a shape is painted. Colours are the markup's; an empty one is none. */
record Ink(
    String fill,
    String stroke,
    double width,
    String dash,
    String pattern,
    String patternColour,
    double gap) {
  static final Ink WHITE = fill("white");

  static Ink fill(String colour) {
    return new Ink(colour, "", 0, "", "", "", 0);
  }

  static Ink line(String colour, double width) {
    return fill("").edged(colour, width);
  }

  Ink edged(String colour, double thickness) {
    return new Ink(fill, colour, thickness, dash, pattern, patternColour, gap);
  }

  Ink dashed(String lengths) {
    return new Ink(fill, stroke, width, lengths, pattern, patternColour, gap);
  }

  Ink patterned(String name, String colour, double spacing) {
    return new Ink(fill, stroke, width, dash, name, colour, spacing);
  }
}
