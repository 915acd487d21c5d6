package muster.scenario.catalogue;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Foreign;
import org.jspecify.annotations.Nullable;

/** Writes a unit and its parts, leaving out whatever Muster assumes. */
final class ComponentYaml {
  private ComponentYaml() {}

  /** Adds all but its name, price and tags. */
  static Yaml.Keyed unit(Component unit, Yaml.Keyed out) {
    distinguish(unit, new HashSet<>());
    return contents(unit, out, true);
  }

  /** No two parts of one holder may share a name. */
  private static void distinguish(Component holder, Set<String> taken) {
    for (Component inner : holder.inside) {
      if (!inner.choice) {
        String usual = inner.name;
        Set<String> kit =
            holder.inside.stream()
                .filter(other -> other.name.equals(usual))
                .limit(1)
                .flatMap(ComponentYaml::kit)
                .collect(Collectors.toSet());
        Optional<String> own = kit(inner).filter(item -> !kit.contains(item)).findFirst();
        String name = own.isEmpty() ? usual : usual + " with " + own.get();
        inner.name = Foreign.unique(name, "%s (%d)", taken::add);
      }
      distinguish(inner, inner.choice ? taken : new HashSet<>());
    }
  }

  private static Yaml.Keyed contents(Component holder, Yaml.Keyed out, boolean whole) {
    List<String> own = whole ? List.of() : List.of(holder.name);
    List<String> weapons = counted(holder.weapons);
    List<String> profiles = List.copyOf(holder.profiles);
    List<String> equipment = counted(holder.equipment).stream().map(Foreign::prose).toList();
    return out.with("profile", Yaml.words(profiles.equals(own) ? List.of() : profiles))
        .with("weapons", Yaml.words(weapons.equals(own) && !holder.model ? List.of() : weapons))
        .with("equipment", Yaml.words(equipment))
        .with("special", Yaml.words(holder.special))
        .with("models", parts(holder.inside.stream().filter(inner -> inner.model), null))
        .with("upgrades", parts(holder.inside.stream().filter(inner -> !inner.model), null));
  }

  private static List<String> counted(Map<String, Integer> things) {
    return things.entrySet().stream()
        .map(thing -> (thing.getValue() == 1 ? "" : thing.getValue() + " × ") + thing.getKey())
        .toList();
  }

  private static Yaml parts(Stream<Component> parts, @Nullable Component choice) {
    return new Yaml.Items(parts.map(part -> part(part, choice)).toList());
  }

  private static boolean isOneOf(Component choice) {
    return choice.min == 1
        && choice.max == 1
        && choice.inside.stream().noneMatch(option -> option.choice);
  }

  private static Yaml part(Component part, @Nullable Component choice) {
    Yaml.Keyed out =
        Yaml.keyed()
            .with("name", part.name)
            .when(part.perForce < Component.ANY, "per_force", part.perForce);
    if (part.choice) {
      part.inside.forEach(option -> option.model = part.model);
      Comparator<Component> takenFirst = Comparator.comparingInt(option -> -option.count);
      return isOneOf(part)
          ? out.with("count", 1)
              .with("any_of", parts(part.inside.stream().sorted(takenFirst), part))
          : out.when(part.min > 0, "min", part.min)
              .with("max", part.max)
              .with("any_of", parts(part.inside.stream(), part));
    }
    if (choice == null) {
      out.when(part.count != (part.model ? 1 : 0) || part.min != part.count, "count", part.count)
          .when(part.min != part.count, "min", part.min)
          .when(part.max != Math.max(1, part.count), "max", part.max);
    } else {
      out.when(part.count > part.min && !isOneOf(choice), "count", part.count)
          .when(part.min > 0, "min", part.min)
          .when(part.max < choice.max, "max", part.max);
    }
    long points = (long) Math.ceil(part.price() - 1e-9);
    out.when(points != 0 && part.min != part.max, "points", points)
        .with("per_model", part.perModel ? "yes" : "")
        .when(part.boxes > 1, "boxes", part.boxes);
    return contents(part, out, false).values().size() == 1 ? Yaml.of(part.name) : out;
  }

  private static Stream<String> kit(Component part) {
    return Stream.of(part.weapons.keySet(), part.equipment.keySet(), part.special)
        .flatMap(Set::stream);
  }
}
