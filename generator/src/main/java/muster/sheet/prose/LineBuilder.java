package muster.sheet.prose;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import muster.language.expr.Literals;
import muster.language.expr.Value;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;

/**
 * A paragraph on its way to markup. Whatever isn't the author's own words stands in it as one
 * character, so that quotes and distances are read across emphasis and never inside a name.
 */
final class LineBuilder {
  /** Stands for a tag, which takes no room. */
  static final char TAG = '\uFDD0';

  private static final char THING = '\uFDD1';

  private static final Pattern SPECIAL = Pattern.compile("`([^`]+)`|\\$\\{([^}]{1,30})}");

  private final StringBuilder words = new StringBuilder();

  /** For each stand-in, in order: a thing, the start of an element, or with none its end. */
  private final Deque<Optional<Markup>> held = new ArrayDeque<>();

  LineBuilder words(String text) {
    words.append(Markup.printable(text));
    return this;
  }

  /** Starts an element. What follows goes in it, until it is closed. */
  void open(ElementKind kind, String... attributes) {
    words.append(TAG);
    held.add(Optional.of(Markup.NONE.in(kind, attributes)));
  }

  void close() {
    words.append(TAG);
    held.add(Optional.empty());
  }

  void thing(Markup markup) {
    words.append(THING);
    held.add(Optional.of(markup));
  }

  /** {@code convert} is given the words, with their marks set. */
  Markup set(String quotes, UnaryOperator<String> convert) {
    String text = Typography.ranges(convert.apply(Typography.marks(words.toString(), quotes)));
    List<Element> nodes =
        new ArrayList<>(gathered(new StringTokenizer(text, "" + TAG + THING, true)).nodes());
    change(nodes, 0, String::stripLeading);
    change(nodes, nodes.size() - 1, String::stripTrailing);
    Markup line = Markup.join("", new Markup(nodes));
    return line.isWrittenOn()
        ? new Markup(spaced(line.nodes(), line.nodes().get(0).is(ElementKind.BOXES)))
        : line;
  }

  /** All up to the end of the element that is open, or of the line. */
  private Markup gathered(StringTokenizer parts) {
    List<Markup> pieces = new ArrayList<>();
    while (parts.hasMoreTokens()) {
      String part = parts.nextToken();
      Markup next =
          part.charAt(0) == TAG || part.charAt(0) == THING
              ? held.remove().orElse(null)
              : Markup.text(part);
      if (next == null) {
        break;
      }
      pieces.add(
          part.charAt(0) == TAG
              ? Markup.of(next.nodes().get(0).holding(gathered(parts).nodes()))
              : next);
    }
    return Markup.join("", pieces);
  }

  /**
   * Shows which words each box goes with: those after it in "[ ] won [ ] lost", where boxes lead,
   * and those before it in "Crew [ ] Mines [ ]".
   */
  private static List<Element> spaced(List<Element> written, boolean boxesLead) {
    List<Element> nodes = new ArrayList<>(written);
    for (int i = 0; i < nodes.size(); i++) {
      Element node = nodes.get(i);
      if (boxesLead && node.is(ElementKind.BOXES)) {
        change(nodes, i - 1, text -> text.replaceFirst("(?<=.) $", "\u00a0\u00a0\u00a0\u00a0 "));
        change(nodes, i + 1, text -> text.replaceFirst("^ (?=\\p{L})", "\u00a0"));
      } else if (!boxesLead && (node.is(ElementKind.BOXES) || node.is(ElementKind.BLANK))) {
        change(nodes, i + 1, text -> text.replaceFirst("^ (?=\\p{Lu}\\p{Ll})", "\u00a0\u00a0 "));
        if (node.get("size").equals("short")) {
          change(nodes, i - 1, text -> text.replaceFirst("(?<=\\p{L}) $", "\u00a0"));
        }
      }
      nodes.set(i, node.holding(spaced(node.children(), boxesLead)));
    }
    return nodes;
  }

  private static void change(List<Element> nodes, int index, UnaryOperator<String> change) {
    if (index >= 0 && index < nodes.size() && nodes.get(index).is(ElementKind.WORDS)) {
      nodes.set(index, Element.words(change.apply(nodes.get(index).text())));
    }
  }

  /**
   * Adds words in which only two things are special: a code span, and a distance in a placeholder.
   */
  void plainWords(String typed, Distances distances) {
    int from = 0;
    for (MatchResult special : SPECIAL.matcher(typed).results().toList()) {
      String shown = special.group(1);
      if (shown == null
          && Literals.parse(special.group(2)).orElse(null) instanceof Value.Distance distance) {
        shown = distances.show(distance);
      }
      if (shown != null) {
        words(typed.substring(from, special.start())).thing(Markup.text(shown));
        from = special.end();
      }
    }
    words(typed.substring(from));
  }
}
