package muster.battlescribe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of a roster: a force, or so many of an entry. Only its {@link ArmyList} changes it. One
 * whose number is 0 isn't in the roster, and shows how an entry would stand if it were.
 */
public final class Selection {
  public final Entry entry;

  /** What it chooses from: its entry, or for a force its catalogue. */
  public final Entry menu;

  final @Nullable Selection parent;
  final List<Selection> children = new ArrayList<>();

  /** For a force: those inside it. */
  final List<Selection> forces = new ArrayList<>();

  /** The modifiers that reach out from here, by the unit that each comes from. */
  final Map<Selection, List<Modifying.Grant>> grants = new LinkedHashMap<>();

  int number;
  List<String> categories;
  String primary;

  /** For all of its number, without what is inside it. */
  double[] costs;

  Selection(Entry entry, Entry menu, @Nullable Selection parent) {
    this.entry = entry;
    this.menu = menu;
    this.parent = parent;
    this.categories = entry.categories;
    this.primary = entry.terms.primary();
    this.costs = new double[entry.terms.costs().size()];
  }

  /** How many there are. Those that are collective are counted for all their models. */
  public int number() {
    return number;
  }

  public List<Selection> children() {
    return Collections.unmodifiableList(children);
  }

  public List<Selection> forces() {
    return Collections.unmodifiableList(forces);
  }

  /** With those that modifiers have given it. */
  public List<String> categories() {
    return categories;
  }

  /** The category that it is listed under, or nothing. */
  public String primary() {
    return primary;
  }

  public Selection parent() {
    return Objects.requireNonNull(parent);
  }

  public boolean isForce() {
    return entry.kind == Entry.Kind.FORCE;
  }

  /** Whether it stands in a force, and not in another selection. */
  public boolean isRoot() {
    return !isForce() && parent != null && parent.isForce();
  }

  /** The selection in a force that it is part of. A force is its own. */
  public Selection root() {
    return parent == null || isForce() || isRoot() ? this : parent.root();
  }

  public Selection force() {
    return parent == null || isForce() ? this : parent.force();
  }

  public boolean isInRoster() {
    return parent == null || (number > 0 && parent.isInRoster());
  }

  /** Whether it goes by an id: that of its entry, a link, a group, a category or its type. */
  public boolean is(String id) {
    return entry.ids().contains(id)
        || categories.contains(id)
        || (isForce() && menu.target.get("id").equals(id));
  }

  /** One kind of cost, with all the selections inside it. */
  public double total(int cost) {
    double total = cost < 0 ? 0 : costs[cost];
    for (Selection child : children) {
      total += child.total(cost);
    }
    return total;
  }

  /** It, and all the selections inside it. */
  public List<Selection> all() {
    List<Selection> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).children);
    }
    return all;
  }

  /** The selections of one of its options. */
  public List<Selection> taken(Entry option) {
    return children.stream().filter(child -> child.entry.equals(option)).toList();
  }

  /** The forces inside it, and if asked those inside them. */
  public List<Selection> forces(boolean nested) {
    List<Selection> all = new ArrayList<>(forces);
    for (int i = 0; nested && i < all.size(); i++) {
      all.addAll(all.get(i).forces);
    }
    return all;
  }
}
