package muster.source;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import muster.plumbing.Json;

/**
 * One problem in a user's input: its place, its cause and its fix. Its words are only for showing:
 * whatever code needs to know of it is data.
 *
 * @param code for a warning, the word by which an author accepts it; empty for an error
 * @param subject for a warning, the user's own names or words that it is about
 * @param mentions the keys and flags that its message or its hint may speak of
 */
public record Diagnostic(
    Severity severity,
    String code,
    Span span,
    String message,
    Hint advice,
    String subject,
    List<Mention> mentions,
    Secrecy secrecy) {
  /**
   * Every kind of warning, by the word that accepts it. Stored files may accept one that is gone.
   */
  public static final List<String> CODES =
      List.of(
          "always",
          "anchor",
          "cargo",
          "colon",
          "comment",
          "count",
          "date",
          "dice",
          "distance",
          "empty",
          "empty-force",
          "encoding",
          "font",
          "game",
          "given",
          "heading",
          "import",
          "indent",
          "list",
          "near",
          "nested",
          "no-hold",
          "pace",
          "placeholder",
          "price",
          "quotes",
          "results",
          "scale",
          "secret",
          "seed",
          "shelf",
          "terrain",
          "map",
          "total",
          "unprinted",
          "unreachable",
          "unused",
          "victory",
          "word",
          "wording");

  private static final int WIDEST_EXCERPT = 120;

  /** An error stops the job; a warning doesn't. */
  public enum Severity {
    ERROR,
    WARNING;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Diagnostic error(Span span, String message, String hint) {
    return error(span, message, Hint.of(hint));
  }

  public static Diagnostic error(Span span, String message, Hint hint) {
    return new Diagnostic(
        Severity.ERROR, "", span, message, hint, "", List.of(), Secrecy.UMPIRE_ONLY);
  }

  public static Diagnostic warning(String code, Span span, String message, String hint) {
    return warning(code, span, message, Hint.of(hint));
  }

  public static Diagnostic warning(String code, Span span, String message, Hint hint) {
    return error(span, message, hint).asWarning(code);
  }

  public String hint() {
    return advice.words();
  }

  /** The changes that the hint offers, any one of which may be made. */
  public List<Fix> fixes() {
    return advice.fixes();
  }

  public Origin origin() {
    return span.file().origin();
  }

  public Diagnostic asError() {
    return new Diagnostic(Severity.ERROR, "", span, message, advice, "", mentions, secrecy);
  }

  public Diagnostic asWarning(String word) {
    return new Diagnostic(
        Severity.WARNING, word, span, message, advice, span.text(), mentions, secrecy);
  }

  public Diagnostic at(Span place) {
    return new Diagnostic(severity, code, place, message, advice, subject, mentions, secrecy);
  }

  /** This, with some words before its message. */
  public Diagnostic prefixed(String words) {
    return new Diagnostic(
        severity, code, span, words + message, advice, subject, mentions, secrecy);
  }

  /** This, about something other than the text at its place. */
  public Diagnostic about(String other) {
    return new Diagnostic(severity, code, span, message, advice, other, mentions, secrecy);
  }

  /** This with another hint in place of its own. */
  public Diagnostic advising(Hint other) {
    return new Diagnostic(severity, code, span, message, other, subject, mentions, secrecy);
  }

  /** This with a further line of hint. */
  public Diagnostic hinting(String more) {
    return hinting(Hint.of(more));
  }

  public Diagnostic hinting(Hint more) {
    Hint both = advice.then("\n").then(more);
    return advising(new Hint(both.words().strip(), both.fixes()));
  }

  public Diagnostic mentioning(List<? extends Mention> more) {
    List<Mention> all = Stream.concat(mentions.stream(), more.stream()).distinct().toList();
    return new Diagnostic(severity, code, span, message, advice, subject, all, secrecy);
  }

  /** This, for anyone to see if it gives nothing away, and otherwise for the umpire. */
  public Diagnostic publicIf(boolean harmless) {
    Secrecy who = harmless ? Secrecy.PUBLIC : Secrecy.UMPIRE_ONLY;
    return new Diagnostic(severity, code, span, message, advice, subject, mentions, who);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** As editors want it. Lines and columns count from 1, and are left out if it has no line. */
  public static Json json(Diagnostic problem) {
    return place(problem.span)
        .with("severity", problem.severity.word())
        .with("code", problem.code)
        .with("message", problem.message)
        .with("hint", problem.hint())
        .with("fixes", Json.list(problem.fixes().stream().map(Fix::json)));
  }

  static Json.Fields place(Span span) {
    Json.Fields json = Json.fields().with("file", span.file().name());
    if (!span.file().text().isEmpty()) {
      Span end = span.file().span(span.end(), span.end());
      json.with("line", span.line()).with("column", span.column());
      json.with("end_line", end.line()).with("end_column", end.column());
    }
    return json;
  }

  /** The message as a terminal shows it, with the line and a mark under the place. */
  @Override
  public String toString() {
    String place = span.file().name().isEmpty() ? "muster" : span.toString();
    StringBuilder out = new StringBuilder(place + ": " + severity.word() + ": " + message);
    if (!code.isEmpty()) {
      out.append(" [").append(code).append(']');
    }
    if (!span.file().text().isEmpty()) {
      out.append(excerpt());
    }
    hint().lines().forEach(line -> out.append("\n  ").append(line));
    return out.toString().replaceAll("[\\p{Cc}&&[^\n]]", " ");
  }

  private String excerpt() {
    int[] line = span.lineText().codePoints().toArray();
    int column = span.column() - 1;
    int from = column < WIDEST_EXCERPT - 20 ? 0 : column - WIDEST_EXCERPT / 2;
    int to = Math.min(line.length, from + WIDEST_EXCERPT);
    int marks = Math.max(1, Math.min(span.end() - span.start(), to - column));
    String shown = new String(line, from, to - from);
    String under = " ".repeat(column - from) + "^".repeat(marks);
    return String.format(Locale.ROOT, "\n%5d | %s\n      | %s", span.line(), shown, under);
  }
}
