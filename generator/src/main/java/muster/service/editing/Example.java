package muster.service.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.plumbing.JarFiles;
import muster.scenario.read.TextMerge;

/** A recipe from the manual: a small whole scenario that shows one way of working. */
public record Example(String title, String text) {
  private static final Pattern SECTION =
      Pattern.compile("(?ms)\\A([^\n]+)\n.*?^```yaml\n(.*?)^```");

  /** A text with something added, and what had to be renamed or left out. */
  public record Added(String text, List<String> notes) {}

  public static List<Example> all() {
    List<Example> all = new ArrayList<>();
    String page = JarFiles.text("/muster/manual/recipes.md").replace("\r", "");
    for (String section : page.split("\n## ", -1)) {
      Matcher found = SECTION.matcher(section);
      if (found.find()) {
        all.add(new Example(found.group(1), found.group(2)));
      }
    }
    return all;
  }

  /** Adds a recipe, or any other piece of a scenario, to an author's text. */
  public static Added add(String own, String addition, String... imports) {
    TextMerge merge = TextMerge.of(own, addition, List.of(imports));
    return new Added(merge.text(), merge.notes());
  }
}
