package muster.cli;

import muster.source.Diagnostic;
import muster.source.Span;

/** A command line that can't be understood. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final transient Diagnostic problem;

  UsageException(String message, String hint) {
    super(message, null, false, false);
    this.problem = Diagnostic.error(Span.NOWHERE, message, hint);
  }
}
