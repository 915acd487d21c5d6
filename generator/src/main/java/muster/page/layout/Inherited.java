package muster.page.layout;

import muster.page.Bitmap;
import muster.page.Face;
import muster.page.Metrics;
import muster.page.Tag;
import muster.page.markup.Element;

/**
 * What an element inherits from those around it.
 *
 * @param align 0 for left, 0.5 for centred, 1 for right
 * @param level of a heading made here
 * @param framed whether this is inside columns, a cell or the like, not in the page's own flow
 */
public record Inherited(
    Tools tools, Tag tag, Face face, int colour, double align, int level, boolean framed) {
  /** What stays the same throughout a sheet. */
  public record Tools(Metrics metrics, Palette palette, Artwork artwork, boolean duplex) {}

  static Inherited of(Tools tools) {
    return new Inherited(
        tools, new Tag(Tag.Role.SHEET, null, 1, ""), Face.REGULAR, Palette.INK, 0, 2, false);
  }

  public Palette palette() {
    return tools.palette();
  }

  /** The picture that an element's attribute names. */
  public Bitmap picture(Element element, String attribute) {
    String key = element.required(attribute);
    String missing = "the picture " + key + " is not among the scenario's pictures";
    return tools.artwork.picture(key).orElseThrow(() -> element.wrong(missing, "Check its name."));
  }

  public Inherited under(Tag parent) {
    return new Inherited(tools, parent, face, colour, align, level, framed);
  }

  public Inherited under(Tag.Role role) {
    return under(tag.child(role));
  }

  public Inherited in(Face newFace, int newColour) {
    return new Inherited(tools, tag, newFace, newColour, align, level, framed);
  }

  public Inherited in(Face newFace) {
    return in(newFace, colour);
  }

  public Inherited accented(Face newFace) {
    return in(newFace, palette().accent());
  }

  public Inherited light() {
    return in(Face.LIGHT, Palette.softened(colour));
  }

  public Inherited aligned(double newAlign) {
    return new Inherited(tools, tag, face, colour, newAlign, level, framed);
  }

  /** Aligned as the element says, if it does. */
  public Inherited aligned(Element element) {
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

  public Inherited deeper() {
    return new Inherited(tools, tag, face, colour, align, level + 1, framed);
  }

  public Inherited inFrame() {
    return new Inherited(tools, tag, face, colour, align, level, true);
  }
}
