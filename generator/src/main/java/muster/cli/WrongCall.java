package muster.cli;

/** A command line that can't be understood. */
final class WrongCall extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String hint;

  WrongCall(String message, String hint) {
    super(message, null, false, false);
    this.hint = hint;
  }

  String hint() {
    return hint;
  }
}
