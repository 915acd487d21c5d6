package muster.battlescribe;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.source.Span;
import muster.source.tree.Tree;

/** A game system and some of its catalogues, with everything in them found by its id. */
public final class GameData {
  private static final String FETCH =
      "Fetch the .gst file from where this came from. Give the two together or, for --with, put it in the same folder.";

  public final Tree system;
  public final List<Tree> costTypes = new ArrayList<>();
  private final Map<String, Tree> catalogues = new LinkedHashMap<>();
  private final Map<String, Tree> byId = new HashMap<>();
  private final IdentityHashMap<Tree, Span> files = new IdentityHashMap<>();
  private final IdentityHashMap<Tree, Terms> terms = new IdentityHashMap<>();
  private final Map<String, Entry> menus = new HashMap<>();
  private final Map<String, Integer> costIndexes = new HashMap<>();
  private final Map<String, Map<Tree, Boolean>> reached = new HashMap<>();
  private final Set<String> shared = new HashSet<>();

  /** The outermost element of a game system or a catalogue, and the file that it is from. */
  public record DataFile(Tree root, Span span) {}

  /** Refuses files that are too old or don't belong together. A broken entry is no fault yet. */
  public GameData(List<DataFile> given) {
    given.forEach(GameData::requireReadable);
    Map<String, Tree> systems = new LinkedHashMap<>();
    for (DataFile file : given) {
      (file.root.tag().equals("catalogue") ? catalogues : systems)
          .put(file.root.get("id"), file.root);
      files.put(file.root, file.span);
    }
    if (systems.isEmpty()) {
      throw given
          .get(0)
          .span
          .error(
              "this catalogue needs its game system, whose id is "
                  + given.get(0).root.get("gameSystemId"),
              FETCH);
    }
    system = systems.values().iterator().next();
    catalogues.values().forEach(catalogue -> requireWhole(catalogue, systems.values()));
    Stream.concat(Stream.of(system), catalogues.values().stream()).forEach(this::index);
    byId.remove("");
  }

  private static void requireReadable(DataFile file) {
    String version = file.root.get("battleScribeVersion");
    boolean old = version.compareTo("2") < 0;
    if (!version.isEmpty() && (old || !version.startsWith("2."))) {
      throw file.span.error(
          "this file is in the format of BattleScribe "
              + version
              + ", which is too "
              + (old ? "old" : "new")
              + ": Muster reads that of BattleScribe 2",
          old
              ? "Fetch a newer copy, or open it in BattleScribe's Data Editor and save it."
              : "Update Muster to read it.");
    }
  }

  private void requireWhole(Tree catalogue, Collection<Tree> systems) {
    for (Tree other : systems) {
      if (!other.get("id").equals(catalogue.get("gameSystemId"))) {
        throw span(catalogue)
            .error("this catalogue is for another game system than " + other.get("name"), FETCH);
      }
    }
    if (catalogue.number("gameSystemRevision") > system.number("revision")
        && !system.get("revision").isEmpty()) {
      throw span(catalogue)
          .error(
              "this catalogue is for revision "
                  + catalogue.get("gameSystemRevision")
                  + " of its game system, and "
                  + span(system).file().name()
                  + " is revision "
                  + system.get("revision"),
              "Fetch the newest .gst file. If you have it, lower gameSystemRevision in the catalogue's first lines to match.");
    }
    for (Tree link : catalogue.all("catalogueLinks")) {
      if (!catalogues.containsKey(link.get("targetId"))) {
        throw span(catalogue)
            .error(
                "this catalogue links to another, " + link.get("name") + ", which wasn't given",
                "Fetch that .cat file from where this came from. Give them all together or, for --with, put it in the same folder.");
      }
    }
  }

  private void index(Tree file) {
    file.visit(part -> byId.putIfAbsent(part.get("id"), part));
    for (Tree type : file.all("costTypes")) {
      if (costIndexes.putIfAbsent(type.get("id"), costTypes.size()) == null) {
        costTypes.add(type);
      }
    }
    file.all("sharedSelectionEntries").forEach(entry -> shared.add(entry.get("id")));
  }

  public Span span(Tree file) {
    return Objects.requireNonNull(files.get(file));
  }

  public List<Tree> catalogues() {
    return List.copyOf(catalogues.values());
  }

  /** A catalogue, then those that it links to at any remove, then the game system. */
  public List<Tree> drawnOn(Tree catalogue, Predicate<Tree> followed) {
    List<String> ids = new ArrayList<>(List.of(catalogue.get("id")));
    List<Tree> found = new ArrayList<>(List.of(catalogue));
    for (int i = 0; i < found.size(); i++) {
      for (Tree link : found.get(i).all("catalogueLinks")) {
        if (followed.test(link) && !ids.contains(link.get("targetId"))) {
          ids.add(link.get("targetId"));
          found.add(Objects.requireNonNull(catalogues.get(link.get("targetId"))));
        }
      }
    }
    found.add(system);
    return found;
  }

  /** A catalogue as an entry, whose children are all that can be added to a force. */
  public synchronized Entry menu(Tree catalogue) {
    return menus.computeIfAbsent(
        catalogue.get("id"), id -> new Entry(this, catalogue, catalogue, null, catalogue));
  }

  public Optional<Tree> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** What a link leads to, or anything else itself. Empty if the link is broken. */
  public Optional<Tree> target(Tree link) {
    return link.get("targetId").isEmpty() ? Optional.of(link) : find(link.get("targetId"));
  }

  public String name(String id) {
    return find(id).map(part -> part.get("name").strip()).orElse(id);
  }

  /** The place of a kind of cost in {@link #costTypes}, or -1. */
  public int costIndex(String id) {
    return costIndexes.getOrDefault(id, -1);
  }

  /** The name of the kind of cost in that place, or nothing for -1. */
  public String costName(int index) {
    return index < 0 ? "" : costTypes.get(index).get("name").strip();
  }

  boolean isA(String tag, String id) {
    Tree found = byId.get(id);
    return found != null && found.tag().equals(tag);
  }

  /** Whether an entry can be reached only by a link. */
  boolean isShared(String id) {
    return shared.contains(id);
  }

  /**
   * Whether an element, or any option within it, passes a test. The answers are kept under a name,
   * so that what many units share is looked through once.
   */
  synchronized boolean reaches(Tree element, String name, Predicate<Tree> test) {
    Map<Tree, Boolean> known = reached.computeIfAbsent(name, any -> new IdentityHashMap<>());
    Boolean answer = known.putIfAbsent(element, false);
    if (answer == null) {
      Stream<Tree> inside = Entry.LISTS.stream().flatMap(list -> element.all(list).stream());
      answer =
          test.test(element)
              || Stream.concat(find(element.get("targetId")).stream(), inside)
                  .anyMatch(next -> reaches(next, name, test));
      known.put(element, answer);
    }
    return answer;
  }

  synchronized Terms terms(Tree element) {
    return terms.computeIfAbsent(element, any -> Terms.of(element, this));
  }
}
