package muster.web;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.sheet.text.Markup;

/**
 * Sheet markup as HTML. Its text is already escaped, and no tag or attribute is copied as it is.
 */
final class MarkupHtml {
  private static final Pattern TAG = Pattern.compile("<(/?)(\\w+)([^>]*)>");
  private static final Pattern TITLE = Pattern.compile("title=\"([^\"]*)\"");
  private static final Map<String, String> ELEMENTS =
      Map.ofEntries(
          Map.entry("b", "b"),
          Map.entry("i", "i"),
          Map.entry("p", "p"),
          Map.entry("br", "br"),
          Map.entry("sup", "sup"),
          Map.entry("rule", "hr"),
          Map.entry("item", "li"),
          Map.entry("callout", "blockquote"),
          Map.entry("table", "table"),
          Map.entry("head", "tr"),
          Map.entry("row", "tr"),
          Map.entry("cell", "td"));

  private MarkupHtml() {}

  static String of(Markup markup) {
    Deque<String> lists = new ArrayDeque<>();
    return TAG.matcher(markup.xml())
        .replaceAll(
            tag -> {
              boolean closing = !tag.group(1).isEmpty();
              Matcher title = TITLE.matcher(tag.group(3));
              String html =
                  switch (tag.group(2)) {
                    case "boxes", "blank" -> new Markup(tag.group()).plain();
                    case "section" -> title.find() ? "<h4>" + title.group(1) + "</h4>" : "";
                    case "list" -> closing ? "</" + lists.pop() + ">" : list(tag.group(3), lists);
                    default ->
                        ELEMENTS.containsKey(tag.group(2))
                            ? "<" + tag.group(1) + ELEMENTS.get(tag.group(2)) + ">"
                            : "";
                  };
              return Matcher.quoteReplacement(html);
            });
  }

  private static String list(String attributes, Deque<String> lists) {
    boolean numbered = attributes.contains("kind=\"number\"");
    lists.push(numbered ? "ol" : "ul");
    return numbered ? "<ol start=\"" + attributes.replaceAll("\\D", "") + "\">" : "<ul>";
  }
}
