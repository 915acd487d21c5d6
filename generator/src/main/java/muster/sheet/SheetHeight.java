package muster.sheet;

import java.util.List;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.LayoutException;
import muster.scenario.semantics.SheetFamily;

/** A sheet, with the height that it needs and the height that its own page has. */
record SheetHeight(FilledSheet sheet, double height, double room) {
  /** The least that a map on a shared page is given, in points. */
  static final double SMALL_MAP = 235;

  private static final Element NO_MAP =
      Element.of(ElementKind.DRAWING, List.of())
          .with("width", "1")
          .with("height", "" + SMALL_MAP)
          .with("alt", "-");

  /** For one that shares no page. */
  static SheetHeight unmeasured(FilledSheet sheet) {
    return new SheetHeight(sheet, Double.POSITIVE_INFINITY, 0);
  }

  /** In type of this size. The map sheet's own map takes {@code share} of the page. */
  static SheetHeight of(FilledSheet sheet, Typesetter typesetter, double size, double share) {
    try {
      Typesetter.Fill fill = typesetter.fill(unmapped(sheet.markup()), sheet, size);
      boolean main = sheet.lead().isPublicMap() && sheet.markup().holds(ElementKind.MAP);
      return new SheetHeight(
          sheet, fill.height() + (main ? share * fill.room() - SMALL_MAP : 0), fill.room());
    } catch (LayoutException e) {
      // It is reported when the sheet is set by itself, where its place is known.
      return unmeasured(sheet);
    }
  }

  /** Maps are slow to draw, so each is measured as an empty drawing. */
  private static Element unmapped(Element node) {
    if (node.is(ElementKind.MAP)) {
      return NO_MAP;
    }
    return node.holds(ElementKind.MAP)
        ? node.holding(node.children().stream().map(SheetHeight::unmapped).toList())
        : node;
  }

  /** Whether it is the rules, the map or the campaign, which others are fitted round. */
  boolean isMain() {
    return sheet.has(SheetFamily.RULES)
        || sheet.lead().isPublicMap()
        || sheet.has(SheetFamily.CAMPAIGN);
  }
}
