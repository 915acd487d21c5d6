package muster.source;

/**
 * The text of one file that a user wrote, or of one flag.
 *
 * @param name what messages call it
 * @param text its content, with {@code \n} between lines
 */
public record SourceFile(String name, String text, Origin origin) {
  public SourceFile(String name, String text) {
    this(name, text, Origin.FILE);
  }

  /** The stretch from {@code start} up to {@code end}, both offsets in chars. */
  public Span span(int start, int end) {
    int from = Math.max(0, Math.min(start, text.length()));
    return new Span(this, from, Math.max(from, Math.min(end, text.length())));
  }

  /** All of it, for a short input such as an expression on the command line. */
  public Span whole() {
    return span(0, text.length());
  }

  /** Where the line starts that holds an offset. */
  public int lineStart(int at) {
    return text.lastIndexOf('\n', at - 1) + 1;
  }

  /** Where it ends, before its line break. */
  public int lineEnd(int at) {
    int end = text.indexOf('\n', at);
    return end < 0 ? text.length() : end;
  }

  @Override
  public String toString() {
    return name;
  }
}
