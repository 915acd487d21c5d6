package muster.layout;

/**
 * What an element inherits from those around it.
 *
 * @param align 0 for left, 0.5 for centred, 1 for right
 * @param level of a heading made here
 * @param framed whether this is inside columns, a cell or the like, not in the page's own flow
 */
record Scope(Press press, Tag tag, Face face, int colour, double align, int level, boolean framed) {
  /** What stays the same throughout a sheet. */
  record Press(Metrics metrics, Palette palette, Artwork artwork, Gallery gallery) {}

  static Scope of(Press press) {
    return new Scope(
        press, new Tag(Tag.Role.SHEET, null, 1, ""), Face.REGULAR, Palette.INK, 0, 2, false);
  }

  Palette palette() {
    return press.palette();
  }

  Scope under(Tag parent) {
    return new Scope(press, parent, face, colour, align, level, framed);
  }

  Scope under(Tag.Role role) {
    return under(tag.child(role));
  }

  Scope in(Face newFace, int newColour) {
    return new Scope(press, tag, newFace, newColour, align, level, framed);
  }

  Scope light() {
    return in(Face.LIGHT, colour == Palette.INK ? Palette.SOFT_INK : colour);
  }

  Scope aligned(double newAlign) {
    return new Scope(press, tag, face, colour, newAlign, level, framed);
  }

  /** Aligned as the element says, if it does. */
  Scope aligned(Element element) {
    if (!element.has("align")) {
      return this;
    }
    return aligned(
        switch (element.choice("align", "left", "center", "centre", "right")) {
          case "left" -> 0;
          case "right" -> 1;
          default -> 0.5;
        });
  }

  Scope deeper() {
    return new Scope(press, tag, face, colour, align, level + 1, framed);
  }

  Scope inFrame() {
    return new Scope(press, tag, face, colour, align, level, true);
  }
}
