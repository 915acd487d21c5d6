package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.scenario.imports.text.Omissions;
import muster.scenario.imports.text.Tree;

/**
 * Deals with prices and limits that depend on a unit's other choices. What Muster can say is kept:
 * a price by size, and a price for each model. Any other choice that would change a price or
 * tighten a limit is taken away, so that no unit is ever wrongly priced.
 */
record Dependencies(UnitReader reader, Component unit, String points, Omissions omissions) {
  private static final String FIXED =
      "Options that change the price or limits of others are left out, or fixed as they come";

  /** Gives the unit's price at each number of models where that isn't the usual. */
  Map<Integer, Long> settle() {
    Map<Integer, Long> bySize = new TreeMap<>();
    Map<Component, List<Component>> raising = new LinkedHashMap<>();
    for (Component part : unit.all().toList()) {
      List<Component> triggers = triggers(part, points);
      boolean sizes = !triggers.isEmpty() && triggers.stream().allMatch(trigger -> trigger.model);
      if (sizes && part.equals(unit) && cover(triggers, other -> other.model && varies(other))) {
        bySize(triggers, bySize);
      } else if (sizes && !part.model && !part.equals(unit) && isPerModel(part, triggers)) {
        part.cost = cost(part, triggers, 1);
        part.perModel = true;
      } else if (sizes && part.count == 0 && !part.equals(unit)) {
        fix(part);
      } else {
        triggers.forEach(
            trigger -> raising.computeIfAbsent(trigger, any -> new ArrayList<>()).add(part));
      }
    }
    raising.forEach(this::perModelOrFixed);
    unit.all().skip(1).toList().forEach(this::limits);
    return bySize;
  }

  private void bySize(List<Component> triggers, Map<Integer, Long> prices) {
    int most = unit.all().filter(Component::isModel).mapToInt(part -> part.max).sum();
    for (int more = 1; more <= Math.min(most, 60); more++) {
      Circumstances larger = reader.now;
      for (String id : ids(triggers)) {
        larger = larger.with(Set.of(id), reader.now.counts().getOrDefault(id, 0) + more);
      }
      double extra = reader.cost(reader.entry(unit), larger) - unit.cost;
      if (extra != 0) {
        prices.put(unit.models() + more, (long) Math.ceil(unit.price() + extra));
      }
    }
  }

  private boolean isPerModel(Component part, List<Component> triggers) {
    return cover(triggers, Component::isModel)
        && part.count == 0
        && cost(part, triggers, 0) == 0
        && cost(part, triggers, 7) == 7 * cost(part, triggers, 1);
  }

  /** Whether every such part of the unit is a trigger, or inside one. */
  private boolean cover(List<Component> triggers, Predicate<Component> such) {
    List<Component> covered = triggers.stream().flatMap(Component::all).toList();
    return unit.all().filter(such).allMatch(covered::contains);
  }

  /**
   * An upgrade that is free itself, and adds the same to every model beside it, is priced by the
   * model.
   */
  private void perModelOrFixed(Component trigger, List<Component> raised) {
    List<Component> by = List.of(trigger);
    Component holder =
        unit.all().filter(part -> part.inside.contains(trigger)).findFirst().orElse(unit);
    List<Component> models = holder.all().skip(1).filter(Component::isModel).toList();
    Set<Double> rises =
        models.stream().map(model -> cost(model, by, 1) - model.cost).collect(Collectors.toSet());
    if (!trigger.choice
        && !trigger.model
        && trigger.count == 0
        && trigger.max == 1
        && rises.size() == 1
        && cost(trigger, by, 1) == 0
        && raised.stream().allMatch(part -> part.equals(trigger) || models.contains(part))) {
      trigger.cost = rises.iterator().next();
      trigger.perModel = true;
    } else {
      fix(trigger);
    }
  }

  private void limits(Component part) {
    CatalogueEntry entry = reader.entry(part);
    for (Component trigger : triggers(part, "hidden")) {
      Stream<Component> oneOfs = unit.all().filter(group -> group.choice && group.max == 1);
      boolean rivals = oneOfs.anyMatch(group -> group.inside.containsAll(List.of(part, trigger)));
      if (!rivals
          && !trigger.equals(part)
          && extremes(trigger).anyMatch(when -> when.isHidden(entry))) {
        fix(part.number() == 0 ? part : trigger);
      }
    }
    for (Tree limit : entry.both("constraints")) {
      if (!limit.get("field").equals("selections")) {
        continue;
      }
      int sign = limit.get("type").equals("max") ? 1 : -1;
      int usual = reader.now.limit(entry, limit);
      for (Component trigger : triggers(part, limit.get("id"))) {
        if (extremes(trigger).anyMatch(when -> sign * when.limit(entry, limit) < sign * usual)) {
          fix(part.number() == 0 && sign > 0 ? part : trigger);
        } else {
          omissions.add(
              "Limits that ease with a unit's size or choices stay as it comes",
              unit.name + ": " + part.name);
        }
      }
    }
  }

  private Stream<Circumstances> extremes(Component trigger) {
    return Stream.of(trigger.min, trigger.max)
        .map(count -> reader.now.with(reader.entry(trigger).ids(), count));
  }

  private void fix(Component part) {
    omissions.add(FIXED, unit.name + ": " + part.name);
    part.fixed(part.number());
    if (part.choice) {
      part.inside.forEach(option -> option.fixed(option.number()));
    }
  }

  private double cost(Component part, List<Component> triggers, int count) {
    return reader.cost(reader.entry(part), reader.now.with(ids(triggers), count));
  }

  /** The parts whose number can vary, and on which one of a part's fields depends. */
  private List<Component> triggers(Component part, String field) {
    Set<String> named =
        Circumstances.modifiers(reader.entry(part), field).stream()
            .flatMap(modifier -> modifier.tests().stream())
            .filter(test -> !reader.now.isOutside(test))
            .map(test -> test.get("childId"))
            .collect(Collectors.toSet());
    return named.isEmpty()
        ? List.of()
        : unit.all()
            .skip(1)
            .filter(
                other -> varies(other) && !Collections.disjoint(named, reader.entry(other).ids()))
            .toList();
  }

  private static boolean varies(Component part) {
    return part.min < part.max;
  }

  private Set<String> ids(List<Component> parts) {
    return parts.stream()
        .flatMap(part -> reader.entry(part).ids().stream())
        .collect(Collectors.toSet());
  }
}
