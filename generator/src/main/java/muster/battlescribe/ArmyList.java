package muster.battlescribe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import muster.source.tree.Tree;

/**
 * An army list that is being built. Its costs and faults are worked out when they are asked for,
 * and only as far as a change has touched them. Any change can be taken back.
 */
public final class ArmyList {
  public final GameData data;

  /** What holds its forces. */
  public final Selection top;

  final Modifying modifying;
  final Judging judging;
  final Review review;
  private final List<Double> limits = new ArrayList<>();
  private final Map<Entry, List<Entry>> kinds = new HashMap<>();
  private final Deque<Runnable> undoing = new ArrayDeque<>();

  /** With no force yet, and the game's usual limit on each kind of cost. */
  public ArmyList(GameData data, Tree catalogue) {
    this.data = data;
    this.top = new Selection(data.menu(catalogue), data.menu(catalogue), null);

    for (Tree type : data.costTypes) {
      limits.add(type.get("defaultCostLimit").isEmpty() ? -1 : type.number("defaultCostLimit"));
    }
    this.modifying = new Modifying(new Counting(data, new Tallies(data.costTypes.size()), limits));
    this.judging = new Judging(modifying);
    this.review = new Review(top, judging);
    review.watch(top, kinds(top).stream());
  }

  /** Below 0, there is none. */
  public double limit(int cost) {
    return limits.get(cost);
  }

  public void limit(int cost, double limit) {
    limits.set(cost, limit);
    review.all();
  }

  /** Has each unit's own costs changed, after its modifiers, as by a club's own prices. */
  public void reprice(BiConsumer<Selection, double[]> change) {
    review.repricing = change;
    review.all();
  }

  /** The kinds of force that can go in the roster itself, or in one of its forces. */
  public List<Entry> kinds(Selection holder) {
    return kinds.computeIfAbsent(holder.entry, Entry::forces);
  }

  /** Adds an empty force, which draws on a catalogue. */
  public Selection addForce(Selection holder, Entry kind, Tree catalogue) {
    Selection force = new Selection(kind, data.menu(catalogue), holder);
    List<Entry> own = kind.categoryEntries();
    // A category that the force doesn't list still has its limits, as one general in an army.
    Stream<Entry> others =
        force.menu.categoryEntries().stream()
            .filter(one -> own.stream().noneMatch(listed -> listed.id().equals(one.id())));
    review.watch(
        force,
        Stream.of(
                own.stream(),
                others.filter(one -> !one.constraints().isEmpty()),
                force.menu.demands().stream(),
                kinds(force).stream())
            .flatMap(all -> all));
    count(force, 1);
    return force;
  }

  /** Adds so many of an entry as a new line, with nothing in it. */
  public Selection add(Selection holder, Entry entry, int number) {
    Selection added = new Selection(entry, entry, holder);
    count(added, number);
    return added;
  }

  /** Sets a selection's number, and nothing else. With 0, it leaves the roster. */
  public void count(Selection one, int number) {
    List<Selection> siblings = one.isForce() ? one.parent().forces : one.parent().children;
    int was = one.number;
    int place = was == 0 ? siblings.size() : siblings.indexOf(one);
    set(one, number, siblings, place);
    undoing.push(() -> set(one, was, siblings, place));
  }

  private void set(Selection one, int number, List<Selection> siblings, int place) {
    if (number == 0 && one.number > 0) {
      siblings.remove(place);
    } else if (number > 0 && one.number == 0) {
      siblings.add(place, one);
    }
    one.number = number;
    if (one.isForce()) {
      review.all();
    } else {
      review.changed(one.root());
    }
  }

  /** The roster as it stands, for {@link #undo}. */
  public int mark() {
    return undoing.size();
  }

  public void undo(int mark) {
    while (undoing.size() > mark) {
      undoing.pop().run();
    }
  }

  /** How an entry would stand, were it added to a holder. */
  public Selection preview(Selection holder, Entry entry) {
    review.settle();
    Selection absent =
        new Selection(entry, entry.kind == Entry.Kind.FORCE ? holder.menu : entry, holder);
    modifying.categorise(absent);
    review.work++;
    return absent;
  }

  /** Whether a user of BattleScribe would be offered it. */
  public boolean isOffered(Selection one) {
    return !isHidden(one) && (!one.isRoot() || Judging.admits(one));
  }

  public boolean isHidden(Selection one) {
    review.settle();
    return modifying.isHidden(one);
  }

  /** How many more of its entry or group there may be. With no maximum, that is infinite. */
  public double room(Selection one) {
    review.settle();
    return judging.room(one);
  }

  /** What one of an entry costs by itself, where a selection stands. */
  public double price(Selection one, int cost) {
    return cost < 0 ? 0 : modifying.costs(one, 1)[cost];
  }

  /** All of one kind of cost. */
  public double cost(int cost) {
    review.settle();
    return cost < 0
        ? 0
        : Counting.tidy(
            top.forces(true).stream()
                .mapToDouble(
                    force -> modifying.counting().tallies().read(force, "any", cost, false))
                .sum());
  }

  /** Each limit that is broken, once. */
  public List<Fault> faults() {
    review.settle();
    Map<List<Object>, Fault> all = new LinkedHashMap<>();
    review
        .faults
        .values()
        .forEach(some -> some.forEach(fault -> all.putIfAbsent(fault.identity(), fault)));
    List<Fault> found = new ArrayList<>(all.values());
    for (int cost = 0; cost < limits.size(); cost++) {
      if (limits.get(cost) >= 0 && cost(cost) > limits.get(cost)) {
        String name = data.costName(cost);
        found.add(
            new Fault(Fault.Kind.OVER_LIMIT, top, null, top, cost(cost), limits.get(cost), name));
      }
    }
    return found;
  }

  /** The selections in the forces themselves. */
  public List<Selection> roots() {
    return top.forces(true).stream().flatMap(force -> force.children.stream()).toList();
  }

  /** How many selections it has looked at so far, by which a search can be bounded. */
  public long work() {
    return review.work;
  }
}
