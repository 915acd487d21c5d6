package muster.scenario.imports.tables;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import muster.scenario.imports.text.Foreign;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/**
 * One dice table, as its source has it.
 *
 * @param id what other tables of the source call it
 * @param dice empty if the source doesn't say
 * @param note prose; may be empty
 */
record FoundTable(String id, String title, String dice, String note, List<Row> rows) {
  private static final Pattern OPENING = Pattern.compile("<(?!!--)(?=/?(\\w++)[^<>]*>|)");

  /**
   * A row.
   *
   * @param scores as Muster writes them, such as {@code 4-6}
   * @param cells prose by heading; one with no heading is the whole result
   * @param more further rolls that it calls for
   */
  record Row(String scores, Map<String, String> cells, List<Further> more) {
    static Row of(String scores, String prose) {
      return new Row(scores, Map.of("", prose), List.of());
    }
  }

  /** So many rolls on the table with an id, which must all differ or needn't. */
  record Further(String table, int times, boolean different) {}

  static String range(long low, long high) {
    return low == high ? "" + low : low + "-" + high;
  }

  /** Markdown or HTML as our prose, with each link as just its words. */
  static String prose(String text) {
    String words =
        text.replaceAll("@\\w+\\[[^\\]]*]\\{([^}]*)}", "$1")
            .replaceAll("\\[\\[(?:/r(?:oll)? )?(?:[^\\]|]*\\|)?([^\\]]*)]]", "$1")
            .replaceAll("\\[([^\\]]*)]\\([^)]*\\)", "$1")
            .replaceAll("\\{\\{[^}]*}}", "")
            .replace("__", "**");
    return Foreign.prose(withoutHtml(words));
  }

  /** The XML parser is used because the HTML one drops the tags of cells that have no table. */
  private static String withoutHtml(String text) {
    String html = OPENING.matcher(text).replaceAll(found -> isTag(found.group(1)) ? "<" : "&lt;");
    Document page = Jsoup.parse(html, Parser.xmlParser());
    page.select("style, script").remove();
    page.select("b, strong").forEach(bold -> bold.prependText("**").appendText("**"));
    for (Element element : page.select("*")) {
      if (element.nameIs("br") || Tag.valueOf(element.normalName()).isBlock()) {
        element.prependText(" ").appendText(" ");
      }
    }
    return page.wholeText();
  }

  /** Rules have a less-than sign of their own in "a<b", and in a blank such as "<Name>". */
  private static boolean isTag(@Nullable String name) {
    return name != null && Tag.isKnownTag(name.toLowerCase(Locale.ROOT));
  }
}
