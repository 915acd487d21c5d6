package muster.battlescribe;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.source.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Something that a catalogue offers, in the place where it is offered: a selection, a group of
 * them, a force or a category. One that is linked to twice is two entries.
 */
public final class Entry {
  /** What an entry is. */
  public enum Kind {
    CATALOGUE,
    FORCE,
    CATEGORY,
    GROUP,
    SELECTION
  }

  public final Kind kind;
  public final String name;

  /** As a roster has it: the ids of the links that lead to it, and then its own. */
  public final String id;

  /** The link that leads to it, or else the target itself. */
  public final Tree own;

  public final Tree target;

  /** The catalogue or game system that offers it, or the entry that it is in, to a force. */
  public final Tree file;

  /** The groups that it is in, the innermost first. */
  public final List<Entry> groups = new ArrayList<>();

  public final List<Criterion> constraints = new ArrayList<>();
  public final List<String> categories = new ArrayList<>();
  final List<Terms.Modifier> modifiers = new ArrayList<>();

  /** All that a criterion may call it, besides its categories. */
  final Set<String> ids = new LinkedHashSet<>();

  final double[] costs;
  final @Nullable Entry parent;
  String primary = "";

  private final GameData data;
  private final String links;
  private @Nullable List<Entry> children;
  private @Nullable List<Entry> options;
  private @Nullable List<Entry> demands;
  private @Nullable Boolean separate;
  private @Nullable Boolean model;

  Entry(GameData data, Tree own, Tree target, @Nullable Entry parent, Tree file) {
    this.data = data;
    this.own = own;
    this.target = target;
    this.parent = parent;
    this.file = file;
    kind =
        switch (target.tag()) {
          case "catalogue" -> Kind.CATALOGUE;
          case "forceEntry" -> Kind.FORCE;
          case "categoryEntry", "categoryLink" -> Kind.CATEGORY;
          case "selectionEntryGroup" -> Kind.GROUP;
          default -> Kind.SELECTION;
        };
    name = (target.get("name").isBlank() ? own : target).get("name").strip();
    boolean linked = !own.get("targetId").isEmpty();
    links =
        (parent == null ? "" : parent.links)
            + (linked && kind != Kind.CATEGORY ? own.get("id") + "::" : "");
    id = kind == Kind.CATEGORY && linked ? own.get("targetId") : links + target.get("id");
    costs = new double[data.costTypes.size()];
    (linked ? List.of(target, own) : List.of(own)).forEach(this::read);
    ids.addAll(List.of(id, own.get("id"), target.get("id"), type(), "any"));
    for (Entry above = parent; above != null && above.kind == Kind.GROUP; above = above.parent) {
      groups.add(above);
      ids.addAll(above.ids);
      above.categories.stream().filter(one -> !categories.contains(one)).forEach(categories::add);
    }
    ids.remove("");
  }

  /** What a link says is added to what its target says, and its costs and primary category win. */
  private void read(Tree element) {
    Terms terms = data.terms(element);
    constraints.addAll(terms.constraints());
    modifiers.addAll(terms.modifiers());
    for (Tree cost : element.all("costs")) {
      int type = data.costIndex(cost.get("typeId") + cost.get("costTypeId"));
      if (type >= 0 && cost.number("value") != 0) {
        costs[type] = cost.number("value");
      }
    }
    for (Tree link : kind == Kind.FORCE ? List.<Tree>of() : element.all("categoryLinks")) {
      String category = link.get("targetId");
      if (!categories.contains(category)) {
        categories.add(category);
      }
      primary = link.is("primary") ? category : primary;
    }
  }

  /** Unit, model or upgrade. */
  public String type() {
    return target.get("type");
  }

  /** Whether it is taken for every model of its kind at once. */
  public boolean isCollective() {
    return own.is("collective") || target.is("collective");
  }

  /** Whether a criterion may call it this, or its catalogue puts it in this category. */
  public boolean is(String called) {
    return ids.contains(called) || categories.contains(called);
  }

  /** Whether a modifier of its own can give it a category. */
  public boolean mayJoin(String category) {
    return modifiers.stream()
        .anyMatch(one -> one.field().equals("category") && one.value().equals(category));
  }

  /** Whether it has a cost of this kind, or a modifier of one. */
  public boolean isPriced(int cost) {
    return costs[cost] != 0
        || modifiers.stream().anyMatch(one -> data.costIndex(one.field()) == cost);
  }

  /**
   * Whether it is a model: by its type, its profile or its name, or as one of a group of models.
   */
  public synchronized boolean isModel() {
    if (model == null) {
      model =
          fights()
              || (holder().kind != Kind.CATALOGUE && ProfileKinds.isMan(name))
              || groups.stream()
                  .limit(1)
                  .flatMap(group -> group.children().stream())
                  .anyMatch(other -> other.type().equals("model"));
    }
    return model;
  }

  /** Whether it is a model, or has the profile of one. */
  public boolean fights() {
    return type().equals("model")
        || Stream.concat(
                both("profiles").stream(),
                both("infoLinks").stream().flatMap(link -> data.target(link).stream()))
            .anyMatch(ProfileKinds::fights);
  }

  /** What the target and the link to it have under a name. */
  public List<Tree> both(String name) {
    return own.get("targetId").isEmpty()
        ? own.all(name)
        : Stream.concat(target.all(name).stream(), own.all(name).stream()).toList();
  }

  /** Its entries and groups. A link that is broken, or leads back to where it is, gives none. */
  public synchronized List<Entry> children() {
    if (children == null) {
      children =
          inside(
              link -> link.is("importRootEntries"),
              "selectionEntries",
              "selectionEntryGroups",
              "entryLinks");
    }
    return children;
  }

  /** The kinds of force in a catalogue, or inside a kind of force. */
  public List<Entry> forces() {
    return inside(link -> link.is("importRootEntries"), "forceEntries", "forceEntryLinks");
  }

  /** A force's categories, or all those that a catalogue knows. */
  List<Entry> categoryEntries() {
    return inside(link -> true, kind == Kind.FORCE ? "categoryLinks" : "categoryEntries");
  }

  private List<Entry> inside(Predicate<Tree> followed, String... lists) {
    List<Entry> found = new ArrayList<>();
    for (Tree source : kind == Kind.CATALOGUE ? data.drawnOn(target, followed) : List.of(file)) {
      boolean imported = !source.get("id").equals(file.get("id"));
      for (String list : lists) {
        for (Tree one : kind == Kind.CATALOGUE ? source.all(list) : both(list)) {
          Tree led = data.target(one).orElse(list.equals("categoryLinks") ? one : null);
          if (led != null && !isWithin(led) && !(imported && one.get("import").equals("false"))) {
            found.add(new Entry(data, one, led, this, source));
          }
        }
      }
    }
    return found;
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isWithin(Tree element) {
    return target == element || (parent != null && parent.isWithin(element));
  }

  /** What can be selected in it, with its groups opened out. */
  public synchronized List<Entry> options() {
    if (options == null) {
      options =
          children().stream()
              .flatMap(
                  child -> child.kind == Kind.GROUP ? child.options().stream() : Stream.of(child))
              .toList();
    }
    return options;
  }

  /** Those of its entries and groups, at any depth of groups, that may have a minimum. */
  synchronized List<Entry> demands() {
    if (demands == null) {
      List<Entry> found = new ArrayList<>();
      for (Entry child : children()) {
        found.addAll(child.kind == Kind.GROUP ? child.demands() : List.of());
        if (child.constraints.stream().anyMatch(Criterion::isMin)) {
          found.add(child);
        }
      }
      demands = found;
    }
    return demands;
  }

  /** Whether each one that is taken stands by itself, because it can differ from the others. */
  public synchronized boolean isSeparate() {
    if (separate == null) {
      separate =
          (parent != null && holder().kind == Kind.CATALOGUE)
              || options().stream()
                  .anyMatch(option -> !option.isCollective() || option.isSeparate());
    }
    return separate;
  }

  /** The entry that it is an option of. */
  public Entry holder() {
    return Objects.requireNonNull((groups.isEmpty() ? this : groups.get(groups.size() - 1)).parent);
  }

  /** The id by which one of its own constraints counts it. */
  public String countedAs(Criterion constraint) {
    return constraint.shared() && kind != Kind.CATEGORY ? target.get("id") : id;
  }
}
