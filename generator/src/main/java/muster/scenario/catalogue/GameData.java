package muster.scenario.catalogue;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Omissions;
import muster.scenario.imports.text.Tree;
import muster.source.Span;

/** A game system and its catalogues, with every link followed. */
final class GameData {
  final Tree system;
  final String points;

  private final Map<String, Tree> byId = new HashMap<>();
  private final Map<String, Tree> catalogues = new LinkedHashMap<>();
  private final Map<String, Span> files = new HashMap<>();

  GameData(List<Document> documents, Omissions omissions) {
    Map<String, Tree> systems = new LinkedHashMap<>();
    for (Document document : documents) {
      Tree root = document.root("catalogue").or(() -> document.root("gameSystem")).orElseThrow();
      (root.tag().equals("catalogue") ? catalogues : systems).put(root.get("id"), root);
      files.put(root.get("id"), document.span());
      root.visit(part -> byId.putIfAbsent(part.get("id"), part));
    }
    byId.remove("");
    if (catalogues.isEmpty()) {
      throw documents
          .get(0)
          .span()
          .error(
              "a game system has no army in it",
              "Give one of its catalogues too: a .cat file from the same place.");
    }
    for (Tree catalogue : catalogues.values()) {
      if (!systems.containsKey(catalogue.get("gameSystemId")) || systems.size() > 1) {
        throw span(catalogue)
            .error(
                systems.isEmpty()
                    ? "this catalogue needs its game system"
                    : "this catalogue is for another game system than "
                        + systems.values().stream()
                            .filter(other -> !other.get("id").equals(catalogue.get("gameSystemId")))
                            .findFirst()
                            .orElseThrow()
                            .get("name"),
                "Fetch the .gst file from where this came from, and give just that one with it.");
      }
      for (Tree link : catalogue.all("catalogueLinks")) {
        if (!catalogues.containsKey(link.get("targetId"))) {
          throw span(catalogue)
              .error(
                  "this catalogue links to another, " + link.get("name") + ", which wasn't given",
                  "Fetch that .cat file from where this came from, and give it too.");
        }
      }
    }
    system = systems.values().iterator().next();
    Optional<Tree> kind = ArmyFile.points(system.all("costTypes"));
    points = kind.map(cost -> cost.get("id")).orElse("");
    system.all("costTypes").stream()
        .filter(cost -> !cost.get("id").equals(points))
        .forEach(
            cost ->
                omissions.add(
                    "Other kinds of cost, and limits on them, are left out", cost.get("name")));
  }

  Span span(Tree catalogue) {
    return Objects.requireNonNull(files.get(catalogue.get("id")));
  }

  /** Those that are armies, and not only there for another to draw on. */
  List<Tree> armies() {
    List<Tree> armies = catalogues.values().stream().filter(one -> !one.is("library")).toList();
    List<Tree> unlinked =
        armies.stream()
            .filter(
                one ->
                    armies.stream()
                        .flatMap(other -> other.all("catalogueLinks").stream())
                        .noneMatch(link -> link.get("targetId").equals(one.get("id"))))
            .toList();
    return !unlinked.isEmpty()
        ? unlinked
        : List.of((armies.isEmpty() ? catalogues.values() : armies).iterator().next());
  }

  /** The entries that can be added to a force, from a catalogue and all that it draws on. */
  List<Tree> roots(Tree catalogue) {
    Set<String> drawnOn = new LinkedHashSet<>();
    drawOn(catalogue, drawnOn);
    return Stream.concat(
            drawnOn.stream().map(catalogues::get).filter(Objects::nonNull), Stream.of(system))
        .flatMap(
            file ->
                Stream.concat(
                    file.all("selectionEntries").stream(), file.all("entryLinks").stream()))
        .toList();
  }

  private void drawOn(Tree catalogue, Set<String> found) {
    if (found.add(catalogue.get("id"))) {
      catalogue.all("catalogueLinks").stream()
          .filter(link -> link.is("importRootEntries"))
          .forEach(
              link -> drawOn(Objects.requireNonNull(catalogues.get(link.get("targetId"))), found));
    }
  }

  Optional<Tree> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** What a link leads to, or anything else itself. Empty if the link is broken. */
  Optional<Tree> target(Tree link) {
    return link.get("targetId").isEmpty() ? Optional.of(link) : find(link.get("targetId"));
  }

  String name(String id) {
    return find(id).map(part -> Foreign.plain(part.get("name"))).orElse(id);
  }
}
