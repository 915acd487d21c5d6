package muster.scenario.read;

import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.scenario.read.KeyForm.Leaf;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.Node.Items;
import muster.scenario.read.yaml.Node.Pair;
import muster.scenario.read.yaml.Node.Pairs;
import muster.scenario.read.yaml.Node.Scalar;
import muster.scenario.read.yaml.SyntaxHints;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.InputException;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The words for YAML that isn't of the form wanted, with a guess at how that came about. */
final class Mismatch {
  /** For keys where the first key alone would be no guide. */
  private static final Map<String, String> EXAMPLES =
      Map.of(
          "modifiers", "- {add: +1, text: at close range}",
          "limits", "- {of: tank, max: 2}",
          "start", "start: {sky: clear}, with a field of that name under each");

  /** For a list or keys where one value is wanted. */
  static InputException notOneValue(Node node, KeyForm form, String key) {
    Span span = node.span();
    String found = node instanceof Items ? "a list" : "keys";
    if (form == Leaf.NAME
        && node instanceof Pairs pair
        && pair.pairs().size() == 1
        && span.text().matches("[^{\\n]*")) {
      return span.error(
          "a name is needed here, but its colon makes it a key and a value", Fixes.quoting(span));
    }
    if (form != Leaf.PROSE && form != Leaf.TEXT && form != Leaf.WRITTEN) {
      return span.error(
          "one value is needed here, not " + found, "Give one value, on the same line.");
    }
    if (key.equals("to") && node instanceof Pairs) {
      return span.error(
          "a scenario hands on to one game, whatever the result",
          "To let the result choose, list the games in a pack, and give each entry a next:\n  next: "
              + (span.text().startsWith("{")
                  ? span.text()
                  : "{red wins: Pursuit, otherwise: end}"));
    }
    boolean oneLine = span.text().indexOf('\n') < 0;
    Hint hint = Hint.of("Put | after " + key + ": to keep the lines below as text.");
    if (node instanceof Pairs pairs && !pairs.flow()) {
      return span.error(
          "text is needed here, but its colon makes it a key and a value",
          oneLine ? Fixes.quoting(span) : hint);
    }
    if (oneLine && "[{".indexOf(span.text().charAt(0)) >= 0) {
      String placeholder = span.text().startsWith("{") ? "A placeholder is written ${…}. " : "";
      hint = Fixes.quoting(placeholder + "If the brackets are part of the text, use quotes", span);
    }
    return span.error("text is needed here, not " + found, hint);
  }

  /** For a value or a list where keys are wanted. */
  static InputException notKeys(Node node, String key, String example) {
    if (node instanceof Scalar scalar
        && scalar.plain()
        && scalar.text().matches("(?s)[^:]{1,30}:\\S.*")) {
      return new InputException(List.of(SyntaxHints.tightColon(scalar.span())));
    }
    String whole = EXAMPLES.get(key.replace("this item of ", ""));
    if (whole != null) {
      return node.error(key + " takes keys with values", "Write it as in: " + whole);
    }
    String hyphens = node instanceof Items items && !items.flow() ? "Take out the hyphens. " : "";
    return node.error(
        key + " takes keys with values, not " + (node instanceof Items ? "a list" : "one value"),
        hyphens + "Put each on its own line, as in " + example + ": …");
  }

  static Diagnostic unknownKey(Pair pair, Pairs among, Keys keys, String owner) {
    String typed = pair.key().text();
    Span span = pair.key().span();
    if (typed.startsWith("-") && keys.find(typed.substring(1)) != null) {
      return Diagnostic.error(
          span,
          "a list's hyphen needs a space after it",
          Fixes.showing("Add one", span, "- " + typed.substring(1)));
    }
    Hint hint =
        Synonyms.meant(typed, keys.names())
            .map(
                key ->
                    suits(keys.find(key), pair.value())
                        ? key
                        : NearMiss.closest(pair.name(), keys.names()).orElse(key))
            .map(key -> NearMiss.offer(span, typed, key))
            .orElseGet(() -> listing(pair, among, keys));
    String shown = Fixes.brief(typed).replace("\u200c", "<U+200C>").replace("\u200d", "<U+200D>");
    return Diagnostic.error(span, "unknown key " + shown + " in " + owner, hint);
  }

  /** Whether most of the keys typed under a key would be known under this one. */
  private static boolean suits(Keys.@Nullable Field field, Node value) {
    return field == null
        || !(field.form() instanceof KeyForm.Keyed form)
        || 2 * value.pairs().stream().filter(pair -> form.keys().find(pair.name()) == null).count()
            <= value.pairs().size();
  }

  /** For a key that is like none of the known ones. */
  private static Hint listing(Pair pair, Pairs among, Keys keys) {
    Hint hint = Hint.of("Its keys are: " + String.join(", ", keys.names()) + ".");
    Keys.Field shorthand = keys.shorthand();
    if (shorthand != null
        && shorthand.form() == Leaf.PROSE
        && among.pairs().size() == 1
        && isBareLine(among)) {
      return hint.then(
          Fixes.quoting("\nIf this is text with a colon in it, use quotes", among.span()));
    }
    if (keys.names().contains("place")
        && Set.of("at", "facing", "size").contains(pair.key().span().text())) {
      return Hint.of("It belongs under place, as in place: {at: [12\", 6\"], facing: north}.");
    }
    if (keys.names().contains("each")) {
      return hint.then("\nFields of your own go under each.");
    }
    boolean follows = !among.pairs().get(0).equals(pair) && !among.flow();
    return hint.then(follows ? "\nIf it belongs under the line above, indent it further." : "");
  }

  static Diagnostic repeated(Scalar key, Scalar first, String hint) {
    String lines = first.span().line() + " and " + key.span().line();
    return Diagnostic.error(
        key.span(), Fixes.brief(key.text()) + " is given twice, on lines " + lines, hint);
  }

  /** Looks at a lone value where a list is wanted, in case it was meant as several. */
  static void loneItem(Scalar scalar, KeyForm item, Report report) {
    String text = scalar.text();
    Span span = scalar.span();
    if (!scalar.plain() || !(item instanceof Leaf)) {
      return;
    }
    if (text.matches("(?s)-\\p{L}.*") && item != Leaf.EXPRESSION) {
      throw span.error("a list's hyphen needs a space after it", "Add one after each hyphen.");
    }
    boolean words = item != Leaf.NAME && item != Leaf.WHOLE && item != Leaf.EXPRESSION;
    if (span.text().indexOf('\n') >= 0 && item != Leaf.EXPRESSION && item != Leaf.PROSE) {
      throw span.error(
          "these lines would be run together as one item",
          "Start each item with a hyphen and a space. If they are one, put it in quotes.");
    }
    if (!text.replaceAll("[(\\[{][^)\\]}]{0,200}[)\\]}]|\\d,\\d{3}(?!\\d)|'[^']{0,200}'", "")
        .contains(",")) {
      return;
    }
    String listed = "[" + text + "]";
    if (!words) {
      throw span.error("a list needs square brackets", Fixes.showing("Add them", span, listed));
    }
    if (report.isFull()) {
      return;
    }
    report.warning(
        "list",
        span,
        "this is read as one item, commas and all",
        Fixes.showing("For one, put it in quotes. For several, add square brackets", span, listed));
  }

  /** Among plain results, {@code - Ambush: lose a turn} is rarely meant as a field. */
  static void strayFields(List<Node> items, Report report) {
    if (items.stream().noneMatch(Scalar.class::isInstance)) {
      return;
    }
    for (Node item : items) {
      if (!report.isFull() && isBareLine(item)) {
        Span span = item.span();
        report.warning(
            "colon",
            span,
            "the colon makes this a named field, though other items of the list are text",
            Fixes.quoting("For a field, put it in braces. For text, use quotes", span));
      }
    }
  }

  /** Whether it is a key and its value on one line, with no braces. */
  private static boolean isBareLine(Node node) {
    return node instanceof Pairs pairs && !pairs.flow() && pairs.span().text().indexOf('\n') < 0;
  }
}
