package muster.game.campaign;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import muster.language.expr.Literals;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.host.Pick;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitTypes;
import muster.source.Report;
import muster.source.Typing;
import muster.source.workbook.Workbook;

/** Reads what a results form says of one unit. */
record UnitRow(ResultsSheet form, Report report) {
  /** Nothing for a unit that doesn't go on. */
  Optional<Pick> read(FieldedUnit unit, Written label, FormRow row) {
    Written type = row.take(FormRow.UNIT);
    if (!type.text().isEmpty()
        && !Name.of(CellText.plain(type.text())).equals(Name.of(unit.type()))
        && !Name.of(type.text()).equals(Name.of(unit.key()))
        && !CellText.isSpoilt(type.text(), unit.type())) {
      throw type.error(
          "%s: in this one, %s is %s".formatted(ResultsReader.ANOTHERS, unit.label(), unit.type()),
          ResultsReader.RIGHT_FORM);
    }
    Map<String, String> asked = form.figures(unit);
    if (!asked.containsKey(ResultsSheet.VALUE)) {
      FormRow.requireEmpty(
          List.of(row.take(FormRow.VALUE)), "Move it under the right heading, or take it out.");
    }
    Written goesOn = row.take(FormRow.GOES_ON);
    if (!Literals.truth(goesOn.text())
        .orElseThrow(
            () ->
                goesOn.error(
                    "whether " + unit.label() + " goes on isn't clear", "Write yes or no."))) {
      return Optional.empty();
    }
    String name = kept(row.take(FormRow.NAME), unit.name()).text();
    Map<Name, Written> figures = new LinkedHashMap<>();
    asked.forEach(
        (heading, was) -> {
          Written cell =
              Objects.requireNonNullElse(
                  row.cells().remove(Name.of(heading)), new Written("", label.span()));
          figures.put(Name.of(heading, cell.span()), figure(cell, was, unit, heading));
        });
    row.cells().values().removeIf(cell -> cell.text().isEmpty());
    row.cells().forEach((heading, cell) -> figures.put(heading, kept(cell, "")));
    Pick pick = Survivors.pick(form.game(), unit, name, figures, label.span());
    pick.lost().forEach((track, lost) -> inspectDamage(unit, track, lost, pick.lost().size() == 1));
    return Optional.of(pick);
  }

  /** A unit with an {@code only} track may be taken to be destroyed once that is full. */
  private void inspectDamage(FieldedUnit unit, Name track, Written lost, boolean only) {
    int crossed = UnitTypes.count(lost, unit.label() + " " + track + " lost");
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

  private Written figure(Written cell, String was, FieldedUnit unit, String heading) {
    String what = unit.label() + " " + heading;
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
    } else if (typed.startsWith("-") && Typing.key(heading).equals("cargo")) {
      throw cell.error(what + " can't be " + cell.text(), "Give 0 or more.");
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
}
