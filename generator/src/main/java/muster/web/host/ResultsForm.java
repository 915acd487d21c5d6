package muster.web.host;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.game.Game;
import muster.game.campaign.FormCells;
import muster.game.campaign.ResultsSheet;
import muster.service.PlayedGame;
import muster.sheet.PrintOptions;
import muster.source.Diagnostic;
import muster.source.Span;
import muster.web.form.Field;
import muster.web.form.PageWords;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Upload;

/**
 * The boxes for a game's results, as the macro in results-form.ftlh shows them. A box is named by
 * its row and column in results.csv, as in {@code 3.5}.
 *
 * @param faults by the name of the box
 * @param problems those that belong to no box
 * @param warned whether sending it again will pass over the warnings that it shows
 */
public record ResultsForm(
    List<List<ResultsSheet.Cell>> rows,
    List<Field> answers,
    Map<String, Problem> faults,
    List<Problem> problems,
    boolean warned) {
  private ResultsForm(
      List<List<ResultsSheet.Cell>> rows,
      Map<String, Problem> faults,
      List<Problem> problems,
      boolean warned) {
    this(rows, answers(rows, faults), faults, problems, warned);
  }

  public static ResultsForm of(Game game) {
    return new ResultsForm(PlayedGame.form(game, Span.NOWHERE).rows(), Map.of(), List.of(), false);
  }

  /** With the results that were entered before. */
  public static ResultsForm of(Game game, byte[] csv) {
    return new ResultsForm(
        FormCells.rows(PlayedGame.form(game, Span.NOWHERE), csv), Map.of(), List.of(), false);
  }

  /** With what was typed. A box that isn't ticked isn't sent. */
  public ResultsForm filled(Query form) {
    List<List<ResultsSheet.Cell>> filled = new ArrayList<>();
    for (List<ResultsSheet.Cell> row : rows) {
      List<ResultsSheet.Cell> cells = new ArrayList<>();
      for (ResultsSheet.Cell cell : row) {
        String name = filled.size() + "." + cells.size();
        cells.add(
            form.has(name) || cell.kind().equals("tick") ? cell.filled(form.get(name)) : cell);
      }
      filled.add(cells);
    }
    return new ResultsForm(filled, Map.of(), List.of(), false);
  }

  /** The game with these results, or with those of a file that came with them. */
  public PlayedGame played(Game game, PrintOptions paper, Upload sent) {
    String name = sent.files().keySet().stream().findFirst().orElse(ResultsSheet.FILE);
    byte[] typed = ResultsSheet.csv(rows).getBytes(StandardCharsets.UTF_8);
    return PlayedGame.of(game, paper, name, sent.files().getOrDefault(name, typed));
  }

  /** What should be shown before the results are taken: any warnings, the first time. */
  public static List<Diagnostic> unseen(PlayedGame played, Upload sent) {
    return sent.fields().get("warned").isEmpty() ? played.warnings() : List.of();
  }

  /** With what was wrong, each at its box if it has one. */
  public ResultsForm refused(List<Diagnostic> wrong, Upload sent, PageWords words) {
    Map<String, Problem> marked = new LinkedHashMap<>();
    List<Problem> others = new ArrayList<>();
    for (Diagnostic fault : wrong) {
      List<Integer> at = sent.files().isEmpty() ? FormCells.cellAt(fault.span()) : List.of();
      boolean boxed =
          fault.isError() && !at.isEmpty() && !rows.get(at.get(0)).get(at.get(1)).kind().isEmpty();
      if (!boxed || marked.putIfAbsent(at.get(0) + "." + at.get(1), words.problem(fault)) != null) {
        others.add(words.problem(fault));
      }
    }
    return new ResultsForm(rows, marked, others, wrong.stream().noneMatch(Diagnostic::isError));
  }

  /** A field for each row that has one answer. */
  private static List<Field> answers(
      List<List<ResultsSheet.Cell>> rows, Map<String, Problem> faults) {
    List<Field> answers = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      int last = rows.get(row).size() - 1;
      ResultsSheet.Cell cell = rows.get(row).get(last);
      List<Field.Choice> choices =
          new ArrayList<>(
              cell.choices().isEmpty() ? List.of() : List.of(new Field.Choice("", "–")));
      cell.choices().forEach(choice -> choices.add(new Field.Choice(choice, choice)));
      String name = row + "." + last;
      if (!cell.kind().isEmpty()) {
        answers.add(
            Field.chosen(name, cell.about(), "", cell.shown(), choices)
                .filled(Query.EMPTY, faults.get(name)));
      }
    }
    return answers;
  }
}
