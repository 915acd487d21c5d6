package muster.scenario.exact;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.scenario.resolve.Definition;

/**
 * What a piece of a scenario takes from outside itself, and how much of each.
 *
 * @param locals every name in it, since a list member's field can hide any of them
 * @param definitions the values, tables and lists that it names
 */
record Uses(Map<String, Need> locals, Map<Definition, Need> definitions) {
  static final Uses NONE = new Uses(Map.of(), Map.of());

  static Uses all(List<Uses> parts) {
    return parts.stream().reduce(NONE, Uses::and);
  }

  Uses and(Uses other) {
    return new Uses(merged(locals, other.locals), merged(definitions, other.definitions));
  }

  Uses without(String... names) {
    Map<String, Need> rest = new LinkedHashMap<>(locals);
    List.of(names).forEach(rest::remove);
    return new Uses(rest, definitions);
  }

  /** What is used of a list's member that is in reach as {@code it} and by its fields. */
  Need ofMember() {
    return Need.fields(without("it").locals).and(locals.get("it"));
  }

  private static <K> Map<K, Need> merged(Map<K, Need> first, Map<K, Need> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    Map<K, Need> both = new LinkedHashMap<>(first);
    second.forEach((key, need) -> both.put(key, need.and(both.get(key))));
    return both;
  }
}
