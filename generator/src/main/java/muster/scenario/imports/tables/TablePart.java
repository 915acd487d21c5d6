package muster.scenario.imports.tables;

import java.util.Map;

/** What a line of text is to a table. */
sealed interface TablePart {
  TypedLine line();

  /** A row. A {@code pasted} one starts with what may be scores, and has no columns. */
  record Scored(TypedLine line, FoundTable.Row row, boolean pasted) implements TablePart {}

  /** The headings of columns, with any dice that they name. */
  record Headings(TypedLine line, String dice) implements TablePart {}

  /** More of the row above, by heading, in a line whose cell for the scores is empty. */
  record Continued(TypedLine line, Map<String, String> cells) implements TablePart {}

  /** A title, a remark, or the rest of a pasted row. */
  record Words(TypedLine line) implements TablePart {}
}
