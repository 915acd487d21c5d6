package muster.scenario.read.yaml;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.source.InputException;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;

/**
 * Changes one value in a text, and leaves every other character as it was typed. A path has keys,
 * and the places of items counted from 0. A new value must fit on one line.
 */
public record YamlEdit(String text) {
  /** As the last step of a path, it starts a list with the value. */
  public static final String ITEM = "-";

  private static final Pattern ALIAS = Pattern.compile("[\"']? *:\\s*(\\*[^\\s,\\]}]+)");
  private static final Pattern COMMA = Pattern.compile("(?:\\s|#.*)*+(, *)");

  public Node root() {
    return YamlFile.read(new SourceFile("", text), new Report()).orElseThrow(YamlEdit::refusal);
  }

  /** What is typed under a key or in a list, unless it is only borrowed there with an alias. */
  public static Optional<Node> under(Node parent, String step) {
    if (parent instanceof Node.Items list) {
      int at = Integer.parseInt(step);
      int after = at == 0 ? list.span().start() : list.items().get(at - 1).span().start();
      return Optional.of(list.items().get(at))
          .filter(item -> item.span().start() > Math.max(after, list.span().start()));
    }
    return pair(parent, step)
        .filter(pair -> pair.value().span().start() >= pair.key().span().end())
        .map(Node.Pair::value);
  }

  /** With this value at a path, and with any keys that lead to it. */
  public YamlEdit set(List<String> path, String value) {
    Node parent = root();
    for (int i = 0; ; i++) {
      Node next = under(parent, path.get(i)).orElse(null);
      Node.Pair pair = pair(parent, path.get(i)).orElse(null);
      List<String> rest = path.subList(i + 1, path.size());
      if (next != null && next.isEmpty() && pair != null) {
        int column = column(start(pair.key()));
        return isFlow(parent) || rest.isEmpty()
            ? splice(start(pair.key()), end(next), inline(path.subList(i, path.size()), value))
            : lines(lineEnd(end(next)), column + 2, nested(rest, value));
      } else if (next != null && rest.isEmpty()) {
        return splice(start(next), end(next), value);
      } else if (next != null) {
        parent = next;
      } else if (pair != null && rest.isEmpty()) {
        return splice(alias(pair).start(1), alias(pair).end(1), value);
      } else if (pair != null || !(parent instanceof Node.Pairs)) {
        throw refusal();
      } else {
        List<String> keys = path.subList(i, path.size());
        return added(
            parent,
            isFlow(parent) ? inline(keys, value) : (i == 0 ? "\n" : "") + nested(keys, value));
      }
    }
  }

  /** With one more item in a list, which comes at this place. */
  public YamlEdit insert(List<String> path, int at, String value) {
    Node list = find(path);
    if (!(list instanceof Node.Items)) {
      throw refusal();
    } else if (at == list.items().size()) {
      return added(list, isFlow(list) ? value : "- " + value);
    }
    int next = start(under(list, "" + at).orElseThrow(YamlEdit::refusal));
    int hyphen = text.lastIndexOf('-', next - 1);
    return isFlow(list)
        ? splice(next, next, value + ", ")
        : splice(hyphen, hyphen, "- " + value + "\n" + " ".repeat(column(hyphen)));
  }

  /** Without the key or the item at a path, if it is there. */
  public YamlEdit remove(List<String> path) {
    Node parent = find(path.subList(0, path.size() - 1));
    String step = path.get(path.size() - 1);
    Node.Pair pair = pair(parent, step).orElse(null);
    if (pair == null && !(parent instanceof Node.Items)) {
      return this;
    }
    Node value = under(parent, step).orElseThrow(YamlEdit::refusal);
    int from = start(pair == null ? value : pair.key());
    if (isFlow(parent)) {
      Matcher comma = COMMA.matcher(text).region(end(value), text.length());
      String before = text.substring(0, from).stripTrailing();
      return comma.lookingAt()
          ? splice(comma.start(1), comma.end(1), "").splice(from, end(value), "")
          : splice(before.endsWith(",") ? before.length() - 1 : from, end(value), "");
    }
    int first = pair == null ? text.lastIndexOf('-', from - 1) : from;
    int last = Math.min(text.length(), blockEnd(end(value), column(first) + 1) + 1);
    int line = first - column(first);
    // The next key moves up to a hyphen that this one shared a line with.
    return text.substring(line, first).isBlank()
        ? splice(line, last, "")
        : splice(first, YamlLine.pastSpace(text, last, text.length()), "");
  }

  private Node find(List<String> path) {
    Node node = root();
    for (String step : path) {
      node = under(node, step).orElseThrow(YamlEdit::refusal);
    }
    return node;
  }

  /** One that {@code <<} brought in is typed elsewhere. */
  private static Optional<Node.Pair> pair(Node parent, String key) {
    return parent.pairs().stream()
        .filter(
            pair -> pair.name().equals(key) && pair.key().span().start() >= parent.span().start())
        .findFirst();
  }

  private YamlEdit added(Node parent, String member) {
    if (isFlow(parent)) {
      int close = end(parent) - 1;
      int last = parent.parts().stream().mapToInt(this::end).reduce(start(parent) + 1, Math::max);
      // An alias has no place of its own, so the last member may end later than it seems to.
      String tail =
          text.substring(last, close)
              .replaceFirst("(?s)(^|\\s)#.*", "")
              .replaceFirst("[\\s,]*$", "");
      int at = last + tail.length();
      return splice(at, at, (parent.parts().isEmpty() ? "" : ", ") + member);
    }
    int first = start(parent);
    if (text.charAt(first) == '&') {
      first = YamlLine.pastSpace(text, lineEnd(first), text.length());
    }
    int column = column(first);
    return lines(
        blockEnd(end(parent), parent instanceof Node.Items ? column + 1 : column), column, member);
  }

  /** The end of the last line, from this one on, of a run that is indented by so much or more. */
  private int blockEnd(int from, int indent) {
    int end = lineEnd(from);
    for (int at = end; at < text.length(); at = lineEnd(at + 1)) {
      String line = text.substring(at + 1, lineEnd(at + 1));
      if (!line.isBlank() && !line.strip().startsWith("#")) {
        if (line.length() - line.stripLeading().length() < indent) {
          break;
        }
        end = lineEnd(at + 1);
      }
    }
    return end;
  }

  private YamlEdit lines(int after, int indent, String lines) {
    return splice(after, after, "\n" + lines.indent(indent).stripTrailing());
  }

  private static String nested(List<String> keys, String value) {
    return keys.size() == 1
        ? keys.get(0) + (keys.get(0).equals(ITEM) ? " " : ": ") + value
        : keys.get(0) + ":\n" + nested(keys.subList(1, keys.size()), value).indent(2);
  }

  private static String inline(List<String> keys, String value) {
    List<String> rest = keys.subList(1, keys.size());
    return keys.get(0)
        + ": "
        + (rest.isEmpty()
            ? value
            : rest.equals(List.of(ITEM)) ? "[" + value + "]" : "{" + inline(rest, value) + "}");
  }

  private Matcher alias(Node.Pair pair) {
    Matcher alias = ALIAS.matcher(text).region(pair.key().span().end(), text.length());
    if (!alias.lookingAt()) {
      throw refusal();
    }
    return alias;
  }

  private static boolean isFlow(Node node) {
    return (node instanceof Node.Pairs keyed && keyed.flow())
        || (node instanceof Node.Items list && list.flow());
  }

  private int start(Node node) {
    return node.span().start() - (isQuoted(node) ? 1 : 0);
  }

  private int end(Node node) {
    return node.span().end() + (isQuoted(node) ? 1 : 0);
  }

  private boolean isQuoted(Node node) {
    return node instanceof Node.Scalar typed
        && !typed.plain()
        && "'\"".indexOf(text.charAt(node.span().start() - 1)) >= 0;
  }

  private int column(int at) {
    return at - text.lastIndexOf('\n', at - 1) - 1;
  }

  private int lineEnd(int at) {
    int end = text.indexOf('\n', at);
    return end < 0 ? text.length() : end;
  }

  private YamlEdit splice(int from, int to, String with) {
    return new YamlEdit(text.substring(0, from) + with + text.substring(to));
  }

  private static InputException refusal() {
    return Span.NOWHERE.error(
        "this part of the text is written in a way that drawing can't change",
        "Change it in the text instead.");
  }
}
