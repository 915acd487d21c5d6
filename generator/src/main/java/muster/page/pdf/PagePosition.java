package muster.page.pdf;

/**
 * Where a page goes: on which side of paper, and through what matrix from the page's coordinates,
 * which run down, to the PDF's, which run up.
 */
record PagePosition(int side, double a, double b, double c, double d, double e, double f) {

  double x(double pageX, double pageY) {
    return a * pageX + c * pageY + e;
  }

  double y(double pageX, double pageY) {
    return b * pageX + d * pageY + f;
  }

  /** The same, on whichever side. */
  PagePosition anywhere() {
    return new PagePosition(0, a, b, c, d, e, f);
  }
}
