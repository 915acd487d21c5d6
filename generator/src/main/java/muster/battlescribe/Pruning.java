package muster.battlescribe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.source.tree.Tree;

/** Cuts a game's files down to what one army can reach, and to what the evaluator reads. */
public final class Pruning {
  private static final Set<String> ATTRIBUTES =
      Set.of(
          ("id name type targetId hidden import collective primary library value field scope childId shared percentValue "
                  + "includeChildSelections includeChildForces repeats roundUp defaultSelectionEntryId defaultCostLimit typeId "
                  + "costTypeId typeName profileTypeName characteristicTypeId importRootEntries gameSystemId revision "
                  + "battleScribeVersion authorName publicationId page affects join arg min")
              .split(" ", -1));
  private static final Pattern LISTS =
      Pattern.compile(
          "(shared|local)?(?i:selectionEntries|selectionEntryGroups|(entry|info|category|catalogue|forceEntry)Links|(category|force)Entries"
              + "|constraints|(modifier|condition)(s|Groups)|repeats|costs|costTypes|profiles|characteristics|rules|infoGroups|publications)");
  private static final Set<String> ROOTS = Set.of("selectionEntries", "entryLinks");

  /** Nothing else calls these by their ids, unless a modifier does. */
  private static final Set<String> NAMELESS =
      Set.of("constraint", "categoryLink", "infoLink", "modifier", "condition", "repeat");

  private final GameData data;

  /** For each id, the outermost entry that it is in. */
  private final Map<String, Tree> outermost = new HashMap<>();

  private final Set<Tree> reached = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<String> mentioned = new HashSet<>();
  private final Map<String, String> itemTags = new HashMap<>();

  private Pruning(GameData data) {
    this.data = data;
  }

  /** The army's catalogue comes first. */
  public static List<GameData.DataFile> of(GameData data, Tree catalogue) {
    Pruning pruning = new Pruning(data);
    List<Tree> files = data.drawnOn(catalogue, link -> true);
    List<String> imported =
        data.drawnOn(catalogue, link -> link.is("importRootEntries")).stream()
            .map(file -> file.get("id"))
            .toList();
    Deque<Tree> waiting = new ArrayDeque<>();
    for (Tree file : files) {
      for (Tree list : file.children()) {
        boolean needed =
            !list.tag().startsWith("shared")
                && (!ROOTS.contains(list.tag()) || imported.contains(file.get("id")));
        list.children()
            .forEach(top -> top.visit(part -> pruning.outermost.putIfAbsent(part.get("id"), top)));
        waiting.addAll(needed ? list.children() : List.of());
      }
    }
    pruning.outermost.remove("");
    while (!waiting.isEmpty()) {
      Tree next = waiting.pop();
      if (pruning.reached.add(next)) {
        next.visit(part -> pruning.follow(part, waiting));
      }
    }
    List<GameData.DataFile> pruned = new ArrayList<>();
    for (Tree file : files) {
      Tree copy = pruning.copy(file, file.tag(), true);
      boolean forceless =
          pruned.isEmpty() && files.stream().allMatch(one -> one.all("forceEntries").isEmpty());
      pruned.add(
          new GameData.DataFile(
              forceless ? copy.with("forceEntries", List.of(anyForce(files))) : copy,
              data.span(file)));
    }
    return pruned;
  }

  /** For a game that has no kind of force: one that takes every category. */
  private static Tree anyForce(List<Tree> files) {
    Stream<Tree> categories = files.stream().flatMap(file -> file.all("categoryEntries").stream());
    return Tree.of("forceEntry", "id", "army", "name", "Army")
        .with(
            "categoryLinks",
            categories.map(one -> Tree.of("categoryLink", "targetId", one.get("id"))).toList());
  }

  private void follow(Tree part, Deque<Tree> waiting) {
    mentioned.add(part.get("field"));
    mentioned.add(part.get("childId"));
    Tree target = outermost.get(part.get("targetId"));
    if (target != null) {
      waiting.add(target);
    }
  }

  /** New Recruit's JSON has no tags for the items of a list, so each takes its list's. */
  private Tree copy(Tree element, String tag, boolean file) {
    Map<String, String> attributes = new HashMap<>();
    element
        .attributes()
        .forEach(
            (name, value) -> {
              if (ATTRIBUTES.contains(name)
                  && (!value.equals("false")
                      || name.equals("import")
                      || name.equals("value")
                      || element.get("field").equals("forces"))) {
                attributes.put(name, value);
              }
            });
    if (NAMELESS.contains(tag) && !mentioned.contains(element.get("id"))) {
      attributes.remove("id");
    }
    if (tag.equals("cost")
        || data.find(element.get("targetId"))
            .filter(target -> !target.get("name").isBlank())
            .isPresent()) {
      attributes.remove("name");
    }
    List<Tree> lists = new ArrayList<>();
    for (Tree list : element.children()) {
      String item = itemTags.computeIfAbsent(list.tag(), Pruning::itemTag);
      List<Tree> items = new ArrayList<>();
      for (Tree one : item.isEmpty() ? List.<Tree>of() : list.children()) {
        if (file
            ? reached.contains(one)
            : !item.equals("cost") || one.number("value") != 0 || one.isGarbled("value")) {
          items.add(copy(one, item, false));
        }
      }
      lists.addAll(
          items.isEmpty() ? List.of() : List.of(new Tree(list.tag(), Map.of(), items, "")));
    }
    if (!element.get("categoryEntryId").matches("|\\(No Category\\)")) {
      lists.add(
          new Tree(
              "categoryLinks",
              Map.of(),
              List.of(
                  Tree.of(
                      "categoryLink",
                      "targetId",
                      element.get("categoryEntryId"),
                      "primary",
                      "true")),
              ""));
    }
    if (tag.equals("forceEntry")) {
      lists.replaceAll(list -> list.tag().equals("categoryEntries") ? linked(list) : list);
    } else if (tag.equals("rule")) {
      lists.add(Tree.of("description").saying(element.words("description")));
    }
    return new Tree(
        tag,
        Map.copyOf(attributes),
        List.copyOf(lists),
        tag.equals("characteristic") ? element.text() : "");
  }

  /**
   * Format 2.00 has categories inside each force, with that force's limits. Each becomes a link
   * with those limits, to a bare category.
   */
  private static Tree linked(Tree categories) {
    List<Tree> links = new ArrayList<>();
    for (Tree one : categories.children()) {
      Tree link = new Tree("categoryLink", Map.of("targetId", one.get("id")), one.children(), "");
      links.add(
          link.with(
              "categoryEntries",
              List.of(Tree.of("categoryEntry", "id", one.get("id"), "name", one.get("name")))));
    }
    return new Tree("categoryLinks", Map.of(), links, "");
  }

  /** Such as selectionEntry for sharedSelectionEntries. Empty for a list that isn't read. */
  private static String itemTag(String list) {
    String one = list.replaceFirst("^shared", "").replaceFirst("ies$", "ys").replaceFirst("s$", "");
    return LISTS.matcher(list).matches()
        ? Character.toLowerCase(one.charAt(0)) + one.substring(1)
        : "";
  }
}
