package muster.page.layout.text;

import java.text.Normalizer;
import java.util.Set;
import muster.page.Face;
import muster.page.Mark;
import muster.page.Metrics;
import muster.page.markup.LayoutException;
import muster.source.Typing;

/** Turns what was typed or pasted into what is printed, and knows where a line may break. */
public final class Characters {
  static final char NO_BREAK_SPACE = '\u00A0';
  static final char NO_BREAK_HYPHEN = '\u2011';
  static final char MAY_BREAK = '\u200B';
  static final char SOFT_HYPHEN = '\u00AD';

  /** Stands in the text for tick boxes or a blank. */
  static final char OBJECT = '\uFFFC';

  private static final String SIGNS = "+-−–×=<>≥≤";
  private static final Set<String> UNITS =
      Set.of(
          "cm", "mm", "m", "km", "in", "inch", "inches", "ft", "feet", "yd", "yards", "pt", "pts",
          "points", "VP", "CP");

  private Characters() {}

  /** With accents composed, ligatures undone, odd spaces made plain and invisible marks gone. */
  public static String cleaned(String typed) {
    boolean plain = true;
    for (int i = 0; i < typed.length() && plain; i++) {
      plain = typed.charAt(i) >= ' ' && typed.charAt(i) < 0x7F;
    }
    if (plain) {
      return typed;
    }
    StringBuilder text = new StringBuilder();
    String composed = Normalizer.normalize(typed, Normalizer.Form.NFC);
    for (int i = 0; i < composed.length(); ) {
      int c = composed.codePointAt(i);
      i += Character.charCount(c);
      if (c == NO_BREAK_SPACE || c == 0x202F || c == 0x2007) {
        text.append(NO_BREAK_SPACE);
      } else if (Character.isWhitespace(c) || c == 0x85) {
        text.append(' ');
      } else if (c >= 0xFB00 && c <= 0xFB06) {
        text.append(Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC));
      } else if (Typing.isSymbolBullet(c)) {
        text.append('•');
      } else if (c == 0x2010) {
        text.append('-');
      } else if (c == MAY_BREAK || c == SOFT_HYPHEN || !isInvisible(c)) {
        text.appendCodePoint(c);
      }
    }
    return text.toString();
  }

  private static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return type == Character.FORMAT
        || type == Character.CONTROL
        || c == OBJECT
        || (c >= 0xFE00 && c <= 0xFE0F);
  }

  /** Cleaned text once its breaks are settled. */
  public static String printed(String cleaned) {
    return cleaned
        .replace(NO_BREAK_SPACE, ' ')
        .replace(NO_BREAK_HYPHEN, '-')
        .replace("\u200B", "")
        .replace("\u00AD", "");
  }

  /** The width of printed text at a size of one point. */
  public static double width(String text, Face face, Metrics metrics) {
    double width = 0;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      // Latin, Greek, Cyrillic, punctuation, symbols, Chinese and Japanese all pass by.
      if (c >= 0x590 && (c < 0x1D00 || c >= 0xA800)) {
        Scripts.requireSettable(c);
      }
      double advance = metrics.advance(face, c);
      if (advance < 0) {
        throw LayoutException.glyph(
            c,
            "no font has the character ",
            "Add a TrueType font that has it, as in look: {extra_fonts: [MyFont.ttf]}, or use another character.");
      }
      width += advance;
    }
    for (int i = text.indexOf("--"); i >= 0; i = text.indexOf("--", i + 2)) {
      width += Mark.Text.HYPHEN_GAP;
    }
    return width;
  }

  /** Whether the space at an index is inside something like 15 cm, D6 + 1 or --seed 7. */
  static boolean binds(CharSequence text, int space) {
    if (space == 0 || space + 1 >= text.length()) {
      return false;
    }
    int word = space;
    while (word > 0 && Character.isLetter(text.charAt(word - 1))) {
      word--;
    }
    if (word >= 2
        && word < space
        && text.charAt(word - 1) == '-'
        && text.charAt(word - 2) == '-'
        && (word == 2 || text.charAt(word - 3) == ' ')) {
      return true;
    }
    char before = text.charAt(space - 1);
    char after = text.charAt(space + 1);
    if (!Character.isDigit(before)) {
      return Character.isDigit(after) && SIGNS.indexOf(before) >= 0;
    }
    int end = space + 1;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return SIGNS.indexOf(after) >= 0
        || after == '%'
        || UNITS.contains(text.subSequence(space + 1, end).toString());
  }

  /** Whether a line may break before an index although there is no space. */
  static boolean breaksBefore(CharSequence text, int index) {
    char before = text.charAt(index - 1);
    char here = text.charAt(index);
    if (before == MAY_BREAK || before == SOFT_HYPHEN || (before == OBJECT && here == OBJECT)) {
      return true;
    }
    if (isWide(here) || isWide(before)) {
      return Character.isLetter(here) && "「『（(".indexOf(before) < 0;
    }
    return "-–—/".indexOf(before) >= 0
        && index > 2
        && index + 1 < text.length()
        && Character.isLetter(text.charAt(index - 3))
        && Character.isLetter(text.charAt(index - 2))
        && Character.isLetter(here)
        && Character.isLetter(text.charAt(index + 1));
  }

  /** Chinese and Japanese, which have no spaces. */
  private static boolean isWide(char c) {
    return c >= 0x3000 && c <= 0x9FFF;
  }
}
