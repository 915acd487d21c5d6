package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.scenario.imports.text.Omissions;
import muster.scenario.imports.text.Tree;
import muster.source.Limit;
import muster.source.Span;

/** Reads one entry of a catalogue as a unit: all that it can have, and what it comes with. */
final class UnitReader {
  /** How many of a model or company may be added where the catalogue sets no limit. */
  private static final int UNLIMITED = 3;

  private static final Pattern MEN =
      Pattern.compile("(?i).*\\b(men|members|crew|models|soldiers)\\b.*");

  /** The entry that each selection was read from. */
  private final Map<Component, CatalogueEntry> entries = new LinkedHashMap<>();

  final Circumstances now;

  private final GameData data;
  private final ArmyBook book;
  private final Omissions omissions;
  private final Span file;

  UnitReader(GameData data, ArmyBook book, Circumstances now, Omissions omissions, Span file) {
    this.data = data;
    this.book = book;
    this.now = now;
    this.omissions = omissions;
    this.file = file;
  }

  Component read(CatalogueEntry entry) {
    String hint = "One unit, " + entry.root().name() + ", has too many options to import.";
    Limit.IMPORT_PARTS.check(entries.size() * 100L, file, hint);
    if (entry.isCircular()) {
      List<String> circle = new ArrayList<>(entry.lineage().map(CatalogueEntry::name).toList());
      Collections.reverse(circle);
      throw file.error(
          "these links go round in a circle: " + String.join(" has ", circle),
          "Fetch a newer copy of the catalogue, or take one of the links out of it.");
    }
    Component made = new Component(entry.name());
    entries.put(made, entry);
    made.choice = entry.isGroup();
    made.cost = made.choice ? 0 : cost(entry, now);
    limits(entry, made);
    if (!made.choice) {
      List<Tree> profiles = new ArrayList<>();
      List<Tree> rules = new ArrayList<>();
      information(entry, profiles, rules);
      boolean gear = entry.is("upgrade") && entry.parent() != null;
      book.equip(made, profiles, rules, gear && profiles.stream().noneMatch(ArmyBook::fights));
      boolean inModel = entry.lineage().skip(1).anyMatch(above -> above.is("model"));
      made.model = entry.is("model") || (made.fights && !inModel);
    }
    children(entry)
        .map(this::read)
        .filter(inner -> inner.max > 0)
        .forEach(inner -> add(made, inner));
    if (made.choice) {
      made.model =
          made.inside.stream().anyMatch(option -> option.model)
              || (MEN.matcher(made.name).matches() && made.max > 1);
      made.inside.forEach(option -> option.model = made.model);
      fill(made);
    } else {
      // A model with no figures of its own is whichever one is chosen inside it.
      made.inside.stream()
          .filter(inner -> made.model && !made.fights && inner.choice && inner.max == 1)
          .forEach(inner -> inner.model = false);
      made.model |= entry.is("unit") && made.models() == 0 && entry.parent() != null;
    }
    return made;
  }

  CatalogueEntry entry(Component part) {
    return Objects.requireNonNull(entries.get(part));
  }

  /** The circumstances of a unit that has what it comes with. */
  Circumstances having(Component unit) {
    Map<String, Integer> counts = new HashMap<>();
    for (Component part : unit.taken().skip(1).toList()) {
      entry(part).ids().forEach(id -> counts.merge(id, part.number(), Integer::sum));
    }
    return new Circumstances(now.facts(), counts);
  }

  /** Those that can be seen. */
  Stream<CatalogueEntry> children(CatalogueEntry entry) {
    return Stream.of("selectionEntries", "selectionEntryGroups", "entryLinks")
        .flatMap(name -> entry.both(name).stream())
        .flatMap(own -> followed(own, entry).stream())
        .filter(child -> !now.isHidden(child));
  }

  private Optional<CatalogueEntry> followed(Tree own, CatalogueEntry parent) {
    Optional<CatalogueEntry> child = data.entry(own, parent);
    if (child.isEmpty()) {
      omissions.add(
          "Links that lead nowhere are left out", parent.root().name() + ": " + own.get("name"));
    }
    return child;
  }

  double cost(CatalogueEntry entry, Circumstances when) {
    double cost = 0;
    for (Tree one : entry.both("costs")) {
      boolean points = (one.get("typeId") + one.get("costTypeId")).equals(data.points);
      cost = points && one.number("value") != 0 ? one.number("value") : cost;
    }
    return when.modified(entry, data.points, cost);
  }

  /**
   * A group with no limits is only a heading. An option that changes nothing isn't worth a line.
   */
  private void add(Component holder, Component inner) {
    if (inner.choice
        && inner.min == 0
        && inner.max == Component.ANY
        && inner.perForce == Component.ANY) {
      inner.inside.forEach(option -> add(holder, option));
      return;
    }
    Predicate<Component> plain =
        part -> part.cost == 0 && !part.model && !part.fights && part.weapons.isEmpty();
    boolean idle = inner.min == 0 && !holder.choice && inner.all().allMatch(plain);
    if (idle && (!inner.choice || !inner.inside.isEmpty())) {
      omissions.add("Free options that add no weapon or model are left out", inner.name);
    } else if (!idle) {
      if (!holder.choice && inner.max == Component.ANY) {
        boolean models = inner.price() > 0 && inner.all().anyMatch(part -> part.model);
        inner.max = Math.max(inner.number(), models || inner.choice ? UNLIMITED : 1);
        inner.inside.stream()
            .filter(option -> inner.choice)
            .forEach(option -> option.max = Math.min(option.max, inner.max));
      }
      holder.inside.add(inner);
    }
  }

  private void limits(CatalogueEntry entry, Component made) {
    made.max = Component.ANY;
    for (Tree limit : entry.parent() == null ? List.<Tree>of() : entry.both("constraints")) {
      int value = now.limit(entry, limit);
      boolean most = limit.get("type").equals("max");
      boolean counts = limit.get("field").equals("selections");
      boolean otherForce = data.isA("forceEntry", limit.get("scope")) && !now.isOutside(limit);
      if (otherForce
          || value == (most ? Component.ANY : 0)
          || !(counts || limit.get("field").equals(data.points))) {
        continue;
      }
      if (!counts || limit.is("percentValue") || (!most && now.isOutside(limit))) {
        String amount =
            (most ? "at most " : "at least ") + value + (limit.is("percentValue") ? "%" : "");
        omissions.add(
            CatalogueImport.UNCHECKED, amount + (counts ? " of " : " points of ") + made.name);
      } else if (most) {
        made.max = Math.min(made.max, value);
        made.perForce = now.isOutside(limit) ? Math.min(made.perForce, value) : made.perForce;
      } else {
        made.min = Math.max(made.min, value);
      }
    }
    made.min = Math.min(made.min, made.max);
    made.count = made.choice ? 0 : made.min;
  }

  /** Meets a group's minimum with its stated default, and then with whatever is cheapest. */
  void fill(Component group) {
    CatalogueEntry entry = entry(group);
    for (Component option : List.copyOf(group.inside)) {
      if (option.number() > group.max) {
        omissions.add(
            "Options whose own limits contradict their group's are left out",
            entry.root().name() + ": " + option.name);
        group.inside.remove(option);
      }
    }
    String usual = entry.target().get("defaultSelectionEntryId");
    Comparator<Component> usualFirst =
        Comparator.comparing(option -> !entry(option).ids().contains(usual));
    while (group.number() < group.min) {
      Optional<Component> next = open(group).min(usualFirst.thenComparingDouble(Component::price));
      if (next.isEmpty()) {
        break;
      }
      next.get().count++;
    }
    if (!group.inside.isEmpty() && (group.number() < group.min || group.number() > group.max)) {
      omissions.add(
          CatalogueImport.UNCHECKED,
          entry.root().name() + " has " + group.min + " to " + group.max + " of " + group.name);
    }
    group.min = Math.min(group.min, group.number());
    group.max = Math.max(group.max, group.number());
  }

  private static Stream<Component> open(Component group) {
    return group.inside.stream()
        .filter(option -> option.number() < option.max)
        .flatMap(option -> option.choice ? open(option) : Stream.of(option));
  }

  private void information(CatalogueEntry entry, List<Tree> profiles, List<Tree> rules) {
    for (String kind : List.of("profiles", "rules", "infoGroups", "infoLinks")) {
      for (Tree own : entry.both(kind)) {
        CatalogueEntry info = data.entry(own, entry).orElse(null);
        if (info == null || now.isHidden(info) || info.isCircular()) {
          continue;
        }
        String type = kind.equals("infoLinks") ? own.get("type") + "s" : kind;
        if (type.equals("infoGroups")) {
          information(info, profiles, rules);
        } else {
          (type.equals("rules") ? rules : profiles).add(modified(info));
        }
      }
    }
  }

  /** A profile or rule with what its modifiers set in it or add to its name. */
  private Tree modified(CatalogueEntry info) {
    Tree target = info.target();
    Map<String, String> attributes = new HashMap<>(target.attributes());
    attributes.put("name", now.text(info, "name", target.get("name")));
    List<Tree> figures = new ArrayList<>();
    for (Tree figure : target.all("characteristics")) {
      String field = figure.get("typeId") + figure.get("characteristicTypeId");
      String text = now.text(info, field, figure.text() + figure.get("value"));
      figures.add(new Tree(figure.tag(), Map.of("name", figure.get("name")), List.of(), text));
    }
    Tree all = new Tree("characteristics", Map.of(), figures, "");
    return new Tree(
        target.tag(), attributes, figures.isEmpty() ? target.children() : List.of(all), "");
  }
}
