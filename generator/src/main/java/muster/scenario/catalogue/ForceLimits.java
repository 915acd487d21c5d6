package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Omissions;
import muster.scenario.imports.text.Tree;
import org.jspecify.annotations.Nullable;

/** Turns the limits of one kind of force into the tags, weights and limits of a {@code buy}. */
final class ForceLimits {
  private static final String STRICTER = "These limits are ours, to keep rolled forces sensible";

  /** A kind with no limit is bought as often as one with this limit. */
  private static final int USUAL_NUMBER = 2;

  private final GameData data;
  private final Circumstances now;
  private final Omissions omissions;
  private final ArmyFile file;
  private final Map<String, Bounds> categories = new LinkedHashMap<>();

  /** A unit's tag stands for the categories in which it may be taken. */
  private final Map<Set<String>, String> tags = new LinkedHashMap<>();

  private final Map<String, String> otherTags = new LinkedHashMap<>();
  private final Map<Set<String>, List<Component>> members = new HashMap<>();
  private final List<Yaml> ofUnits = new ArrayList<>();
  private double least;

  /** The limits on one category. With {@code per}, it may have one for each unit of those. */
  private static final class Bounds {
    int min;
    int max = Component.ANY;
    int minShare;
    int maxShare = 100;
    final Set<String> per = new LinkedHashSet<>();
  }

  ForceLimits(
      GameData data, @Nullable Tree force, Circumstances now, ArmyFile file, Omissions omissions) {
    this.data = data;
    this.now = now;
    this.file = file;
    this.omissions = omissions;
    for (Tree link : force == null ? List.<Tree>of() : force.all("categoryLinks")) {
      data.target(link)
          .ifPresent(
              category ->
                  categories.put(
                      category.get("id"), bounds(new CatalogueEntry(link, category, null))));
    }
    if (force != null) {
      force.all("constraints").stream()
          .filter(limit -> limit.get("field").equals("selections"))
          .forEach(
              limit ->
                  omissions.add(
                      CatalogueImport.UNCHECKED,
                      limit.get("type")
                          + " "
                          + Math.round(limit.number("value"))
                          + " in a "
                          + force.get("name")));
      force
          .all("forceEntries")
          .forEach(
              inner ->
                  omissions.add(
                      "Forces inside the force, and their limits, are left out",
                      inner.get("name")));
    }
  }

  private Bounds bounds(CatalogueEntry entry) {
    Bounds bounds = new Bounds();
    for (Tree limit : entry.both("constraints")) {
      boolean most = limit.get("type").equals("max");
      int value = now.limit(entry, limit);
      if (!limit.get("scope").equals("parent") && !now.isOutside(limit)) {
        continue;
      }
      List<Circumstances.Modifier> changes = Circumstances.modifiers(entry, limit.get("id"));
      List<String> per =
          changes.stream()
              .filter(
                  change ->
                      change.change().get("type").equals("increment")
                          && change.change().all("conditions").isEmpty())
              .flatMap(
                  change ->
                      change.change().all("repeats").stream()
                          .filter(
                              repeat ->
                                  repeat.get("field").equals("selections")
                                      && change.change().number("value") * repeat.number("repeats")
                                          >= repeat.number("value")))
              .map(repeat -> repeat.get("childId"))
              .toList();
      if (limit.get("field").equals("selections") && !limit.is("percentValue")) {
        bounds.min = most ? bounds.min : Math.max(bounds.min, value);
        bounds.max = most ? Math.min(bounds.max, value) : bounds.max;
        bounds.per.addAll(most && value == 0 ? per : List.of());
      } else if (limit.get("field").equals(data.points) && limit.is("percentValue")) {
        bounds.minShare = most ? bounds.minShare : Math.min(100, value);
        bounds.maxShare = most ? Math.min(100, value) : bounds.maxShare;
      } else if (limit.get("field").equals(data.points)
          || limit.get("field").equals("selections")) {
        omissions.add(
            CatalogueImport.UNCHECKED,
            limit.get("type")
                + " "
                + value
                + (limit.is("percentValue") ? "% of the units as " : " points of ")
                + entry.name());
      }
      if (per.isEmpty()
          && changes.stream()
              .flatMap(change -> change.tests().stream())
              .anyMatch(this::changesInPlay)) {
        omissions.add(
            CatalogueImport.UNCHECKED,
            "how the "
                + limit.get("type")
                + " of "
                + entry.name()
                + " changes with the rest of the force");
      }
    }
    return bounds;
  }

  /** Whether a condition turns on points or on a category, and so differs from force to force. */
  private boolean changesInPlay(Tree test) {
    return !test.get("field").matches("selections|forces")
        || data.find(test.get("childId"))
            .filter(child -> child.tag().equals("categoryEntry"))
            .isPresent();
  }

  /** Whether this kind of force has a place for an entry. */
  boolean admits(CatalogueEntry entry) {
    String category = entry.primaryCategory();
    return categories.isEmpty() || category.isEmpty() || categories.containsKey(category);
  }

  /** The tags of a unit that stands at the top of the catalogue as each of these. */
  List<String> tags(Component unit, List<CatalogueEntry> links) {
    Set<String> primary =
        links.stream()
            .map(CatalogueEntry::primaryCategory)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    members.computeIfAbsent(primary, any -> new ArrayList<>()).add(unit);
    List<String> all =
        new ArrayList<>(
            List.of(
                tags.computeIfAbsent(
                    primary,
                    ids ->
                        file.tag(
                            ids.stream()
                                .map(
                                    id ->
                                        id.isEmpty()
                                            ? "other"
                                            : data.name(id).replaceFirst(",.*", ""))
                                .collect(Collectors.joining(" or "))))));
    for (String id :
        links.get(0).both("categoryLinks").stream()
            .map(link -> link.get("targetId"))
            .distinct()
            .toList()) {
      Bounds bounds = of(id);
      if (!primary.contains(id)
          && (bounds.min > 0
              || bounds.max < Component.ANY
              || bounds.minShare > 0
              || bounds.maxShare < 100)) {
        all.add(otherTags.computeIfAbsent(id, any -> file.tag(data.name(id))));
      }
    }
    return all;
  }

  private Bounds of(String category) {
    return categories.containsKey(category)
        ? categories.get(category)
        : data.find(category)
            .map(found -> bounds(new CatalogueEntry(found, found, null)))
            .orElseGet(Bounds::new);
  }

  /** The most of a unit that a force may have. Each link to it allows its own number. */
  int most(List<CatalogueEntry> links) {
    int shared =
        links.stream()
            .mapToInt(link -> bounds(new CatalogueEntry(link.target(), link.target(), null)).max)
            .min()
            .orElseThrow();
    return Math.min(
        shared,
        links.stream().map(this::bounds).mapToInt(own -> own.per.isEmpty() ? own.max : 0).sum());
  }

  /** Adds the limits on one unit. One that is no fighting unit, such as a trait, is taken once. */
  void limit(String key, Component unit, List<CatalogueEntry> links) {
    int max = most(links);
    int min = Math.min(max, links.stream().mapToInt(link -> bounds(link).min).max().orElseThrow());
    if (max == Component.ANY && (isTrait(unit) || unit.price() == 0)) {
      max = Math.max(1, min);
      omissions.add(STRICTER, "one " + unit.name);
    }
    least += min * unit.price();
    if (min > 0 || max < Component.ANY) {
      ofUnits.add(
          Yaml.keyed()
              .with("of", key)
              .when(min > 0, "min", min)
              .when(max < Component.ANY, "max", max));
    }
  }

  private static boolean isTrait(Component unit) {
    return unit.all()
        .allMatch(part -> !part.model && part.profiles.isEmpty() && part.weapons.isEmpty());
  }

  /** No less than the price of the cheapest legal force. Call it after {@link #buy}. */
  double least() {
    return least;
  }

  Yaml buy() {
    Yaml.Keyed weights = Yaml.keyed();
    List<Yaml> limits = new ArrayList<>();
    tags.forEach(
        (kinds, tag) -> {
          List<Component> units = Objects.requireNonNull(members.get(kinds));
          List<Bounds> each = kinds.stream().map(this::of).toList();
          int max = Math.min(Component.ANY, each.stream().mapToInt(bounds -> bounds.max).sum());
          List<String> per =
              each.stream()
                  .flatMap(bounds -> bounds.per.stream())
                  .flatMap(id -> having(id).stream())
                  .distinct()
                  .toList();
          Yaml within =
              Yaml.words(
                  Stream.concat(
                          tags.entrySet().stream()
                              .filter(other -> kinds.containsAll(other.getKey()))
                              .map(Map.Entry::getValue),
                          kinds.stream().flatMap(id -> Stream.ofNullable(otherTags.get(id))))
                      .toList());
          if (max == 0 && !per.isEmpty()) {
            limits.add(Yaml.keyed().with("of", within).with("max", 1).with("per", Yaml.words(per)));
          } else if (max < Component.ANY) {
            limits.add(Yaml.keyed().with("of", within).with("max", max));
          } else if (units.stream().allMatch(ForceLimits::isTrait)) {
            limits.add(Yaml.keyed().with("of", tag).with("max", 1));
            omissions.add(STRICTER, "one of " + tag.replace('_', ' '));
          }
          double often = max == Component.ANY ? USUAL_NUMBER : Math.max(1, Math.min(12, max));
          weights.with(tag, Math.max(1, Math.round(100 * often / units.size())));
        });
    Stream.concat(tags.keySet().stream().flatMap(Set::stream), otherTags.keySet().stream())
        .distinct()
        .forEach(id -> limits.addAll(ofCategory(id)));
    limits.addAll(ofUnits);
    // The least and the most of one kind read best on one line.
    Map<List<Yaml>, Yaml.Keyed> merged = new LinkedHashMap<>();
    for (Yaml limit : limits) {
      Map<String, Yaml> keys = ((Yaml.Keyed) limit).values();
      List<Yaml> about =
          Stream.of("of", "per").flatMap(key -> Stream.ofNullable(keys.get(key))).toList();
      Yaml.Keyed before = merged.get(about);
      if (before == null
          || before.values().keySet().stream()
              .anyMatch(key -> !key.equals("of") && keys.containsKey(key))) {
        merged.put(before == null ? about : List.of(limit), (Yaml.Keyed) limit);
      } else {
        before.values().putAll(keys);
      }
    }
    return Yaml.keyed()
        .with("budget", "points")
        .with("from", Yaml.words(tags.values()))
        .with("weights", weights)
        .with("limits", new Yaml.Items(List.copyOf(merged.values())));
  }

  private List<Yaml> ofCategory(String id) {
    Bounds bounds = of(id);
    int min = bounds.min;
    if (min == 0 && bounds.max < Component.ANY && data.name(id).startsWith("Compulsory")) {
      min = bounds.max;
      omissions.add(STRICTER, "at least " + min + " of " + data.name(id));
    }
    least +=
        min
            * members.entrySet().stream()
                .filter(kind -> kind.getKey().contains(id))
                .flatMap(kind -> kind.getValue().stream())
                .mapToDouble(Component::price)
                .min()
                .orElse(0);
    Yaml.Keyed limit =
        Yaml.keyed()
            .with("of", Yaml.words(having(id)))
            .when(min > 0, "min", min)
            .when(
                bounds.max < Component.ANY
                    && tags.keySet().stream().noneMatch(kinds -> kinds.contains(id)),
                "max",
                bounds.max)
            .with("min_share", bounds.minShare > 0 ? bounds.minShare + "%" : "")
            .with("max_share", bounds.maxShare < 100 ? bounds.maxShare + "%" : "");
    return limit.values().size() > 1 ? List.of(limit) : List.of();
  }

  /** The tags of the units that can count as a category. */
  private List<String> having(String id) {
    return Stream.concat(
            tags.entrySet().stream()
                .filter(kind -> kind.getKey().contains(id))
                .map(Map.Entry::getValue),
            Stream.ofNullable(otherTags.get(id)))
        .toList();
  }
}
