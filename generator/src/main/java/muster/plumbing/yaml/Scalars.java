package muster.plumbing.yaml;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import muster.plumbing.Quoting;

/** Writes one text on one line, with no more quoting than it needs to be read back. */
final class Scalars {
  /** No round bracket is among these, since the reader joins a list's items until one is closed. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "([\\p{L}\\p{N}]|-\\d)([\\p{L}\\p{N} _./+×%'’\"&!–-]*[\\p{L}\\p{N}.+%\"!’-])?");

  /** What reading a file would refuse or tidy away: odd spaces, invisible marks and ligatures. */
  static final Pattern FRAGILE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}\\uFB00-\\uFB06\\uFFFD-\\uFFFF&&[^ ]]");

  /** The reader refuses these even when they are escaped. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]");

  private Scalars() {}

  /** A character that has no place in text becomes a space. */
  static String written(String text) {
    boolean composed = Normalizer.isNormalized(text, Normalizer.Form.NFC);
    if (composed && !FRAGILE.matcher(text).find()) {
      return PLAIN.matcher(text).matches() ? text : Quoting.singly(text);
    }
    StringBuilder quoted = new StringBuilder("\"");
    for (char c : UNPRINTABLE.matcher(text).replaceAll(" ").toCharArray()) {
      if (c == '"' || c == '\\') {
        quoted.append('\\').append(c);
      } else if ((c >= ' ' && c < 0x7F) || (composed && c < 0xFB00 && Character.isLetter(c))) {
        quoted.append(c);
      } else {
        // The reader takes any other escape, even a line break's, for a slip in a Windows path.
        quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      }
    }
    return quoted.append('"').toString();
  }
}
