package muster.web.night;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.game.Game;
import muster.game.campaign.ResultsSheet;
import muster.publish.Kit;
import muster.publish.KitFiles;
import muster.service.GameSetup;
import muster.service.hosting.HostView;
import muster.web.form.PageWords;
import muster.web.http.Problem;
import muster.web.library.AddressChoices;
import muster.web.library.GameLink;
import muster.web.library.KitCache;
import muster.web.library.PageView;
import muster.web.library.ScenarioLibrary;

/**
 * A rolled game as anyone may see it.
 *
 * @param solo whether there is anything to reveal turn by turn
 * @param alone whether one player holds every sheet
 * @param passing whether the address will stop working
 * @param scored whether it takes results
 * @param sequel the game that follows; empty if none does
 */
public record KitView(
    GameLink link,
    boolean solo,
    boolean alone,
    boolean passing,
    boolean scored,
    String sequel,
    List<Part> parts,
    List<Hand> hands,
    List<Bundle> bundles,
    List<Problem> warnings,
    int hiddenWarnings) {

  /** Something that can be rerolled. */
  public record Part(String key, String label, int times, List<String> outcome) {}

  /** One holder's public pages, and how many more are face down. */
  public record Hand(String key, String name, List<PageView> pages, int covered) {}

  /** A named player, their files' name without its ending, and whether those are the umpire's. */
  public record Bundle(String player, String file, boolean umpire) {}

  static KitView of(KitCache.Laid laid) {
    Game game = laid.kit().game;
    GameSetup setup = new GameSetup(game.recipe(), List.of());

    List<Part> parts = new ArrayList<>();
    for (Map.Entry<String, String> part : new HostView(game).parts().entrySet()) {
      String key = part.getKey();
      int times = laid.query().number(AddressChoices.REROLL + key, 0, AddressChoices.MOST_REROLLS);
      List<String> outcome =
          times == 0 ? List.of() : setup.lastReroll(key, new HostView(game)::called);
      parts.add(new Part(key, part.getValue(), times, outcome));
    }
    return new KitView(
        laid.link(),
        !laid.kit().sealed().isEmpty(),
        game.isSolo(),
        ScenarioLibrary.isPassing(laid.scenario()),
        ResultsSheet.of(game).isWanted(),
        setup.sequel(),
        parts,
        laid.kit().holders().stream().map(holder -> hand(laid, holder)).toList(),
        laid.kit().bundles().keySet().stream()
            .map(seat -> new Bundle(seat.name(), KitFiles.name(seat), seat.isUmpire()))
            .toList(),
        warnings(laid, true),
        warnings(laid, false).size());
  }

  /** Those that tell no secret, or else the rest. */
  static List<Problem> warnings(KitCache.Laid laid, boolean harmless) {
    HostView view = new HostView(laid.kit().game);
    return (harmless ? view.harmless(laid.warnings()) : view.secret(laid.warnings()))
        .stream()
            .map(new PageWords(new GameSetup(laid.kit().game.recipe(), List.of()))::problem)
            .toList();
  }

  private static Hand hand(KitCache.Laid laid, String holder) {
    List<Kit.Leaf> held =
        laid.kit().leaves().stream().filter(leaf -> leaf.holder().equals(holder)).toList();
    List<PageView> shown = laid.pages(leaf -> leaf.holder().equals(holder) && !leaf.isPrivate());
    return new Hand(holder, held.get(0).sheet().holderName(), shown, held.size() - shown.size());
  }
}
