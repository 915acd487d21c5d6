package muster.web.night;

import java.util.List;
import muster.publish.Kit;
import muster.source.Typing;
import muster.web.http.Problem;
import muster.web.http.Reply;
import muster.web.library.GameLink;
import muster.web.library.KitCache;
import muster.web.library.PageView;

/** One holder's secret pages, with no way from there to anyone else's. */
public record UncoveredPage(
    GameLink game, String holder, String key, List<PageView> pages, List<Problem> warnings) {
  private static final String UMPIRE = "umpire";

  /** A game can have warnings for an umpire, even if it has no pages for one. */
  static boolean isHolder(KitCache.Laid laid, String holder) {
    return holder.equals(UMPIRE) || !secrets(laid, holder).isEmpty();
  }

  static Reply of(KitCache.Laid laid, String holder) {
    List<Kit.Leaf> held = secrets(laid, holder);
    String name = held.isEmpty() ? Typing.capital(holder) : held.get(0).sheet().holderName();

    List<PageView> pages = held.stream().map(PageView::of).toList();
    List<Problem> warnings = holder.equals(UMPIRE) ? KitView.warnings(laid, false) : List.of();
    return Reply.page(
        200, "uncovered", new UncoveredPage(laid.link(), name, holder, pages, warnings));
  }

  private static List<Kit.Leaf> secrets(KitCache.Laid laid, String holder) {
    return laid.kit().leaves().stream()
        .filter(leaf -> leaf.isPrivate() && leaf.holder().equals(holder))
        .toList();
  }
}
