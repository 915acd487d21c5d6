package muster.page.layout.text;

import java.util.stream.Stream;
import muster.page.Face;
import muster.page.Tag;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.markup.Element;

/** How a run of text looks, and where it leads if it is a link. */
public record TextStyle(
    Face face,
    int colour,
    boolean raised,
    boolean struck,
    Tag tag,
    String target,
    boolean external) {
  public static final double SMALLEST = 6.5;

  static TextStyle of(Inherited scope, Tag tag) {
    return new TextStyle(scope.face(), scope.colour(), false, false, tag, "", false);
  }

  double size(double lineSize) {
    return raised ? Math.max(SMALLEST, 0.68 * lineSize) : lineSize;
  }

  /** The style inside an inline element. */
  TextStyle within(Element element, Palette palette) {
    int accented = colour == Palette.INK ? palette.accent() : colour;
    return switch (element.kind()) {
      case B -> face.isBold() ? this : in(face.isItalic() ? Face.BOLD_ITALIC : Face.BOLD, colour);
      case I -> in(face.isBold() ? Face.BOLD_ITALIC : Face.ITALIC, colour);
      case LIGHT -> in(Face.LIGHT, Palette.softened(colour));
      case SUP -> new TextStyle(Face.REGULAR, accented, true, struck, tag, target, external);
      case S -> new TextStyle(face, colour, raised, true, tag, target, external);
      case A -> link(element, accented);
      default -> this;
    };
  }

  private TextStyle in(Face newFace, int newColour) {
    return new TextStyle(newFace, newColour, raised, struck, tag, target, external);
  }

  private TextStyle link(Element a, int linkColour) {
    boolean away = a.has("href");
    String to = away ? a.get("href") : a.required("to");
    if (away && Stream.of("https://", "http://", "mailto:").noneMatch(to::startsWith)) {
      throw a.badValue("href", "Start the address with https://, http:// or mailto:.");
    }
    return new TextStyle(face, linkColour, raised, struck, tag.child(Tag.Role.LINK), to, away);
  }
}
