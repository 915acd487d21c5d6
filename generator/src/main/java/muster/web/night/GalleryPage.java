package muster.web.night;

import java.util.List;
import muster.publish.Kit;
import muster.service.HostFolder;
import muster.service.ScenarioSummary;
import muster.service.hosting.CampaignGame;
import muster.service.hosting.MissionGame;
import muster.source.InputException;
import muster.web.http.Assets;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;
import muster.web.library.ScenarioLibrary;
import muster.web.library.ServedScenario;

/** The first page: every scenario, with pictures of its sheets. */
public record GalleryPage(
    List<Card> own,
    List<Card> bundled,
    List<Run> runs,
    List<HostFolder.Startable> campaigns,
    boolean guest) {
  /** A campaign that has been started, and where it stands. */
  public record Run(String name, String stage, boolean over, String query) {}

  /**
   * One scenario, which is {@code sound} unless it has errors. Its {@code query} suits any route,
   * and it has {@code missions} if it rolls those on fresh ground.
   */
  public record Card(
      String title, String subtitle, String about, String query, boolean sound, boolean missions) {
    static Card of(ServedScenario title) {
      ScenarioSummary scenario = ScenarioSummary.of(title.setup());
      String query = title.query().toString();
      return new Card(
          scenario.title(),
          scenario.subtitle(),
          scenario.about(),
          query,
          true,
          MissionGame.suits(title.setup()));
    }
  }

  public static Reply of(ScenarioLibrary library) {
    List<Card> own = library.folder.scenarios().stream().map(id -> card(library, id)).toList();
    List<Card> bundled = library.bundled.stream().map(id -> card(library, id)).toList();
    List<Run> runs =
        CampaignGame.all(library.folder).stream().map(game -> run(library, game)).toList();
    return Reply.page(
        200,
        "gallery",
        new GalleryPage(own, bundled, runs, library.folder.campaigns(), library.folder.isClosed()));
  }

  /** The first public page, or with {@code front} the best-looking one. */
  public static Reply cover(KitCache games, Query query) {
    KitCache.Laid game = games.at(query.without("front").with(AddressChoices.SEED, "cover"));
    List<Kit.Leaf> open = game.kit().leaves().stream().filter(leaf -> !leaf.isPrivate()).toList();
    if (open.isEmpty()) {
      return Reply.redirect(Assets.PATH + "die.svg");
    }
    Kit.Leaf front =
        open.stream()
            .filter(leaf -> leaf.name().equals("map"))
            .findFirst()
            .orElse(open.get(Math.min(1, open.size() - 1)));
    return games.preview(game, query.has("front") ? front : open.get(0), KitCache.SMALL);
  }

  private static Card card(ScenarioLibrary library, String id) {
    try {
      return Card.of(library.find(id));
    } catch (Refusal | InputException e) {
      return new Card(
          id, "", "", Query.EMPTY.with(AddressChoices.SCENARIO, id).toString(), false, false);
    }
  }

  private static Run run(ScenarioLibrary library, CampaignGame game) {
    String query = Query.EMPTY.with(AddressChoices.SCENARIO, game.id()).toString();
    try {
      return new Run(
          game.run(),
          library.find(game.id()).setup().inCampaign(),
          game.results().isPresent(),
          query);
    } catch (Refusal | InputException e) {
      return new Run(game.run(), "its saved game won’t open", false, query);
    }
  }
}
