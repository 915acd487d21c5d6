package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.scenario.imports.text.Foreign;

/** A unit, or a model, upgrade or choice in one, on its way to being written. */
final class Component {
  /** What a catalogue means by no limit. */
  static final int ANY = 500;

  String name;
  boolean model;
  boolean choice;
  int min;
  int max;
  int count;

  /** The price of one, without what is inside it. */
  double cost;

  boolean perModel;
  int perForce = ANY;
  int boxes;

  /** Whether it has a profile such as a model has. */
  boolean fights;

  final Set<String> profiles = new LinkedHashSet<>();
  final Set<String> special = new LinkedHashSet<>();
  final Map<String, Integer> weapons = new LinkedHashMap<>();
  final Map<String, Integer> equipment = new LinkedHashMap<>();
  final List<Component> inside = new ArrayList<>();

  Component(String name) {
    this.name = Foreign.plain(name).isEmpty() ? "Unnamed" : Foreign.plain(name);
  }

  /** So many, with no choice in it. */
  Component fixed(int number) {
    min = number;
    max = number;
    count = number;
    return this;
  }

  Component asModels(int number) {
    model = true;
    return fixed(number);
  }

  /** Whether it is a model, and not a choice of them. */
  boolean isModel() {
    return model && !choice;
  }

  /** How many are taken of it, or of all its options. */
  int number() {
    return choice ? inside.stream().mapToInt(Component::number).sum() : count;
  }

  /** Of one as it comes, or of what a choice comes with. */
  double price() {
    return cost
        + inside.stream()
            .mapToDouble(inner -> (inner.choice ? 1 : inner.count) * inner.price())
            .sum();
  }

  /** It, and all that is inside it. */
  Stream<Component> all() {
    return Stream.concat(Stream.of(this), inside.stream().flatMap(Component::all));
  }

  /** The same, of those that are taken. */
  Stream<Component> taken() {
    return Stream.concat(
        Stream.of(this),
        inside.stream().filter(inner -> inner.number() > 0).flatMap(Component::taken));
  }

  int models() {
    int models = 0;
    for (Component inner : inside) {
      models +=
          inner.choice ? inner.models() : inner.count * (inner.models() + (inner.model ? 1 : 0));
    }
    return models;
  }

  /** Takes in what another has, so many times over, as its own weapons, equipment and rules. */
  void absorb(Component gear, int number) {
    cost += number * gear.cost;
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

  /** Whatever has no choice in it and is no model becomes plain kit. */
  void tidy() {
    inside.forEach(Component::tidy);
    inside.removeIf(inner -> inner.max == 0 || (inner.choice && inner.inside.isEmpty()));
    for (Component inner : choice ? List.<Component>of() : List.copyOf(inside)) {
      boolean only = inner.inside.size() == 1 && inner.min == inner.max;
      if (inner.choice
          && inner.inside.stream().allMatch(one -> one.min == one.max || (only && !one.choice))) {
        inner.inside.stream()
            .filter(option -> !option.choice)
            .forEach(option -> option.fixed(option.count));
        inside.addAll(inside.indexOf(inner), inner.inside);
        inside.remove(inner);
      }
    }
    for (Component inner : choice ? List.<Component>of() : List.copyOf(inside)) {
      if (!inner.choice
          && !inner.model
          && inner.min == inner.max
          && inner.inside.isEmpty()
          && inner.perForce == ANY
          && !inner.perModel) {
        absorb(inner, inner.count);
        inside.remove(inner);
      }
    }
  }
}
