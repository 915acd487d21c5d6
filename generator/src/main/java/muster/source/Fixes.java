package muster.source;

import java.util.List;
import muster.plumbing.Quoting;

/** Hints that show a line as it should have been typed. */
public final class Fixes {
  private static final int WIDEST = 200;

  private Fixes() {}

  /** The advice, and under it the line with {@code span} changed to {@code mended}. */
  public static Hint showing(String advice, Span span, String mended) {
    String text = span.file().text();
    int from = span.file().lineStart(span.start());
    int to = span.file().lineEnd(span.end());
    String before = text.substring(Math.max(from, span.start() - WIDEST), span.start());
    String after = text.substring(span.end(), Math.min(to, span.end() + WIDEST));
    String words =
        mended.length() > 2 * WIDEST || mended.indexOf('\n') >= 0
            ? advice + "."
            : advice + ":\n  " + (before + mended + after).stripTrailing();
    return new Hint(words, List.of(new Fix(span, mended, true)));
  }

  /** As {@link #showing}, for part of a YAML value, which gains any quotes that it then needs. */
  public static Hint replacing(String advice, Span part, String text) {
    ValueOnLine value = ValueOnLine.around(part);
    return showing(advice, value.span(), value.with(part, value.escaped(text)));
  }

  /** The same, with the part kept between two more pieces of text. */
  public static Hint wrapping(String advice, Span part, String before, String after) {
    ValueOnLine value = ValueOnLine.around(part);
    String typed = value.escaped(before) + part.text() + value.escaped(after);
    return showing(advice, value.span(), value.with(part, typed));
  }

  /** Advice to put a stretch in quotes. */
  public static Hint quoting(Span span) {
    return quoting("Put it in quotes", span);
  }

  public static Hint quoting(String advice, Span span) {
    return showing(advice, span, Quoting.yaml(span.text()));
  }

  /** From a place to the end of its line, without the spaces there. */
  public static Span restOfLine(SourceFile file, int start) {
    String rest = file.text().substring(start, file.lineEnd(start));
    return file.span(start, start + rest.stripTrailing().length());
  }

  /** A user's words, short enough for a message. */
  public static String brief(String text) {
    String line = text.lines().findFirst().orElse("");
    return line.length() <= 40 && line.length() == text.length()
        ? text
        : line.substring(0, Math.min(line.length(), 40)) + "…";
  }
}
