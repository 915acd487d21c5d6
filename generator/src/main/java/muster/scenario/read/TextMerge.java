package muster.scenario.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import muster.scenario.model.Scenario;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.TextEntry;
import muster.source.PastedText;
import muster.source.Span;

/**
 * One scenario's text with another's added, each piece under its own key. The author's words,
 * comments and values all stay.
 *
 * @param notes what was renamed or left out
 */
public record TextMerge(String text, List<String> notes) {
  /** The keys whose names share one space. A side or an option of the same name is the same. */
  private static final Set<String> NAMING =
      Set.of("tables", "lists", "names", "units", "forces", "generate", "lookups", "rulings");

  public static TextMerge of(String typed, String addition) {
    String own = PastedText.tidied(typed).stripTrailing() + "\n";
    if (TextEntry.in(own).isEmpty() && !own.isBlank()) {
      throw Span.NOWHERE.error(
          "nothing can be added while the text has an error in its layout",
          "Mend the problems under the text, and try again.");
    }
    List<String> notes = new ArrayList<>();
    String extra = renamed(addition, own, notes);
    String merged = merged(own, extra, new KeyForm.Keyed(Scenario.class), "", notes);
    return new TextMerge(merged, notes);
  }

  private static String renamed(String addition, String own, List<String> notes) {
    Set<String> taken = new HashSet<>(names(own));
    String text = addition;
    for (String name : names(addition)) {
      if (taken.contains(name)) {
        int number = 2;
        while (taken.contains(name + "_" + number)) {
          number++;
        }
        String fresh = name + "_" + number;
        text = text.replaceAll("(?<![\\w.])" + Pattern.quote(name) + "\\b", fresh);
        notes.add("The name " + name + " is taken, so the new one is " + fresh + ".");
      }
    }
    return text;
  }

  private static List<String> names(String text) {
    return TextEntry.in(text).stream()
        .filter(entry -> NAMING.contains(entry.key()))
        .flatMap(entry -> entry.pair().value().pairs().stream())
        .map(Node.Pair::name)
        .distinct()
        .toList();
  }

  private static String merged(
      String own, String extra, KeyForm form, String path, List<String> notes) {
    String text = own;
    for (TextEntry added : TextEntry.in(extra)) {
      Optional<TextEntry> found =
          TextEntry.in(text).stream().filter(entry -> entry.key().equals(added.key())).findFirst();
      if (found.isEmpty()) {
        text = text.isBlank() ? added.text() : text + (path.isEmpty() ? "\n" : "") + added.text();
      } else if (!(path + added.key()).equals("title")) {
        TextEntry mine = found.orElseThrow();
        KeyForm inner =
            form instanceof KeyForm.Keyed ? form.under(added.key()) : KeyForm.Leaf.DATUM;
        String both = joined(mine, added, inner, path, notes);
        text = text.substring(0, mine.start()) + both + text.substring(mine.end());
      }
    }
    return text;
  }

  private static String joined(
      TextEntry mine, TextEntry added, KeyForm form, String path, List<String> notes) {
    Node value = mine.pair().value();
    if (value.isEmpty()) {
      return added.text();
    }
    if (value.saysSameAs(added.pair().value())) {
      return mine.text();
    }
    if (!mine.isElsewhere() && form instanceof KeyForm.ListOf) {
      return mine.over(mine.items() + added.items());
    }
    if (!mine.isElsewhere()
        && !(form instanceof KeyForm.Leaf)
        && value instanceof Node.Pairs
        && added.pair().value() instanceof Node.Pairs) {
      return mine.over(merged(mine.body(), added.body(), form, path + mine.key() + ": ", notes));
    }
    notes.add("Your own “" + path + mine.key() + "” is kept, and the new one left out.");
    return mine.text();
  }
}
