package muster.scenario.read.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import muster.scenario.read.yaml.Node.Faulty;
import muster.scenario.read.yaml.Node.Pair;
import muster.scenario.read.yaml.Node.Scalar;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Inside brackets and braces every comma ends a value, even those of {@code max(1, 2)} and {@code
 * 1,500}. This joins what can only be one value, and reports what may be.
 */
final class Commas {
  private static final Pattern LEADING = Pattern.compile("(?<![\\w.])[1-9]\\d{0,2}(?:,\\d{3})*$");
  private static final Pattern THREE_DIGITS = Pattern.compile("\\d{3}(?!\\d)");
  private static final int LONGEST_JOIN = 500;

  static List<Node> inList(List<Node> items, Report report) {
    List<Node> joined = new ArrayList<>();
    int at = 0;
    int tried = 0;
    while (at < items.size()) {
      Node item = items.get(at++);
      Node whole = item;
      int end = at;
      while (at > tried && whole != null && isOpen(whole)) {
        whole = end < items.size() ? join(whole, items.get(end++)) : null;
      }
      // A bracket that nothing closes, as in :(, is no reason to join.
      if (whole != null) {
        item = whole;
        at = end;
      } else {
        tried = end - 1;
      }
      Scalar both =
          at < items.size() && isThousands(item, items.get(at)) ? join(item, items.get(at)) : null;
      if (both != null) {
        report.checkErrorCount(both.span());
        String advice = "For two, put a space after it. For one, leave it out";
        Hint hint = Fixes.showing(advice, both.span(), both.text().replace(",", ""));
        report.error(both.span(), "this comma could mark thousands or part two numbers", hint);
        item = new Faulty(both.span());
        at++;
      }
      joined.add(item);
    }
    return joined;
  }

  static List<Pair> inBraces(List<Pair> pairs, Report report) {
    List<Pair> joined = new ArrayList<>();
    int at = 0;
    while (at < pairs.size()) {
      Pair pair = pairs.get(at);
      int last = joined.size() - 1;
      Node before = last < 0 ? pair.value() : joined.get(last).value();
      Scalar both = hasColon(pair) ? null : join(before, pair.key());
      if (hasColon(pair)) {
        joined.add(pair);
      } else if (both != null && (isOpen(before) || isThousands(before, pair.key()))) {
        joined.set(last, joined.get(last).with(both));
      } else {
        at = strays(pairs, at, joined, report);
      }
      at++;
    }
    return joined;
  }

  /** Reports a run of words that have no colon, and gives the index of the last. */
  private static int strays(List<Pair> pairs, int first, List<Pair> joined, Report report) {
    Scalar stray = pairs.get(first).key();
    Span span = stray.span();
    report.checkErrorCount(span);
    if (span.text().indexOf(':') > 0) {
      report.add(SyntaxHints.tightColon(span));
      joined.add(new Pair(new Scalar(stray.text().split(":", 2)[0], true, span), new Faulty(span)));
      return first;
    }
    String word = span.text().split(" ", 2)[0];
    if (span.text().matches("[a-z_]+ \\S+")
        && (span.text().matches(".*\\d.*") || span.file().text().contains(" " + word + ": "))) {
      // Quotes would fold it into the value before.
      report.add(SyntaxHints.bareKey(span.file().span(span.start(), span.start() + word.length())));
      joined.add(new Pair(new Scalar(word, true, span), new Faulty(span)));
      return first;
    }
    int last = first;
    while (last + 1 < pairs.size() && !hasColon(pairs.get(last + 1))) {
      last++;
    }
    Pair before = joined.isEmpty() ? null : joined.get(joined.size() - 1);
    Scalar next = last + 1 < pairs.size() ? pairs.get(last + 1).key() : null;
    if (next != null && stray.text().matches("\\d+") && next.text().matches("\\d.*")) {
      Span key = span.to(next.span());
      report.error(key, "inside { } a key with commas in it needs quotes", Fixes.quoting(key));
    } else if (before != null && join(before.value(), stray) != null) {
      Span all = before.value().span().to(pairs.get(last).key().span());
      report.error(
          span,
          "inside { } a comma ends the value, so " + Fixes.brief(stray.text()) + " is left over",
          Fixes.quoting(
              "If it is a key, give it a value. If the comma is part of the value, use quotes",
              all));
      joined.set(joined.size() - 1, new Pair(before.key(), new Faulty(all)));
    } else {
      Hint hint = Fixes.showing("Give it one", span, span.text() + ": …");
      report.error(span, Fixes.brief(stray.text()) + " has no value", hint);
      joined.add(new Pair(stray, new Faulty(span)));
      return first;
    }
    return last;
  }

  private static boolean hasColon(Pair pair) {
    Span key = pair.key().span();
    return !pair.value().isEmpty()
        || key.file().span(key.end(), pair.value().span().end()).text().contains(":");
  }

  private static @Nullable Scalar join(Node first, Node second) {
    if (first instanceof Scalar one
        && second instanceof Scalar two
        && one.plain()
        && two.plain()
        && !one.isEmpty()
        && one.span().end() < two.span().start()
        && two.span().end() - one.span().start() < LONGEST_JOIN) {
      String comma = one.span().end() + 1 == two.span().start() ? "," : ", ";
      return new Scalar(one.text() + comma + two.text(), true, one.span().to(two.span()));
    }
    return null;
  }

  private static boolean isOpen(Node node) {
    return node instanceof Scalar scalar
        && scalar.text().replace(")", "").length() > scalar.text().replace("(", "").length();
  }

  private static boolean isThousands(Node first, Node second) {
    return first instanceof Scalar one
        && second instanceof Scalar two
        && one.span().end() + 1 == two.span().start()
        && one.text().length() < LONGEST_JOIN
        && THREE_DIGITS.matcher(two.text()).lookingAt()
        && LEADING.matcher(one.text()).find();
  }
}
