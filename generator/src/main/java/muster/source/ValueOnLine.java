package muster.source;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.plumbing.Quoting;

/**
 * The YAML value around a place, as far as its own line shows.
 *
 * @param quote the mark that it is in; a bar for a block of text, or a space for none
 * @param bracketed whether it is inside brackets or braces
 */
record ValueOnLine(Span span, char quote, boolean bracketed) {
  private static final Pattern BETWEEN = Pattern.compile("(?:[ ,\\[\\]{}]|[-:](?= |$))*");
  private static final Pattern QUOTED =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"?|'(?:''|[^'])*+'?");
  private static final Pattern PLAIN = Pattern.compile(".+?(?= *(?:: |:$| #|$))");
  private static final Pattern IN_BRACKETS =
      Pattern.compile("(?:\\([^()]*\\)|.)+?(?= *(?:: |:$| #|[,\\]}]|$))");
  private static final int LONGEST_LINE = 600;

  static ValueOnLine around(Span part) {
    String line = part.lineText();
    int start = part.file().lineStart(part.start());
    if (line.length() > LONGEST_LINE || isInBlock(part.file().text(), start)) {
      return new ValueOnLine(part, '|', false);
    }
    // A line of a bracket that was opened above ends with a comma, or closes it.
    boolean bracketed = line.matches("[^\\[{]*[\\]}],? *|[^\\[{]*: [^\\[{]*, *");
    for (int at = 0; at < line.length(); ) {
      String between = match(BETWEEN, line, at);
      bracketed |= between.contains("[") || between.contains("{");
      at += between.length();
      String quoted = match(QUOTED, line, at);
      String value = quoted.isEmpty() ? match(bracketed ? IN_BRACKETS : PLAIN, line, at) : quoted;
      int end = at + Math.max(1, value.length());
      if (start + at <= part.start() && part.end() <= start + end) {
        char quote = quoted.isEmpty() ? ' ' : quoted.charAt(0);
        return new ValueOnLine(part.file().span(start + at, start + end), quote, bracketed);
      }
      at = end;
    }
    return new ValueOnLine(part, '|', false);
  }

  /** Text as it must be typed to be part of this value. */
  String escaped(String text) {
    return quote == '\''
        ? text.replace("'", "''")
        : quote == '"' ? text.replace("\"", "\\\"") : text;
  }

  /** The whole value with a part retyped, and in quotes if it now needs them. */
  String with(Span part, String typed) {
    String text = span.file().text();
    String whole =
        text.substring(span.start(), part.start()) + typed + text.substring(part.end(), span.end());
    boolean unsafe =
        whole.matches("[`'\"*&!|>%@\\[{].*") || (bracketed && whole.matches(".*[\\[\\]{}].*"));
    return quote == ' ' && unsafe ? Quoting.yaml(whole) : whole;
  }

  /** Whether a line that holds this one ends in YAML's mark for a block of text. */
  private static boolean isInBlock(String text, int lineStart) {
    List<String> above = text.substring(0, lineStart).lines().toList();
    int indent = indentOf(text.substring(lineStart));
    for (int i = above.size() - 1; i >= 0 && indent > 0; i--) {
      String line = above.get(i);
      if (!line.isBlank() && indentOf(line) < indent) {
        if (line.matches(".*[:-] +[|>][-+\\d]* *")) {
          return true;
        }
        indent = indentOf(line);
      }
    }
    return false;
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static String match(Pattern pattern, String line, int at) {
    Matcher found = pattern.matcher(line).region(at, line.length());
    return found.lookingAt() ? found.group() : "";
  }
}
