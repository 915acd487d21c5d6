package muster.battlescribe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.source.Span;
import muster.source.tree.Tree;

/** Makes BattleScribe's elements of the YAML in which a conformance spec gives its data. */
final class SpecFiles {
  private static final Map<String, Map<String, String>> USUAL =
      Map.of(
          "gameSystem", Map.of("id", "gs-1"),
          "catalogue", Map.of("id", "cat-1"),
          "selectionEntry", Map.of("type", "unit"),
          "catalogueLink", Map.of("importRootEntries", "true"),
          "constraint",
              Map.of("field", "selections", "scope", "parent", "includeChildForces", "false"),
          "condition",
              Map.of(
                  "field",
                  "selections",
                  "scope",
                  "self",
                  "type",
                  "atLeast",
                  "includeChildForces",
                  "false"),
          "conditionGroup", Map.of("type", "and"),
          "repeat", Map.of("field", "selections", "scope", "self", "value", "1", "repeats", "1"));

  private SpecFiles() {}

  static GameData data(String spec, Map<String, Object> setup) {
    Map<String, Object> system = new HashMap<>(Map.of("id", spec, "name", spec));
    system.putAll(map(setup.get("gameSystem")));
    List<GameData.DataFile> files = new ArrayList<>();
    files.add(new GameData.DataFile(tree("gameSystem", system), Span.named(spec)));
    List<Map<String, Object>> catalogues = list(setup.get("catalogues"));
    for (Map<String, Object> given :
        catalogues.isEmpty() ? List.of(Map.<String, Object>of()) : catalogues) {
      Map<String, Object> catalogue = new HashMap<>(Map.of("name", spec));
      catalogue.putAll(given);
      catalogue.put("gameSystemId", system.get("id"));
      files.add(new GameData.DataFile(tree("catalogue", catalogue), Span.named(spec)));
    }
    return new GameData(files);
  }

  private static Tree tree(String tag, Map<String, Object> keys) {
    Map<String, String> attributes = new HashMap<>(USUAL.getOrDefault(tag, Map.of()));
    List<Tree> children = new ArrayList<>();
    keys.forEach(
        (key, value) -> {
          if (value instanceof List) {
            String one =
                key.replaceFirst("^shared", "").replaceFirst("ies$", "ys").replaceFirst("s$", "");
            String inner = Character.toLowerCase(one.charAt(0)) + one.substring(1);
            children.add(
                new Tree(
                    key,
                    Map.of(),
                    list(value).stream().map(item -> tree(inner, item)).toList(),
                    ""));
          } else if (value != null) {
            attributes.put(key, value.toString());
          }
        });
    return new Tree(tag, attributes, children, "");
  }

  @SuppressWarnings("unchecked")
  static Map<String, Object> map(Object value) {
    return value == null ? Map.of() : (Map<String, Object>) value;
  }

  @SuppressWarnings("unchecked")
  static List<Map<String, Object>> list(Object value) {
    return value == null ? List.of() : (List<Map<String, Object>>) value;
  }
}
