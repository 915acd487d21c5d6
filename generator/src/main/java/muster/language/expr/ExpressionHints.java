package muster.language.expr;

import java.util.List;
import muster.source.Hint;
import muster.source.InputException;
import muster.source.Span;
import muster.source.Typing;

/** What people type from habit that isn't an expression, or isn't the one that they mean. */
final class ExpressionHints {
  /** Refuses text that would be read, but wrongly. */
  static void refuseMisreads(String typed, Span span) {
    String text = Typing.plain(typed).strip();
    int dash = text.indexOf('-');
    if (dash > 0 && Cursor.isDigit(text.charAt(0)) && text.matches("\\d{1,9} ?- ?\\d{1,9}")) {
      String range = text.substring(0, dash).strip() + " to " + text.substring(dash + 1).strip();
      throw span.error(
          text + " could be a range or a subtraction",
          "For one number at random write pick("
              + range
              + "), for all of them "
              + range
              + ", and for words {text: "
              + text
              + "}.");
    }
  }

  /** A fault in reading the text, with a better hint if it has a familiar look. */
  static InputException explained(InputException fault, String typed) {
    String text = Typing.plain(typed).strip();
    String hint;
    if (text.length() > 80) {
      return fault;
    } else if (text.matches("\\d+:\\d+.*")) {
      hint = "For words, write {text: '" + text + "'}.";
    } else if (text.matches(".*\\w \\d+\\+")) {
      String score = text.replaceFirst(".* (\\d+)\\+", "$1");
      hint =
          "For a total of that or more, write >= "
              + score
              + ". To count the dice that score it, write count "
              + score
              + "+.";
    } else if (text.matches("(?i)(\\d+|\\d*d\\d+) (?!rounded|keep|count|reroll)\\p{L}[\\p{L} ]+")) {
      String[] parts = text.split(" ", 2);
      hint =
          "In a force, write {unit: "
              + parts[1]
              + ", count: "
              + parts[0]
              + "}. For words, write {text: "
              + text
              + "}.";
    } else {
      return fault;
    }
    return new InputException(List.of(fault.diagnostics().get(0).advising(Hint.of(hint))));
  }
}
