package muster.page.layout.blocks;

import java.util.List;
import muster.page.Face;
import muster.page.Tag;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Panel;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.text.Paragraph;
import muster.page.markup.Element;
import muster.page.markup.RulingNumbers;

/** A title with a light note at its right: the top of a section, a card or a table. */
record Headline(Paragraph title, Paragraph note) {
  /** A headline that is part of the document's outline. */
  static Headline heading(Element element, Inherited scope, double scale) {
    Tag tag = scope.tag().child(Tag.Role.HEADING, scope.level());
    Inherited style = scope.accented(Face.HEADING).aligned(0);
    return new Headline(
        Paragraph.saying(element.get("title"), style, tag, scale), note(element, scope));
  }

  static Headline caption(Element element, String attribute, Inherited scope) {
    return new Headline(
        Paragraph.saying(element.get(attribute), scope.in(Face.BOLD, Palette.INK).aligned(0), 1),
        note(element, scope));
  }

  private static Paragraph note(Element element, Inherited scope) {
    return Paragraph.saying(
        (element.get("note") + " " + RulingNumbers.said(RulingNumbers.of(element))).strip(),
        scope.in(element.has("rulings") ? Face.LIGHT : Face.REGULAR, Palette.SOFT_INK).aligned(1),
        0.9);
  }

  /** One strip, or none if there are no words. */
  List<Strip> set(Setting setting, double width, double padY) {
    if (title.words().isEmpty() && note.words().isEmpty()) {
      return List.of();
    }
    double gap = note.words().isEmpty() ? 0 : setting.size() * 0.8;
    double left = width - gap - title.extent(setting).most();
    double noteWidth = Math.min(note.extent(setting).most(), Math.max(left, 0.42 * width));
    double titleWidth = width - gap - noteWidth;
    Panel words =
        new Panel(0, titleWidth, 0, padY, 0.5, title.set(setting, titleWidth), Panel.BARE);
    List<Strip> noted = note.set(setting, noteWidth);
    Panel aside = new Panel(width - noteWidth, noteWidth, 0, padY, 0.75, noted, Panel.BARE);
    return List.of(Panel.row(List.of(words, aside), 0, setting));
  }
}
