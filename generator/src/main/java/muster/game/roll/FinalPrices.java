package muster.game.roll;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.forces.Order;
import muster.scenario.semantics.UnitType;
import muster.source.Diagnostic;
import muster.source.InputException;

/**
 * Buys a force whose units' points are changed after they are bought, as by a roll for veterans.
 * Each try buys at the prices that the last one came to, on average.
 *
 * @param trial gives some units, which would be all that is bought, at their final prices
 */
record FinalPrices(Outfitter outfitter, UnaryOperator<List<UnitType>> trial) {
  private static final int MOST_TRIES = 40;

  /** The fullest legal force that is found, at its list prices. */
  List<UnitType> buy() {
    ForceBuying buying = outfitter.buying();
    List<UnitType> offered = ForceBuying.onOffer(buying.roller(), buying.buy());
    Map<String, Long> markups = new HashMap<>();
    List<UnitType> best = null;
    long leastLeft = Long.MAX_VALUE;
    List<Diagnostic> faults = List.of();
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      List<UnitType> guessed;
      try {
        guessed = outfitter.buy(marked(offered, markups, 1));
      } catch (InputException e) {
        if (tries == 0) {
          throw e;
        }
        markups.clear();
        continue;
      }
      List<UnitType> bought = marked(guessed, markups, -1);
      List<UnitType> priced = trial.apply(bought);
      List<UnitType> all = Stream.concat(outfitter.fixed().stream(), priced.stream()).toList();
      faults = buying.judged(all, buying.buy().span(), Order::faults);
      long left = buying.budget() - all.stream().mapToLong(UnitType::price).sum();
      if (faults.isEmpty() && left < leastLeft) {
        best = bought;
        leastLeft = left;
      }
      if (faults.isEmpty() && (left == 0 || priced.equals(guessed))) {
        break;
      }
      markups.putAll(markups(bought, priced));
    }
    if (best == null) {
      throw new InputException(faults).hinting("Its units' points change after they are bought.");
    }
    return best;
  }

  private static List<UnitType> marked(List<UnitType> units, Map<String, Long> markups, int sign) {
    return units.stream()
        .map(unit -> unit.costing(unit.price() + sign * markups.getOrDefault(unit.key(), 0L)))
        .toList();
  }

  /** How much more each kind of unit came to than its list price, on average. */
  private static Map<String, Long> markups(List<UnitType> listed, List<UnitType> priced) {
    return IntStream.range(0, listed.size())
        .boxed()
        .collect(
            Collectors.groupingBy(
                i -> listed.get(i).key(),
                Collectors.collectingAndThen(
                    Collectors.averagingLong(i -> priced.get(i).price() - listed.get(i).price()),
                    mean -> (long) Math.ceil(mean))));
  }
}
