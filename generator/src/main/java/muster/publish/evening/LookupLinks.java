package muster.publish.evening;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.page.markup.MarkupHtml;
import muster.publish.site.SitePages;

/** Makes each "read 61" on a phone's page a link, if that look-up is on the same page. */
final class LookupLinks {
  private static final Pattern TARGET = Pattern.compile("<div id=\"lookup-(\\d+)\">");

  private LookupLinks() {}

  /** {@code word} is what leads to a number. A number in an index needs no word. */
  static List<SitePages.Reading> added(List<SitePages.Reading> readings, String word) {
    Set<String> numbers =
        readings.stream()
            .flatMap(reading -> TARGET.matcher(reading.text().xml()).results())
            .map(found -> found.group(1))
            .collect(Collectors.toSet());
    // The last part keeps a match out of a tag's attributes. In text, every bracket is escaped.
    Pattern sending =
        Pattern.compile(
            "(?iu)(?:(?<!\\p{L})"
                + Pattern.quote(word)
                + "[ \u00a0](?:<b>\\d+</b>|\\d+\\b(?![″%]))|<span class=\"read\">\\d+</span>)(?![^<]*>)");
    List<SitePages.Reading> linked = new ArrayList<>();
    for (SitePages.Reading reading : readings) {
      String html =
          sending
              .matcher(reading.text().xml())
              .replaceAll(
                  found -> {
                    String number = found.group().replaceAll(".*?(\\d+)\\D*$", "$1");
                    return numbers.contains(number)
                        ? "<a href=\"#lookup-" + number + "\">$0</a>"
                        : "$0";
                  });
      linked.add(new SitePages.Reading(reading.id(), reading.title(), MarkupHtml.raw(html)));
    }
    return linked;
  }
}
