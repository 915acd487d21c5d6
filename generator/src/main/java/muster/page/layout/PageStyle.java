package muster.page.layout;

import muster.page.Design;
import muster.page.Paper;

/**
 * The print settings that sheets are laid out for.
 *
 * @param accent a colour as 0xRRGGBB; one too light to read is darkened
 */
public record PageStyle(
    Paper paper, int accent, boolean lowInk, boolean largePrint, boolean duplex, Design design) {
  public static final int DEFAULT_ACCENT = 0x1F3A5F;

  public static PageStyle on(Paper paper) {
    return new PageStyle(paper, DEFAULT_ACCENT, false, false, false, Design.PLAIN);
  }

  double smallestType() {
    return largePrint ? 11 : 8;
  }
}
