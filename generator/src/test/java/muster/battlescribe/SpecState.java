package muster.battlescribe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.source.tree.Tree;

/** Holds a roster, as it would be saved, against the state that a conformance spec expects. */
final class SpecState {
  private static final Map<String, String> LISTS =
      Map.of("children", "selections", "childForces", "forces");
  private static final Map<String, String> COUNTS =
      Map.of(
          "forceCount",
          "forces",
          "childForceCount",
          "forces",
          "selectionCount",
          "selections",
          "childCount",
          "selections",
          "categoryCount",
          "categories",
          "costCount",
          "costs",
          "costLimitCount",
          "costLimits");

  final List<String> differences = new ArrayList<>();
  private final ArmyList roster;
  private final Map<String, Selection> written = new HashMap<>();
  private final Tree saved;

  SpecState(ArmyList roster, RosterWriter writer, String name) {
    this.roster = roster;
    saved = writer.roster(name);
    Stream.concat(
            roster.top.forces(true).stream(),
            roster.roots().stream().flatMap(unit -> unit.all().stream()))
        .forEach(one -> written.put(writer.id(one), one));
  }

  void expect(Map<String, Object> state, boolean errorsMatter) {
    Map<String, Object> rest = new HashMap<>(state);
    rest.keySet().removeIf(key -> key.startsWith("error") || key.equals("engines"));
    compare("roster", rest, saved);
    List<Fault> faults = new ArrayList<>(roster.faults());
    faults.removeIf(Fault::isOverlooked);
    List<String> found = new ArrayList<>(faults.stream().map(this::source).toList());
    List<Map<String, Object>> wanted =
        SpecFiles.list(state.getOrDefault("errors", state.get("errorsContain")));
    if (errorsMatter && !state.containsKey("errorsContain")) {
      same("errors " + found, state.getOrDefault("errorCount", wanted.size()), found.size());
    }
    for (Map<String, Object> error : wanted) {
      if (!found.remove(error.get("from").toString())) {
        differences.add("no error from " + error.get("from") + " among " + found);
      }
    }
  }

  private String source(Fault fault) {
    if (fault.kind() == Fault.Kind.OVER_LIMIT) {
      return roster.data.costTypes.stream()
          .filter(type -> type.get("name").equals(fault.about()))
          .map(type -> "costLimits/" + type.get("id"))
          .findFirst()
          .orElseThrow();
    }
    Entry entry = fault.at().entry;
    Criterion broken = fault.constraint();
    boolean ofLink =
        broken != null
            && entry.own.all("constraints").stream()
                .anyMatch(one -> one.get("id").equals(broken.id()));
    return (ofLink ? entry.own : entry.target).get("id")
        + "/"
        + (broken == null ? "hidden" : broken.id());
  }

  private void compare(String path, Map<String, Object> expected, Tree actual) {
    expected.forEach(
        (key, value) -> {
          if (value instanceof List) {
            list(path + "." + key, SpecFiles.list(value), actual.all(LISTS.getOrDefault(key, key)));
          } else if (COUNTS.containsKey(key)) {
            same(path + "." + key, value, actual.all(COUNTS.get(key)).size());
          } else if (value != null) {
            same(path + "." + key, value, figure(key, actual));
          }
        });
  }

  private Object figure(String key, Tree actual) {
    Selection one = written.get(actual.get("id"));
    return switch (key) {
      case "hidden" ->
          one != null
              ? roster.isHidden(one)
              : roster.data.find(actual.get("typeId")).orElse(actual).is("hidden");
      case "publicationName" -> roster.data.name(actual.get("publicationId"));
      case "availableEntryCount" -> one.menu.options().size();
      case "value" -> actual.text() + actual.get("value");
      default -> actual.words(key);
    };
  }

  /** Forces and selections are in order. The others are found by their names or ids. */
  private void list(String path, List<Map<String, Object>> expected, List<Tree> actual) {
    same(
        path + " " + actual.stream().map(one -> one.get("name")).toList(),
        expected.size(),
        actual.size());
    boolean ordered = path.matches(".*([fF]orces|selections|children)");
    for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
      Map<String, Object> one = expected.get(i);
      String key = path.matches(".*cost\\w+") && one.containsKey("typeId") ? "typeId" : "name";
      Tree match =
          actual.stream()
              .filter(other -> !ordered && other.get(key).equals(one.get(key)))
              .findFirst()
              .orElse(actual.get(i));
      compare(path + "[" + i + "]", one, match);
    }
  }

  private void same(String path, Object expected, Object actual) {
    boolean numbers = expected instanceof Number && actual.toString().matches("-?[\\d.]+");
    if (numbers
        ? ((Number) expected).doubleValue() != Double.parseDouble(actual.toString())
        : !expected.toString().equals(actual.toString())) {
      differences.add(path + " is " + actual + ", not " + expected);
    }
  }
}
