package muster.game.campaign;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.scenario.model.Name;
import muster.scenario.model.Written;

/** The cells of one row of a results form that are still to be read, by heading. */
record FormRow(Map<Name, Written> cells) {
  static final Name FORCE = Name.of("force");
  static final Name LABEL = Name.of("label");
  static final Name UNIT = Name.of("unit");
  static final Name NAME = Name.of("name");
  static final Name GOES_ON = Name.of("goes_on");
  static final Name VALUE = Name.of(ResultsSheet.VALUE);

  /** Without any column of notes. */
  static FormRow of(List<Name> headings, List<Written> cells) {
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

    return new FormRow(row);
  }

  Written take(Name heading) {
    return Objects.requireNonNull(cells.remove(heading));
  }

  static void requireEmpty(Collection<Written> cells, String hint) {
    for (Written cell : cells) {
      if (!cell.text().isEmpty()) {
        throw cell.error(cell.text() + " is in a column that this row doesn't use", hint);
      }
    }
  }
}
