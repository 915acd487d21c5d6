package muster.page.pdf;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.page.Box;
import muster.page.Mark;
import muster.page.Page;

/** A document's links and bookmarks. */
final class Navigation {
  private record Place(int page, double y) {}

  private final List<PagePosition> placements;
  private final List<PaperSide> sides;
  private final Map<String, Place> targets = new HashMap<>();

  Navigation(List<Page> pages, List<PagePosition> placements, List<PaperSide> sides) {
    this.placements = placements;
    this.sides = sides;
    for (int i = 0; i < pages.size(); i++) {
      targets.putIfAbsent(Integer.toString(i + 1), new Place(i, 0));
      for (Mark mark : pages.get(i).body().marks()) {
        if (mark instanceof Mark.Anchor anchor && !anchor.id().isEmpty()) {
          targets.putIfAbsent(
              anchor.id(), new Place(i, Math.max(0, anchor.bounds().y() - Page.MARGIN)));
        }
      }
    }
  }

  /**
   * The entries of a link's annotation, unless it leads to a page that this document leaves out.
   */
  Optional<String> annotation(Mark.Link link, PagePosition at) {
    Place place = targets.get(link.target());
    String action = "/A<</S/URI/URI" + PdfBytes.text(ascii(link.target())) + ">>";
    if (!link.external() && place == null) {
      return Optional.empty();
    }
    Box box = link.bounds();
    double x1 = at.x(box.x(), box.y());
    double y1 = at.y(box.x(), box.y());
    double x2 = at.x(box.right(), box.bottom());
    double y2 = at.y(box.right(), box.bottom());
    String entries =
        "/Type/Annot/Subtype/Link/Border[0 0 0]/F 4"
            + (link.external() || place == null ? action : destination(place));
    String area =
        PdfBytes.array(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
    String words = PdfBytes.text(link.words().isBlank() ? link.target() : link.words());
    return Optional.of(entries + "/Rect" + area + "/Contents" + words);
  }

  private static String ascii(String address) {
    StringBuilder escaped = new StringBuilder();
    for (byte b : address.getBytes(StandardCharsets.UTF_8)) {
      escaped.append(
          b > ' ' ? Character.toString(b) : "%" + HexFormat.of().withUpperCase().toHexDigits(b));
    }
    return escaped.toString();
  }

  private String destination(Place place) {
    PagePosition at = placements.get(place.page);
    PdfBytes entry = new PdfBytes().add("/Dest[").reference(sides.get(at.side()).object);
    return entry.add("/XYZ null ").number(at.y(0, place.y)).add("null]").toString();
  }

  /** Writes the bookmarks, all open, and gives a reference to them. */
  String outline(List<Bookmark> bookmarks, PdfObjectWriter objects) throws IOException {
    int root = objects.reserve();
    String children = adopt(root, bookmarks, objects);
    objects.open(root).add("<</Type/Outlines" + children + ">>");
    return PdfObjectWriter.reference(root);
  }

  /** Writes bookmarks under a parent, and gives the entries that it needs for them. */
  private String adopt(int parent, List<Bookmark> bookmarks, PdfObjectWriter objects)
      throws IOException {
    if (bookmarks.isEmpty()) {
      return "";
    }
    int[] items = bookmarks.stream().mapToInt(each -> objects.reserve()).toArray();
    for (int i = 0; i < items.length; i++) {
      Bookmark bookmark = bookmarks.get(i);
      String children = adopt(items[i], bookmark.children(), objects);
      PdfBytes item = objects.open(items[i]).add("<</Title").add(PdfBytes.text(bookmark.title()));
      item.add("/Parent ").reference(parent).add(destination(new Place(bookmark.page(), 0)));
      item.add(i == 0 ? "" : "/Prev" + PdfObjectWriter.reference(items[i - 1]));
      item.add(i + 1 == items.length ? "" : "/Next" + PdfObjectWriter.reference(items[i + 1]));
      item.add(children).add(">>");
    }
    String first = PdfObjectWriter.reference(items[0]);
    String last = PdfObjectWriter.reference(items[items.length - 1]);
    return "/First" + first + "/Last" + last + "/Count " + count(bookmarks);
  }

  private static int count(List<Bookmark> bookmarks) {
    return bookmarks.stream().mapToInt(bookmark -> 1 + count(bookmark.children())).sum();
  }
}
