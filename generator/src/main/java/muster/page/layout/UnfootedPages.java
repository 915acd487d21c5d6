package muster.page.layout;

import java.util.List;
import muster.page.Page;
import muster.page.Tag;

/**
 * A sheet's pages before their footers go on. The footer names the game and the player, so the same
 * pages can serve many of either.
 *
 * @param root the tag that all of its marks are under
 * @param room the height that was left above the footer
 */
public record UnfootedPages(Tag root, double room, List<Page> pages) {}
