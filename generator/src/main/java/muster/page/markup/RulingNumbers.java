package muster.page.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps the marks of rulings light: where a sheet has many, each section's go to its heading. */
public final class RulingNumbers {
  private static final int FEW = 6;
  private static final int MOST = 12;
  private static final Set<ElementKind> BLOCKS =
      Set.of(ElementKind.P, ElementKind.TABLE, ElementKind.LIST);

  private RulingNumbers() {}

  /** With a dozen marks at most. Any past that are left to the notes. */
  public static Element gathered(Element sheet) {
    return in(sheet).size() <= FEW ? sheet : gathered(sheet, new int[] {MOST});
  }

  private static Element gathered(Element node, int[] left) {
    boolean section = node.is(ElementKind.SECTION) && node.has("title");
    if (!section && !BLOCKS.contains(node.kind())) {
      return node.holding(node.children().stream().map(child -> gathered(child, left)).toList());
    }
    List<Integer> numbers = in(node).stream().distinct().sorted().toList();
    Element bare = without(node);
    if (numbers.isEmpty() || left[0]-- <= 0) {
      return bare;
    }
    if (section) {
      return bare.with("rulings", String.join(" ", numbers.stream().map(String::valueOf).toList()));
    }
    Markup mark = Markup.text(said(numbers)).in(ElementKind.SUP, "ruling", "" + numbers.get(0));
    return node.is(ElementKind.P)
        ? bare.holding(Markup.join("", new Markup(bare.children()), mark).nodes())
        : node;
  }

  /** The numbers that are marked in it. */
  public static List<Integer> in(Element node) {
    return in(node, new ArrayList<>());
  }

  private static List<Integer> in(Element node, List<Integer> found) {
    if (node.has("ruling")) {
      found.add(node.whole("ruling", 1, 1, Integer.MAX_VALUE));
    } else if (!node.is(ElementKind.DRAWING)) {
      node.children().forEach(child -> in(child, found));
    }
    return found;
  }

  private static Element without(Element node) {
    Stream<Element> kept = node.children().stream().filter(child -> !child.has("ruling"));
    return node.holding(kept.map(RulingNumbers::without).toList());
  }

  /** Those of a section. */
  public static List<Integer> of(Element section) {
    return section.numbers("rulings", 1).stream().map(Double::intValue).toList();
  }

  /** Such as †3–5, 9. */
  public static String said(List<Integer> numbers) {
    StringJoiner runs = new StringJoiner(",\u00a0", "†", "").setEmptyValue("");
    for (int first : numbers) {
      if (!numbers.contains(first - 1)) {
        int last = IntStream.iterate(first, numbers::contains, n -> n + 1).max().orElseThrow();
        runs.add(last == first ? "" + first : first + "–" + last);
      }
    }
    return runs.toString();
  }
}
