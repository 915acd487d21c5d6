package muster.web.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Seeds;
import muster.game.campaign.ResultsSheet;
import muster.plumbing.files.FileType;
import muster.publish.CampaignState;
import muster.publish.ClosingSheet;
import muster.publish.TablePicture;
import muster.service.PlayedGame;
import muster.service.hosting.CampaignGame;
import muster.service.hosting.HostView;
import muster.source.InputException;
import muster.web.form.Field;
import muster.web.form.Form;
import muster.web.form.PageWords;
import muster.web.form.RollFault;
import muster.web.form.Suggestions;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.GameLink;
import muster.web.library.KitCache;
import muster.web.library.ServedScenario;
import org.jspecify.annotations.Nullable;

/**
 * A campaign: its tree, its standings, and the game that is to be played.
 *
 * @param folder where it is kept; empty until it is started
 * @param changed whether the address gives another game than the one that is kept
 * @param fields what can be set before it is started, with the rest of its address as {@code
 *     carried}
 * @param correction the address of the last game that has a result; empty if none has
 */
public record CampaignPage(
    GameLink game,
    CampaignState state,
    String headline,
    boolean map,
    boolean secrets,
    String folder,
    boolean changed,
    List<Field> fields,
    Map<String, String> carried,
    String correction,
    List<Problem> problems) {
  public static final String PATH = "/campaign";
  public static final String TREE = "/campaign.png";
  public static final String CLOSING = "/campaign.pdf";

  /** A game's address, however old, leads on to where its campaign stands now. */
  public static Reply of(KitCache games, Request request) {
    AddressChoices choices = inCampaign(games, request.query());
    CampaignGame held = held(games, choices).orElse(null);
    if (request.isPost()) {
      return keep(games, choices, held, request.requireOwnPage().form());
    }
    CampaignGame now = held == null ? null : current(games, held);
    if (now != null && (!now.equals(held) || !choices.hasSeed())) {
      return Reply.redirect(address(games, now).at(PATH));
    } else if (!choices.hasSeed()) {
      Query usual = Suggestions.printing(request, choices.usual);
      return Reply.redirect(
          choices.query.and("", usual).with(AddressChoices.SEED, Seeds.fresh()).at(PATH));
    }
    return page(games, choices, choices);
  }

  public static Reply tree(KitCache games, Query address) {
    AddressChoices choices = inCampaign(games, address.without("narrow"));
    return new Reply(
        200,
        FileType.PNG,
        CampaignState.treePicture(
            standing(games, choices), choices.options(), address.has("narrow")));
  }

  public static Reply closing(KitCache games, Query address) {
    ClosingSheet sheet =
        end(games, inCampaign(games, address))
            .orElseThrow(() -> Refusal.notFound("end to this campaign yet"));
    return Reply.download(ClosingSheet.FILE, sheet.pdf());
  }

  /** Keeps a played game's results and the game that follows. A campaign is started if need be. */
  static Reply after(KitCache games, AddressChoices choices, PlayedGame played) {
    Game following = played.next().map(next -> played.into(next, same -> same).roll()).orElse(null);
    Game game = games.roll(choices);
    CampaignGame held =
        held(games, choices)
            .orElseGet(() -> CampaignGame.start(games.library.folder, game, choices.options()));
    held.played(game, played.csv(), following, choices.options());
    return Reply.redirect(address(games, current(games, held)).at(PATH));
  }

  /** Starts a campaign with this game, or puts it in the place of the one that was to be played. */
  private static Reply keep(
      KitCache games, AddressChoices shown, @Nullable CampaignGame held, Query form) {
    AddressChoices choices =
        games.choices(Field.changed(shown.query.and("", form), Form.of(shown).all()));
    Game game = null;
    try {
      game = choices.faults.isEmpty() ? games.lay(choices).kit().game : null;
    } catch (InputException e) {
      if (!RollFault.blame(games, choices, e).isEmpty()) {
        throw e;
      }
    }
    if (game == null) {
      return page(games, shown, choices);
    } else if (held != null) {
      held.replace(game, choices.options());
    }
    CampaignGame kept =
        held != null ? held : CampaignGame.start(games.library.folder, game, choices.options());
    return Suggestions.remembering(Reply.redirect(address(games, kept).at(PATH)), form);
  }

  private static Reply page(KitCache games, AddressChoices shown, AddressChoices typed) {
    Optional<CampaignGame> held = held(games, shown);
    Game game = games.roll(shown);
    CampaignState state = CampaignState.of(standing(games, shown), shown.options());
    Form form = Form.of(typed);
    List<Field> fields =
        Stream.concat(form.players().stream(), form.print().stream().limit(2)).toList();
    CampaignPage page =
        new CampaignPage(
            new GameLink(shown.base.title(), game.code(), shown.query.toString()),
            state,
            game.title(),
            new TablePicture(game, shown.options()).isPublic(),
            shown.base.hasSecrets(),
            held.map(CampaignGame::id).orElse(""),
            held.isPresent() && !shown.changesNothing(),
            fields,
            Field.carried(shown, fields, new ArrayList<>()).values(),
            held.flatMap(now -> state.sheet().over() ? held : now.previous())
                .map(last -> address(games, last).at("/results"))
                .orElse(""),
            new PageWords(shown.base).problems(new HostView(game).harmless(game.warnings())));
    return Reply.page(typed.faults.isEmpty() ? 200 : 400, "campaign", page);
  }

  /** The latest game, unless a corrected result has ended the campaign before it. */
  private static CampaignGame current(KitCache games, CampaignGame any) {
    CampaignGame latest = any.latest();
    return latest
        .previous()
        .filter(before -> end(games, games.choices(address(games, before))).isPresent())
        .orElse(latest);
  }

  private static Optional<ClosingSheet> end(KitCache games, AddressChoices choices) {
    return held(games, choices)
        .flatMap(CampaignGame::results)
        .map(
            results ->
                PlayedGame.of(games.roll(choices), choices.options(), ResultsSheet.FILE, results))
        .filter(played -> played.next().isEmpty())
        .map(played -> played.closing(paper -> paper));
  }

  private static Game standing(KitCache games, AddressChoices choices) {
    return end(games, choices).map(ClosingSheet::game).orElseGet(() -> games.roll(choices));
  }

  static Optional<CampaignGame> held(KitCache games, AddressChoices choices) {
    return CampaignGame.named(games.library.folder, choices.scenario.id());
  }

  private static Query address(KitCache games, CampaignGame held) {
    ServedScenario game = games.library.find(held.id());
    return game.query().with(AddressChoices.SEED, game.setup().seed());
  }

  private static AddressChoices inCampaign(KitCache games, Query address) {
    AddressChoices choices = games.choices(address).checked();
    if (choices.base.inCampaign().isEmpty()) {
      throw Refusal.notFound("campaign at this address");
    }
    return choices;
  }
}
