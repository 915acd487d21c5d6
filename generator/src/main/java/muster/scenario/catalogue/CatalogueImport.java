package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battlescribe.GameData;
import muster.battlescribe.Pruning;
import muster.battlescribe.buying.CatalogueUnits;
import muster.battlescribe.buying.Survey;
import muster.plumbing.Plural;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Draft;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Omissions;
import muster.source.NearMiss;
import muster.source.Span;
import muster.source.Typing;
import muster.source.tree.Tree;

/** Makes of each catalogue a list of its units, and a force that is bought through it. */
public final class CatalogueImport {
  private final ArmyFile file = new ArmyFile();
  private final Omissions omissions;
  private final List<Survey> surveys = new ArrayList<>();

  private final List<String> choosable = new ArrayList<>();

  private CatalogueImport(Omissions omissions) {
    this.omissions = omissions;
  }

  public static Draft of(List<Document> documents, List<String> choices, Omissions omissions) {
    GameData data =
        new GameData(
            documents.stream()
                .map(
                    one ->
                        new GameData.DataFile(
                            one.root("catalogue").or(() -> one.root("gameSystem")).orElseThrow(),
                            one.span()))
                .toList());
    if (data.catalogues().isEmpty()) {
      throw documents
          .get(0)
          .span()
          .error(
              "a game system has no army in it",
              "Give one of its catalogues too: a .cat file from the same place.");
    }
    CatalogueImport all = new CatalogueImport(omissions);
    List<Tree> armies = armies(data);
    armies.forEach(army -> all.army(CatalogueUnits.of(Pruning.of(data, army)), choices));
    choices.forEach(choice -> all.requireTaken(choice, documents.get(0).span()));
    long points = all.surveys.stream().mapToLong(Survey::budget).max().orElseThrow();
    int units = all.surveys.stream().mapToInt(survey -> survey.units().size()).sum();
    all.file.options.with(
        "points",
        Yaml.keyed()
            .with("about", "The budget of each force")
            .with("default", points)
            .with("min", 1));
    return new Draft(
        all.file.scenario(data.system.get("name"), credit(armies, data)),
        Plural.of(units, "unit") + " to buy from, with " + points + " points",
        "");
  }

  private void requireTaken(String choice, Span span) {
    Predicate<String> same = name -> Typing.key(name).equals(Typing.key(choice));
    List<String> taken = surveys.stream().flatMap(survey -> survey.choices().stream()).toList();
    if (choosable.stream().noneMatch(same)) {
      throw span.error(
          "there is nothing called " + choice + " to choose",
          NearMiss.closest(choice, choosable)
              .map(near -> "Did you mean " + near + "?")
              .orElse("Import without --choose, and the names are listed."));
    } else if (taken.stream().noneMatch(same)) {
      throw span.error(
          choice + " can't be chosen together with " + String.join(", ", taken),
          "Leave out one of your choices, or name the kind of force that it belongs to.");
    }
  }

  /** Those that are armies, and not only there for another to draw on. */
  private static List<Tree> armies(GameData data) {
    List<Tree> armies = data.catalogues().stream().filter(one -> !one.is("library")).toList();
    if (armies.isEmpty()) {
      throw data.span(data.catalogues().get(0))
          .error(
              "this catalogue is a library for others to draw on, and no army itself",
              "Give the catalogue of an army.");
    }
    Set<String> linked = new HashSet<>();
    data.catalogues()
        .forEach(
            one -> one.all("catalogueLinks").forEach(link -> linked.add(link.get("targetId"))));
    List<Tree> unlinked = armies.stream().filter(one -> !linked.contains(one.get("id"))).toList();
    return unlinked.isEmpty() ? armies.subList(0, 1) : unlinked;
  }

  private static String credit(List<Tree> armies, GameData data) {
    String authors =
        Stream.concat(armies.stream(), Stream.of(data.system))
            .map(one -> one.get("authorName").strip())
            .filter(name -> !name.isEmpty())
            .distinct()
            .collect(Collectors.joining(", "));
    return "From the BattleScribe data "
        + armies.stream()
            .map(one -> one.get("name") + ", revision " + one.get("revision"))
            .collect(Collectors.joining(" and "))
        + (authors.isEmpty() ? "" : ", by " + authors);
  }

  private void army(CatalogueUnits army, List<String> choices) {
    Survey survey = Survey.of(army, choices);
    surveys.add(survey);
    choosable.addAll(army.choosable());
    survey
        .others()
        .forEach(
            (chosen, others) -> {
              String reason =
                  chosen.isEmpty()
                      ? "Settings that aren't taken (--choose takes one)"
                      : "It is built as "
                          + Foreign.plain(chosen)
                          + ", in place of these (--choose takes one)";
              others.forEach(other -> omissions.add(reason, other));
            });
    survey
        .defects()
        .forEach(
            defect -> omissions.add("What is broken in the catalogue is never bought", defect));
    String name = army.catalogue().get("name");
    String key =
        file.catalogue(
            name,
            Yaml.keyed()
                .with("choose", Yaml.words(survey.choices()))
                .with("data", Yaml.words(PackedCatalogue.pack(army))));
    Map<String, String> tags = new HashMap<>();
    Set<String> names = new HashSet<>();
    for (Survey.Listed unit : survey.units()) {
      if (names.add(Component.named(unit.name()))) {
        Yaml listing = Yaml.keyed().with("name", key).with("points", Math.round(unit.price()));
        file.unit(
            new Component(unit.name()),
            Yaml.keyed()
                .with(
                    "tags",
                    Yaml.words(
                        unit.categories().stream()
                            .distinct()
                            .map(category -> tags.computeIfAbsent(category, file::tag))
                            .toList()))
                .with("catalogue", listing));
      }
    }
    Yaml buy = Yaml.keyed().with("budget", "points").with("catalogue", key);
    // A name that speaks of points would be wrong at another budget.
    String kind = survey.choices().get(0);
    file.side(
        name,
        kind.matches("(?i).*\\d.*\\b(pts|points)\\b.*") ? name : kind,
        Yaml.keyed().with("buy", buy),
        List.of());
  }
}
