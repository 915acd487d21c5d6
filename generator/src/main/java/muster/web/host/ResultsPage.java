package muster.web.host;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.campaign.ResultsSheet;
import muster.game.save.SavedGame;
import muster.publish.ClosingSheet;
import muster.service.GameSetup;
import muster.service.PlayedGame;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Span;
import muster.source.Typing;
import muster.web.form.Field;
import muster.web.form.PageWords;
import muster.web.http.Problem;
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
public record ResultsPage(
    GameLink game,
    List<Field> answers,
    List<List<ResultsSheet.Cell>> rows,
    @Nullable Field next,
    List<Problem> problems,
    boolean warned) {
  private static final String NEXT = "next";

  public static Reply of(KitCache games, Request request) {
    AddressChoices choices = games.choices(request.query());
    KitCache.Laid laid = games.lay(choices);
    Game game = laid.kit().game;
    List<List<ResultsSheet.Cell>> rows = PlayedGame.form(game, Span.NOWHERE).rows();
    List<Field.Choice> menu = menu(games.library);
    String sequel = Typing.key(choices.setup().sequel());
    String next =
        menu.stream()
            .filter(choice -> Typing.key(choice.label()).equals(sequel))
            .map(Field.Choice::value)
            .findFirst()
            .orElse(choices.scenario.id());
    List<Diagnostic> problems = List.of();
    if (request.isPost()) {
      Upload form = Upload.perhapsEmpty(request.requireOwnPage());
      rows = filled(rows, form.fields());
      next = form.fields().get(NEXT);
      String name = form.files().keySet().stream().findFirst().orElse(ResultsSheet.FILE);
      byte[] results =
          form.files().getOrDefault(name, ResultsSheet.csv(rows).getBytes(StandardCharsets.UTF_8));
      try {
        PlayedGame played = PlayedGame.of(game, choices.options(), name, results);
        problems = form.fields().get("warned").isEmpty() ? played.warnings() : List.of();
        if (problems.isEmpty()) {
          return after(played, game.code(), form.fields(), games);
        }
      } catch (InputException e) {
        problems = e.diagnostics();
      }
    }
    ResultsPage page =
        new ResultsPage(
            laid.link(),
            answers(rows),
            rows,
            choices.setup().inCampaign().isEmpty()
                ? Field.chosen(NEXT, "The next game", "", next, menu)
                : null,
            new PageWords(choices.base).problems(problems),
            !problems.isEmpty() && problems.stream().noneMatch(Diagnostic::isError));
    return Reply.page(problems.isEmpty() ? 200 : 400, "results", page);
  }

  /** The next game, or the standings. A campaign's game is held as a saved one that was opened. */
  private static Reply after(PlayedGame played, String code, Query form, KitCache games) {
    if (!played.isInCampaign() && form.get("standings").isEmpty()) {
      ServedScenario later = games.library.find(form.get(NEXT));
      String label =
          games.files.add(later.setup(), "after-" + code, played.hostFile(later.setup()));
      return Reply.redirect(later.query().with(AddressChoices.WITH + label, "yes").at("/game"));
    }
    GameSetup later = played.next().map(game -> played.into(game, same -> same)).orElse(null);
    if (later == null) {
      return Reply.download(ClosingSheet.FILE, played.closing(paper -> paper).pdf());
    }
    byte[] saved = SavedGame.write(later.roll()).getBytes(StandardCharsets.UTF_8);
    return Reply.redirect(
        games
            .library
            .keepSaved(later, saved)
            .query()
            .with(AddressChoices.SEED, later.seed())
            .at("/game"));
  }

  /** A field for each row that has one answer. */
  private static List<Field> answers(List<List<ResultsSheet.Cell>> rows) {
    List<Field> answers = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      int last = rows.get(row).size() - 1;
      ResultsSheet.Cell cell = rows.get(row).get(last);
      List<Field.Choice> choices =
          new ArrayList<>(
              cell.choices().isEmpty() ? List.of() : List.of(new Field.Choice("", "–")));
      cell.choices().forEach(choice -> choices.add(new Field.Choice(choice, choice)));
      if (!cell.kind().isEmpty()) {
        answers.add(Field.chosen(row + "." + last, cell.about(), "", cell.shown(), choices));
      }
    }
    return answers;
  }

  /** Every scenario that can be rolled. */
  static List<Field.Choice> menu(ScenarioLibrary library) {
    List<Field.Choice> menu = new ArrayList<>();
    for (String id :
        Stream.concat(library.folder.scenarios().stream(), library.bundled.stream()).toList()) {
      try {
        menu.add(new Field.Choice(id, library.find(id).setup().title()));
      } catch (Refusal | InputException unsound) {
        // The gallery offers it for mending.
      }
    }
    return menu;
  }

  /** A cell's field is named by its row and column. A box that isn't ticked isn't sent. */
  private static List<List<ResultsSheet.Cell>> filled(
      List<List<ResultsSheet.Cell>> rows, Query form) {
    List<List<ResultsSheet.Cell>> filled = new ArrayList<>();
    for (List<ResultsSheet.Cell> row : rows) {
      List<ResultsSheet.Cell> cells = new ArrayList<>();
      for (ResultsSheet.Cell cell : row) {
        cells.add(cell.filled(form.get(filled.size() + "." + cells.size())));
      }
      filled.add(cells);
    }
    return filled;
  }
}
