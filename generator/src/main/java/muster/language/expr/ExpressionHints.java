package muster.language.expr;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.source.Hint;
import muster.source.InputException;
import muster.source.Span;
import muster.source.Typing;

/** What people type from habit that isn't an expression, or isn't the one that they mean. */
final class ExpressionHints {
  private static final Pattern DASHED = Pattern.compile("(\\d{1,9}) ?- ?(\\d{1,9})");

  /** Refuses text that would be read, but wrongly. */
  static void refuseMisreads(String typed, Span span) {
    String text = Typing.plain(typed).strip();
    Matcher ends = DASHED.matcher(text);
    if (ends.matches()) {
      String range = ends.group(1) + " to " + ends.group(2);
      throw span.error(
          text + " could be a range or a subtraction",
          "For one number at random write pick(%s), for all of them %s, and for words {text: %s}."
              .formatted(range, range, text));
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
          "For a total of that or more, write >= %s. To count the dice that score it, write count %s+."
              .formatted(score, score);
    } else if (text.matches("(?i)(\\d+|\\d*d\\d+) (?!rounded|keep|count|reroll)\\p{L}[\\p{L} ]+")) {
      String[] parts = text.split(" ", 2);
      hint =
          "In a force, write {unit: %s, count: %s}. For words, write {text: %s}."
              .formatted(parts[1], parts[0], text);
    } else {
      return fault;
    }
    return new InputException(List.of(fault.diagnostics().get(0).advising(Hint.of(hint))));
  }
}
