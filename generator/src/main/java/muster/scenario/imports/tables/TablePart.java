package muster.scenario.imports.tables;

import java.util.Map;
import java.util.regex.Matcher;
import muster.source.Typing;

/** What a line of text is to a table. */
sealed interface TablePart {
  TypedLine line();

  /** Whether it could be a table's title: a short line that is no sentence, or part of one. */
  default boolean isTitle() {
    String words = line().words();
    boolean runsOn =
        line().startsSmall() && !line().apart() && !TableDice.STATED.matcher(words).lookingAt();
    return this instanceof Words
        && (line().isHeading()
            || (words.length() < 60 && !runsOn && !words.matches("#\\w+|.*[.,;]")));
  }

  /** Whether it is a title that ends with its dice in brackets. */
  default boolean isTitleWithDice() {
    return isTitle() && line().words().endsWith(")") && !dice().isEmpty();
  }

  /** The first dice that it names, or nothing. */
  default String dice() {
    Matcher stated = TableDice.STATED.matcher(Typing.plain(line().words()));
    return stated.find() ? stated.group() : "";
  }

  /** A row. A {@code pasted} one starts with what may be scores, and has no columns. */
  record Scored(TypedLine line, FoundTable.Row row, boolean pasted) implements TablePart {}

  /** The headings of columns, with any dice that they name. */
  record Headings(TypedLine line, String dice) implements TablePart {}

  /** More of the row above, by heading, in a line whose cell for the scores is empty. */
  record Continued(TypedLine line, Map<String, String> cells) implements TablePart {}

  /** A title, a remark, or the rest of a pasted row. */
  record Words(TypedLine line) implements TablePart {
    /** Without dice that stand by themselves. Empty if it only heads the columns. */
    String title() {
      String dice = "(?:roll )?(?:" + TableDice.STATED.pattern() + ")";
      String words =
          line.words()
              .replaceAll("^#+|\\*", "")
              .strip()
              .replaceAll(
                  "(?i)\\( *" + dice + " *\\)|^" + dice + "(?! for| per| to)|" + dice + ":?$", "")
              .replaceAll("^[\\s:–-]+|[\\s:–,-]+$", "");
      return words.matches("(?i)((results?|roll|score|dice)\\W*)*") ? "" : words;
    }
  }
}
