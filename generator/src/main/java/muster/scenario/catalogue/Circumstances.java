package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.scenario.imports.text.Tree;

/**
 * Works out a catalogue's conditions and modifiers for one kind of force.
 *
 * @param facts the ids of the catalogue, the kind of force and the settings chosen
 * @param counts how many the unit has of each id
 */
record Circumstances(Set<String> facts, Map<String, Integer> counts) {
  private static final Set<String> OUTSIDE =
      Set.of("force", "roster", "primary-catalogue", "primary-category");

  /** A modifier, with the groups of modifiers that it is in, whose conditions are its own too. */
  record Modifier(Tree change, List<Tree> holders) {
    /** Its conditions and repeats. */
    List<Tree> tests() {
      List<Tree> tests = new ArrayList<>();
      for (Tree holder : holders) {
        for (String name : List.of("conditions", "conditionGroups", "repeats")) {
          holder.all(name).forEach(part -> part.visit(tests::add));
        }
      }
      tests.removeIf(test -> test.get("scope").isEmpty() || test.get("type").endsWith("nstanceOf"));
      return tests;
    }
  }

  Circumstances with(Set<String> ids, int count) {
    Map<String, Integer> all = new HashMap<>(counts);
    ids.forEach(id -> all.put(id, count));
    return new Circumstances(facts, all);
  }

  /** Whether a condition or limit reaches past its own unit. */
  boolean isOutside(Tree test) {
    return OUTSIDE.contains(test.get("scope")) || facts.contains(test.get("scope"));
  }

  /** Those that change a field: hidden, or the id of a cost or a limit. */
  static List<Modifier> modifiers(CatalogueEntry entry, String field) {
    List<Modifier> found = new ArrayList<>();
    gather(entry.both("modifiers"), entry.both("modifierGroups"), List.of(), field, found);
    return found;
  }

  private static void gather(
      List<Tree> changes, List<Tree> groups, List<Tree> above, String field, List<Modifier> found) {
    for (Tree change : changes) {
      if (change.get("field").equals(field)) {
        found.add(new Modifier(change, Stream.concat(above.stream(), Stream.of(change)).toList()));
      }
    }
    for (Tree group : groups) {
      List<Tree> holders = Stream.concat(above.stream(), Stream.of(group)).toList();
      gather(group.all("modifiers"), group.all("modifierGroups"), holders, field, found);
    }
  }

  boolean isHidden(CatalogueEntry entry) {
    boolean hidden = entry.own().is("hidden") || entry.target().is("hidden");
    for (Modifier modifier : modifiers(entry, "hidden")) {
      hidden = times(modifier, entry) > 0 ? modifier.change.is("value") : hidden;
    }
    return hidden;
  }

  double modified(CatalogueEntry entry, String field, double start) {
    double value = start;
    for (Modifier modifier : modifiers(entry, field)) {
      int times = times(modifier, entry);
      double by = modifier.change.number("value");
      value =
          switch (modifier.change.get("type")) {
            case "set" -> times == 0 ? value : by;
            case "increment" -> value + by * times;
            case "decrement" -> value - by * times;
            case "multiply" -> times == 0 ? value : value * by;
            default -> value;
          };
    }
    return value;
  }

  /** Words, with what is set in their place or appended to them. */
  String text(CatalogueEntry entry, String field, String start) {
    String text = start;
    for (Modifier modifier : modifiers(entry, field)) {
      String type = modifier.change.get("type");
      if (type.matches("set|append") && times(modifier, entry) != 0) {
        text = (type.equals("set") ? "" : text + " ") + modifier.change.get("value");
      }
    }
    return text;
  }

  /** The number that a limit comes to. No limit is {@link Component#ANY} at most, or 0 at least. */
  int limit(CatalogueEntry entry, Tree constraint) {
    double value = modified(entry, constraint.get("id"), constraint.number("value"));
    int none = constraint.get("type").equals("max") ? Component.ANY : 0;
    return value >= 0 ? (int) Math.min(Component.ANY, value) : none;
  }

  private int times(Modifier modifier, CatalogueEntry entry) {
    int times = 1;
    for (Tree holder : modifier.holders) {
      if (!holds(holder, false, entry)) {
        return 0;
      }
      if (!holder.all("repeats").isEmpty()) {
        times *= holder.all("repeats").stream().mapToInt(repeat -> repeats(repeat, entry)).sum();
      }
    }
    return times;
  }

  private int repeats(Tree repeat, CatalogueEntry entry) {
    double steps = count(repeat, entry) / Math.max(1, repeat.number("value"));
    double whole = repeat.is("roundUp") ? Math.ceil(steps) : Math.floor(steps);
    return (int) (whole * repeat.number("repeats"));
  }

  private boolean holds(Tree holder, boolean any, CatalogueEntry entry) {
    Stream<Boolean> results =
        Stream.concat(
            holder.all("conditions").stream().map(test -> passes(test, entry)),
            holder.all("conditionGroups").stream()
                .map(group -> holds(group, group.get("type").equals("or"), entry)));
    return any ? results.anyMatch(result -> result) : results.allMatch(result -> result);
  }

  private boolean passes(Tree test, CatalogueEntry entry) {
    String type = test.get("type");
    if (type.endsWith("nstanceOf")) {
      return isInstance(test, entry) == type.equals("instanceOf");
    }
    int order = Double.compare(count(test, entry), test.number("value"));
    return switch (type) {
      case "lessThan" -> order < 0;
      case "greaterThan" -> order > 0;
      case "notEqualTo" -> order != 0;
      case "atLeast" -> order >= 0;
      case "atMost" -> order <= 0;
      default -> order == 0;
    };
  }

  private boolean isInstance(Tree test, CatalogueEntry entry) {
    String id = test.get("childId");
    Stream<CatalogueEntry> among =
        switch (test.get("scope")) {
          case "self" -> Stream.of(entry);
          case "parent" -> entry.lineage().skip(1).filter(above -> !above.isGroup()).limit(1);
          case "root-entry", "primary-category" -> Stream.of(entry.root());
          case "ancestor" -> entry.lineage().skip(1);
          default -> isOutside(test) ? Stream.empty() : entry.lineage();
        };
    return facts.contains(id) || among.anyMatch(one -> one.ids().contains(id));
  }

  private double count(Tree test, CatalogueEntry entry) {
    String id = test.get("childId");
    if (!test.get("field").equals("selections") && !test.get("field").equals("forces")) {
      return 0;
    }
    if (test.get("scope").equals("primary-category")) {
      return entry.root().primaryCategory().equals(id) ? 1 : 0;
    }
    return facts.contains(id) ? 1 : isOutside(test) ? 0 : counts.getOrDefault(id, 0);
  }
}
