package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Omissions;
import muster.scenario.imports.text.Tree;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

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
      String hint = "Give one of its catalogues too: a .cat file from the same place.";
      throw documents.get(0).span().error("a game system has no army in it", hint);
    }
    for (Tree catalogue : catalogues.values()) {
      String hint =
          "Fetch the .gst file from where this came from, and give just that one with it.";
      if (systems.isEmpty()) {
        throw span(catalogue).error("this catalogue needs its game system", hint);
      }
      for (Tree other : systems.values()) {
        if (!other.get("id").equals(catalogue.get("gameSystemId"))) {
          throw span(catalogue)
              .error("this catalogue is for another game system than " + other.get("name"), hint);
        }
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
    for (Tree cost : system.all("costTypes")) {
      if (!cost.get("id").equals(points)) {
        omissions.add("Other kinds of cost, and limits on them, are left out", cost.get("name"));
      }
    }
  }

  Span span(Tree catalogue) {
    return Objects.requireNonNull(files.get(catalogue.get("id")));
  }

  /** Those that are armies, and not only there for another to draw on. */
  List<Tree> armies() {
    List<Tree> armies = catalogues.values().stream().filter(one -> !one.is("library")).toList();
    Set<String> linked = new HashSet<>();
    armies.forEach(
        one -> one.all("catalogueLinks").forEach(link -> linked.add(link.get("targetId"))));
    List<Tree> unlinked = armies.stream().filter(one -> !linked.contains(one.get("id"))).toList();
    return !unlinked.isEmpty()
        ? unlinked
        : List.of((armies.isEmpty() ? catalogues.values() : armies).iterator().next());
  }

  /** The entries that can be added to a force, from a catalogue and all that it draws on. */
  List<Tree> roots(Tree catalogue) {
    List<Tree> roots = new ArrayList<>();
    drawOn(catalogue, new HashSet<>(), roots);
    roots.addAll(system.all("selectionEntries"));
    roots.addAll(system.all("entryLinks"));
    return roots;
  }

  private void drawOn(Tree catalogue, Set<String> seen, List<Tree> roots) {
    if (seen.add(catalogue.get("id"))) {
      roots.addAll(catalogue.all("selectionEntries"));
      roots.addAll(catalogue.all("entryLinks"));
      for (Tree link : catalogue.all("catalogueLinks")) {
        if (link.is("importRootEntries")) {
          drawOn(Objects.requireNonNull(catalogues.get(link.get("targetId"))), seen, roots);
        }
      }
    }
  }

  Optional<Tree> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** What a link leads to, or anything else itself. Empty if the link is broken. */
  Optional<CatalogueEntry> entry(Tree link, @Nullable CatalogueEntry parent) {
    Optional<Tree> target =
        link.get("targetId").isEmpty() ? Optional.of(link) : find(link.get("targetId"));
    return target.map(found -> new CatalogueEntry(link, found, parent));
  }

  boolean isA(String tag, String id) {
    return find(id).filter(part -> part.tag().equals(tag)).isPresent();
  }

  String name(String id) {
    return find(id).map(part -> Foreign.plain(part.get("name"))).orElse(id);
  }
}
