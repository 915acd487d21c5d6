package muster.scenario.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.source.Report;

/**
 * No value or list waits, however indirectly, for itself. Tables may roll on themselves, and the
 * map may be sized from what is placed on it.
 */
final class Cycles implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    Scenario scenario = names.scenario();
    Set<Definition> reported = new HashSet<>();
    List<Name> values = new ArrayList<>(scenario.values());
    if (scenario.map() != null) {

      values.add(Name.of("map", scenario.map().span()));
      values.add(Name.of("entry_points", scenario.map().span()));
    }
    values.forEach(name -> inspect(Meaning.VALUE, name, names, reported, report));
    scenario.lists().keySet().forEach(name -> inspect(Meaning.LIST, name, names, reported, report));
  }

  private static void inspect(
      Meaning kind, Name name, Resolution names, Set<Definition> reported, Report report) {
    Definition start = new Definition(kind, name.key());
    Map<Definition, Definition> user = new HashMap<>();
    Definition map = new Definition(Meaning.VALUE, "map");
    Deque<Definition> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty() && !user.containsKey(start)) {
      Definition next = waiting.pop();
      // A circle through the map is looked for from there, where places don't count.
      Set<Definition> uses =
          start.equals(map)
              ? names.usesUnplaced(next)
              : next.equals(map) ? Set.of() : names.uses(next);
      uses.stream().filter(used -> user.putIfAbsent(used, next) == null).forEach(waiting::add);
    }
    if (!user.containsKey(start) || reported.contains(start)) {
      return;
    }
    Deque<String> circle = new ArrayDeque<>(List.of(start.name()));
    Definition step = start;
    do {
      step = Objects.requireNonNull(user.get(step));
      circle.addFirst(step.name());
      reported.add(step);
    } while (!step.equals(start));
    report.error(
        name.span(),
        name + " depends on itself: " + String.join(" needs ", circle),
        "Break the circle. To carry something from turn to turn, use repeat and previous.");
  }
}
