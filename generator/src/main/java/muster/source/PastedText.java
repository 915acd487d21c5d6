package muster.source;

import java.text.Normalizer;

/** Takes out of a file what pasting puts in, and its author can't see. */
public final class PastedText {
  /**
   * With plain line ends and spaces, ligatures as their letters, Word's bullets as hyphens, and no
   * invisible marks.
   */
  public static String tidied(String raw) {
    String lines = raw.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    StringBuilder text = new StringBuilder(lines.length());
    boolean ascii = true;
    for (int i = 0; i < lines.length(); i++) {
      char c = lines.charAt(i);
      ascii &= c < 0x80;
      if (c >= ' ' && c < 0x7F) {
        text.append(c);
      } else if (c == '\n') {
        emptyIfBlank(text);
        text.append(c);
      } else if (Typing.isSymbolBullet(c) && text.substring(text.lastIndexOf("\n") + 1).isBlank()) {
        text.append('-');
      } else if (c == '\t' && i > 0 && Typing.isSymbolBullet(lines.charAt(i - 1))) {
        text.append(' ');
      } else if (Character.isSpaceChar(c) || c == 0x0B || c == 0x85) {
        text.append(' ');
      } else if (c >= 0xFB00 && c <= 0xFB06) {
        text.append(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC));
      } else if (!isInvisible(c)) {
        text.append(c);
      }
    }
    return unfenced(ascii ? text.toString() : Normalizer.normalize(text, Normalizer.Form.NFC));
  }

  /** Text copied from a forum or a chat may come between Markdown's fences. Their lines stay. */
  public static String unfenced(String text) {
    String body = text.stripTrailing();
    return body.startsWith("```") && body.endsWith("\n```")
        ? body.substring(body.indexOf('\n'), body.length() - 3)
        : text;
  }

  /** Spaces on a blank line can't be seen, but would set the indent of a YAML text below them. */
  private static void emptyIfBlank(StringBuilder text) {
    int end = text.length();
    while (end > 0 && (text.charAt(end - 1) == ' ' || text.charAt(end - 1) == '\t')) {
      end--;
    }
    if (end == 0 || text.charAt(end - 1) == '\n') {
      text.setLength(end);
    }
  }

  /** Page breaks, DOS's end mark, soft hyphens and the like. Some scripts need the two joiners. */
  private static boolean isInvisible(char c) {
    return c == '\f'
        || c == 0x1A
        || (Character.getType(c) == Character.FORMAT && c != 0x200C && c != 0x200D);
  }
}
