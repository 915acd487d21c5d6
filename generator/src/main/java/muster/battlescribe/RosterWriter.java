package muster.battlescribe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import muster.source.tree.Tree;

/** Sets a roster out as BattleScribe saves one, with its costs, names and profiles worked out. */
public final class RosterWriter {
  private static final Comparator<Tree> BY_NAME =
      Comparator.comparing(one -> one.get("name"), String.CASE_INSENSITIVE_ORDER);

  private final ArmyList roster;
  private final GameData data;
  private final Map<Selection, String> ids = new HashMap<>();
  private final Map<Selection, String> names = new HashMap<>();
  private final Map<Selection, String> notes = new HashMap<>();
  private int made;

  public RosterWriter(ArmyList roster) {
    this.roster = roster;
    this.data = roster.data;
  }

  /** The id that a selection or a force has in what was written. */
  public String id(Selection one) {
    return ids.computeIfAbsent(one, any -> fresh());
  }

  /** Gives a selection or a force its player's own name and note. */
  public void customise(Selection one, String name, String note) {
    names.put(one, name);
    notes.put(one, note);
  }

  private String fresh() {
    return "0000-0000-%04x-%04x".formatted(++made >> 16, made & 0xFFFF);
  }

  public Tree roster(String name) {
    roster.review.settle();
    List<Selection> all = roster.roots().stream().flatMap(unit -> unit.all().stream()).toList();
    IntPredicate used =
        cost ->
            all.stream().anyMatch(one -> has(one, cost))
                || roster.top.menu.options().stream().anyMatch(entry -> entry.isPriced(cost));
    return Tree.of(
            "roster",
            "xmlns",
            "http://www.battlescribe.net/schema/rosterSchema",
            "id",
            fresh(),
            "name",
            name,
            "battleScribeVersion",
            "2.03",
            "gameSystemId",
            data.system.get("id"),
            "gameSystemName",
            data.system.get("name"),
            "gameSystemRevision",
            data.system.get("revision"))
        .with("costs", costs("cost", roster::cost, used))
        .with("costLimits", costs("costLimit", roster::limit, cost -> roster.limit(cost) >= 0))
        .with("forces", forces(roster.top));
  }

  private List<Tree> costs(String tag, IntToDoubleFunction value, IntPredicate wanted) {
    List<Tree> costs = new ArrayList<>();
    for (int i = 0; i < data.costTypes.size(); i++) {
      Tree type = data.costTypes.get(i);
      if (wanted.test(i)) {
        costs.add(
            Tree.of(
                tag,
                "name",
                type.get("name"),
                "typeId",
                type.get("id"),
                "value",
                Fault.figure(value.applyAsDouble(i))));
      }
    }
    return costs;
  }

  private List<Tree> forces(Selection holder) {
    return holder.forces.stream().map(this::force).sorted(BY_NAME).toList();
  }

  private Tree force(Selection force) {
    Tree catalogue = force.menu.target;

    List<Tree> listed =
        new ArrayList<>(
            List.of(
                Tree.of(
                    "category",
                    "id",
                    fresh(),
                    "name",
                    "Uncategorised",
                    "entryId",
                    "(No Category)",
                    "primary",
                    "false")));
    force.entry.categoryEntries().forEach(category -> listed.add(category(category.id(), force)));
    return head(
            "force",
            force,
            List.of(catalogue),
            "catalogueId",
            catalogue.get("id"),
            "catalogueRevision",
            catalogue.get("revision"),
            "catalogueName",
            catalogue.get("name"))
        .with("selections", selections(force))
        .with(
            "publications",
            Stream.of(catalogue, data.system)
                .flatMap(file -> file.all("publications").stream())
                .map(one -> Tree.of("publication", "id", one.get("id"), "name", one.get("name")))
                .toList())
        .with("categories", listed)
        .with("forces", forces(force));
  }

  private List<Tree> selections(Selection holder) {
    return holder.children.stream().map(this::selection).sorted(BY_NAME).toList();
  }

  private Tree selection(Selection one) {
    Entry entry = one.entry;
    return head(
            "selection",
            one,
            List.of(),
            "entryGroupId",
            entry.groups.isEmpty() ? "" : entry.groups.get(0).id(),
            "number",
            Integer.toString(one.number),
            "type",
            entry.type())
        .with("selections", selections(one))
        .with("costs", costs("cost", cost -> one.costs[cost], cost -> has(one, cost)))
        .with("categories", one.categories.stream().map(id -> category(id, one)).toList());
  }

  private boolean has(Selection one, int cost) {
    return one.costs[cost] != 0
        || one.entry.both("costs").stream()
            .anyMatch(stated -> data.costIndex(stated.get("typeId")) == cost);
  }

  /** What a force and a selection both have. {@code more} are further holders of rules. */
  private Tree head(String tag, Selection one, List<Tree> more, String... attributes) {
    Entry entry = one.entry;
    List<Tree> holders =
        new ArrayList<>(
            entry.own.get("targetId").isEmpty()
                ? List.of(entry.own)
                : List.of(entry.target, entry.own));
    holders.addAll(more);
    Information information = new Information(roster, one, holders);
    List<Modifying.Grant> changes = roster.modifying.active(one, Set.of("name", "page")::contains);
    Stream<String> usual =
        Stream.of(
            "id",
            id(one),
            "name",
            Information.name(entry.name, changes),
            "customName",
            names.getOrDefault(one, ""),
            "entryId",
            entry.id(),
            "publicationId",
            entry.target.get("publicationId"),
            "page",
            Information.text(entry.target.get("page"), Information.of("page", changes)));
    Tree head = Tree.of(tag, Stream.concat(usual, Stream.of(attributes)).toArray(String[]::new));
    String note = notes.getOrDefault(one, "");
    return (note.isEmpty() ? head : head.with(Tree.of("customNotes").saying(note)))
        .with("rules", information.rules)
        .with("profiles", information.profiles);
  }

  private Tree category(String id, Selection of) {
    return Tree.of(
        "category",
        "id",
        fresh(),
        "name",
        data.name(id),
        "entryId",
        id,
        "primary",
        Boolean.toString(of.primary.equals(id)));
  }
}
