package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Mark;
import muster.page.Tag;
import muster.page.layout.Canvas;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Panel;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;

/** Framed cards in a grid, as tall as each other in each row. */
record CardGrid(List<Card> cards, int across) implements Flowable {
  private static final double GUTTER = 7;
  private static final double PAD = 5;

  record Card(Headline headline, BlockStack body, String id, Palette palette) {
    static Card read(Element element, Inherited outer) {
      Inherited scope = outer.under(Tag.Role.SECTION).inFrame();
      Headline headline = Headline.heading(element, scope, 1.1);
      return new Card(
          headline, BlockStack.inside(element, scope.deeper()), element.get("id"), scope.palette());
    }

    Panel panel(Setting setting, double left, double width) {
      double padY = 0.42 * setting.size();
      List<Strip> heading =
          headline.set(setting, width - 2 * PAD, 0).stream()
              .map(words -> new Strip(words.height(), band(words, width, padY)))
              .toList();
      List<Strip> strips = new ArrayList<>();
      for (Strip strip : body.set(setting, width - 2 * PAD)) {
        strips.add(strip.repeating(new Strip.Repeats(heading, strip.repeats().headers())));
      }
      return new Panel(left, width, PAD, padY, 0, Flow.headed(heading, padY, strips), this::frame);
    }

    /** The title's band reaches out over the card's padding, and the title is centred in it. */
    private Strip.Painter band(Strip words, double width, double padY) {
      return (canvas, x, y, height) -> {
        Box band = new Box(x - PAD + 0.7, y - padY + 0.7, width - 1.4, height + padY - 0.7);
        canvas.fill(band, palette.tint(0.15));
        if (palette.lowInk()) {
          canvas.across(x - PAD, band.bottom(), width, Palette.HAIRLINE);
        }
        words.painter().paint(canvas, x, y - padY / 2, height);
      };
    }

    private void frame(Canvas canvas, Box box) {
      canvas.frame(box, palette.pen(0.7));
      canvas.add(new Mark.Anchor(box, id, null));
    }
  }

  static CardGrid read(Element element, Inherited scope) {
    List<Card> cards =
        element.only(ElementKind.CARD).stream().map(card -> Card.read(card, scope)).toList();
    return new CardGrid(cards, element.whole("across", 2, 1, 6));
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    double wide = (width - GUTTER * (across - 1)) / across;
    List<Strip> rows = new ArrayList<>();
    for (List<Card> row : EvenRows.of(cards, across)) {
      List<Panel> panels = new ArrayList<>();
      for (Card card : row) {
        panels.add(card.panel(setting, panels.size() * (wide + GUTTER), wide));
      }
      rows.add(Panel.row(panels, 0, setting).after(GUTTER, Strip.Join.BLOCK));
    }
    return rows;
  }
}
