package muster.web.night;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import muster.publish.Kit;
import muster.sheet.content.Block;
import muster.sheet.content.Deck;
import muster.sheet.content.SealedSection;
import muster.sheet.data.Grid;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.GameLink;
import muster.web.library.KitCache;
import muster.web.library.PageView;

/** Secret schedules a fold at a time, and slips one at a time. It holds nothing still unopened. */
public record SoloPage(
    GameLink game, List<PageView> sheets, List<Schedule> schedules, List<Pile> piles) {

  /**
   * A schedule as far as it has been unfolded.
   *
   * @param now the rows of the fold opened last
   * @param next the address that opens another fold; empty at the end, as {@code undo} is at the
   *     start
   */
  public record Schedule(
      String id,
      String title,
      List<Grid.Column> columns,
      List<Grid.Row> now,
      List<Grid.Row> earlier,
      int opened,
      int folds,
      String next,
      String undo) {}

  /** The slips that have come into play, with the inside of the one that is open. */
  public record Pile(
      String id, String title, List<Slip> slips, int toCome, List<Block> inside, String close) {}

  /** The outside of a slip, and the address that opens it. */
  public record Slip(String title, String note, String address, boolean open, boolean seen) {}

  public static Reply of(KitCache games, Request request) {
    KitCache.Laid game = games.at(request.query().dropping(SoloPlace::isOurs));
    SoloPlace place = new SoloPlace(request, game);

    List<SealedSection> sections = game.kit().sealed();
    List<Schedule> schedules = new ArrayList<>();
    IdentityHashMap<SealedSection.Schedule, Integer> opened = new IdentityHashMap<>();
    for (SealedSection sealed : sections) {
      if (sealed.schedule() != null) {
        String id = numbered("turn", schedules);
        Schedule shown = schedule(id, sealed.title(), sealed.schedule().grid(), place.address());
        schedules.add(shown);
        opened.put(sealed.schedule(), shown.opened());
      }
    }
    List<Pile> piles = new ArrayList<>();
    for (SealedSection sealed : sections) {
      SealedSection.Slips slips = sealed.slips();
      if (slips != null) {
        String id = numbered("slip", piles);
        IntPredicate arrived =
            slip ->
                opened.entrySet().stream()
                    .filter(schedule -> slips.due(slip, schedule.getKey()) > 0)
                    .map(schedule -> slips.due(slip, schedule.getKey()) <= schedule.getValue())
                    .reduce(Boolean::logicalOr)
                    .orElse(true);
        int asked = request.query().number(id, 0, slips.deck().cards().size());
        int open = asked > 0 && arrived.test(asked - 1) ? asked : 0;
        place.see(id, open);
        piles.add(pile(id, sealed.title(), slips.deck(), arrived, open, place));
      }
    }
    if (schedules.isEmpty() && piles.isEmpty()) {
      throw new Refusal(
          404,
          "This game has nothing to reveal turn by turn",
          "Solo play needs a secret sheet that has rows with fold_by, slips or look-ups.");
    }
    SoloPage page = new SoloPage(game.link(), game.pages(SoloPage::isAtHand), schedules, piles);
    return place.remembered(Reply.page(200, "solo", page));
  }

  /** A public sheet's first page, unless that is only for scissors. */
  private static boolean isAtHand(Kit.Leaf leaf) {
    return !leaf.isPrivate() && !leaf.sheet().cutOut() && leaf.name().equals(leaf.sheet().name());
  }

  private static String numbered(String word, List<?> before) {
    return before.isEmpty() ? word : word + (before.size() + 1);
  }

  private static Schedule schedule(String id, String title, Grid grid, Query address) {
    List<List<Grid.Row>> folds = new ArrayList<>();
    for (Grid.Row row : grid.rows()) {
      if (row.fold() || folds.isEmpty()) {
        folds.add(new ArrayList<>());
      }
      folds.get(folds.size() - 1).add(row);
    }
    int opened = address.number(id, 0, folds.size());
    return new Schedule(
        id,
        title,
        grid.columns(),
        opened == 0 ? List.of() : folds.get(opened - 1),
        folds.stream().limit(Math.max(0, opened - 1)).flatMap(List::stream).toList(),
        opened,
        folds.size(),
        opened == folds.size() ? "" : address.with(id, opened + 1).at("/solo"),
        opened == 0 ? "" : address.with(id, opened - 1).at("/solo"));
  }

  private static Pile pile(
      String id, String title, Deck deck, IntPredicate arrived, int open, SoloPlace place) {

    BigInteger seen = place.seen(id);
    Query address = place.address();
    List<Slip> slips = new ArrayList<>();
    for (int number = 1; number <= deck.cards().size(); number++) {
      if (arrived.test(number - 1)) {
        Deck.Card card = deck.cards().get(number - 1);
        String opens = address.with(id, number).at("/solo");
        slips.add(
            new Slip(
                card.plainTitle(), card.plainNote(), opens, number == open, seen.testBit(number)));
      }
    }
    List<Block> inside = open == 0 ? List.of() : deck.cards().get(open - 1).sections();
    return new Pile(
        id, title, slips, deck.cards().size() - slips.size(), inside, address.at("/solo"));
  }
}
