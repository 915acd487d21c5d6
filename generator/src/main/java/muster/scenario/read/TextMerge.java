package muster.scenario.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.scenario.model.Scenario;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.TextEntry;
import muster.scenario.read.yaml.YamlFile;
import muster.source.PastedText;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.Typing;

/**
 * One scenario's text with another's added, each piece under its own key. The author's words,
 * comments and values all stay, except for a logo.
 *
 * @param notes what was renamed or left out
 */
public record TextMerge(String text, List<String> notes) {
  /** The keys whose names share one space. */
  private static final List<String> NAMING =
      List.of(
          "options",
          "tables",
          "lists",
          "names",
          "units",
          "forces",
          "generate",
          "lookups",
          "rulings",
          "map");

  /** {@code imports} are the texts of the files that the author's scenario imports. */
  public static TextMerge of(String typed, String addition, List<String> imports) {
    String own = PastedText.tidied(typed).stripTrailing() + "\n";
    if (TextEntry.in(own).isEmpty() && !own.isBlank()) {
      throw Span.NOWHERE.error(
          "nothing can be added while the text has an error in its layout",
          "Mend the problems under the text, and try again.");
    }
    List<String> notes = new ArrayList<>();
    List<TextEntry> mine =
        Stream.concat(Stream.of(own), imports.stream())
            .flatMap(text -> TextEntry.in(text).stream())
            .toList();
    String extra = withSides(renamed(addition, mine, notes), named(mine, List.of("sides")), notes);
    String merged = merged(own, extra, new KeyForm.Keyed(Scenario.class), "", notes);
    return new TextMerge(merged, notes);
  }

  private static String renamed(String addition, List<TextEntry> mine, List<String> notes) {
    List<TextEntry> theirs = TextEntry.in(addition);
    Set<String> taken = named(mine, NAMING).keySet();
    Set<String> brought = named(theirs, NAMING).keySet();
    Map<String, String> fresh = new HashMap<>();
    for (String name : brought) {
      // Two options of one name are the same option.
      if (taken.contains(name)
          && !Stream.of(mine, theirs)
              .allMatch(each -> named(each, List.of("options")).containsKey(name))) {
        int number = 2;
        while (taken.contains(name + "_" + number) || brought.contains(name + "_" + number)) {
          number++;
        }
        fresh.put(name, name + "_" + number);
        notes.add("The name " + name + " is taken, so the new one is " + fresh.get(name) + ".");
      }
    }
    return Respelling.of(addition, fresh);
  }

  /** The author's sides stand in for the addition's, in order. Only those left over are new. */
  private static String withSides(
      String addition, Map<String, Node.Pair> mine, List<String> notes) {
    TextEntry sides =
        TextEntry.in(addition).stream()
            .filter(entry -> entry.key().equals("sides"))
            .findFirst()
            .orElse(null);
    if (sides == null) {
      return addition;
    }
    List<String> spare = new ArrayList<>(mine.keySet());
    sides.pair().value().pairs().forEach(side -> spare.remove(side.name()));
    Map<String, String> keys = new HashMap<>();
    StringBuilder added = new StringBuilder();
    String rest = addition.substring(sides.end());
    for (TextEntry side : TextEntry.in(sides.body())) {
      String theirs = printed(side.pair());
      Node.Pair own =
          mine.get(mine.containsKey(side.key()) || spare.isEmpty() ? side.key() : spare.remove(0));
      if (own == null) {
        added.append(side.text());
        notes.add(theirs + " is a new side.");
      } else if (!printed(own).equals(theirs) || !own.name().equals(side.key())) {
        keys.put(side.key(), own.name());
        rest =
            rest.replaceAll(
                "\\b" + Pattern.quote(theirs) + "\\b", Matcher.quoteReplacement(printed(own)));
        notes.add("Its side " + theirs + " is your " + printed(own) + ".");
      }
    }
    return Respelling.of(
        addition.substring(0, sides.start())
            + (added.isEmpty() ? "" : sides.over(added.toString()))
            + rest,
        keys);
  }

  /** A side's name, or its key if the name could need quotes. */
  private static String printed(Node.Pair side) {
    String name =
        side.value().under("name").stream().findFirst().orElse(side.value()).span().text();
    return name.matches("\\p{L}[\\p{L}\\d ]*")
        ? name
        : Typing.capital(side.name().replace('_', ' '));
  }

  /** What is named under these keys. A map's names are those of its zones. */
  private static Map<String, Node.Pair> named(List<TextEntry> entries, List<String> keys) {
    Map<String, Node.Pair> named = new LinkedHashMap<>();
    entries.stream()
        .filter(entry -> keys.contains(entry.key()))
        .flatMap(
            entry ->
                entry.key().equals("map")
                    ? entry.pair().value().under("zones").stream()
                    : Stream.of(entry.pair().value()))
        .flatMap(value -> value.pairs().stream())
        .forEach(pair -> named.putIfAbsent(pair.name(), pair));
    return named;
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
    if ((path + mine.key()).equals("look: logo")) {
      notes.add("It takes the place of the old logo.");
      return added.text();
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

  /**
   * Changes names in a scenario's text, and leaves alone the keys, choices and words spelt like
   * them.
   */
  private record Respelling(Map<String, String> names, NavigableMap<Integer, String> found) {
    private static final Pattern NAME = Pattern.compile("(?<![\\w.'])\\w+");
    private static final Pattern SLOT = Pattern.compile("\\$\\{[^}]*}|\\[\\^[^]]*]");

    static String of(String text, Map<String, String> names) {
      Respelling respelling = new Respelling(names, new TreeMap<>());
      YamlFile.read(new SourceFile("", text), new Report())
          .ifPresent(root -> respelling.visit(new KeyForm.Keyed(Scenario.class), root));
      StringBuilder changed = new StringBuilder(text);
      respelling
          .found
          .descendingMap()
          .forEach((at, name) -> changed.replace(at, at + name.length(), names.get(name)));
      return changed.toString();
    }

    private void visit(KeyForm form, Node node) {
      if (form instanceof KeyForm.Keyed keyed) {
        Binder.spelledOut(keyed.keys(), node)
            .pairs()
            .forEach(pair -> visit(form.under(pair.name()), pair.value()));
      } else if (form instanceof KeyForm.Either either) {
        node.items()
            .forEach(
                item -> visit(item instanceof Node.Pairs ? either.keyed() : either.plain(), item));
      } else if (form instanceof KeyForm.MapOf map) {
        for (Node.Pair pair : node.pairs()) {
          visit(map.key(), pair.key());
          visit(map.value(), pair.value());
        }
      } else if (form instanceof KeyForm.ListOf list) {
        node.items().forEach(item -> visit(list.item(), item));
      } else if (form == KeyForm.Leaf.NAME
          || form == KeyForm.Leaf.EXPRESSION
          || (form instanceof KeyForm.Choice choice
              && !choice.words().contains(node.span().text()))) {
        find(node.span().start(), node.span().text());
      } else {
        SLOT.matcher(node.span().text())
            .results()
            .forEach(slot -> find(node.span().start() + slot.start(), slot.group()));
      }
    }

    private void find(int start, String typed) {
      NAME.matcher(typed)
          .results()
          .filter(word -> names.containsKey(word.group()))
          .forEach(word -> found.put(start + word.start(), word.group()));
    }
  }
}
