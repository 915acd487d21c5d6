package muster.web;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page, large enough to read, with its words for those who can't see it.
 *
 * @param back the address of its game
 */
public record SheetPage(
    String scenario,
    String back,
    Leaf.Shown page,
    String words,
    Leaf.@Nullable Shown previous,
    Leaf.@Nullable Shown next) {

  static Reply of(Games games, Query address) {
    Games.Laid game = games.at(address.without("page"));
    Leaf leaf = game.leaf(address.get("page"));
    // Turning the page must not lead into someone else's secrets.
    List<Leaf.Shown> pile =
        game.leaves().stream()
            .filter(
                other ->
                    !other.isCovered()
                        || (leaf.isCovered() && other.holder().equals(leaf.holder())))
            .map(other -> other.shown(game.query()))
            .toList();
    Leaf.Shown page = leaf.shown(game.query());
    int at = pile.indexOf(page);
    return Html.page(
        200,
        "page",
        new SheetPage(
            game.choices().muster().title(),
            game.query().at("/game"),
            page,
            leaf.page().text(),
            at == 0 ? null : pile.get(at - 1),
            at + 1 == pile.size() ? null : pile.get(at + 1)));
  }
}
