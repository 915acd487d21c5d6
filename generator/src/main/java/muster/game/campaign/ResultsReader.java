package muster.game.campaign;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.Seating;
import muster.language.expr.Literals;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Side;
import muster.scenario.model.Written;
import muster.scenario.model.host.Episode;
import muster.scenario.model.host.Pick;
import muster.scenario.read.csv.Spreadsheet;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitTypes;
import muster.source.Fixes;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.Typing;
import muster.source.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/** Reads a results form as a spreadsheet saved it. No cell that was filled in is passed over. */
public final class ResultsReader {
  private static final Name FORCE = Name.of("force");
  private static final Name LABEL = Name.of("label");
  private static final Name UNIT = Name.of("unit");
  private static final Name NAME = Name.of("name");
  private static final Name GOES_ON = Name.of("goes_on");
  private static final Name VALUE = Name.of(ResultsSheet.VALUE);
  private static final Set<String> KINDS =
      Set.of(
          ResultsSheet.SCORE,
          ResultsSheet.OPTION,
          ResultsSheet.WINNER,
          ResultsSheet.NEXT,
          ResultsSheet.GAME);
  private static final String ANOTHERS = "these are the results of another game";
  private static final String RIGHT_FORM =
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
    if (sheet == null || !headings.containsAll(List.of(FORCE, LABEL, UNIT, NAME, GOES_ON))) {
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
    int first = headings.indexOf(FORCE);
    rows.removeIf(row -> row.size() <= Math.max(first, 1) || !reader.isKind(row.get(first)));
    rows.addAll(sheet.rows());
    for (List<Written> row : rows) {
      requireColumns(headings, row);
      reader.requireTie(row, first, headings.indexOf(LABEL));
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
    Map<Name, Written> row = new LinkedHashMap<>();
    for (int i = 0; i < Math.max(headings.size(), cells.size()); i++) {
      Written cell = i < cells.size() ? cells.get(i) : new Written("", cells.get(0).span());
      Name heading = i < headings.size() ? headings.get(i) : Name.of("");
      if ((heading.key().isEmpty() || row.putIfAbsent(heading, cell) != null)
          && !cell.text().isEmpty()) {
        throw cell.error(
            "this cell has no heading of its own",
            "Move it under the right one. For remarks, add a column headed Notes.");
      }
    }
    row.keySet().removeIf(heading -> heading.key().matches("notes?|comments?"));
    row.putIfAbsent(VALUE, new Written("", cells.get(0).span()));
    Written kind = take(row, FORCE);
    Written label = take(row, LABEL);
    Name force = Name.of(kind.text());
    Name key = Name.of(CellText.plain(label.text()), label.span());
    if (!seen.add(force + " " + key)) {
      throw label.error(
          (label.text().isEmpty() ? kind : label).text() + " is here twice",
          "Keep one row for it.");
    } else if (form.handsOn().forces().containsKey(force)
        && (!KINDS.contains(force.key()) || !row.getOrDefault(GOES_ON, kind).text().isEmpty())) {
      unit(Survivors.unit(form, force, key), label, row);
    } else {
      answer(kind, key, row);
    }
  }

  private void answer(Written kind, Name key, Map<Name, Written> row) {
    String word = Typing.key(kind.text());
    Written about = take(row, UNIT);
    Written value = word.equals(ResultsSheet.GAME) ? about : take(row, VALUE);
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
    requireEmpty(row.values(), "Move it to the column headed " + ResultsSheet.VALUE + ".");
  }

  private void score(Name side, Written about, Written value) {
    if (CellText.whole(about.text()).isPresent() && !about.text().equals(sides.get(side))) {
      requireEmpty(List.of(about), "Move it to the column headed " + ResultsSheet.VALUE + ".");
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

  private static void requireEmpty(Collection<Written> cells, String hint) {
    for (Written cell : cells) {
      if (!cell.text().isEmpty()) {
        throw cell.error(cell.text() + " is in a column that this row doesn't use", hint);
      }
    }
  }

  private void unit(FieldedUnit unit, Written label, Map<Name, Written> row) {
    Written type = take(row, UNIT);
    if (!type.text().isEmpty()
        && !Name.of(CellText.plain(type.text())).equals(Name.of(unit.type()))
        && !Name.of(type.text()).equals(Name.of(unit.key()))
        && !CellText.isSpoilt(type.text(), unit.type())) {
      throw type.error(
          "%s: in this one, %s is %s".formatted(ANOTHERS, unit.label(), unit.type()), RIGHT_FORM);
    }
    requireEmpty(List.of(take(row, VALUE)), "Move it under the right heading, or take it out.");
    Written goesOn = take(row, GOES_ON);
    if (!Literals.truth(goesOn.text())
        .orElseThrow(
            () ->
                goesOn.error(
                    "whether " + unit.label() + " goes on isn't clear", "Write yes or no."))) {
      return;
    }
    String name = kept(take(row, NAME), unit.name()).text();
    Map<Name, Written> figures = new LinkedHashMap<>();
    form.figures(unit)
        .forEach(
            (heading, was) -> {
              Written cell =
                  Objects.requireNonNullElse(
                      row.remove(Name.of(heading)), new Written("", label.span()));
              figures.put(
                  Name.of(heading, cell.span()), figure(cell, was, unit.label() + " " + heading));
            });
    row.values().removeIf(cell -> cell.text().isEmpty());
    row.forEach((heading, cell) -> figures.put(heading, kept(cell, "")));
    Pick pick = Survivors.pick(form.game(), unit, name, figures, label.span());
    pick.lost().forEach((track, lost) -> inspectDamage(unit, track, lost, pick.lost().size() == 1));
    survivors.put(unit, pick);
  }

  /** A unit with an {@code only} track may be taken to be destroyed once that is full. */
  private void inspectDamage(FieldedUnit unit, Name track, Written lost, boolean only) {
    int crossed = UnitTypes.count(lost, track + " lost");
    double boxes =
        unit.entry().get(track.key()) instanceof Value.Num known
            ? known.amount().toDouble()
            : Double.POSITIVE_INFINITY;
    if (crossed > boxes) {
      String has = unit.entry().text(track.key());
      throw lost.error(
          "%s has %s %s, so it can't have lost %s".formatted(unit.label(), has, track, crossed),
          "Give " + has + " or less. If it was destroyed, write no under Goes on.");
    } else if (only && crossed == boxes && crossed > unit.lost(track)) {
      report.warning(
          "results",
          lost.span(),
          unit.label() + " has every box crossed, and still goes on",
          "If it was destroyed, write no under Goes on.");
    }
  }

  private Written figure(Written cell, String was, String what) {
    boolean number = Literals.parse(was).orElse(null) instanceof Value.Num;
    if (!number || cell.text().isEmpty()) {
      return kept(cell, was);
    }
    String typed =
        CellText.whole(cell.text())
            .filter(whole -> !cell.text().contains("+"))
            .map(String::valueOf)
            .orElse(CellText.plain(cell.text()).replaceFirst("^(-?\\d+),(\\d\\d?)$", "$1.$2"));
    if (!(Literals.parse(typed).orElse(null) instanceof Value.Num)) {
      throw cell.error(what + " can't be " + cell.text(), "Give a number, in plain digits.");
    }
    return new Written(typed, cell.span());
  }

  /** What the form had, if the cell is empty or a spreadsheet has spoilt it. */
  private Written kept(Written cell, String was) {
    boolean spoilt = CellText.isSpoilt(cell.text(), was);
    if (spoilt) {
      report.warning(
          "results",
          cell.span(),
          "a spreadsheet seems to have changed %s to %s, so it stays %s"
              .formatted(was, cell.text(), was),
          "If you meant the change, make it in results.html.");
    } else if (!cell.text().equals(was)) {
      Workbook.requireSound(cell.text(), cell.span());
    }
    return new Written(
        spoilt || cell.text().isEmpty() ? was : CellText.plain(cell.text()), cell.span());
  }

  private static Written take(Map<Name, Written> row, Name heading) {
    return Objects.requireNonNull(row.remove(heading));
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
    return Seating.of(form.game()).stream()
        .filter(seat -> seat.name().equalsIgnoreCase(typed))
        .flatMap(seat -> Side.called(seat.side().key(), sides).stream())
        .findFirst();
  }
}
