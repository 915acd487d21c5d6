package muster.page.layout;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Face;
import muster.page.Mark;
import muster.page.layout.text.Paragraph;
import muster.page.layout.text.TextStyle;
import muster.page.markup.Element;

/** The foot of each page: what a stray page belongs to, and how to print it again. */
record Footer(Element sheet, Inherited scope, Box area) {
  /** Kept clear at the right for a book's page number. */
  static final double NUMBER_ROOM = 110;

  /** It has to be typed without a slip. */
  private static final double RECIPE_SIZE = 7.5;

  private static final double ABOVE = 7;
  private static final double BELOW_RULE = 2.5;

  /** The height taken from the page, allowing for any "1 of 2". */
  double height(String longestNumber) {
    return ABOVE
        + BELOW_RULE
        + Math.max(TextStyle.SMALLEST * Setting.LEADING, Flow.height(lines(longestNumber)));
  }

  List<Mark> marks(String number) {
    Canvas canvas = new Canvas();
    List<Strip> lines = lines(number);
    double tall = Flow.height(lines);
    if (!lines.isEmpty()) {
      canvas.across(area.x(), area.bottom() - tall - BELOW_RULE, area.width(), Palette.HAIRLINE);
      Flow.paint(lines, canvas, area.x(), area.bottom() - tall, tall);
    }
    return canvas.marks();
  }

  private List<Strip> lines(String number) {
    List<String> parts = new ArrayList<>();
    if (!sheet.get("band").equals("cover")) {
      parts.addAll(List.of(sheet.get("scenario"), sheet.get("title"), sheet.get("holder")));
    }
    String secret = sheet.get("band").equals("none") ? sheet.get("secret") : "";
    parts.addAll(List.of(secret, sheet.get("code"), number));
    parts.removeIf(String::isEmpty);

    Inherited grey = scope.in(Face.REGULAR, Palette.SOFT_INK);
    Paragraph recipe = Paragraph.saying(sheet.get("recipe"), grey, 1);
    Paragraph names = Paragraph.saying(String.join(" · ", parts), grey, 1);
    double narrow = area.width() - NUMBER_ROOM;
    List<Strip> lines =
        new ArrayList<>(
            recipe.set(Setting.fixed(RECIPE_SIZE), parts.isEmpty() ? narrow : area.width()));
    lines.addAll(names.set(Setting.fixed(TextStyle.SMALLEST), narrow));
    return lines;
  }
}
