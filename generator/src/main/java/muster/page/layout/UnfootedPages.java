package muster.page.layout;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.page.Page;
import muster.page.Tag;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.plumbing.Cache;

/**
 * A sheet's pages before their footers go on. The footer names the game, but many sheets are
 * otherwise the same from one game to the next, and those are not set again and again.
 *
 * @param root the tag that all of its marks are under
 */
record UnfootedPages(Tag root, List<Page> pages) {
  private static final int MOST_PAGES_KEPT = 2;
  private static final Cache<Integer, Boolean> SEEN = new Cache<>(200);
  private static final Cache<Integer, Kept> RECENT = new Cache<>(24);

  private record Kept(List<Object> setting, Element sheet, UnfootedPages pages) {}

  /**
   * What {@code set} makes, unless it has lately made it of the same markup.
   *
   * @param setting all else that decides the layout
   */
  static UnfootedPages of(Element sheet, List<Object> setting, Supplier<UnfootedPages> set) {
    Element bare = sheet.with("code", "").with("recipe", "");
    int digest = bare.digest();
    Kept kept = RECENT.find(digest).orElse(null);
    if (kept != null && kept.setting.equals(setting) && kept.sheet.equals(bare)) {
      return kept.pages;
    }
    UnfootedPages pages = set.get();
    // Most sheets never come again, and what is kept costs the collector dear.
    if (SEEN.find(digest).isPresent()
        && pages.pages().size() <= MOST_PAGES_KEPT
        && !borrows(sheet)) {
      RECENT.put(digest, new Kept(setting, bare, pages));
    }
    SEEN.put(digest, true);
    return pages;
  }

  /** Whether it takes in anything from outside its markup. */
  private static boolean borrows(Element sheet) {
    return sheet.has("logo")
        || Stream.of(ElementKind.MAP, ElementKind.PICTURE, ElementKind.IMAGE)
            .anyMatch(sheet::holds);
  }
}
