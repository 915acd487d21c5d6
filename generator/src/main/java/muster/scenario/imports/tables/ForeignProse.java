package muster.scenario.imports.tables;

import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.scenario.imports.text.Foreign;
import muster.source.tree.Tree;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/** Makes our prose of a table's Markdown or HTML. */
final class ForeignProse {
  private static final Pattern OPENING = Pattern.compile("<(?!!--)(?=/?(\\w++)[^<>]*>|)");

  /** Foundry's inline roll, with any command, comment and label; or a wiki's link. */
  static final Pattern BRACKETED =
      Pattern.compile("\\[\\[(?:/\\w+ )?(?:[^\\]|]*\\|)?([^\\]#]*)[^\\]]*]](?:\\{([^}]*)})?");

  private ForeignProse() {}

  /** With each link as just its words. */
  static String of(String text) {
    String words =
        BRACKETED
            .matcher(text.replaceAll("@\\w+\\[[^\\]]*]\\{([^}]*)}", "$1"))
            .replaceAll("$1")
            .replaceAll("\\[([^\\]]*)]\\([^)]*\\)", "$1")
            .replaceAll("\\{\\{[^}]*}}", "")
            .replace("__", "**");
    return Foreign.prose(withoutHtml(words));
  }

  /** The filled ones among some members of a JSON object. */
  static Stream<String> members(Tree row, UnaryOperator<String> prose, String... names) {
    return Stream.of(names).map(row::get).map(prose).filter(cell -> !cell.isEmpty()).distinct();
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
