package muster.scenario.read.yaml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.scenario.read.yaml.Node.Faulty;
import muster.scenario.read.yaml.Node.Items;
import muster.scenario.read.yaml.Node.Pair;
import muster.scenario.read.yaml.Node.Pairs;
import muster.scenario.read.yaml.Node.Scalar;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.Limit;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Builds nodes from the YAML parser's events. Doing so here keeps the limits ahead of the memory
 * that they guard, and lets an alias name only what is complete, so that no node holds itself.
 */
final class Composer {
  /** An alias to long text costs as much as this many of its characters would as values. */
  private static final int CHARS_PER_NODE = 20;

  private record Anchor(Node node, int size, int height, Span mark) {}

  private final SourceFile file;
  private final String text;
  private final Limit longest;
  private final Report report;
  private final StreamReader reader;
  private final ParserImpl parser;
  private final Misreads misreads;
  private final int codePoints;
  private final Map<String, Anchor> anchors = new HashMap<>();
  private final Map<String, Anchor> unused = new LinkedHashMap<>();
  private final Deque<Integer> brackets = new ArrayDeque<>();
  private int size;
  private int deepest;
  private int reached;
  private int lastIndex;
  private int lastOffset;

  /** {@code text} is what is parsed: the file's, with some characters changed one for one. */
  Composer(SourceFile file, String text, Limit longest, Report report) {
    this.longest = longest;
    this.file = file;
    this.text = text;
    this.report = report;
    this.reader = new StreamReader(text);
    this.parser = new ParserImpl(reader, new LoaderOptions());
    this.misreads = new Misreads(file, report);
    this.codePoints = text.codePointCount(0, text.length());
  }

  /** The file's one document. Empty ones, as a closing {@code ---} makes, don't count. */
  Node document() {
    Node root = new Scalar("", true, file.span(0, 0));
    parser.getEvent();
    while (!parser.checkEvent(Event.ID.StreamEnd)) {
      int start = offset(parser.getEvent().getStartMark());
      Node next = node(0);
      parser.getEvent();
      if (root.isEmpty()) {
        root = next;
      } else if (!next.isEmpty()) {
        throw Fixes.restOfLine(file, start)
            .error(
                "a second document starts here, and a file holds only one",
                "Take out the line of --- or ... that parts them. Inside a text, indent it.");
      }
    }
    unused.values().forEach(anchor -> misreads.unusedAnchor(anchor.mark));
    misreads.hashKeys();
    return root;
  }

  /** Why the parser gave up, in the author's terms. */
  Diagnostic explain(RuntimeException failure, SyntaxHints hints) {
    if (failure instanceof NumberFormatException) {
      // The library's way to refuse an escape such as \UFFFFFFFF.
      return hints.badEscape(reached);
    }
    if (!(failure instanceof MarkedYAMLException e)) {
      int at = offset(reader.getMark());
      return hints.explain(new SyntaxHints.Stop("", at, at, reached, -1));
    }
    String reason = e.getContext() + ": " + e.getProblem();
    int at = e.getProblemMark() == null ? reached : offset(e.getProblemMark());
    int context = e.getContextMark() == null ? at : offset(e.getContextMark());
    int bracket = brackets.isEmpty() ? -1 : brackets.getLast();
    return hints.explain(new SyntaxHints.Stop(reason, at, context, reached, bracket));
  }

  private Node node(int depth) {
    NodeEvent event = (NodeEvent) parser.getEvent();
    Span span = file.span(offset(event.getStartMark()), offset(event.getEndMark()));
    reached = span.start();
    if (event instanceof AliasEvent) {
      return alias(event.getAnchor(), span, depth);
    }
    int sizeBefore = size;
    int deepestBefore = deepest;
    deepest = 0;
    grow(1, depth, span);
    Node node =
        event instanceof ScalarEvent scalar
            ? scalar(scalar, span)
            : collection((CollectionStartEvent) event, span, depth);
    String tag =
        event instanceof ScalarEvent scalar
            ? scalar.getTag()
            : ((CollectionStartEvent) event).getTag();
    if (tag != null) {
      node = misreads.tag(span);
    }
    if (event.getAnchor() != null) {
      Span mark = file.span(span.start(), span.start() + 1 + event.getAnchor().length());
      Anchor anchor = new Anchor(node, size - sizeBefore, deepest - depth, mark);
      anchors.put(event.getAnchor(), anchor);
      unused.put(event.getAnchor(), anchor);
    }
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private Node alias(String name, Span span, int depth) {
    Anchor anchor = anchors.get(name);
    if (anchor == null) {
      return misreads.unknownAlias(span);
    }
    unused.remove(name);
    grow(anchor.size, depth + anchor.height, span);
    return anchor.node;
  }

  private void grow(int nodes, int depth, Span span) {
    size += nodes;
    deepest = Math.max(deepest, depth);
    Limit.NODES.check(size, span, "Use fewer values, or fewer aliases of aliases.");
    Limit.NESTING.check(depth, span, "Give the inner parts names of their own.");
    report.checkErrorCount(span);
  }

  private Node scalar(ScalarEvent event, Span whole) {
    String value = event.getValue();
    longest.check(value.length(), whole, "Split it up.");
    size += value.length() / CHARS_PER_NODE;
    int start = whole.start();
    if (event.getAnchor() != null) {
      start = YamlLine.pastSpace(text, start + 1 + event.getAnchor().length(), whole.end());
    }
    Span span = file.span(start, whole.end());
    ScalarStyle style = event.getScalarStyle();
    if (style == ScalarStyle.PLAIN) {
      return misreads.plain(new Scalar(value, true, span));
    }
    if (style != ScalarStyle.LITERAL && style != ScalarStyle.FOLDED) {
      return misreads.quoted(new Scalar(value, false, file.span(start + 1, whole.end() - 1)));
    }
    if (value.isBlank()) {
      return misreads.emptyBlock(Fixes.restOfLine(file, start));
    }
    int first = YamlLine.pastSpace(text, text.indexOf('\n', start), whole.end());
    int length = text.substring(first, whole.end()).stripTrailing().length();
    return new Scalar(value.stripTrailing(), false, file.span(first, first + length));
  }

  private Node collection(CollectionStartEvent event, Span open, int depth) {
    boolean list = event.is(Event.ID.SequenceStart);
    // In [a: b] the pair has no braces of its own.
    boolean bracketed = event.isFlow() && (list || open.text().endsWith("{"));
    if (bracketed) {
      brackets.push(open.end() - 1);
    }
    List<Node> parts = new ArrayList<>();
    while (!parser.checkEvent(list ? Event.ID.SequenceEnd : Event.ID.MappingEnd)) {
      parts.add(node(depth + 1));
    }
    int end = offset(parser.getEvent().getEndMark());
    if (bracketed) {
      brackets.pop();
    } else if (!parts.isEmpty()) {
      end = Math.max(open.end(), parts.get(parts.size() - 1).span().end());
    }
    Span span = file.span(open.start(), end);
    if (list) {
      return new Items(bracketed ? Commas.inList(parts, report) : parts, bracketed, span);
    }
    if (bracketed && !parts.isEmpty() && span.text().indexOf(':') < 0) {
      return misreads.bracedWords(span);
    }
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < parts.size(); i += 2) {
      report.checkErrorCount(span);
      if (parts.get(i) instanceof Scalar key) {
        pairs.add(new Pair(key, parts.get(i + 1)));
      } else if (!(parts.get(i) instanceof Faulty)) {
        misreads.bracketedKey(parts.get(i).span());
      }
    }
    return new Pairs(merged(bracketed ? Commas.inBraces(pairs, report) : pairs), bracketed, span);
  }

  /** With YAML's {@code <<: *other} replaced by the keys that it brings and these lack. */
  private List<Pair> merged(List<Pair> pairs) {
    Set<String> taken = new HashSet<>();
    pairs.forEach(pair -> taken.add(pair.key().text()));
    List<Pair> all = new ArrayList<>();
    for (Pair pair : pairs) {
      if (!pair.key().plain() || !pair.key().text().equals("<<")) {
        all.add(pair);
        continue;
      }
      for (Node from : pair.value().items()) {
        if (from instanceof Pairs other) {
          other.pairs().stream().filter(one -> taken.add(one.key().text())).forEach(all::add);
        } else if (!(from instanceof Faulty)) {
          report.error(
              pair.key().span(),
              "<< copies keys, and this has none",
              "Mark some keys with &name, then write <<: *name.");
        }
      }
    }
    return all;
  }

  /** The library counts code points and spans count chars. Each mark is near the one before it. */
  private int offset(Mark mark) {
    int index = Math.min(mark.getIndex(), codePoints);
    lastOffset = text.offsetByCodePoints(lastOffset, index - lastIndex);
    lastIndex = index;
    return lastOffset;
  }
}
