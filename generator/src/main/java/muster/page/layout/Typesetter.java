package muster.page.layout;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Face;
import muster.page.Mark;
import muster.page.Metrics;
import muster.page.Outline;
import muster.page.Page;
import muster.page.layout.blocks.BlockStack;
import muster.page.layout.shapes.ShapeReader;
import muster.page.layout.text.Characters;
import muster.page.layout.text.ShortText;
import muster.page.layout.text.TextStyle;
import muster.page.markup.Element;
import muster.page.markup.LayoutException;

/** Lays out sheets. One may be shared between threads. */
public record Typesetter(Metrics metrics, PageStyle look) {
  private static final double NUMBER_SIZE = 8;

  /**
   * The pages of one {@code <sheet>}: one, unless it continues.
   *
   * @throws LayoutException if the markup is wrong or can't be made to fit
   */
  public List<Page> set(Element sheet, Artwork artwork) {
    return footed(lay(sheet, artwork), sheet, artwork);
  }

  /** The same, but with no footers yet. */
  public UnfootedPages lay(Element sheet, Artwork artwork) {
    String title =
        sheet.required(sheet.has("scenario") && !sheet.has("title") ? "scenario" : "title");
    Frame frame = frame(sheet, artwork);
    Inherited scope = frame.scope;
    TitleBand band = frame.band;
    Box area = frame.area;
    Box body = frame.body;

    Flowable blocks = new BlockStack(List.of(band, BlockStack.inside(sheet, scope)), false);
    List<List<Strip>> flows = new Fitting(sheet, blocks, body, look).pages();
    List<Page> pages = new ArrayList<>();
    for (List<Strip> flow : flows) {
      String number = number(sheet, pages.size() + 1, flows.size());
      Canvas canvas = new Canvas();
      if (pages.isEmpty() && sheet.has("id")) {
        canvas.add(new Mark.Anchor(area, sheet.get("id"), null));
      }
      if (!band.opens) {
        band.paint(canvas, number);
      }
      Flow.paint(flow, canvas, body.x(), body.y(), body.height());
      pages.add(
          canvas.page(
              frame.width, frame.height, number.isEmpty() ? title : title + " (" + number + ")"));
    }
    return new UnfootedPages(scope.tag(), body.height(), pages);
  }

  /** Pages that were laid from this sheet, or from one that differed only in its footer. */
  public List<Page> footed(UnfootedPages laid, Element sheet, Artwork artwork) {
    Frame frame = frame(sheet, artwork);
    UnfootedPages bare = laid.room() == frame.body.height() ? laid : lay(sheet, artwork);
    Footer footer = new Footer(sheet, frame.scope.under(bare.root()), frame.area);
    List<Page> footed = new ArrayList<>();
    for (Page page : bare.pages()) {
      footed.add(page.footed(footer.marks(number(sheet, footed.size() + 1, bare.pages().size()))));
    }
    return List.copyOf(footed);
  }

  /**
   * A page's size, its {@code area} inside the margins, and the {@code body} between band and
   * footer.
   */
  private record Frame(
      double width, double height, Box area, Box body, TitleBand band, Inherited scope) {}

  private Frame frame(Element sheet, Artwork artwork) {
    boolean upright = sheet.choice("orientation", "portrait", "landscape").equals("portrait");
    double width = upright ? look.paper().width() : look.paper().height();
    double height = upright ? look.paper().height() : look.paper().width();
    Box area = new Box(0, 0, width, height).grown(-Page.MARGIN);
    Inherited scope =
        Inherited.of(new Inherited.Tools(metrics, palette().of(sheet), artwork, look.duplex()));
    TitleBand band = new TitleBand(sheet, scope, area);
    double top = band.opens ? 0 : band.height();
    double room =
        area.height() - top - new Footer(sheet, scope, area).height(number(sheet, 888, 888));
    if (room < area.height() / 4) {
      throw LayoutException.tooLarge(
          "the titles and footer of the sheet leave no room on the page",
          "Shorten the title, the credit or the options that are set.");
    }
    return new Frame(
        width, height, area, new Box(area.x(), area.y() + top, area.width(), room), band, scope);
  }

  /** The height that a sheet's body takes, and the height that its page has for it. */
  public record Fill(double height, double room) {}

  /** How full a sheet's page is in type of this size, or of the least size if that is larger. */
  public Fill fill(Element sheet, Artwork artwork, double size) {
    Frame frame = frame(sheet, artwork);
    double least = look.smallestType();
    Setting setting = new Setting(Math.max(size, least), least, frame.body.height());
    List<Strip> strips = BlockStack.inside(sheet, frame.scope).set(setting, frame.body.width());
    return new Fill(Flow.height(strips), frame.body.height());
  }

  private static String number(Element sheet, int page, int pages) {
    String pattern = sheet.has("continued") ? sheet.get("continued") : "{page} of {pages}";
    return pages == 1 ? "" : pattern.replace("{page}", "" + page).replace("{pages}", "" + pages);
  }

  /** The page with a mark such as "Umpire · 12" at the right of its footer. */
  public Page numbered(Page page, String mark) {
    String text = Characters.printed(Characters.cleaned(mark));
    double ems = Characters.width(text, Face.BOLD, metrics);
    double size = Math.min(NUMBER_SIZE, (Footer.NUMBER_ROOM - 4) / ems);
    if (size < TextStyle.SMALLEST) {
      throw LayoutException.tooLarge(
          "the page mark \"" + text + "\" is too long for the footer",
          "Shorten it to about 30 characters.");
    }
    ShortText number = new ShortText(text, Face.BOLD, palette().accent(), ems);
    double x = page.width() - Page.MARGIN - number.width(size);
    return page.footed(List.of(number.mark(x, page.height() - Page.MARGIN - 1.7, size, 0, null)));
  }

  /** The width of a line of text in points, as a drawing's {@code <text>} will set it. */
  public double width(String text, Face face, double size) {
    String printed = Characters.printed(Characters.cleaned(text)).strip();
    double ems = 0;
    for (int i = 0; i < printed.length(); i += Character.charCount(printed.codePointAt(i))) {
      // A missing character is reported when it is set, where its place is known.
      ems += Math.max(0, metrics.advance(face, printed.codePointAt(i)));
    }
    return ems * size;
  }

  private Palette palette() {
    return Palette.of(look.accent(), look.lowInk(), look.design());
  }

  /** One {@code <drawing>} at its own size, on a page that has nothing else but a margin. */
  public Page alone(Element drawing, Artwork artwork, double margin) {
    Inherited scope = Inherited.of(new Inherited.Tools(metrics, palette(), artwork, false));
    Box box = new Box(margin, margin, drawing.size("width", 0, 1), drawing.size("height", 0, 1));
    String alt = drawing.required("alt");
    Mark figure =
        new Mark.Clipped(
            Outline.of(box.grown(1)),
            new ShapeReader(box, 1, 1, scope).read(drawing),
            scope.tag().figure(alt));
    return new Page(
        box.width() + 2 * margin, box.height() + 2 * margin, alt, false, List.of(figure));
  }
}
