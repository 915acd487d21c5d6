package muster.load;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import muster.load.Node.Faulty;
import muster.load.Node.Pair;
import muster.load.Node.Scalar;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Inside brackets and braces every comma ends a value, even those of {@code max(1, 2)} and {@code
 * 1,500}. This joins what can only be one value, and reports what may be.
 */
final class Commas {
  private static final Pattern THOUSANDS =
      Pattern.compile("(?s).*(?<![\\w.])[1-9]\\d{0,2}(?:,\\d{3})+(?![\\d,]).*");
  private static final int LONGEST_JOIN = 500;

  private Commas() {}

  static List<Node> inList(List<Node> items, Report report) {
    List<Node> joined = new ArrayList<>();
    for (Node item : items) {
      int last = joined.size() - 1;
      Scalar both = last < 0 ? null : join(joined.get(last), item);
      if (both != null && isOpen(joined.get(last))) {
        joined.set(last, both);
      } else if (both != null && isThousands(both, item)) {
        report.error(
            both.span(),
            "this comma could mark thousands or part two numbers",
            Mend.showing(
                "For two, put a space after it. For one, leave it out",
                both.span(),
                both.text().replace(",", "")));
        joined.set(last, new Faulty(both.span()));
      } else {
        joined.add(item);
      }
    }
    // A bracket that nothing closed was no reason to join: "1) a", ":(".
    return joined.stream().anyMatch(node -> isOpen(node) && !items.contains(node)) ? items : joined;
  }

  static List<Pair> inBraces(List<Pair> pairs, Report report) {
    List<Pair> joined = new ArrayList<>();
    for (Pair pair : pairs) {
      if (hasColon(pair)) {
        joined.add(pair);
        continue;
      }
      int last = joined.size() - 1;
      Node before = last < 0 ? pair.value() : joined.get(last).value();
      Scalar both = join(before, pair.key());
      Span stray = pair.key().span();
      if (both != null && (isOpen(before) || isThousands(both, pair.key()))) {
        joined.set(last, new Pair(joined.get(last).key(), both));
      } else if (stray.text().indexOf(':') > 0) {
        report.add(Slips.tightColon(stray));
        joined.add(new Pair(pair.key(), new Faulty(stray)));
      } else if (both != null) {
        Span all = through(both.span(), pairs, pair);
        report.error(
            stray,
            "inside { } a comma ends the value, so " + Mend.brief(stray.text()) + " is left over",
            Mend.showing(
                "If it is a key, give it a value. If the comma is part of the value, use quotes",
                all,
                Mend.quoted(all.text())));
        joined.set(last, new Pair(joined.get(last).key(), new Faulty(all)));
      } else if (!(before instanceof Faulty && before.span().end() >= stray.end())) {
        report.error(
            stray,
            Mend.brief(stray.text()) + " has no value",
            "Inside { } write key: value, with commas between. A list goes in [ ].\n"
                + "Put quotes round a key with a comma in it, or a text that starts with {.");
        joined.add(new Pair(pair.key(), new Faulty(stray)));
      }
    }
    return joined;
  }

  /** The span carried on over the keys without values that follow {@code stray}. */
  private static Span through(Span span, List<Pair> pairs, Pair stray) {
    Span all = span;
    for (Pair pair : pairs) {
      if (pair.key().span().start() > stray.key().span().start()) {
        if (hasColon(pair)) {
          break;
        }
        all = all.to(pair.key().span());
      }
    }
    return all;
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
      String gap = one.span().file().span(one.span().end(), two.span().start()).text();
      return new Scalar(
          one.text() + (gap.equals(",") ? "," : ", ") + two.text(),
          true,
          one.span().to(two.span()));
    }
    return null;
  }

  private static boolean isOpen(Node node) {
    int open = 0;
    if (node instanceof Scalar scalar) {
      for (int i = 0; i < scalar.text().length(); i++) {
        char c = scalar.text().charAt(i);
        open += c == '(' ? 1 : c == ')' ? -1 : 0;
      }
    }
    return open > 0;
  }

  private static boolean isThousands(Scalar both, Node second) {
    int comma = both.text().length() - ((Scalar) second).text().length() - 1;
    return both.text().charAt(comma) == ','
        && ((Scalar) second).text().matches("\\d{3}(?!\\d).*")
        && THOUSANDS.matcher(both.text().substring(0, comma + 4)).matches()
        && Character.isDigit(both.text().charAt(comma - 1));
  }
}
