package muster.page.layout.text;

import muster.page.markup.LayoutException;

/** The writing that sheets can't set, since they put one glyph after another from left to right. */
final class Scripts {
  private static final String FIX = "Spell it in Latin letters, or use a picture.";

  /**
   * The first and last characters of the scripts whose letters join, stack or change places. Java's
   * own list of scripts differs from one version to the next.
   */
  private static final int[][] SHAPED = {
    {0x0900, 0x0DFF}, // Devanagari to Sinhala
    {0x0F00, 0x109F}, // Tibetan and Myanmar
    {0x1100, 0x11FF}, // Hangul letters that made no syllable
    {0x1700, 0x18AF}, // The Philippine scripts, Khmer and Mongolian
    {0x1900, 0x194F}, // Limbu
    {0x1A00, 0x1AAF}, // Buginese and Tai Tham
    {0x1B00, 0x1C4F}, // Balinese to Lepcha
    {0x1CD0, 0x1CFF}, // Vedic signs
    {0xA800, 0xAAFF}, // Syloti Nagri to Tai Viet
    {0xABC0, 0xABFF}, // Meetei Mayek
    {0xD7B0, 0xD7FF}, // Old Hangul letters
    {0x11000, 0x11FFF}, // Brahmi and its kin
    {0x16F00, 0x16F9F}, // Miao
  };

  private Scripts() {}

  /** Refuses a character that would print wrongly in any font. */
  static void requireSettable(int c) {
    byte direction = Character.getDirectionality(c);
    if (direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
        || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC) {
      throw LayoutException.glyph(c, "sheets can't set right-to-left writing such as ", FIX);
    }
    if (needsShaping(c)) {
      throw LayoutException.glyph(
          c, "sheets can't set writing whose letters join, stack or change places, such as ", FIX);
    }
  }

  /** Digits, punctuation and signs stand alone in any script, as Thai and Lao letters do. */
  private static boolean needsShaping(int c) {
    if (c >= 0x0E00 && c <= 0x0EFF) {
      // The vowel am is a letter that brings a mark with it.
      return isMark(c) || c == 0x0E33 || c == 0x0EB3;
    }
    for (int[] range : SHAPED) {
      if (c >= range[0] && c <= range[1]) {
        return Character.isLetter(c) || isMark(c);
      }
    }
    return false;
  }

  private static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }
}
