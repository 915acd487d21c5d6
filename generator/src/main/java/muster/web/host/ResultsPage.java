package muster.web.host;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.campaign.ResultsSheet;
import muster.publish.ClosingSheet;
import muster.service.GameSetup;
import muster.service.PlayedGame;
import muster.service.hosting.CampaignGame;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Span;
import muster.source.Typing;
import muster.web.form.Field;
import muster.web.form.PageWords;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.http.Upload;
import muster.web.library.AddressChoices;
import muster.web.library.GameLink;
import muster.web.library.KitCache;
import muster.web.library.ScenarioLibrary;
import muster.web.library.ServedScenario;
import org.jspecify.annotations.Nullable;

/** A game's results, which lead on to the next game. */
public record ResultsPage(GameLink game, ResultsForm form, @Nullable Field next) {
  private static final String NEXT = "next";

  public static Reply of(KitCache games, Request request) {
    AddressChoices choices = games.choices(request.query());
    KitCache.Laid laid = games.lay(choices);
    Game game = laid.kit().game;
    ResultsForm form = ResultsForm.of(game);
    Query typed = Query.EMPTY;
    if (!request.isPost()) {
      form =
          CampaignPage.held(games, choices)
              .flatMap(CampaignGame::results)
              .map(csv -> ResultsForm.of(game, csv))
              .orElse(form);
    } else {
      Upload sent = Upload.perhapsEmpty(request.requireOwnPage());
      typed = sent.fields();
      form = form.filled(typed);
      List<Diagnostic> problems;
      try {
        PlayedGame played = form.played(game, choices.options(), sent);
        problems = ResultsForm.unseen(played, sent);
        if (problems.isEmpty()) {
          return played.isInCampaign()
              ? CampaignPage.after(games, choices, played)
              : after(played, game.code(), typed, games);
        }
      } catch (InputException e) {
        problems = e.diagnostics();
      }
      form = form.refused(problems, sent, new PageWords(choices.base));
    }
    Field next =
        choices.setup().inCampaign().isEmpty()
            ? next(games.library, game, choices.setup()).filled(typed, null)
            : null;
    return Reply.page(
        request.isPost() ? 400 : 200, "results", new ResultsPage(laid.link(), form, next));
  }

  /**
   * The scenarios that take what a game hands on. Where none does, any can keep the score, as long
   * as it has no force that the survivors would be taken for.
   */
  private static Field next(ScenarioLibrary library, Game game, GameSetup setup) {
    ResultsSheet sheet = PlayedGame.form(game, Span.NOWHERE);
    List<Field.Choice> menu = menu(library, sheet::leadsTo);
    List<Field.Choice> offered =
        menu.isEmpty() ? menu(library, later -> !sheet.namesAForceOf(later)) : menu;
    String usual =
        Stream.of(setup.sequel(), setup.title())
            .flatMap(
                title ->
                    offered.stream()
                        .filter(one -> Typing.key(one.label()).equals(Typing.key(title))))
            .findFirst()
            .or(() -> offered.stream().findFirst())
            .map(Field.Choice::value)
            .orElse("");
    return Field.chosen(NEXT, "The next game", "", usual, offered);
  }

  /** Outside a campaign: the next game, or the standings. */
  private static Reply after(PlayedGame played, String code, Query form, KitCache games) {
    if (!form.get("standings").isEmpty()) {
      return Reply.download(ClosingSheet.FILE, played.closing(paper -> paper).pdf());
    }
    ServedScenario later = games.library.find(form.get(NEXT));
    String label = games.files.add(later.setup(), "after-" + code, played.hostFile(later.setup()));
    return Reply.redirect(later.query().with(AddressChoices.WITH + label, "yes").at("/game"));
  }

  /** Every scenario that can be rolled. */
  static List<Field.Choice> menu(ScenarioLibrary library) {
    return menu(library, any -> true);
  }

  private static List<Field.Choice> menu(ScenarioLibrary library, Predicate<Recipe> wanted) {
    List<Field.Choice> menu = new ArrayList<>();
    for (String id :
        Stream.concat(library.folder.scenarios().stream(), library.bundled.stream()).toList()) {
      try {
        GameSetup setup = library.find(id).setup();
        if (wanted.test(setup.recipe())) {
          menu.add(new Field.Choice(id, setup.title()));
        }
      } catch (Refusal | InputException unsound) {
        // The gallery offers it for mending.
      }
    }
    return menu;
  }
}
