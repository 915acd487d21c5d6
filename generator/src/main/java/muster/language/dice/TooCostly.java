package muster.language.dice;

/** An exact answer would take too long, or turns on something that only rolling can settle. */
public final class TooCostly extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public TooCostly() {
    super(null, null, false, false);
  }

  /** Gives up if the condition holds. */
  public static void throwIf(boolean condition) {
    if (condition) {
      throw new TooCostly();
    }
  }
}
