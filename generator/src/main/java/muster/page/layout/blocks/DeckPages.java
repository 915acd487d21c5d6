package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import muster.page.Box;
import muster.page.Face;
import muster.page.Mark;
import muster.page.Outline;
import muster.page.Page;
import muster.page.Pen;
import muster.page.layout.Canvas;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Panel;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.text.Paragraph;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.LayoutException;
import muster.source.Limit;

/**
 * Cards of one true size, edge to edge in a grid on pages of their own. A back is joined to its
 * card, to fold under. In duplex, each page is followed by its backs instead, mirrored so that they
 * line up when it is turned like a book's.
 *
 * @param how what to do with backs that fold
 */
record DeckPages(
    List<Card> cards, boolean backed, Paragraph how, double wide, double tall, Inherited scope)
    implements Flowable {
  /** Three poker cards are a hair wider than the page's body. */
  private static final double OVERHANG = 1;

  private static final double LARGEST = 12;
  private static final double PAD = 5;
  private static final double MARK = 4;
  private static final int FEW_BOXES = 10;
  private static final Pen CUT = new Pen(0x909090, 0.3);

  private record Card(Element source, CardGrid.Card face, Paragraph back) {}

  static DeckPages read(Element deck, Inherited scope) {
    deck.require("width");
    deck.require("height");
    Inherited behind = scope.accented(Face.HEADING).aligned(0.5);
    List<Card> cards = new ArrayList<>();
    for (Element card : deck.only(ElementKind.CARD)) {
      CardGrid.Card face = CardGrid.Card.read(card, scope);
      cards.add(new Card(card, face, Paragraph.saying(card.get("back"), behind, 1)));
    }
    boolean backed = deck.children().stream().anyMatch(card -> card.has("back"));
    Paragraph how =
        Paragraph.saying(deck.get("fold"), scope.in(Face.ITALIC, Palette.SOFT_INK).aligned(0.5), 1);
    return new DeckPages(
        cards, backed, how, deck.size("width", 0, 1), deck.size("height", 0, 1), scope);
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    int across = (int) ((width + OVERHANG) / wide);
    int down = (int) ((setting.pageHeight() - MARK) / tall);
    if (across * down == 0 || scope.framed()) {
      throw LayoutException.tooLarge(
          "cards of a fixed size need whole pages, and these have too little room",
          "Give them a sheet of their own, with no columns, or make them smaller.");
    }
    List<Strip> pages = new ArrayList<>();
    if (backed && !scope.tools().duplex() && across == 1) {
      // Too wide to fold, so each back is cut out by itself.
      List<Strip> sides =
          cards.stream().flatMap(card -> Stream.of(face(card), back(card))).toList();
      EvenRows.of(sides, down).forEach(some -> pages.add(page(some, 1, width, false)));
      return pages;
    } else if (backed && !scope.tools().duplex()) {
      List<Strip> words = how.set(Setting.fixed(7), width);
      int rows = Math.max(1, (int) ((setting.pageHeight() - MARK - Flow.height(words)) / tall));
      EvenRows.of(cards, across / 2 * rows)
          .forEach(some -> pages.add(folding(some, across / 2, words, width)));
      return pages;
    }
    for (List<Card> some : EvenRows.of(cards, across * down)) {
      pages.add(page(some.stream().map(this::face).toList(), across, width, false));
      if (backed) {
        pages.add(page(some.stream().map(this::back).toList(), across, width, true));
      }
    }
    return pages;
  }

  /** Every back is at its card's right, so that no folded card can be told by its edge. */
  private Strip folding(List<Card> some, int across, List<Strip> words, double width) {
    List<Strip> faces = some.stream().map(this::face).toList();
    List<Strip> backs = some.stream().map(this::back).toList();
    double above = Flow.height(words);
    Strip.Painter grid =
        (canvas, x, y, height) -> {
          canvas.forbidScaling();
          Flow.centre(words, canvas, x, y, above);
          for (int i = 0; i < some.size(); i++) {
            int row = i / across;
            double left = x + width / 2 + (2 * (i % across) - across) * wide;
            double top = y + above + MARK / 2 + row * tall;
            paint(canvas, faces.get(i), new Box(left, top, wide, tall));
            paint(canvas, backs.get(i), new Box(left + wide, top, wide, tall));
            canvas.frame(new Box(left, top, 2 * wide, tall), CUT);
            canvas.line(left + wide, top, left + wide, top + tall, Palette.FOLD);
          }
        };
    int rows = (some.size() + across - 1) / across;
    return new Strip(above + rows * tall + MARK, grid).joined(Strip.Join.NEW_PAGE);
  }

  private void paint(Canvas canvas, Strip side, Box card) {
    side.painter().paint(canvas, card.x() + PAD, card.y() + PAD, tall - 2 * PAD);
  }

  /** In the largest type that fits. Failing that, its longest rows of boxes become blanks. */
  private Strip face(Card card) {
    return fitted(card.face)
        .or(() -> fitted(CardGrid.Card.read(unboxed(card.source), scope)))
        .orElseThrow(
            () ->
                LayoutException.tooLarge(
                    "the card \"" + card.source.get("title") + "\" has too much on it for its size",
                    "Shorten it, or give the cards a larger size, such as tarot."));
  }

  private Optional<Strip> fitted(CardGrid.Card card) {
    for (double size = LARGEST; size >= 8; size -= 0.5) {
      Setting setting = new Setting(size, 8, Double.MAX_VALUE);
      Strip face = card.panel(setting, 0, wide - 2 * PAD).alone(setting);
      if (face.height() <= tall - 2 * PAD && (setting.splitWords() == 0 || size == 8)) {
        return Optional.of(face);
      }
    }
    return Optional.empty();
  }

  /** With a running total, as in "7 + ___ / 60", in place of each long row of tick boxes. */
  private static Element unboxed(Element element) {
    List<Element> inside = new ArrayList<>();
    for (Element child : element.children()) {
      if (child.is(ElementKind.BOXES)
          && child.number("count", 1, 0, Limit.BOXES.most()) > FEW_BOXES) {
        inside.add(
            Element.words(child.get("crossed").matches("0?") ? "" : child.get("crossed") + " + "));
        inside.add(Element.of(ElementKind.BLANK, List.of()));
        inside.add(Element.words(" / " + child.get("count")));
      } else {
        inside.add(unboxed(child));
      }
    }
    return element.holding(inside);
  }

  private Strip back(Card card) {
    double longestWord = Math.max(1, card.back.extent(Setting.fixed(1)).least());
    Setting setting = Setting.fixed(Math.max(8, Math.min(22, (wide - 10 * PAD) / longestWord)));
    List<Strip> words = card.back.set(setting, wide - 8 * PAD);
    return new Panel(0, wide - 2 * PAD, 3 * PAD, PAD, 0.5, words, this::border).alone(setting);
  }

  private void border(Canvas canvas, Box box) {
    Palette palette = scope.palette();
    canvas.shape(Outline.rounded(box.grown(-PAD / 2), 6), palette.tint(0.12), palette.pen(2));
    canvas.shape(Outline.rounded(box.grown(-PAD - 1), 3), Mark.NO_COLOUR, palette.pen(0.5));
  }

  private Strip page(List<Strip> faces, int across, double width, boolean behind) {
    int rows = (faces.size() + across - 1) / across;
    Strip.Painter grid =
        (canvas, x, y, height) -> {
          canvas.forbidScaling();
          if (behind) {
            canvas.add(new Mark.Anchor(new Box(x, y, 0, 0), Page.BACKS, null));
          }
          for (int i = 0; i < faces.size(); i++) {
            int row = i / across;
            int column = behind ? across - 1 - i % across : i % across;
            double left = x + (width - across * wide) / 2 + column * wide;
            double top = y + MARK / 2 + row * tall;
            Box card = new Box(left, top, wide, tall);
            paint(canvas, faces.get(i), card);
            if (!behind) {
              canvas.frame(card, CUT);
            }
          }
        };
    return new Strip(rows * tall + MARK, grid).joined(Strip.Join.NEW_PAGE);
  }
}
