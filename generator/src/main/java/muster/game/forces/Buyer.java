package muster.game.forces;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import muster.language.dice.DiceStream;
import muster.source.InputException;
import muster.source.Limit;

/**
 * Buys a force. It starts from a legal one and makes one purchase at a time: a unit, and whatever
 * the limits demand with it. An offer that can't be added can never be added later, so the force is
 * full when every offer has failed once.
 */
public final class Buyer {
  /** A purchase is cheap if the dearest offer costs over this many times as much. */
  private static final double CHEAP = 4;

  /** A force that ends with more cheap purchases than this is padded, and is bought again. */
  private static final int FAIR_PADDING = 3;

  private static final int ATTEMPTS = 10;

  private final Order order;
  private final List<Constraint> rules;
  private final Completion completion;
  private final List<Integer> wanted = new ArrayList<>();
  private final Set<Integer> endless = new HashSet<>();
  private final double cheap;

  private record Force(List<Integer> counts, int padding) {}

  private Buyer(Order order) {
    this.order = order;
    rules = Constraint.all(order);
    completion = new Completion(Constraint.inequalities(rules));
    Completion.Range range = Completion.Range.from(new int[order.offers().size()]);
    completion.narrow(range);
    long dearest = 0;
    for (int i = 0; i < order.offers().size(); i++) {
      Offer offer = order.offers().get(i);
      if (offer.points() == 0 && range.most[i] > Limit.UNITS.most()) {
        endless.add(i);
      }
      if (offer.weight() > 0 && range.most[i] > 0) {
        wanted.add(i);
        dearest = Math.max(dearest, offer.points());
      }
    }
    cheap = dearest / CHEAP;
  }

  /**
   * The count of each offer in a legal force to which no wanted unit can be added. A unit that is
   * free and has no ceiling is bought once, or as often as the quotas demand.
   *
   * @throws InputException if there is no legal force, naming the limits that collide
   */
  public static List<Integer> buy(Order order, DiceStream dice) {
    Buyer buyer = new Buyer(order);
    try {
      Force best = buyer.attempt(dice);
      for (int i = 1; i < ATTEMPTS && best.padding() > FAIR_PADDING; i++) {
        Force next = buyer.attempt(dice);
        best = next.padding() < best.padding() ? next : best;
      }
      return best.counts();
    } catch (Completion.Undecided e) {
      String hint =
          "Ease one of them. An exact share or ratio is the hardest: try at least or at most.";
      throw order.span().error("the limits on this force are too tangled to settle", hint);
    }
  }

  private Force attempt(DiceStream dice) {
    Preferences taste = new Preferences(order.offers(), wanted, cheap, dice);
    int[] counts = completion.of(new int[order.offers().size()], taste::choose);
    if (counts == null) {
      throw new Collision(order, rules).error();
    }
    List<Integer> open = new ArrayList<>(wanted);
    long[] prices = order.offers().stream().mapToLong(Offer::points).toArray();
    int padding = 0;
    while (true) {
      int units = Arrays.stream(counts).sum();
      Limit.UNITS.check(units, order.span(), "Lower the budget, or limit the cheapest units.");
      if (open.isEmpty()) {
        return new Force(Arrays.stream(counts).boxed().toList(), padding);
      }
      int offer = taste.choose(open);
      int[] more = counts.clone();
      more[offer]++;
      more =
          endless.contains(offer) && has(counts, offer) ? null : completion.of(more, taste::choose);
      if (more == null) {
        open.remove(Integer.valueOf(offer));
      } else {
        long cost = Inequality.sum(prices, more) - Inequality.sum(prices, counts);
        padding = cost >= cheap ? 0 : endless.contains(offer) ? padding : padding + 1;
        counts = more;
      }
    }
  }

  /** Whether there is such a unit already, however it is fitted out. */
  private boolean has(int[] counts, int offer) {
    String name = order.offers().get(offer).name();
    return IntStream.range(0, counts.length)
        .anyMatch(i -> counts[i] > 0 && order.offers().get(i).name().equals(name));
  }
}
