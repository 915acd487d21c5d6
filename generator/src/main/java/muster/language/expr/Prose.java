package muster.language.expr;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * An author's Markdown with {@code ${…}} placeholders. There is one more run of words than there
 * are slots, and they alternate, starting with words.
 */
public record Prose(
    String typed, List<String> words, List<Expr> slots, Span span, @Nullable Value literal) {
  /** Its {@code literal} is the number, distance or blank that it spells, if it does. */
  public Prose(String typed, List<String> words, List<Expr> slots, Span span) {
    this(
        typed,
        words,
        slots,
        span,
        slots.isEmpty() ? Literals.parse(words.get(0)).orElse(null) : null);
  }

  /** Prose with a value for each slot. */
  public record Filled(List<String> words, List<Value> values, Span span) {
    static Filled joining(List<Value> values, Span span) {
      return new Filled(Collections.nCopies(values.size() + 1, ""), List.copyOf(values), span);
    }

    public Value.Text text() {
      StringBuilder text = new StringBuilder(words.get(0));
      for (int i = 0; i < values.size(); i++) {
        text.append(values.get(i).shown()).append(words.get(i + 1));
        Limit.TEXT.check(text.length(), span, "Use less text.");
      }
      return new Value.Text(text.toString().strip(), this, "");
    }
  }

  /** Reads prose, adding every fault in it to the report. A backslash escapes a placeholder. */
  public static Prose parse(String typed, Span span, Report report) {
    List<String> words = new ArrayList<>();
    List<Expr> slots = new ArrayList<>();
    StringBuilder run = new StringBuilder();
    int at = 0;
    for (int open = typed.indexOf("${"); open >= 0; open = typed.indexOf("${", at)) {
      int close = typed.indexOf('}', open);
      if (open > at && typed.charAt(open - 1) == '\\') {
        run.append(typed, at, open - 1).append("${");
        at = open + 2;
      } else if (close < 0) {
        report.error(
            span.within(typed, open, open + 2),
            "this placeholder is never closed",
            "End it with }. To print ${ itself, write \\${.");
        break;
      } else {
        words.add(run.append(typed, at, open).toString());
        run.setLength(0);
        slots.add(
            slot(typed.substring(open + 2, close), span.within(typed, open + 2, close), report));
        at = close + 1;
      }
    }
    words.add(run.append(typed, at, typed.length()).toString());
    return new Prose(typed, List.copyOf(words), List.copyOf(slots), span);
  }

  private static Expr slot(String text, Span span, Report report) {
    try {
      return Parser.parse(text, span);
    } catch (InputException e) {
      report.addAll(e.diagnostics());
      return new Expr.Broken(span);
    }
  }

  /** The placeholders of some prose, any of which may be absent. */
  public static Stream<Expr> slots(@Nullable Prose... all) {
    return Stream.of(all).filter(Objects::nonNull).flatMap(prose -> prose.slots.stream());
  }

  /** With each placeholder changed. */
  public Prose map(UnaryOperator<Expr> change) {
    return new Prose(typed, words, slots.stream().map(change).toList(), span);
  }

  /** Whether it is one placeholder and nothing else, and so gives that value itself. */
  public boolean isOneSlot() {
    return slots.size() == 1 && words.get(0).isBlank() && words.get(1).isBlank();
  }

  /** What it gives with its slots so filled: a lone slot's value, a number, a distance, or text. */
  public Value filledWith(List<Value> values) {
    if (isOneSlot()) {
      return values.get(0);
    }
    return literal != null ? literal : new Filled(words, values, span).text();
  }
}
