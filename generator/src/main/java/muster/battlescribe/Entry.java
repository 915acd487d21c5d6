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

  /** The lists in which an entry has its options. */
  static final List<String> LISTS =
      List.of("selectionEntries", "selectionEntryGroups", "entryLinks");

  public final Kind kind;
  public final String name;

  /** The link that leads to it, or else the target itself. */
  public final Tree own;

  public final Tree target;

  /** The catalogue or game system that offers it, or the entry that it is in, to a force. */
  public final Tree file;

  /** The groups that it is in, the innermost first. */
  public final List<Entry> groups;

  /** With those of its groups. */
  public final List<String> categories;

  final Terms terms;
  private final @Nullable Entry parent;
  private final GameData data;

  // A large game has a million entries, so each works out only what is asked of it. Games on other
  // threads may do so too, and get the same. Only its children must be made just once.
  private volatile @Nullable Set<String> ids;
  private @Nullable List<Entry> children;
  private volatile @Nullable List<Entry> demands;
  private volatile @Nullable Boolean separate;
  private volatile @Nullable Boolean model;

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
    terms = data.terms(own);
    Entry group = parent != null && parent.kind == Kind.GROUP ? parent : null;
    groups =
        group == null ? List.of() : Stream.concat(Stream.of(group), group.groups.stream()).toList();
    categories =
        group == null || group.categories.isEmpty()
            ? terms.categories()
            : Stream.concat(terms.categories().stream(), group.categories.stream())
                .distinct()
                .toList();
  }

  /** As a roster has it: the ids of the links that lead to it, and then its own. */
  public String id() {
    return kind == Kind.CATEGORY
        ? target.get(target.get("targetId").isEmpty() ? "id" : "targetId")
        : links() + target.get("id");
  }

  private String links() {
    return (parent == null ? "" : parent.links())
        + (own.get("targetId").isEmpty() ? "" : own.get("id") + "::");
  }

  /** All that a criterion may call it, besides its categories. */
  Set<String> ids() {
    if (ids == null) {
      Set<String> all =
          new LinkedHashSet<>(List.of(id(), own.get("id"), target.get("id"), type(), "any"));
      groups.stream().limit(1).forEach(group -> all.addAll(group.ids()));
      all.remove("");
      ids = all;
    }
    return ids;
  }

  public List<Criterion> constraints() {
    return terms.constraints();
  }

  /** Unit, model or upgrade. */
  public String type() {
    return target.get("type");
  }

  /** Whether it is taken for every model of its kind at once. */
  public boolean isCollective() {
    return own.is("collective") || target.is("collective");
  }

  /** Whether it is in a category, or a modifier of its own can put it there. */
  public boolean brings(String category) {
    return categories.contains(category) || terms.brings(category);
  }

  /** Whether it or any option within it {@link #brings} a category. */
  public boolean leadsTo(String category) {
    return data.reaches(
        own, "category " + category, element -> data.terms(element).brings(category));
  }

  /** Whether it has a cost of this kind, or a modifier of one. */
  public boolean isPriced(int cost) {
    return terms.isPriced(cost, data);
  }

  /** Whether it or any option within it has a cost of this kind. */
  public boolean leadsToCost(int cost) {
    return data.reaches(
        own,
        "cost " + cost,
        element ->
            data.terms(element).isPriced(cost, data)
                || element.all("costs").stream().anyMatch(one -> one.isGarbled("value")));
  }

  /** Whether it or any option within it {@link #fights}. */
  public boolean leadsToFighter() {
    return data.reaches(own, "fighter", this::fights);
  }

  /**
   * Whether it is a model: by its type, its profile or its name, or as one of a group of models.
   */
  public boolean isModel() {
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
    return fights(target) || fights(own);
  }

  private boolean fights(Tree element) {
    Stream<Tree> linked =
        element.all("infoLinks").stream().flatMap(link -> data.target(link).stream());
    return element.get("type").equals("model")
        || Stream.concat(element.all("profiles").stream(), linked).anyMatch(ProfileKinds::fights);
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
      children = inside(link -> link.is("importRootEntries"), LISTS);
    }
    return children;
  }

  /** The kinds of force in a catalogue, or inside a kind of force. */
  public List<Entry> forces() {
    return inside(link -> link.is("importRootEntries"), List.of("forceEntries", "forceEntryLinks"));
  }

  /** A force's categories, or all those that a catalogue knows. */
  List<Entry> categoryEntries() {
    return inside(link -> true, List.of(kind == Kind.FORCE ? "categoryLinks" : "categoryEntries"));
  }

  private List<Entry> inside(Predicate<Tree> followed, List<String> lists) {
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
  public List<Entry> options() {
    return options(group -> true);
  }

  /** The same, of only the groups that pass a test. */
  public List<Entry> options(Predicate<Entry> opened) {
    List<Entry> options = new ArrayList<>();
    for (Entry child : children()) {
      if (child.kind != Kind.GROUP) {
        options.add(child);
      } else if (opened.test(child)) {
        options.addAll(child.options(opened));
      }
    }
    return options;
  }

  /** Those of its entries and groups that have a minimum, or are groups with one inside. */
  List<Entry> demands() {
    if (demands == null) {
      Predicate<Tree> demanding =
          element -> data.terms(element).constraints().stream().anyMatch(Criterion::isMin);
      demands =
          children().stream()
              .filter(
                  child ->
                      child.kind == Kind.GROUP
                          ? data.reaches(child.own, "minimum", demanding)
                          : demanding.test(child.own))
              .toList();
    }
    return demands;
  }

  /** Whether each one that is taken stands by itself, because it can differ from the others. */
  public boolean isSeparate() {
    if (separate == null) {
      separate =
          (kind == Kind.SELECTION && holder().kind == Kind.CATALOGUE)
              || children().stream()
                  .anyMatch(
                      child ->
                          (child.kind != Kind.GROUP && !child.isCollective())
                              || child.isSeparate());
    }
    return separate;
  }

  /** The entry that it is an option of. */
  public Entry holder() {
    return Objects.requireNonNull((groups.isEmpty() ? this : groups.get(groups.size() - 1)).parent);
  }

  /** The id by which one of its own constraints counts it. */
  public String countedAs(Criterion constraint) {
    return constraint.shared() && kind != Kind.CATEGORY ? target.get("id") : id();
  }
}
