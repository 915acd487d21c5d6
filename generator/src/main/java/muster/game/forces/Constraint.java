package muster.game.forces;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import muster.source.Diagnostic;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * The budget, a quota or a shelf, in the one form that the search understands.
 *
 * @param purse set if the rule is a ceiling on points, so that a shortfall can be measured
 * @param fault words the error for a list that breaks it
 */
record Constraint(
    String wording,
    Span span,
    List<Inequality> inequalities,
    @Nullable Purse purse,
    Function<int[], Diagnostic> fault) {
  /** With these two bounds no sum of factors times counts overflows. */
  private static final long LARGEST_FACTOR = 1_000_000_000L;

  static final long LARGEST_AMOUNT = 1L << 60;

  /** So many points to spend at these prices; units that it doesn't cover are priced at 0. */
  record Purse(List<Long> prices, long points) {
    Inequality holding(long amount) {
      return new Inequality(prices.stream().mapToLong(Long::longValue).toArray(), amount);
    }

    static Purse of(long[] prices, long points) {
      return new Purse(Arrays.stream(prices).boxed().toList(), points);
    }
  }

  boolean allows(int[] counts) {
    return inequalities.stream().allMatch(inequality -> inequality.slack(counts) >= 0);
  }

  static List<Constraint> all(Order order) {
    List<Constraint> rules = new ArrayList<>();
    rules.add(budget(order));
    order.quotas().forEach(quota -> rules.add(quota(order, quota)));
    for (int i = 0; i < order.offers().size(); i++) {
      Integer owned = order.offers().get(i).owned();
      if (owned != null) {
        rules.add(shelf(order, i, owned));
      }
    }
    return rules;
  }

  static List<Inequality> inequalities(List<Constraint> rules) {
    return rules.stream().flatMap(rule -> rule.inequalities.stream()).toList();
  }

  static String points(long amount) {
    return String.format(Locale.ROOT, amount == 1 ? "%,d point" : "%,d points", amount);
  }

  private static Constraint budget(Order order) {
    for (Offer offer : order.offers()) {
      if (offer.points() < 0 || offer.points() > LARGEST_FACTOR) {
        String hint = "Give it a price from 0 to " + points(LARGEST_FACTOR) + ".";
        throw order.span().error(offer.name() + " costs " + points(offer.points()), hint);
      }
    }
    long[] prices = factors(order, i -> order.offers().get(i).points());
    Purse purse = Purse.of(prices, Math.min(order.budget(), LARGEST_AMOUNT));
    String wording = "the budget of " + points(order.budget());
    return new Constraint(
        wording,
        order.span(),
        List.of(purse.holding(purse.points())),
        purse,
        counts -> {
          long spent = Inequality.sum(prices, counts);
          return Diagnostic.error(
              order.span(),
              "this force costs " + points(spent) + ", which is over " + wording,
              "Take out " + points(spent - order.budget()) + " or more, or raise the budget.");
        });
  }

  private static Constraint shelf(Order order, int index, int owned) {
    Offer offer = order.offers().get(index);
    List<Inequality> most = List.of(new Inequality(factors(order, i -> i == index ? 1 : 0), owned));
    Function<int[], Diagnostic> fault =
        counts ->
            Diagnostic.error(
                order.span(),
                "this force has " + counts[index] + " " + offer.name() + ", with " + offer.shelf(),
                "Take out " + (counts[index] - owned) + ", or add to the models owned.");
    return new Constraint(offer.shelf(), order.span(), most, null, fault);
  }

  private static Constraint quota(Order order, Quota quota) {
    boolean share = quota.measure() == Quota.Measure.SHARE;
    IntToLongFunction each = i -> share ? order.offers().get(i).points() : 1;
    long[] amounts = factors(order, i -> quota.of().contains(i) ? each.applyAsLong(i) : 0);
    long[] others = factors(order, i -> quota.per().contains(i) ? 1 : 0);
    long[] factors = amounts;
    long floor = 0;
    long ceiling = 0;
    if (quota.measure() == Quota.Measure.PER) {

      factors =
          factors(order, i -> amounts[i] * quota.denominator() - others[i] * quota.numerator());
    } else {
      floor = amount(quota, share ? order.budget() : 1, RoundingMode.FLOOR);
      ceiling = amount(quota, share ? order.budget() : 1, RoundingMode.CEILING);
    }
    List<Inequality> inequalities = new ArrayList<>();
    if (quota.bound() != Quota.Bound.AT_LEAST) {
      inequalities.add(new Inequality(factors, floor));
    }
    if (quota.bound() != Quota.Bound.AT_MOST) {
      inequalities.add(Inequality.atLeast(factors, ceiling));
      if (quota.measure() == Quota.Measure.COUNT) {
        Limit.UNITS.check(ceiling, quota.span(), "Ask for fewer units.");
      }
    }
    return new Constraint(
        quota.wording(),
        quota.span(),
        inequalities,
        share && quota.bound() == Quota.Bound.AT_MOST ? Purse.of(amounts, floor) : null,
        counts ->
            broken(order, quota, Inequality.sum(amounts, counts), Inequality.sum(others, counts)));
  }

  private static Diagnostic broken(Order order, Quota quota, long amount, long others) {
    String found =
        switch (quota.measure()) {
          case COUNT -> "It has " + amount;
          case PER -> "It has " + amount + " for " + others;
          case SHARE -> "It spends " + amount + " of " + points(order.budget()) + " on them";
        };
    return Diagnostic.error(
        quota.span(),
        "this force breaks the limit: " + quota.wording(),
        found + ". Change the list or the limit.");
  }

  private static long amount(Quota quota, long whole, RoundingMode rounding) {
    return BigDecimal.valueOf(whole)
        .multiply(BigDecimal.valueOf(quota.numerator()))
        .divide(BigDecimal.valueOf(quota.denominator()), 0, rounding)
        .min(BigDecimal.valueOf(LARGEST_AMOUNT))
        .longValue();
  }

  private static long[] factors(Order order, IntToLongFunction factor) {
    return IntStream.range(0, order.offers().size()).mapToLong(factor).toArray();
  }
}
