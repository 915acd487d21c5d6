package muster.page.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import muster.source.Limit;
import org.jspecify.annotations.Nullable;

/**
 * The elements that differ on a page for play: boxes tick, and what is sealed opens a piece at a
 * time.
 */
record PlayableHtml(MarkupHtml plain) {
  /** Null for whatever is the same in play as when it is only read. */
  @Nullable String of(Element node) {
    return switch (node.kind()) {
      case BOXES -> ticks(node);
      case TRACK -> track(node);
      case BLANK -> "<input aria-label=\"…\">";
      case MAP -> plain.picture(node, plain.seePrint());
      case DRAWING, CUTOUTS -> "";
      case SECTION ->
          node.holds(ElementKind.CUTOUTS)
                  && Markup.of(node).without(ElementKind.CUTOUTS).plain().isBlank()
              ? ""
              : null;
      case SPAN ->
          node.get("at").equals("read")
              ? MarkupHtml.tag("span", "read", plain.all(node.children()))
              : null;
      case SLIP -> slip(node.only(ElementKind.OUTSIDE, ElementKind.INSIDE));
      case TABLE ->
          node.get("at").equals("lookups")
              ? lookups(node)
              : node.holds(ElementKind.FOLD)
                  ? folded(node)
                  : plain.table(node.get("style").equals("ruled") ? writable(node) : node);
      default -> null;
    };
  }

  private static String ticks(Element boxes) {
    int crossed = boxes.whole("crossed", 0, 0, Limit.BOXES.most());
    StringBuilder out = new StringBuilder();
    for (int box = 1; box <= boxes.whole("count", 1, 0, Limit.BOXES.most()); box++) {
      out.append("<input type=\"checkbox\" aria-label=\"" + box + "\"");
      out.append(box <= crossed ? " checked>" : ">");
    }
    return out.toString();
  }

  private static String track(Element track) {
    StringJoiner turns = new StringJoiner(" ");
    for (int turn = 1; turn <= track.whole("count", 1, 0, Limit.BOXES.most()); turn++) {
      turns.add(MarkupHtml.tag("label", "", "<input type=\"checkbox\">" + turn));
    }
    return MarkupHtml.tag("p", "", MarkupHtml.get(track, "label") + " " + turns);
  }

  private String slip(List<Element> sides) {
    return sealed(Markup.of(sides.get(0)).plain(), plain.html(sides.get(1)));
  }

  private String lookups(Element table) {
    StringBuilder out = new StringBuilder();
    for (Element row : table.only(ElementKind.ROW)) {
      List<Element> cells = row.only(ElementKind.CELL);
      StringBuilder inside = new StringBuilder();
      for (Element cell : cells.subList(1, cells.size())) {
        inside.append(MarkupHtml.tag("div", "", plain.all(cell.children())));
      }
      // A link to what is inside a closed element opens it, even with scripts off.
      String number = cells.get(0).words().strip();
      out.append(
          sealed(
              number,
              "<div id=\"lookup-" + MarkupHtml.escaped(number) + "\">" + inside + "</div>"));
    }
    return out.toString();
  }

  /** Opening one closes any other. */
  private static String sealed(String outside, String inside) {
    String summary = MarkupHtml.tag("summary", "", MarkupHtml.escaped(outside.strip()));
    return "\n<details name=\"sealed\">" + summary + inside + "</details>";
  }

  /** The rows between each two folds, under the first one's first cell. */
  private String folded(Element table) {
    List<Element> heads =
        table.children().stream().filter(row -> row.is(ElementKind.HEAD)).toList();
    List<List<Element>> parts = new ArrayList<>(List.of(new ArrayList<>(heads)));
    for (Element row : table.only(ElementKind.HEAD, ElementKind.ROW, ElementKind.FOLD)) {
      if (row.is(ElementKind.FOLD)) {
        parts.add(new ArrayList<>(heads));
      } else if (row.is(ElementKind.ROW)) {
        parts.get(parts.size() - 1).add(row);
      }
    }
    parts.removeIf(rows -> rows.size() == heads.size());
    StringBuilder out = new StringBuilder();
    for (List<Element> rows : parts) {
      StringJoiner name = new StringJoiner(" ");
      for (Element row : rows.subList(0, heads.size() + 1)) {
        row.only(ElementKind.CELL).stream().limit(1).forEach(cell -> name.add(cell.words()));
      }
      out.append(sealed(name.toString(), plain.html(table.holding(rows))));
    }
    return out.toString();
  }

  /** Each empty cell of a ruled table can be typed in. */
  private static Element writable(Element part) {
    if (part.is(ElementKind.CELL) && part.children().stream().allMatch(Element::isSpace)) {
      return part.holding(List.of(Element.of(ElementKind.BLANK, List.of())));
    }
    return part.is(ElementKind.TABLE) || part.is(ElementKind.ROW)
        ? part.holding(part.children().stream().map(PlayableHtml::writable).toList())
        : part;
  }
}
