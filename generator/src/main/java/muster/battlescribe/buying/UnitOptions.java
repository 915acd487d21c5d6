package muster.battlescribe.buying;

import java.util.ArrayList;
import java.util.List;
import muster.battlescribe.ArmyList;
import muster.battlescribe.Entry;
import muster.battlescribe.Selection;

/** What a player can change in one unit, and what it costs as it stands. */
public record UnitOptions(double price, List<Option> options) {
  /** How many untaken options deep the options inside them are listed. */
  private static final int LEVELS = 2;

  /**
   * A kind of model or an upgrade.
   *
   * @param holder the name of what takes it
   * @param count how many all such holders have between them
   * @param most infinite if the catalogue gives no plain limit
   */
  public record Option(String holder, String name, int count, double most, double points) {}

  /** Of the one unit that an order wishes for. */
  public static UnitOptions of(ArmyOrder order) {
    Attempt attempt = new Attempt(order, null);
    Repair repair = new Repair(attempt);
    new ForceSettings(attempt, repair).start();
    Selection unit = new WishedUnit(attempt, repair, order.wishes().get(0)).add();
    List<Option> options = new ArrayList<>();
    gather(attempt, List.of(unit), LEVELS, true, options);
    return new UnitOptions(attempt.price(unit), options);
  }

  private static void gather(
      Attempt attempt, List<Selection> copies, int levels, boolean present, List<Option> options) {
    Selection holder = copies.get(0);
    ArmyList list = attempt.list;
    for (Entry option : attempt.options(holder, holder.entry)) {
      List<Selection> taken = copies.stream().flatMap(copy -> copy.taken(option).stream()).toList();
      Selection preview = list.preview(holder, option);
      if (taken.isEmpty() && list.isHidden(preview)) {
        continue;
      }
      int count = taken.stream().mapToInt(Selection::number).sum();
      double most =
          count
              + Math.max(0, list.room(preview)) * copies.stream().mapToInt(Selection::number).sum();
      boolean fixed =
          most == count
              && option.constraints().stream()
                  .anyMatch(
                      one ->
                          one.isMin()
                              && one.isCount()
                              && one.value() * copies.size() * holder.number()
                                  >= Math.max(1, count));
      if (!fixed && most > 0) {
        options.add(
            new Option(
                holder.entry.name,
                option.name,
                present ? count : 0,
                most,
                list.price(preview, attempt.order.points())));
      }
      if (!taken.isEmpty()) {
        gather(attempt, taken, levels, present, options);
      } else if (levels > 0 && !option.children().isEmpty()) {
        attempt.measure(
            () -> {
              gather(attempt, List.of(attempt.select(holder, option)), levels - 1, false, options);
              return 0;
            });
      }
    }
  }
}
