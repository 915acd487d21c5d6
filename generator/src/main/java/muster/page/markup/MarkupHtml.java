package muster.page.markup;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import muster.source.Limit;

/**
 * Writes markup as HTML. Only what is named here comes out, and all text is escaped.
 *
 * @param level that of the heading above
 * @param pictures the address of the picture with a key
 * @param live whether it is for play: boxes tick, and what is sealed opens a piece at a time
 * @param seePrint what stands in for a map or a drawing
 */
public record MarkupHtml(
    int level, Function<String, Optional<String>> pictures, String seePrint, boolean live) {
  private static final int DEEPEST_HEADING = 6;

  /** For prose, which has no pictures. */
  public static Markup of(Markup prose, int level) {
    return new MarkupHtml(level, key -> Optional.empty(), "", false).of(prose);
  }

  /** For markup that has already been laid out, and so is sound. */
  public Markup of(Markup markup) {
    return raw(all(markup.nodes()).strip());
  }

  /** HTML that we made, which a template writes as it is. */
  public static Markup raw(String html) {
    return Markup.of(new Element(ElementKind.HTML, Map.of(), List.of(), html, 0));
  }

  String all(List<Element> nodes) {
    return nodes.stream().map(this::html).collect(Collectors.joining());
  }

  String html(Element node) {
    List<Element> inside = node.children();
    String played = live ? new PlayableHtml(this).of(node) : null;
    if (played != null) {
      return played;
    }
    return switch (node.kind()) {
      case WORDS -> escaped(node.text().replaceAll("\\s+", " "));
      case HTML -> node.text();
      case SECTION -> isOnlyLines(node) ? "" : headed(node, "section", "");
      case CARD, CALLOUT, SLIP -> headed(node, "div", "boxed");
      case P -> tag("p", oneOf(node, "style", "lead", "note"), all(inside));
      case SUP -> tag("sup", "", ruling(node.get("ruling"), all(inside)));
      case B, I, S -> tag(node.kind().tag(), "", all(inside));
      case LIGHT -> tag("span", "light", all(inside));
      case BR -> "<br>";
      case RULE, FOLD -> "<hr>";
      case LIST -> list(node);
      case STEPS -> tag("ol", "steps", all(inside));
      case ITEM, STEP -> tag("li", "", label(node) + all(inside));
      case TABLE, CHART -> table(node);
      case BAR ->
          tag("tr", "", tag("td", "score", get(node, "label")) + tag("td", "", get(node, "note")));
      case BOXES -> MarkupText.boxes(node).replaceAll(".{5}", "$0 ");
      case BLANK -> tag("span", "blank", "");
      case A ->
          node.get("href").matches("(?is)(https?://|mailto:).*")
              ? "<a href=\"" + get(node, "href") + "\">" + all(inside) + "</a>"
              : all(inside);
      case PICTURE -> picture(node, node.get("alt"));
      case MAP, DRAWING, CUTOUTS -> node.has("at") ? "" : tag("p", "note", escaped(seePrint));
      case SHEET,
          COLUMNS,
          BESIDE,
          STACK,
          CARDS,
          DECK,
          SLIPS,
          OUTSIDE,
          INSIDE,
          CONTENTS,
          ENTRY,
          SPAN ->
          all(inside);
      // For a pencil, or for the page.
      case NOTES, TRACK, BREAK -> "";
      // Found only inside a table or a drawing, which see to them.
      case HEAD, ROW, CELL, RECT, CIRCLE, LINE, POLYLINE, POLYGON, PATH, IMAGE, GROUP, TEXT -> "";
    };
  }

  /** Ruled lines are for a pencil, and so is a heading with nothing else under it. */
  private static boolean isOnlyLines(Element section) {
    return section.words().isBlank() && section.holds(ElementKind.NOTES) && !section.has("note");
  }

  private static String label(Element item) {
    return item.has("title") ? tag("b", "", get(item, "title")) + " " : "";
  }

  private String headed(Element node, String tag, String style) {
    String heading = "h" + Math.min(level + 1, DEEPEST_HEADING);
    String title = node.has("title") ? tag(heading, "", get(node, "title") + aside(node)) : "";
    String body = new MarkupHtml(level + 1, pictures, seePrint, live).all(node.children());
    return "\n" + tag(tag, style, title + body);
  }

  String table(Element table) {
    boolean captioned = table.has("caption") || table.has("note");
    StringBuilder out =
        new StringBuilder(
            captioned ? tag("caption", "", get(table, "caption") + aside(table)) : "");
    List<Element> heads = List.of();
    for (Element row : table.children()) {
      if (row.is(ElementKind.HEAD) || row.is(ElementKind.ROW)) {
        heads = heads.isEmpty() && row.is(ElementKind.HEAD) ? row.only(ElementKind.CELL) : heads;
        out.append(tag("tr", oneOf(row, "kind", "group", "total"), cells(row, heads)));
      } else if (!row.is(ElementKind.FOLD)) {
        out.append(html(row));
      }
    }
    return "\n" + tag("div", "scroll", tag("table", "", out.toString()));
  }

  /** A header cell's kind holds for its whole column. */
  private String cells(Element row, List<Element> heads) {
    String tag = row.is(ElementKind.HEAD) ? "th" : "td";
    StringBuilder out = new StringBuilder();
    int column = 0;
    for (Element cell : row.children()) {
      if (!cell.is(ElementKind.CELL)) {
        out.append(html(cell));
        continue;
      }
      Element styled = cell.has("kind") || column >= heads.size() ? cell : heads.get(column);
      String kind = style(oneOf(styled, "kind", "score", "chance", "number"));
      int span = cell.whole("span", 1, 1, Limit.COLUMNS.most());
      out.append("<" + tag + kind + (span > 1 ? " colspan=\"" + span + "\">" : ">"));
      out.append(all(cell.children()) + "</" + tag + ">");
      column += span;
    }
    return out.toString();
  }

  static String tag(String tag, String style, String html) {
    return "<" + tag + style(style) + ">" + html + "</" + tag + ">";
  }

  private static String style(String name) {
    return name.isEmpty() ? "" : " class=\"" + name + "\"";
  }

  private static String aside(Element node) {
    StringJoiner marks = new StringJoiner(", ", "†", "");
    RulingNumbers.of(node).forEach(number -> marks.add(ruling("" + number, "" + number)));
    return (node.has("note") ? " " + tag("small", "", get(node, "note")) : "")
        + (node.has("rulings") ? " " + tag("small", "", marks.toString()) : "");
  }

  private static String oneOf(Element node, String attribute, String... allowed) {
    return List.of(allowed).contains(node.get(attribute)) ? node.get(attribute) : "";
  }

  static String get(Element node, String attribute) {
    return escaped(node.get(attribute));
  }

  static String escaped(String text) {
    return MarkupText.escaped(Markup.printable(text));
  }

  private static String ruling(String number, String html) {
    return number.isEmpty() ? html : "<a href=\"#ruling-" + escaped(number) + "\">" + html + "</a>";
  }

  private String list(Element list) {
    String kind = oneOf(list, "kind", "number", "dagger");
    if (kind.isEmpty()) {
      return tag("ul", "", all(list.children()));
    }
    int number = list.whole("start", 1, 0, Integer.MAX_VALUE);
    StringBuilder out = new StringBuilder("<ol start=\"" + number + "\">");
    if (kind.equals("number")) {
      return out + all(list.children()) + "</ol>";
    }
    for (Element item : list.only(ElementKind.ITEM)) {
      out.append("<li id=\"ruling-" + number++ + "\">" + all(item.children()) + "</li>");
    }
    return out + "</ol>";
  }

  /** Nothing, unless there is a picture with the element's key. */
  String picture(Element node, String alt) {
    String address = pictures.apply(node.get("key")).orElse(null);
    return address == null
        ? ""
        : "<img src=\"" + escaped(address) + "\" alt=\"" + escaped(alt) + "\">";
  }
}
