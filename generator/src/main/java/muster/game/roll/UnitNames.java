package muster.game.roll;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.semantics.UnitType;
import org.jspecify.annotations.Nullable;

/** Gives the units of one force their labels and names. */
final class UnitNames {
  private final GameRoller roller;
  private final Force force;
  private final String path;
  private final String prefix;

  /** The labels that survivors have kept, which no new unit may have. */
  private final Set<String> carried;

  private final Map<String, Integer> labelled = new HashMap<>();
  private final Map<Name, List<String>> shuffled = new HashMap<>();
  private final Map<Name, Integer> named = new HashMap<>();

  UnitNames(GameRoller roller, Name name, Force force, String path) {
    this.roller = roller;
    this.force = force;
    this.path = path;
    this.carried =
        roller.host.forces().getOrDefault(name, List.of()).stream()
            .flatMap(pick -> pick.label().stream())
            .map(Written::text)
            .collect(Collectors.toSet());
    this.prefix = force.label() == null ? prefix(name, roller.scenario.forces()) : force.label();
  }

  /** The shortest start of a force's name that no other force has taken. */
  private static String prefix(Name wanted, Map<Name, Force> forces) {
    Set<String> taken = new HashSet<>();
    forces.values().forEach(force -> taken.add(force.label()));
    for (Map.Entry<Name, Force> force : forces.entrySet()) {
      if (force.getValue().label() == null) {
        String whole = force.getKey().key().toUpperCase(Locale.ROOT);
        String prefix =
            Stream.of("(.).*", "([^_])[^_]*_*", "(.{1,3}).*")
                .map(start -> whole.replaceAll(start, "$1"))
                .filter(taken::add)
                .findFirst()
                .orElse(whole + "-");
        if (force.getKey().equals(wanted)) {
          return prefix;
        }
      }
    }
    throw new IllegalStateException("no force " + wanted);
  }

  String label(Force.@Nullable Line line) {
    String label = next(line);
    return carried.contains(label) ? label(line) : label;
  }

  private String next(Force.@Nullable Line line) {
    String own = line == null ? null : line.label();
    String start = own == null ? prefix : own;
    int number = labelled.merge(start, 1, Integer::sum);
    boolean alone = line != null && own != null && line.count() == null && line.forEach() == null;
    boolean shared =
        force.units().stream().filter(other -> start.equals(other.label())).count() > 1;
    return alone && !shared && number == 1 ? start : start + number;
  }

  /** The next name from the unit's list. When that runs out, it goes round again with numbers. */
  Value name(UnitType type) {
    Name list = type.unit().names() == null ? force.names() : type.unit().names();
    if (list == null) {
      return Value.BLANK;
    }
    List<String> all = roller.scenario.names().getOrDefault(list, List.of());
    List<String> names =
        shuffled.computeIfAbsent(list, key -> roller.dice(path + "/names/" + key).shuffled(all));
    int index = named.merge(list, 1, Integer::sum) - 1;
    int round = index / names.size() + 1;
    return Value.of(names.get(index % names.size()) + (round == 1 ? "" : " " + round));
  }
}
