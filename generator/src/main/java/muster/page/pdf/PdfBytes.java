package muster.page.pdf;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.Deflater;

/** Collects a piece of a PDF's syntax. Every token that it writes whole ends with a space. */
final class PdfBytes {
  private static final ThreadLocal<Deflater> DEFLATER =
      ThreadLocal.withInitial(() -> new Deflater(Deflater.BEST_SPEED));

  private final StringBuilder text = new StringBuilder();

  int size() {
    return text.length();
  }

  void clear() {
    text.setLength(0);
  }

  /** Characters up to 255, each of which stands for a byte. */
  PdfBytes add(String latin) {
    text.append(latin);
    return this;
  }

  PdfBytes add(PdfBytes more) {
    text.append(more.text);
    return this;
  }

  PdfBytes whole(int number) {
    return fixed(number, 1);
  }

  PdfBytes reference(int object) {
    return whole(object).add("0 R ");
  }

  /** To a hundredth of a point, which is finer than any printer. */
  PdfBytes point(double x, double y) {
    return fixed(Math.round(x * 100), 100).fixed(Math.round(y * 100), 100);
  }

  /** To three decimal places. */
  PdfBytes number(double number) {
    return fixed(Math.round(number * 1000), 1000);
  }

  /** Two bytes of a string in round brackets. */
  void code(int code) {

    escaped(code >> 8);
    escaped(code & 255);
  }

  private void escaped(int one) {
    if (one == '(' || one == ')' || one == '\\' || one == '\r') {
      text.append('\\');
    }
    text.append((char) (one == '\r' ? 'r' : one));
  }

  private PdfBytes fixed(long scaled, int unit) {
    int size = (int) Math.min(Integer.MAX_VALUE, Math.abs(scaled));
    int rest = size % unit;
    if (scaled < 0) {
      text.append('-');
    }
    text.append(size / unit);
    if (rest > 0) {
      text.append('.');
    }
    for (; rest > 0; rest = rest * 10 % unit) {
      text.append((char) ('0' + rest * 10 / unit));
    }
    text.append(' ');
    return this;
  }

  byte[] plain() {
    return text.toString().getBytes(StandardCharsets.ISO_8859_1);
  }

  byte[] deflated() {
    return deflated(plain());
  }

  static byte[] deflated(byte[] plain) {
    Deflater deflater = DEFLATER.get();
    deflater.reset();
    deflater.setInput(plain);
    deflater.finish();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    byte[] some = new byte[plain.length / 2 + 64];
    while (!deflater.finished()) {
      packed.write(some, 0, deflater.deflate(some));
    }
    return packed.toByteArray();
  }

  /** Any text, as a string of a PDF. */
  static String text(String text) {
    boolean ascii = text.chars().allMatch(c -> c >= ' ' && c <= '~');
    return "<"
        + HexFormat.of()
            .formatHex(text.getBytes(ascii ? StandardCharsets.US_ASCII : StandardCharsets.UTF_16))
        + ">";
  }

  /** Numbers in square brackets. */
  static String array(double... numbers) {
    PdfBytes array = new PdfBytes().add("[");
    for (double number : numbers) {
      array.number(number);
    }
    return array.add("]").toString();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
