package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Foreign;
import muster.source.Limit;

/** A unit of a roster, or a kind of model in one, on its way to being written. */
public final class Component {
  String name;
  int count = 1;
  int boxes;

  /** Whether it has a profile such as a model has. */
  boolean fights;

  final Set<String> profiles = new LinkedHashSet<>();
  final Set<String> special = new LinkedHashSet<>();
  final Map<String, Integer> weapons = new LinkedHashMap<>();
  final Map<String, Integer> equipment = new LinkedHashMap<>();
  final List<Component> models = new ArrayList<>();

  Component(String name) {
    this.name = named(name);
  }

  /** What a scenario calls an entry. */
  public static String named(String entry) {
    return Foreign.plain(entry).isEmpty() ? "Unnamed" : Foreign.plain(entry);
  }

  Component times(int number) {
    count = number;
    return this;
  }

  /** It, and its models. */
  Stream<Component> all() {
    return Stream.concat(Stream.of(this), models.stream());
  }

  /** Takes in what another has, so many times over, as its own weapons, equipment and rules. */
  void absorb(Component gear, int number) {
    gear.weapons.forEach((weapon, each) -> weapons.merge(weapon, each * number, Integer::sum));
    gear.equipment.forEach((item, each) -> equipment.merge(item, each * number, Integer::sum));
    special.addAll(gear.special);
    profiles.addAll(gear.profiles);
    boxes = boxes == 0 ? gear.boxes : boxes;
    fights |= gear.fights;
    boolean said =
        gear.special.contains(gear.name)
            || !gear.weapons.isEmpty()
            || !gear.equipment.isEmpty()
            || (!gear.fights && gear.profiles.size() > 1);
    if (!said && !gear.name.equals(name)) {
      equipment.merge(gear.name, number, Integer::sum);
    }
  }

  /** Adds all of a unit but its name and price, leaving out whatever Muster assumes. */
  Yaml.Keyed written(Yaml.Keyed out) {
    Map<String, Component> alike = new LinkedHashMap<>();
    for (Component model : models) {
      alike.merge(
          model.kit(Yaml.keyed().with("name", model.name)).flow(),
          model,
          (first, next) -> first.times(Math.min(Limit.BOXES.most(), first.count + next.count)));
    }
    Set<String> taken = new HashSet<>();
    Map<String, Set<String>> usual = new HashMap<>();
    alike.values().stream()
        .sorted(Comparator.comparingInt(model -> -model.count))
        .forEach(
            commonest ->
                usual.putIfAbsent(commonest.name, commonest.things().collect(Collectors.toSet())));
    List<Yaml> kinds = new ArrayList<>();
    for (Component model : alike.values()) {
      // No two kinds of model may share a name.
      Set<String> kit = usual.getOrDefault(model.name, Set.of());
      String own =
          model
              .things()
              .filter(item -> !kit.contains(item))
              .findFirst()
              .map(item -> " with " + item)
              .orElse("");
      model.name = Foreign.unique(model.name + own, "%s (%d)", taken::add);

      Yaml.Keyed kind =
          model.kit(
              Yaml.keyed()
                  .with("name", model.name)
                  .when(model.count != 1, "count", model.count)
                  .when(model.boxes > 1, "boxes", model.boxes));
      if (model.profiles.equals(Set.of(model.name))) {
        kind.values().remove("profile");
      }
      kinds.add(kind.values().size() == 1 ? Yaml.of(model.name) : kind);
    }
    return kit(out).with("models", new Yaml.Items(kinds));
  }

  private Yaml.Keyed kit(Yaml.Keyed out) {
    return out.with("profile", Yaml.words(profiles))
        .with("weapons", Yaml.words(counted(weapons)))
        .with("equipment", Yaml.words(counted(equipment).stream().map(Foreign::prose).toList()))
        .with("special", Yaml.words(special));
  }

  private static List<String> counted(Map<String, Integer> things) {
    return things.entrySet().stream()
        .map(thing -> (thing.getValue() == 1 ? "" : thing.getValue() + " × ") + thing.getKey())
        .toList();
  }

  private Stream<String> things() {
    return Stream.of(weapons.keySet(), equipment.keySet(), special).flatMap(Set::stream);
  }
}
