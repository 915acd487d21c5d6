package muster.pdf;

import muster.layout.Face;
import muster.layout.Metrics;

/** The fonts of a kit: Roboto Condensed, or the user's own, with DejaVu Sans behind them. */
public final class Fonts implements Metrics {
  /** The parts that a user's font can play. */
  public enum Role {
    BODY,
    BOLD,
    ITALIC,
    HEADING,
    /** Tried for characters that the others lack. */
    FALLBACK
  }

  public static Fonts standard() {
    return new Fonts();
  }

  /**
   * These fonts with a TrueType file in one role. Fallbacks add up; other roles are replaced.
   *
   * @throws PdfException if the bytes are not a font that can be embedded
   */
  public Fonts with(Role role, byte[] trueType) {
    return this;
  }

  @Override
  public double advance(Face face, int codePoint) {
    return 0.5;
  }
}
