package muster.battlescribe.buying;

import java.util.List;
import java.util.OptionalLong;
import muster.battlescribe.Fault;
import muster.source.Limit;

/**
 * Why an order has no legal army.
 *
 * @param limits those that stop it, in words
 * @param least the least budget at which an army was found, if there is any
 */
public record Shortfall(List<String> limits, OptionalLong least) {
  private static final int MOST_NAMED = 3;

  /** Throws an error of the catalogue's own, if that is what stands in the way. */
  public static Shortfall of(ArmyOrder order) {
    OptionalLong least = least(order);
    List<Fault> faults = ArmyBuilder.obstacles(order, least.isEmpty());
    return new Shortfall(
        faults.stream().map(Fault::wording).distinct().limit(MOST_NAMED).toList(), least);
  }

  /** Raises the budget until an army is found, and then halves the gap. */
  private static OptionalLong least(ArmyOrder order) {
    long low = (long) Math.max(0, order.limit());
    long high = Math.max(2 * low, 50);
    double furthest = 4 * Math.max((double) high, 10 * dearest(order));
    for (; !ArmyBuilder.exists(order.sized((double) high)); high *= 4) {
      low = high;
      if (high > Math.min(Limit.POINTS.most(), furthest)) {
        return OptionalLong.empty();
      }
    }
    while (high - low > 1) {
      long middle = (low + high) / 2;
      if (ArmyBuilder.exists(order.sized((double) middle))) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return OptionalLong.of(high);
  }

  private static double dearest(ArmyOrder order) {
    return order.stock().values().stream()
        .mapToDouble(one -> one.price() + one.surcharge())
        .max()
        .orElse(0);
  }
}
