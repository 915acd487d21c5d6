package muster.source;

import java.util.List;
import java.util.stream.Collectors;

/** Problems in what a user gave us. Any other exception is a bug of ours. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<Diagnostic> diagnostics;

  public InputException(List<Diagnostic> diagnostics) {
    super(null, null, false, false);
    this.diagnostics = List.copyOf(diagnostics);
  }

  public InputException(Span span, String message, String hint) {
    this(List.of(Diagnostic.error(span, message, hint)));
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The same problems, each with a further line of hint. */
  public InputException hinting(String more) {
    return new InputException(diagnostics.stream().map(problem -> problem.hinting(more)).toList());
  }

  /** The same problems, each of which may speak of these keys or flags. */
  public InputException mentioning(List<? extends Mention> mentions) {
    return new InputException(
        diagnostics.stream().map(problem -> problem.mentioning(mentions)).toList());
  }

  @Override
  public String getMessage() {
    return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
  }
}
