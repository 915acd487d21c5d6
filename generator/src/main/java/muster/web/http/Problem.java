package muster.web.http;

import java.util.List;
import muster.source.Diagnostic;
import muster.source.Span;

/** A diagnostic as a page shows it. {@code place} and {@code line} are empty if it has none. */
public record Problem(String severity, String message, String hint, String place, String line) {
  private static final int LONGEST_LINE = 200;

  public static Problem of(Diagnostic diagnostic) {
    Span span = diagnostic.span();
    boolean inFile = !span.file().text().isEmpty() && diagnostic.origin().hasLines();
    String line = inFile ? span.lineText().strip() : "";
    return new Problem(
        diagnostic.severity().word(),
        diagnostic.message(),
        diagnostic.hint(),
        inFile ? span.file().name() + ", line " + span.line() : "",
        line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line);
  }

  /** Its cause alone. */
  public static Problem brief(Diagnostic diagnostic) {
    return new Problem(diagnostic.severity().word(), diagnostic.message(), "", "", "");
  }

  public static List<Problem> all(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(Problem::of).toList();
  }
}
