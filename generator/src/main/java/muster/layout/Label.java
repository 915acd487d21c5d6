package muster.layout;

import org.jspecify.annotations.Nullable;

/** A few words that never wrap: a number, a bullet, a chart's scale. */
record Label(String text, Face face, int colour, double ems) {
  static Label of(String typed, Element source, Scope scope) {
    String text = Characters.printed(Characters.cleaned(typed)).strip();
    return new Label(
        text,
        scope.face(),
        scope.colour(),
        Characters.width(text, scope.face(), scope.press().metrics(), source.at()));
  }

  double width(double size) {
    return ems * size;
  }

  /** Paints it about a point half way up its capitals, with a share of its width to the left. */
  void paint(Canvas canvas, double x, double middle, double size, double align, @Nullable Tag tag) {
    if (!text.isEmpty()) {
      canvas.add(
          new Mark.Text(
              text,
              x - align * width(size),
              middle + 0.34 * size,
              width(size),
              face,
              size,
              colour,
              0,
              false,
              tag));
    }
  }
}
