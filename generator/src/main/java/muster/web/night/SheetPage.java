package muster.web.night;

import java.util.ArrayList;
import java.util.List;
import muster.publish.Kit;
import muster.publish.site.SitePages;
import muster.sheet.PrintedSheet;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.library.GameLink;
import muster.web.library.KitCache;
import muster.web.library.PageView;
import org.jspecify.annotations.Nullable;

/**
 * One page, as it prints and as a web page.
 *
 * @param solo whether it was opened from solo play
 * @param drawn whether its picture says more than its words
 * @param reading the whole sheet that it is a page of
 * @param notes the sheet that its daggers lead to, if that is another
 */
public record SheetPage(
    GameLink game,
    String holder,
    boolean solo,
    boolean drawn,
    PageView page,
    SitePages.Reading reading,
    List<SitePages.Reading> notes,
    @Nullable PageView previous,
    @Nullable PageView next) {

  public static Reply of(KitCache games, Query address) {
    KitCache.Laid game = games.at(address.without("page", "from"));
    boolean solo = address.get("from").equals("solo");
    Kit.Leaf leaf = game.leaf(address.get("page"));
    // Turning the page must not lead into someone else's secrets.
    List<PageView> pile =
        game.pages(
            other ->
                !other.isPrivate() || (leaf.isPrivate() && other.holder().equals(leaf.holder())));
    PageView page = PageView.of(leaf);
    int at = pile.indexOf(page);

    List<SitePages.Reading> notes = new ArrayList<>();
    for (PrintedSheet sheet : game.kit().sheets()) {
      if (sheet.parts().contains("notes") && !sheet.secret() && !sheet.equals(leaf.sheet())) {
        notes.add(game.kit().reading(sheet));
      }
    }
    SheetPage shown =
        new SheetPage(
            game.link(),
            leaf.holder(),
            solo,
            leaf.sheet().isDrawn(),
            page,
            game.kit().reading(leaf.sheet()),
            notes,
            at == 0 ? null : pile.get(at - 1),
            at + 1 == pile.size() ? null : pile.get(at + 1));
    return Reply.page(200, "page", shown);
  }
}
