package muster.source;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;

/** Turns a file's bytes into the text that its author saw on the screen. */
public final class Decoding {
  private Decoding() {}

  /**
   * Reads UTF-8, UTF-16 or Windows-1252, with any line ends. Odd spaces become plain ones,
   * ligatures their letters, and invisible marks go.
   *
   * @throws InputException if the file is too big, or isn't text
   */
  public static SourceFile decode(String name, byte[] bytes, Report report) {
    Limit.FILE_BYTES.check(bytes.length, Span.named(name), "Split it into several files.");
    refuseDocuments(name, bytes);
    Charset charset = charset(bytes);
    boolean guessed = false;
    String raw;
    try {
      raw = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      guessed = charset.equals(StandardCharsets.UTF_8) && !starts(bytes, "\u00ef\u00bb\u00bf");
      raw = new String(bytes, guessed ? Charset.forName("windows-1252") : charset);
    }
    if (raw.indexOf('\0') >= 0) {
      throw new InputException(
          Span.named(name), "this isn't a text file", "Save it as plain text, in UTF-8.");
    }
    SourceFile file = new SourceFile(name, unfenced(cleaned(raw)));
    inspect(file, guessed, report);
    return file;
  }

  /**
   * The text of a file that Muster wrote and an editor may have saved again, with nothing tidied.
   */
  public static String verbatim(byte[] bytes) {
    String text = new String(bytes, charset(bytes));
    return text.startsWith("\ufeff") ? text.substring(1) : text;
  }

  /** Whether a character has no place in text. */
  public static boolean isUnprintable(int c) {
    return (Character.isISOControl(c) && c != '\n' && c != '\t')
        || Character.getType(c) == Character.SURROGATE
        || c == 0xFFFE
        || c == 0xFFFF;
  }

  private static void refuseDocuments(String name, byte[] bytes) {
    if (starts(bytes, "PK\3\4") || starts(bytes, "\u00d0\u00cf\21") || starts(bytes, "{\\rtf")) {
      throw new InputException(
          Span.named(name),
          "this is a word processor's or spreadsheet's own file, not plain text",
          "Use Save As, and choose plain text for a scenario or CSV for a spreadsheet.");
    }
    if (starts(bytes, "%PDF-")) {
      throw new InputException(
          Span.named(name), "this is a PDF, not a text file", "Give the file that you typed.");
    }
  }

  private static Charset charset(byte[] bytes) {
    if (starts(bytes, "\u00ff\u00fe\0\0") || starts(bytes, "\0\0\u00fe\u00ff")) {
      return Charset.forName("UTF-32");
    }
    if (starts(bytes, "\u00ff\u00fe") || starts(bytes, "\u00fe\u00ff")) {
      return StandardCharsets.UTF_16;
    }
    if (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
      return bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
    }
    return StandardCharsets.UTF_8;
  }

  private static boolean starts(byte[] bytes, String mark) {
    int length = Math.min(bytes.length, mark.length());
    return new String(bytes, 0, length, StandardCharsets.ISO_8859_1).equals(mark);
  }

  private static String cleaned(String raw) {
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
      } else if (Character.isSpaceChar(c) || c == 0x0B || c == 0x85) {
        text.append(' ');
      } else if (c >= 0xFB00 && c <= 0xFB06) {
        text.append(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC));
      } else if (!isInvisible(c)) {
        text.append(c);
      }
    }
    return ascii ? text.toString() : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Text copied from a forum or a chat may come between Markdown's fences. Their lines stay. */
  private static String unfenced(String text) {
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

  private static void inspect(SourceFile file, boolean guessed, Report report) {
    String text = file.text();
    boolean warned = false;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      if (c == 0xFFFD || isUnprintable(c)) {
        throw new InputException(
            file.span(i, i + 1),
            c == 0xFFFD
                ? "a character here was damaged when the file was saved"
                : String.format(Locale.ROOT, "there is an unprintable character here (U+%04X)", c),
            "Delete it, type what was meant, and save the file as UTF-8.");
      }
      if (guessed && c > 0x7F && !warned) {
        warned = true;
        report.warning(
            "encoding",
            file.span(i, i + 1),
            "this file isn't UTF-8, so it was read as Western European (Windows-1252)",
            "If this character looks wrong, save the file as UTF-8.");
      }
    }
  }
}
