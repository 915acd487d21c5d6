package muster.source;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.stream.Stream;

/** Turns a file's bytes into text, and refuses a file that isn't text. */
public final class Decoding {
  /** What Excel and old versions of Notepad save. */
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  private record Decoded(String text, Charset charset) {}

  private Decoding() {}

  /**
   * The text that a file's author saw on the screen: decoded, then {@linkplain PastedText tidied}.
   *
   * @throws InputException if the file is too big, or isn't text
   */
  public static SourceFile decode(String name, byte[] bytes, Report report) {
    Limit.FILE_BYTES.check(bytes.length, Span.named(name), "Split it into several files.");
    Decoded decoded = read(bytes);
    refuseOtherKinds(decoded.text, Span.named(name));
    SourceFile file = new SourceFile(name, PastedText.tidied(decoded.text));
    inspect(file, decoded.charset.equals(WINDOWS), report);
    return file;
  }

  /** With nothing tidied, for a file that Muster wrote and an editor may have saved again. */
  public static String verbatim(byte[] bytes) {
    return read(bytes).text;
  }

  /** Whether a character has no place in text. */
  public static boolean isUnprintable(int c) {
    return (Character.isISOControl(c) && c != '\n' && c != '\t')
        || Character.getType(c) == Character.SURROGATE
        || c == 0xFFFE
        || c == 0xFFFF;
  }

  private static Decoded read(byte[] bytes) {
    // The library looks at all of its buffer but the last few bytes.
    try (var in =
        new SmartEncodingInputStream(new ByteArrayInputStream(bytes), bytes.length + 8, WINDOWS)) {
      return new Decoded(new String(in.readAllBytes(), in.getEncoding()), in.getEncoding());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void refuseOtherKinds(String text, Span file) {
    if (Stream.of("PK\3\4", "ÐÏ\21", "{\\rtf").anyMatch(text::startsWith)) {
      throw file.error(
          "this is a word processor's or spreadsheet's own file, not plain text",
          "Use Save As, and choose plain text for a scenario or CSV for a spreadsheet.");
    } else if (text.startsWith("%PDF-")) {
      throw file.error("this is a PDF, not a text file", "Give the file that you typed.");
    } else if (text.indexOf('\0') >= 0) {
      throw file.error(
          "this isn't a text file that Muster can read", "Save it as plain text, in UTF-8.");
    }
  }

  private static void inspect(SourceFile file, boolean windows, Report report) {
    String text = file.text();
    boolean warned = false;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      if (c == 0xFFFD || isUnprintable(c)) {
        String message =
            c == 0xFFFD
                ? "a character here was damaged when the file was saved"
                : "there is an unprintable character here (U+%04X)".formatted(c);
        throw file.span(i, i + 1)
            .error(message, "Delete it, type what was meant, and save the file as UTF-8.");
      }
      if (windows && c > 0x7F && !warned) {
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
