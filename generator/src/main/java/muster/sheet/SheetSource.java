package muster.sheet;

import java.util.List;
import java.util.Optional;
import muster.page.Mark;
import muster.page.Page;
import muster.page.layout.Artwork;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.sheet.content.SheetArtwork;

/** What a sheet was set from, for setting it again or showing it in another form. */
public record SheetSource(Element root, Artwork artwork) {
  private static final double SAMPLE_SIZE = 500;

  /** All that decides how it looks, its map included, but for its game's code. */
  public String fingerprint() {
    Optional<Element> map =
        root.holds(ElementKind.MAP)
            ? artwork.map(SheetArtwork.MAP, SAMPLE_SIZE, SAMPLE_SIZE)
            : Optional.empty();
    return Markup.of(root.with("code", "")).xml() + map.map(Markup::of).orElse(Markup.NONE).xml();
  }

  /** Its map, if it has one, on a page that is no deeper than that needs. */
  public Optional<Page> mapAlone(Typesetter typesetter) {
    if (!root.holds(ElementKind.MAP)) {
      return Optional.empty();
    }
    Markup map = Markup.NONE.in(ElementKind.MAP, "key", SheetArtwork.MAP);
    Element sheet = map.in(ElementKind.SHEET, "title", "-", "band", "none").nodes().get(0);
    Page whole = typesetter.set(sheet, artwork).get(0);
    for (Mark mark : whole.marks()) {
      if (mark instanceof Mark.Clipped) {
        double depth = mark.bounds().bottom() + Page.MARGIN;
        return Optional.of(new Page(whole.width(), depth, root.get("title"), false, List.of(mark)));
      }
    }
    return Optional.empty();
  }
}
