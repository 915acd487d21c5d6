package muster.scenario.read;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import muster.scenario.model.Scenario;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.YamlFile;
import muster.source.Report;
import muster.source.SourceFile;

/**
 * Changes names in a scenario's text, and leaves alone the keys, choices and words spelt like them.
 */
record Respelling(Map<String, String> names, NavigableMap<Integer, String> found) {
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
