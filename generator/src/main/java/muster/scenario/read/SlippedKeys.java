package muster.scenario.read;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.scenario.read.yaml.Node;
import muster.source.Report;
import muster.source.Span;

/**
 * Finds a key whose indent has slipped so that the file is still sound, but says something else.
 */
final class SlippedKeys {
  /** Keys are typed in lower case, which keeps a sentence such as "Note: …" out of it. */
  private static final Pattern KEY = Pattern.compile("(?m)^ +(?:- )?([a-z_]+):(?: |$)");

  /** {@code keys} are those that could have stood beside the text's own. */
  static void inspect(Node value, Keys keys, Report report) {
    if (value instanceof Node.Pairs inner && !inner.flow()) {
      for (Node.Pair pair : inner.pairs().stream().skip(1).toList()) {
        Node.Scalar name = pair.key();
        if (pair.value().isEmpty() && keys.find(name.text()) != null) {
          report.warning(
              "indent",
              name.span(),
              name.text() + " is indented so far that it is one of the names above, not a key",
              "Line it up with the other keys.");
        }
      }
    }
    if (!(value instanceof Node.Scalar text) || text.plain() || text.text().indexOf(':') < 0) {
      return;
    }
    Span span = text.span();
    Matcher line = KEY.matcher(span.file().text()).region(span.start(), span.end());
    while (line.find() && !report.isFull()) {
      if (keys.find(line.group(1)) != null) {
        report.warning(
            "indent",
            span.file().span(line.start(1), line.end(1)),
            line.group(1) + " is indented so far that it is part of the text above, not a key",
            "Line it up with the other keys. If it is meant as text, start it with a capital.");
      }
    }
  }

  /**
   * Warns of a plain entry, such as a side called aim, that would be a key of the entry above it.
   */
  static void strays(List<Node.Pair> entries, Keys keys, Report report) {
    for (int i = 1; i < entries.size() && !report.isFull(); i++) {
      String name = entries.get(i).key().text();
      Node.Pair above = entries.get(i - 1);
      if (entries.get(i).value() instanceof Node.Scalar
          && above.value() instanceof Node.Pairs its
          && !its.flow()
          && isKey(name, keys)
          && its.pairs().stream().noneMatch(pair -> pair.key().text().equals(name))) {
        report.warning(
            "indent",
            entries.get(i).key().span(),
            name + " is lined up as a name of its own, and not as a key of " + above.key().text(),
            "If it is a key, indent it as far as the others. If it is a name, add: accept: [indent %s]"
                .formatted(name));
      }
    }
  }

  private static boolean isKey(String name, Keys keys) {
    Keys.Field list = keys.shorthand();
    return keys.names().contains(name)
        || (list != null
            && list.form() instanceof KeyForm.ListOf items
            && items.item() instanceof KeyForm.Keyed item
            && item.keys().names().contains(name));
  }
}
