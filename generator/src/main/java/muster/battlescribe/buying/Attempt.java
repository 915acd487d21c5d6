package muster.battlescribe.buying;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import muster.battlescribe.ArmyList;
import muster.battlescribe.Defects;
import muster.battlescribe.Editing;
import muster.battlescribe.Entry;
import muster.battlescribe.Fault;
import muster.battlescribe.Selection;
import muster.language.dice.DiceStream;
import muster.source.InputException;
import org.jspecify.annotations.Nullable;

/** One try at an army: its list so far, and the means to try a change and take it back. */
final class Attempt {
  final ArmyOrder order;
  final ArmyList list;
  final Editing editing;

  /** Null if it takes the cheapest of everything. */
  @Nullable DiceStream dice;

  /** What no repair may take away. */
  final Set<Selection> kept = new HashSet<>();

  /** The first fault in the catalogue itself that a change ran into. */
  @Nullable InputException defect;

  /** The unit that was last added to. A repair takes only from this, or from where a fault is. */
  Selection newest;

  final Defects defects;

  Attempt(ArmyOrder order, @Nullable DiceStream dice) {
    this.order = order;
    this.dice = dice;
    this.list = new ArmyList(order.data(), order.catalogue());
    this.editing = new Editing(list);
    this.newest = list.top;
    this.defects = new Defects(order.data());
    int points = order.points();
    for (int cost = 0; cost < order.data().costTypes.size(); cost++) {
      // Files that predate -1 for no limit have 0.
      list.limit(
          cost, cost == points ? order.limit() : list.limit(cost) > 0 ? list.limit(cost) : -1);
    }
    list.reprice(
        (unit, costs) -> {
          if (points >= 0 && isUnit(unit.entry)) {
            costs[points] += stock(unit.entry).surcharge();
          }
        });
  }

  /** Makes a change, and takes it back unless it says that it is good. */
  boolean tries(BooleanSupplier change) {
    int mark = list.mark();
    boolean good = false;
    try {
      good = change.getAsBoolean();
    } catch (InputException e) {
      defect = defect == null ? e : defect;
    }
    if (!good) {
      list.undo(mark);
    }
    return good;
  }

  /** What a change would come to. It is infinite if the change can't be made. */
  double measure(DoubleSupplier change) {
    double[] result = {Double.POSITIVE_INFINITY};
    tries(
        () -> {
          result[0] = change.getAsDouble();
          return false;
        });
    return result[0];
  }

  /** Takes one more of an entry, with its defaults. */
  Selection select(Selection holder, Entry entry) {
    defects.refuse(entry);
    Selection added = editing.select(holder, entry);
    added.all().forEach(part -> defects.refuse(part.entry));
    newest = added.root();
    return added;
  }

  /** The same, but where each stands by itself, one more that is just like the cheapest. */
  Selection another(Selection holder, Entry entry) {
    newest = holder.root();
    return holder.taken(entry).stream()
        .filter(one -> entry.isSeparate() && !entry.isCollective())
        .min(Comparator.comparing(this::price))
        .map(model -> editing.copy(model, holder))
        .orElseGet(() -> select(holder, entry));
  }

  /**
   * Takes the last of some options, each inside the one before, and whichever of those it lacks.
   */
  Selection follow(Selection holder, List<Entry> path) {
    Entry next = path.get(0);
    if (path.size() == 1) {
      return select(holder, next);
    }
    List<Selection> taken = holder.taken(next);
    return follow(
        taken.isEmpty() ? select(holder, next) : taken.get(0), path.subList(1, path.size()));
  }

  /** The catalogue's faults, the budget's, and those under the host's own limits. */
  List<Fault> faults() {
    List<Fault> faults = list.faults();
    Selection top = list.top;
    String points = order.data().costName(order.points());
    faults.removeIf(fault -> fault.kind() == Fault.Kind.OVER_LIMIT && fault.about().equals(points));
    faults.removeIf(
        fault -> fault.kind() == Fault.Kind.TOO_FEW && !order.whole() && !fault.isWithinUnit());
    if (left() < 0) {
      faults.add(new Fault(Fault.Kind.OVER_LIMIT, top, null, top, spent(), order.spend(), points));
    }
    order
        .house()
        .apply(list)
        .forEach(
            (words, by) -> faults.add(new Fault(Fault.Kind.STATED, top, null, top, by, 0, words)));
    return faults;
  }

  double spent() {
    return list.cost(order.points());
  }

  double left() {
    return order.points() < 0 ? 0 : order.spend() - spent();
  }

  double price(Selection unit) {
    spent();
    return unit.total(order.points());
  }

  /** Whether an entry of the catalogue itself is a unit, and not a setting. */
  boolean isUnit(Entry root) {
    return order.stock().containsKey(root.name);
  }

  ArmyOrder.Stock stock(Entry root) {
    return order.stock().getOrDefault(root.name, ArmyOrder.Stock.freely(0));
  }

  List<Selection> units() {
    return list.roots().stream().filter(root -> isUnit(root.entry)).toList();
  }

  /** The options of a holder's entry or of one of its groups, without those in hidden groups. */
  List<Entry> options(Selection holder, Entry within) {
    return within.options(group -> !list.isHidden(list.preview(holder, group)));
  }

  /** Whether one more could be taken, but for the limits of its groups and categories. */
  boolean isOpen(Selection holder, Entry entry) {
    if (holder.isForce() && !isInStock(entry)) {
      return false;
    }
    Selection preview = list.preview(holder, entry);
    return list.isOffered(preview) && list.room(preview) >= 1;
  }

  boolean isInStock(Entry root) {
    ArmyOrder.Stock stock = stock(root);
    return stock.weight() > 0
        && (stock.most() == Integer.MAX_VALUE
            || list.roots().stream().filter(unit -> unit.entry.name.equals(root.name)).count()
                < stock.most());
  }

  /** In a random order, if it has dice. */
  <T> List<T> shuffled(List<T> items) {
    return dice == null ? items : dice.shuffled(items);
  }

  /** A roll from 0 up to 1. */
  double chance() {
    return dice == null ? 0 : dice.fraction();
  }

  static int models(Selection unit) {
    return unit.all().stream().filter(one -> one.entry.isModel()).mapToInt(Selection::number).sum();
  }
}
