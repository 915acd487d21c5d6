package muster.web.host;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.campaign.ResultsSheet;
import muster.service.Campaign;
import muster.source.Diagnostic;
import muster.source.InputException;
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

/** A game's results, which lead on to the next game. */
public record ResultsPage(
    GameLink game, List<List<ResultsSheet.Cell>> rows, Field next, List<Problem> problems) {
  private static final String NEXT = "next";

  public static Reply of(KitCache games, Request request) {
    AddressChoices choices = games.choices(request.query());
    KitCache.Laid laid = games.lay(choices);
    Game game = laid.kit().game;
    List<List<ResultsSheet.Cell>> rows = Campaign.sheet(game).rows();
    List<Field.Choice> menu = menu(games.library);
    String sequel = Typing.key(Campaign.sequel(choices.setup()));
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
      byte[] csv = ResultsSheet.csv(rows).getBytes(StandardCharsets.UTF_8);
      try {
        ServedScenario later = games.library.find(next);
        byte[] results = form.files().getOrDefault(name, csv);
        String facts = Campaign.after(later.setup(), game, choices.options(), name, results);
        String label = games.files.add(later.setup(), "after-" + game.code(), facts);
        return Reply.redirect(later.query().with(AddressChoices.WITH + label, "yes").at("/game"));
      } catch (InputException e) {
        problems = e.diagnostics();
      }
    }

    Field field = Field.chosen(NEXT, "The next game", "", next, menu);
    ResultsPage page =
        new ResultsPage(laid.link(), rows, field, new PageWords(choices.base).problems(problems));
    return Reply.page(problems.isEmpty() ? 200 : 400, "results", page);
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
        String typed = form.get(filled.size() + "." + cells.size());
        String text =
            switch (cell.kind()) {
              case "tick" -> typed.isEmpty() ? "no" : "yes";
              case "write" -> typed;
              default -> cell.text();
            };
        cells.add(new ResultsSheet.Cell(text, cell.kind(), cell.about()));
      }
      filled.add(cells);
    }
    return filled;
  }
}
