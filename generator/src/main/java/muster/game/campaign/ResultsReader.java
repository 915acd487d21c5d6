package muster.game.campaign;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.scenario.model.Name;
import muster.scenario.model.Side;
import muster.scenario.model.Written;
import muster.scenario.model.host.Episode;
import muster.scenario.model.host.Pick;
import muster.scenario.read.csv.Spreadsheet;
import muster.scenario.semantics.FieldedUnit;
import muster.source.Fixes;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.Typing;
import muster.source.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/** Reads a results form as a spreadsheet saved it. No cell that was filled in is passed over. */
public final class ResultsReader {
  private static final Set<String> KINDS =
      Set.of(
          ResultsSheet.SCORE,
          ResultsSheet.OPTION,
          ResultsSheet.WINNER,
          ResultsSheet.NEXT,
          ResultsSheet.GAME);
  static final String ANOTHERS = "these are the results of another game";
  static final String RIGHT_FORM =
      "Fill in the form that came with this game, or give --after the game that they are of.";

  private final ResultsSheet form;
  private final Report report;
  private final Map<Name, String> sides;
  private final Set<String> seen = new HashSet<>();
  private final Map<Name, Written> options = new LinkedHashMap<>();
  private final Map<FieldedUnit, Pick> survivors = new HashMap<>();
  private final Map<Name, Integer> scores = new HashMap<>();
  private final Map<Name, Span> unscored = new HashMap<>();
  private Written winner;
  private Written choice;

  private ResultsReader(ResultsSheet form, Span file, Report report) {
    this.form = form;
    this.report = report;
    this.sides = form.game().scenario().sideNames();
    this.winner = new Written("", file);
    this.choice = winner;
  }

  /** The report gains any warnings. */
  public static GameResult read(ResultsSheet form, SourceFile file, Report report) {
    Spreadsheet sheet = Spreadsheet.find(file);
    List<Name> headings =
        sheet == null
            ? List.of()
            : sheet.headings().stream().map(cell -> Name.of(cell.text(), cell.span())).toList();
    if (sheet == null
        || !headings.containsAll(
            List.of(FormRow.FORCE, FormRow.LABEL, FormRow.UNIT, FormRow.NAME, FormRow.GOES_ON))) {
      throw Fixes.restOfLine(file, 0)
          .error(
              "this has lost its row of headings",
              "Keep "
                  + String.join(", ", ResultsSheet.LEADING)
                  + " at the top, each in its own column. Or fill in results.html.");
    }
    Stream.ofNullable(sheet.problem()).forEach(report::add);
    ResultsReader reader = new ResultsReader(form, Span.named(file.name()), report);
    // Sorting the whole sheet puts some rows above the headings, where anything else is a title.
    List<List<Written>> rows = new ArrayList<>(sheet.above());
    int first = headings.indexOf(FormRow.FORCE);
    rows.removeIf(row -> row.size() <= Math.max(first, 1) || !reader.isKind(row.get(first)));
    rows.addAll(sheet.rows());
    for (List<Written> row : rows) {
      requireColumns(headings, row);
      reader.requireTie(row, first, headings.indexOf(FormRow.LABEL));
    }
    rows.forEach(row -> report.attempt(() -> reader.row(headings, row)));
    report.stopOnErrors();
    return reader.result();
  }

  /** Where commas aren't its separator, Excel opens the whole form in its first column. */
  private static void requireColumns(List<Name> headings, List<Written> row) {
    Written last = row.get(row.size() - 1);
    if (headings.get(headings.size() - 1).typed().endsWith(";")
        && last.text().matches(".*;.*[^;].*")) {
      throw last.error(
          "your spreadsheet had the whole form in one column, so it isn't clear what this answers",
          "Select that column, and use Text to Columns with commas. Or fill in results.html.");
    }
  }

  /** Nothing else in another game's results is worth a message. */
  private void requireTie(List<Written> row, int kind, int label) {
    if (row.size() > Math.max(kind, label)
        && Typing.key(row.get(kind).text()).equals(ResultsSheet.GAME)
        && !isForce(row.get(kind))
        && !Name.of(row.get(label).text()).equals(Name.of(form.tie()))) {
      Written tie = row.get(label);
      throw tie.error(
          ANOTHERS + ": " + tie.text() + ", and not " + form.tie(),
          RIGHT_FORM
              + "\nIf you have only corrected that game, and these results still hold, delete this row.");
    }
  }

  private boolean isForce(Written cell) {
    return form.handsOn().forces().containsKey(Name.of(cell.text()));
  }

  private boolean isKind(Written cell) {
    return KINDS.contains(Typing.key(cell.text())) || isForce(cell);
  }

  private void row(List<Name> headings, List<Written> cells) {
    FormRow row = FormRow.of(headings, cells);
    Written kind = row.take(FormRow.FORCE);
    Written label = row.take(FormRow.LABEL);
    Name force = Name.of(kind.text());
    Name key = Name.of(CellText.plain(label.text()), label.span());
    if (!seen.add(force + " " + key)) {
      throw label.error(
          (label.text().isEmpty() ? kind : label).text() + " is here twice",
          "Keep one row for it.");
    } else if (form.handsOn().forces().containsKey(force)
        && (!KINDS.contains(force.key())
            || !row.cells().getOrDefault(FormRow.GOES_ON, kind).text().isEmpty())) {
      FieldedUnit unit = Survivors.unit(form, force, key);
      new UnitRow(form, report).read(unit, label, row).ifPresent(pick -> survivors.put(unit, pick));
    } else {
      answer(kind, key, row);
    }
  }

  private void answer(Written kind, Name key, FormRow row) {
    String word = Typing.key(kind.text());
    Written about = row.take(FormRow.UNIT);
    Written value = word.equals(ResultsSheet.GAME) ? about : row.take(FormRow.VALUE);
    Optional<Name> side = Side.called(key.typed(), sides);
    if (word.equals(ResultsSheet.SCORE) && side.isPresent()) {
      score(side.get(), about, value);
    } else if (word.equals(ResultsSheet.OPTION) && form.handsOn().options().containsKey(key)) {
      if (!value.text().isEmpty()) {
        Workbook.requireSound(value.text(), value.span());
        options.put(key, new Written(CellText.plain(value.text()), value.span()));
      }
    } else if (word.equals(ResultsSheet.WINNER) && key.key().isEmpty()) {
      winner = value;
    } else if (word.equals(ResultsSheet.NEXT) && key.key().isEmpty()) {
      choice = new Written(CellText.plain(value.text()), value.span());
    } else if (!word.equals(ResultsSheet.GAME)) {
      throw kind.error(
          "this game has nothing called " + (kind.text() + " " + key.typed()).strip(),
          "Keep the first two columns as Muster wrote them, and check that this is the right game's form.");
    }
    FormRow.requireEmpty(
        row.cells().values(), "Move it to the column headed " + ResultsSheet.VALUE + ".");
  }

  private void score(Name side, Written about, Written value) {
    if (CellText.whole(about.text()).isPresent() && !about.text().equals(sides.get(side))) {
      FormRow.requireEmpty(
          List.of(about), "Move it to the column headed " + ResultsSheet.VALUE + ".");
    } else if (value.text().isEmpty()) {
      unscored.put(side, value.span());
    } else if (scores.containsKey(side)) {
      throw value.error(sides.get(side) + " has two scores", "Keep one row for it.");
    } else {
      scores.put(
          side,
          CellText.whole(value.text())
              .orElseThrow(
                  () ->
                      value.error(
                          "a score can't be " + value.text(),
                          "Give a whole number, in plain digits.")));
    }
  }

  private GameResult result() {
    Map<Name, List<Pick>> forces = new LinkedHashMap<>();
    form.handsOn()
        .forces()
        .forEach(
            (later, force) ->
                forces.put(
                    later,
                    form.game().units(force).stream()
                        .flatMap(unit -> Stream.ofNullable(survivors.get(unit)))
                        .toList()));
    return new GameResult(options, forces, scores, winner(), choice, winner.span());
  }

  private @Nullable Name winner() {
    boolean all = form.isWonOnPoints() && scores.size() == sides.size();
    Name ahead = all ? Standings.highest(scores) : null;
    for (Name side : sides.keySet()) {
      if (form.isWonOnPoints() && !scores.isEmpty() && !scores.containsKey(side)) {
        report.warning(
            "results",
            unscored.getOrDefault(side, winner.span()),
            "there is no score for " + sides.get(side) + ", so none is counted",
            "If they scored nothing, write 0.");
      }
    }
    if (winner.text().isEmpty()) {
      return ahead;
    }
    String typed = CellText.plain(winner.text());
    Name named =
        Side.called(typed, form.winners())
            .or(() -> sideOfPlayer(typed))
            .or(
                () ->
                    Optional.of(Episode.DRAW)
                        .filter(draw -> Typing.key(typed).matches("(a_)?(draw|tie)|none|nobody")))
            .orElseThrow(
                () ->
                    winner.error(
                        "the winner can't be " + typed,
                        "Write one of: " + String.join(", ", form.winners().values()) + "."));
    if (ahead != null && !ahead.equals(named)) {
      report.warning(
          "results",
          winner.span(),
          "the result is taken to be " + typed + ", although the scores say otherwise",
          "To go by the scores, leave this empty.");
    }
    return named;
  }

  private Optional<Name> sideOfPlayer(String typed) {
    return form.game().recipe().hosting().players().stream()
        .filter(player -> player.name().equalsIgnoreCase(typed))
        .map(player -> player.sideIn(form.game().scenario()))
        .filter(sides::containsKey)
        .findFirst();
  }
}
