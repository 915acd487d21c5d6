package muster.language.dice;

/** A budget of work. It counts steps, not time, so every machine gives up at the same point. */
public final class Effort {
  private static final int MOST_OUTCOMES = 100_000;
  private static final long MOST_BITS = 200_000_000;

  private long left;

  public Effort(long steps) {
    left = steps;
  }

  public long left() {
    return left;
  }

  public void spend(long steps) {
    left -= steps;
    TooCostly.throwIf(left < 0);
  }

  /** Spends steps of arithmetic on weights of this many bits. */
  void spend(long steps, long bits) {
    spend(steps + steps * bits / 2048);
  }

  /** Refuses a distribution that would crowd a small heap. */
  static void hold(long outcomes, long bits) {
    TooCostly.throwIf(outcomes > MOST_OUTCOMES || outcomes * bits > MOST_BITS);
  }
}
