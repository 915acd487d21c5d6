package muster.scenario.imports.tables;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import muster.language.dice.Scores;

/**
 * One dice table, as its source has it.
 *
 * @param id what other tables of the source call it
 * @param dice empty if the source doesn't say
 * @param note prose; may be empty
 */
record FoundTable(String id, String title, String dice, String note, List<Row> rows) {
  /**
   * A row.
   *
   * @param cells prose by heading; one with no heading is the whole result
   * @param more further rolls that it calls for
   */
  record Row(Scores scores, Map<String, String> cells, List<Further> more) {
    String words() {
      return cells.values().stream()
          .filter(cell -> !cell.isEmpty())
          .collect(Collectors.joining(", "));
    }

    /** With more words at the end of a cell. */
    Row continued(String heading, String prose) {
      Map<String, String> longer = new LinkedHashMap<>(cells);
      longer.merge(heading, prose, (start, rest) -> (start + " " + rest).strip());
      return new Row(scores, longer, more);
    }
  }

  /**
   * So many rolls on another table, which must all differ or needn't.
   *
   * @param id that table's
   * @param title that table's, for a source whose tables have lost their ids; may be empty
   * @param dice empty for that table's own
   */
  record Further(String id, String title, int times, boolean different, String dice) {}
}
