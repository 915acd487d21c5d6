package muster.source;

import java.util.List;

/** A stretch of a user's file, as offsets in chars. */
public record Span(SourceFile file, int start, int end) {
  /** For a problem that lies in no file. */
  public static final Span NOWHERE = named("");

  /** A place known by name alone, such as a file that can't be read or a flag. */
  public static Span named(String name) {
    return new Span(new SourceFile(name, ""), 0, 0);
  }

  /** Counted from 1. */
  public int line() {
    int line = 1;
    String text = file.text();
    for (int at = text.indexOf('\n'); at >= 0 && at < start; at = text.indexOf('\n', at + 1)) {
      line++;
    }
    return line;
  }

  /** Counted from 1. */
  public int column() {
    return 1 + file.text().codePointCount(file.lineStart(start), start);
  }

  /** The whole line on which this starts. */
  public String lineText() {
    return file.text().substring(file.lineStart(start), file.lineEnd(start));
  }

  /** Whether it is in the host's facts of a saved game. */
  public boolean isSaved() {
    return file.origin() == Origin.SAVED;
  }

  /** Whether it is a saved game's army that shared the scenario's names. */
  public boolean isMergedArmy() {
    return file.origin() == Origin.SAVED_MERGED;
  }

  public String text() {
    return file.text().substring(start, end);
  }

  /** From the start of this to the end of {@code last}. */
  public Span to(Span last) {
    return file.span(start, Math.max(end, last.end));
  }

  /**
   * The place of part of a value that was read from here. Quotes, escapes and indents make the
   * value differ from the file, so the part is found by its words; failing that, this is the place.
   */
  public Span within(String value, int from, int to) {
    int first = Math.min(from, value.length());
    if (value.length() == end - start) {
      return file.span(start + first, start + Math.min(to, value.length()));
    }
    String part = value.substring(first, Math.max(first, Math.min(to, value.length())));
    if (part.isEmpty()) {
      return this;
    }
    String written = text();
    int found = written.indexOf(part);
    for (int at = value.indexOf(part); found >= 0 && at < first; at = value.indexOf(part, at + 1)) {
      found = written.indexOf(part, found + 1);
    }
    return found < 0 ? this : file.span(start + found, start + found + part.length());
  }

  /** {@code file:line:column}, or the name alone where there is no text to point into. */
  @Override
  public String toString() {
    return file.text().isEmpty() ? file.name() : file.name() + ":" + line() + ":" + column();
  }

  /** An error at this place, to throw: its cause, and how to mend it. */
  public InputException error(String message, String hint) {
    return new InputException(this, message, hint);
  }

  public InputException error(String message, Hint hint) {
    return new InputException(List.of(Diagnostic.error(this, message, hint)));
  }
}
