package muster.layout;

/**
 * The print settings that sheets are laid out for.
 *
 * @param accent a colour as 0xRRGGBB; one too light to read is darkened
 */
public record Look(Paper paper, int accent, boolean lowInk, boolean largePrint) {
  public static final int DEFAULT_ACCENT = 0x1F3A5F;

  public static Look on(Paper paper) {
    return new Look(paper, DEFAULT_ACCENT, false, false);
  }
}
