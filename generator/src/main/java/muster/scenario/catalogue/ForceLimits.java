package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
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
  private final List<Yaml.Keyed> ofUnits = new ArrayList<>();
  private double least;

  /** The limits on one category. With {@code per}, it may have one for each unit of those. */
  private static final class Bounds {
    int min;
    int max = Component.ANY;
    int minShare;
    int maxShare = 100;
    final Set<String> per = new LinkedHashSet<>();

    boolean binds() {
      return min > 0 || max < Component.ANY || minShare > 0 || maxShare < 100;
    }
  }

  ForceLimits(
      GameData data, @Nullable Tree force, Circumstances now, ArmyFile file, Omissions omissions) {
    this.data = data;
    this.now = now;
    this.file = file;
    this.omissions = omissions;
    if (force == null) {
      return;
    }
    for (Tree link : force.all("categoryLinks")) {
      data.entry(link, null)
          .ifPresent(category -> categories.put(category.target().get("id"), bounds(category)));
    }
    for (Tree limit : force.all("constraints")) {
      if (limit.get("field").equals("selections")) {
        long value = Math.round(limit.number("value"));
        unchecked(limit.get("type") + " " + value + " in a " + force.get("name"));
      }
    }
    for (Tree inner : force.all("forceEntries")) {
      omissions.add("Forces inside the force, and their limits, are left out", inner.get("name"));
    }
  }

  private void unchecked(String limit) {
    omissions.add(CatalogueImport.UNCHECKED, limit);
  }

  private Bounds bounds(CatalogueEntry entry) {
    Bounds bounds = new Bounds();
    for (Tree limit : entry.both("constraints")) {
      String type = limit.get("type");
      boolean most = type.equals("max");
      int value = now.limit(entry, limit);
      if (!limit.get("scope").equals("parent") && !now.isOutside(limit)) {
        continue;
      }
      List<Circumstances.Modifier> changes = Circumstances.modifiers(entry, limit.get("id"));
      List<String> per = changes.stream().flatMap(change -> per(change.change())).toList();
      if (limit.get("field").equals("selections") && !limit.is("percentValue")) {
        bounds.min = most ? bounds.min : Math.max(bounds.min, value);
        bounds.max = most ? Math.min(bounds.max, value) : bounds.max;
        bounds.per.addAll(most && value == 0 ? per : List.of());
      } else if (limit.get("field").equals(data.points) && limit.is("percentValue")) {
        bounds.minShare = most ? bounds.minShare : Math.min(100, value);
        bounds.maxShare = most ? Math.min(100, value) : bounds.maxShare;
      } else if (limit.get("field").equals(data.points)
          || limit.get("field").equals("selections")) {
        String of = limit.is("percentValue") ? "% of the units as " : " points of ";
        unchecked(type + " " + value + of + entry.name());
      }
      Stream<Tree> tests = changes.stream().flatMap(change -> change.tests().stream());
      if (per.isEmpty() && tests.anyMatch(this::changesInPlay)) {
        unchecked(
            "how the " + type + " of " + entry.name() + " changes with the rest of the force");
      }
    }
    return bounds;
  }

  /** The ids of which each unit raises a limit by one or more. */
  private static Stream<String> per(Tree change) {
    boolean raises = change.get("type").equals("increment") && change.all("conditions").isEmpty();
    return change.all("repeats").stream()
        .filter(repeat -> raises && repeat.get("field").equals("selections"))
        .filter(one -> change.number("value") * one.number("repeats") >= one.number("value"))
        .map(repeat -> repeat.get("childId"));
  }

  /** Whether a condition turns on points or on a category, and so differs from force to force. */
  private boolean changesInPlay(Tree test) {
    return !test.get("field").matches("selections|forces")
        || data.isA("categoryEntry", test.get("childId"));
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
    Stream<String> names =
        primary.stream().map(id -> id.isEmpty() ? "other" : data.name(id).replaceFirst(",.*", ""));
    String name = names.collect(Collectors.joining(" or "));
    List<String> all =
        new ArrayList<>(List.of(tags.computeIfAbsent(primary, any -> file.tag(name))));
    for (String id : links.get(0).categories()) {
      if (of(id).binds() && !primary.contains(id)) {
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
      Yaml.Keyed limit = Yaml.keyed().with("of", key).when(min > 0, "min", min);
      ofUnits.add(limit.when(max < Component.ANY, "max", max));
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
    List<Yaml.Keyed> limits = new ArrayList<>();
    for (Map.Entry<Set<String>, String> tagged : tags.entrySet()) {
      Set<String> kinds = tagged.getKey();
      String tag = tagged.getValue();
      List<Component> units = Objects.requireNonNull(members.get(kinds));
      List<Bounds> each = kinds.stream().map(this::of).toList();
      int max = Math.min(Component.ANY, each.stream().mapToInt(bounds -> bounds.max).sum());
      Stream<String> counted = each.stream().flatMap(bounds -> bounds.per.stream());
      List<String> per = counted.flatMap(id -> having(id).stream()).distinct().toList();
      Yaml within = Yaml.words(tagsOf(kinds::containsAll, kinds));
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
    }
    Stream.concat(tags.keySet().stream().flatMap(Set::stream), otherTags.keySet().stream())
        .distinct()
        .forEach(id -> limits.addAll(ofCategory(id)));
    limits.addAll(ofUnits);
    // The least and the most of one kind read best on one line.
    Map<List<Yaml>, Yaml.Keyed> merged = new LinkedHashMap<>();
    for (Yaml.Keyed limit : limits) {
      Map<String, Yaml> keys = limit.values();
      List<Yaml> about =
          Stream.of("of", "per").flatMap(key -> Stream.ofNullable(keys.get(key))).toList();
      Yaml.Keyed before = merged.get(about);
      if (before == null
          || before.values().keySet().stream()
              .anyMatch(key -> !key.equals("of") && keys.containsKey(key))) {
        merged.put(before == null ? about : List.of(limit), limit);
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

  private List<Yaml.Keyed> ofCategory(String id) {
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
    boolean primary = tags.keySet().stream().anyMatch(kinds -> kinds.contains(id));
    Yaml.Keyed limit =
        Yaml.keyed()
            .with("of", Yaml.words(having(id)))
            .when(min > 0, "min", min)
            .when(bounds.max < Component.ANY && !primary, "max", bounds.max)
            .with("min_share", bounds.minShare > 0 ? bounds.minShare + "%" : "")
            .with("max_share", bounds.maxShare < 100 ? bounds.maxShare + "%" : "");
    return limit.values().size() > 1 ? List.of(limit) : List.of();
  }

  /** The tags of the units that can count as a category. */
  private List<String> having(String id) {
    return tagsOf(kinds -> kinds.contains(id), Set.of(id));
  }

  /** The tags for some sets of primary categories, and then those of some other categories. */
  private List<String> tagsOf(Predicate<Set<String>> primary, Set<String> others) {
    Stream<String> first = tags.keySet().stream().filter(primary).map(tags::get);
    return Stream.concat(first, others.stream().map(otherTags::get).filter(Objects::nonNull))
        .toList();
  }
}
