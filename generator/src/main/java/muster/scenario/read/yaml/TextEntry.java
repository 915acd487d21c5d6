package muster.scenario.read.yaml;

import java.util.ArrayList;
import java.util.List;
import muster.source.Report;
import muster.source.SourceFile;

/** A key with its value as they were typed, from the start of the key's line to its last line. */
public record TextEntry(String file, Node.Pair pair, int start, int end) {
  /** The outermost entries of a text whose keys each start a line. Empty for any other text. */
  public static List<TextEntry> in(String text) {
    List<TextEntry> entries = new ArrayList<>();
    Node root = YamlFile.read(new SourceFile("", text), new Report()).orElse(null);
    if (root instanceof Node.Pairs top && !top.flow()) {
      List<Node.Pair> pairs = top.pairs();
      for (int i = 0; i < pairs.size(); i++) {
        int start = lineStart(pairs.get(i));
        int end = i + 1 < pairs.size() ? lineStart(pairs.get(i + 1)) : text.length();
        // Blank lines, and comments at the margin, go with what follows.
        int last = text.lastIndexOf('\n', end - 2) + 1;
        while (last > start && text.substring(last, end).matches("(#.*| *)\n?")) {
          end = last;
          last = text.lastIndexOf('\n', end - 2) + 1;
        }
        entries.add(new TextEntry(text, pairs.get(i), start, end));
      }
    }
    return entries;
  }

  public String key() {
    return pair.name();
  }

  public String text() {
    return file.substring(start, end);
  }

  /** The same key over other lines, indented as its own are. */
  public String over(String body) {
    String head = isBlock() ? file.substring(start, bodyStart()) : pair.key().text() + ":\n";
    return head + indented(body, isBlock() ? indent() : 2);
  }

  /** Its keys or items at the margin, each starting a line even if they were typed in brackets. */
  public String body() {
    if (isBlock()) {
      return file.substring(bodyStart(), end).replaceAll("(?m)^ {0," + indent() + "}", "");
    }
    List<Integer> starts = new ArrayList<>();
    if (pair.value() instanceof Node.Pairs keyed) {
      keyed.pairs().forEach(member -> starts.add(withQuote(member.key())));
    } else {
      pair.value().parts().forEach(item -> starts.add(withQuote(item)));
    }
    starts.add(pair.value().span().end() - 1);
    StringBuilder body = new StringBuilder();
    for (int i = 1; i < starts.size(); i++) {
      String member = file.substring(starts.get(i - 1), starts.get(i)).strip();
      body.append(pair.value() instanceof Node.Items ? "- " : "");
      body.append(member.replaceFirst(",( *#.*)?$", "$1")).append('\n');
    }
    return body.toString();
  }

  /** As a list's lines, though a lone item may have been typed without its hyphen. */
  public String items() {
    if (pair.value() instanceof Node.Items) {
      return body();
    }
    String item = isBlock() ? body() : text().substring(text().indexOf(':') + 1).strip();
    return "- " + indented(item, 2).substring(2);
  }

  /** Whether its value is an alias, or otherwise not typed under its key. */
  public boolean isElsewhere() {
    int at = pair.value().span().start();
    return at < start || at >= end || text().matches("(?s)[^\n]*: +&.*");
  }

  private boolean isBlock() {
    return (pair.value() instanceof Node.Pairs keyed && !keyed.flow())
        || (pair.value() instanceof Node.Items list && !list.flow());
  }

  private int bodyStart() {
    return file.indexOf('\n', start) + 1;
  }

  private int indent() {
    String line = pair.value().span().lineText();
    return line.length() - line.stripLeading().length();
  }

  private int withQuote(Node node) {
    int at = node.span().start();
    return node instanceof Node.Scalar typed && !typed.plain() ? at - 1 : at;
  }

  private static int lineStart(Node.Pair pair) {
    return pair.key().span().file().lineStart(pair.key().span().start());
  }

  private static String indented(String lines, int by) {
    return lines.indent(by).replaceAll("(?m)^ {" + by + "}$", "");
  }
}
