package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import muster.plumbing.Plural;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Draft;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Omissions;
import muster.scenario.imports.text.Tree;
import muster.source.Typing;

/** Makes a list of units, and a force that is bought from it, of each catalogue. */
public final class CatalogueImport {
  static final String UNCHECKED = "These limits aren't kept, so check a rolled force against them";

  /** The usual budget buys about this many units of the middle price. */
  private static final int USUAL_UNITS = 12;

  /** A setting may name the size of the game. */
  private static final Pattern SIZE = Pattern.compile("(?i)\\b(\\d{2,5}) ?(points?|pts)\\b");

  private final GameData data;
  private final Omissions omissions;
  private final ArmyFile file = new ArmyFile();
  private final List<String> chosen = new ArrayList<>();
  private final List<Double> prices = new ArrayList<>();
  private double least;

  private CatalogueImport(GameData data, Omissions omissions) {
    this.data = data;
    this.omissions = omissions;
  }

  public static Draft of(List<Document> documents, List<String> choices, Omissions omissions) {
    GameData data = new GameData(documents, omissions);
    CatalogueImport all = new CatalogueImport(data, omissions);
    data.armies().forEach(catalogue -> all.army(catalogue, choices));
    for (String choice : choices) {
      if (all.chosen.stream().noneMatch(name -> Typing.key(name).equals(Typing.key(choice)))) {
        String hint = "Import without --choose, and the names are listed.";
        throw documents
            .get(0)
            .span()
            .error("there is nothing called " + choice + " to choose", hint);
      }
    }
    long points = all.usualPoints();
    Yaml.Keyed budget =
        Yaml.keyed().with("about", "The budget of each force").with("default", points);
    all.file.options.with("points", budget.with("min", (long) Math.ceil(all.least)));
    String authors =
        Stream.concat(data.armies().stream(), Stream.of(data.system))
            .map(one -> one.get("authorName").strip())
            .filter(name -> !name.isEmpty())
            .distinct()
            .collect(Collectors.joining(", "));
    String credit =
        "From the BattleScribe data "
            + data.armies().stream()
                .map(one -> one.get("name") + ", revision " + one.get("revision"))
                .collect(Collectors.joining(" and "))
            + (authors.isEmpty() ? "" : ", by " + authors);
    return new Draft(
        all.file.scenario(data.system.get("name"), credit),
        Plural.of(all.prices.size(), "unit") + " to buy from, with " + points + " points",
        "");
  }

  private long usualPoints() {
    double stated =
        chosen.stream()
            .flatMap(name -> SIZE.matcher(name).results())
            .map(size -> Double.valueOf(size.group(1)))
            .findFirst()
            .or(() -> data.find(data.points).map(cost -> cost.number("defaultCostLimit")))
            .orElse(0.0);
    double middle = prices.stream().mapToDouble(Double::doubleValue).average().orElse(0);
    double wanted = Math.max(1.5 * least, stated > 0 ? stated : USUAL_UNITS * middle);
    return LongStream.iterate(1, scale -> scale * 10)
        .flatMap(scale -> LongStream.of(10, 15, 20, 30, 50, 75).map(step -> step * scale))
        .filter(round -> round >= Math.max(least, wanted * (stated > 0 ? 1 : 0.8)))
        .findFirst()
        .orElseThrow();
  }

  private void army(Tree catalogue, List<String> choices) {
    Settings settings = new Settings(data, catalogue, choices, omissions);

    List<CatalogueEntry> roots = new ArrayList<>();
    for (Tree own : data.roots(catalogue)) {
      data.entry(own, null)
          .ifPresentOrElse(
              roots::add,
              () -> omissions.add("Links that lead nowhere are left out", own.get("name")));
    }
    UnitReader scout = scout(settings);
    for (CatalogueEntry root : List.copyOf(roots)) {
      if (!settings.now().isHidden(root) && isSetting(root, settings)) {
        roots.remove(root);
        settings.settle(root, scout, roots);
      }
    }
    chosen.addAll(settings.chosen);
    ForceLimits limits = new ForceLimits(data, settings.force, settings.now(), file, omissions);
    Map<String, List<CatalogueEntry>> byTarget = new LinkedHashMap<>();
    for (CatalogueEntry root : roots) {
      if (!settings.now().isHidden(root) && limits.admits(root)) {
        byTarget.computeIfAbsent(root.target().get("id"), id -> new ArrayList<>()).add(root);
      }
    }
    byTarget.values().removeIf(links -> limits.most(links) == 0);

    if (byTarget.isEmpty()) {
      throw settings.span.error(
          "this catalogue has no units for a " + String.join(", ", settings.chosen),
          "Give an army's own catalogue, or pick another kind of force with --choose.");
    }
    for (List<CatalogueEntry> links : byTarget.values()) {
      unit(
          links.get(links.size() - 1),
          settings,
          (unit, head) -> {
            prices.add(unit.price());
            head.with("tags", Yaml.words(limits.tags(unit, links)));
            limits.limit(file.unit(unit, head), unit, links);
          });
    }
    for (CatalogueEntry root : roots) {
      if (byTarget.putIfAbsent(root.target().get("id"), List.of()) == null
          && !isSetting(root, settings)) {
        omissions.add(
            "This kind of force can't take these, so they are listed but never bought",
            root.name());
        unit(root, settings, file::unit);
      }
    }
    Yaml buy = limits.buy();
    least = Math.max(least, limits.least());
    List<String> unchecked = omissions.of(UNCHECKED);
    String note =
        "This force wasn't checked against these limits of its catalogue: "
            + Foreign.prose(String.join("; ", unchecked))
            + ".";
    file.side(
        catalogue.get("name"),
        String.join(", ", settings.chosen),
        Yaml.keyed().with("buy", buy),
        unchecked.isEmpty() ? List.of() : List.of(Yaml.keyed().with("note", note)));
  }

  /**
   * Whether it is no part of the army: it has no model, and nothing that it comes with costs
   * anything.
   */
  private boolean isSetting(CatalogueEntry root, Settings settings) {
    Component read = scout(settings).read(root);
    return read.price() == 0
        && read.all().noneMatch(part -> part.fights || part.model || !part.weapons.isEmpty())
        && (read.all().allMatch(part -> part.cost == 0)
            || read.all().allMatch(part -> part.profiles.isEmpty()));
  }

  /** A reader that leaves no trace in the file. */
  private UnitReader scout(Settings settings) {
    return new UnitReader(data, new ArmyBook(), settings.now(), new Omissions(), settings.span);
  }

  /** Reads an entry, and hands it on with its price. */
  private void unit(CatalogueEntry root, Settings settings, BiConsumer<Component, Yaml.Keyed> add) {
    UnitReader first = scout(settings);
    // What it comes with decides its conditions, so it is read again once that is known.
    Circumstances now = first.having(first.read(root));
    UnitReader reader = new UnitReader(data, file.book, now, omissions, settings.span);
    Component unit = reader.read(root);
    if (unit.price() == 0 && unit.taken().count() == 1) {
      chooseSomething(unit, reader);
    }
    Map<Integer, Long> bySize = new Dependencies(reader, unit, data.points, omissions).settle();
    oneOfItsClass(unit);
    unit.tidy();
    if (unit.all().anyMatch(part -> part.cost % 1 != 0)) {
      omissions.add("Prices are rounded up to whole points", unit.name);
    }
    boolean itself =
        unit.models() == 0
            ? unit.model || unit.all().anyMatch(part -> !part.profiles.isEmpty())
            : unit.model && root.is("model");
    if (itself) {
      Component self = new Component(unit.name).asModels(1);
      IntStream boxes = unit.taken().mapToInt(part -> part.boxes);
      self.boxes = boxes.filter(some -> some > 0).findFirst().orElse(0);
      unit.inside.add(0, self);
    }
    unit.all()
        .filter(part -> part.isModel() && part.all().allMatch(inner -> inner.boxes == 0))
        .forEach(model -> model.boxes = unit.boxes);
    if (unit.price() < 0) {
      omissions.add("Discounts on the whole army are left out", unit.name);
      return;
    }
    Yaml usual = Yaml.of((long) Math.ceil(unit.price()));
    Yaml price = bySize.isEmpty() ? usual : new Yaml.Items(List.of(usual, ranges(bySize)));
    add.accept(unit, Yaml.keyed().with("points", price));
  }

  /** An entry that comes with nothing at all must take one of its options to be a unit. */
  private void chooseSomething(Component unit, UnitReader reader) {
    for (Component part : unit.inside) {
      if (part.choice || part.price() > 0) {
        part.min = 1;
        if (part.choice) {
          reader.fill(part);
        } else {
          part.count = 1;
        }
        omissions.add(
            "Entries that come with nothing, at no cost, are given their cheapest option",
            unit.name);
        return;
      }
    }
  }

  private static Yaml ranges(Map<Integer, Long> bySize) {
    Yaml.Keyed ranges = Yaml.keyed();
    int first = 0;
    for (Map.Entry<Integer, Long> price : bySize.entrySet()) {
      int size = price.getKey();
      first = price.getValue().equals(bySize.get(size - 1)) ? first : size;
      if (!price.getValue().equals(bySize.get(size + 1))) {
        String end =
            size == Collections.max(bySize.keySet()) ? "+" : size == first ? "" : "-" + size;
        ranges.with(first + end, price.getValue());
      }
    }
    return ranges;
  }

  /**
   * Where the price is a class's, and its named members are free and optional, it is one of them.
   */
  private void oneOfItsClass(Component unit) {
    List<Component> members = unit.inside.stream().filter(Component::isModel).toList();
    if (unit.cost > 0
        && !unit.model
        && !members.isEmpty()
        && members.stream().allMatch(part -> part.count == 0 && part.price() == 0)) {
      Component which = new Component("Which").asModels(1);
      which.choice = true;
      which.inside.addAll(members);
      members.get(0).count = 1;
      unit.inside.removeAll(members);
      unit.inside.add(0, which);
      omissions.add("These are taken to be one of the free models that they list", unit.name);
    }
  }
}
