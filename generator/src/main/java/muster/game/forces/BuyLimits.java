package muster.game.forces;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.scenario.model.Buy;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;
import org.jspecify.annotations.Nullable;

/** Works out and words the limits of a force's {@code buy}. */
public record BuyLimits(Scenario scenario, UnitTypes units, Buy buy, Evaluator evaluator) {
  public List<Quota> quotas(List<UnitType> types) {
    List<Quota> quotas = new ArrayList<>();
    for (Buy.Quota limit : buy.limits()) {
      if (evaluator.holds(limit.when())) {
        Quota.Measure counted = limit.per().isEmpty() ? Quota.Measure.COUNT : Quota.Measure.PER;
        Stream.of(
                quota(limit, limit.min(), Quota.Bound.AT_LEAST, counted, types),
                quota(limit, limit.max(), Quota.Bound.AT_MOST, counted, types),
                quota(limit, limit.exactly(), Quota.Bound.EXACTLY, counted, types),
                quota(limit, limit.minShare(), Quota.Bound.AT_LEAST, Quota.Measure.SHARE, types),
                quota(limit, limit.maxShare(), Quota.Bound.AT_MOST, Quota.Measure.SHARE, types))
            .flatMap(Optional::stream)
            .forEach(quotas::add);
      }
    }
    return quotas;
  }

  private Optional<Quota> quota(
      Buy.Quota limit,
      @Nullable Expr expr,
      Quota.Bound bound,
      Quota.Measure measure,
      List<UnitType> types) {
    if (expr == null) {
      return Optional.empty();
    }
    Fraction amount = amount(expr);
    if (measure == Quota.Measure.COUNT && (!amount.isWhole() || expr.span().text().endsWith("%"))) {
      throw expr.error(
          "this counts units, so it can't be " + expr.span().text(),
          "For a part of the budget, use max_share or min_share. For a ratio, add per.");
    }
    if (measure == Quota.Measure.SHARE && amount.compareTo(Fraction.ONE) > 0) {
      throw expr.error(
          "a share can't be more than the whole budget",
          "Write it with a percent sign, as in 25%.");
    }
    String of = printed(limit.of());
    String what =
        switch (measure) {
          case COUNT -> amount.decimal(2) + " " + of;
          case PER ->
              amount.numerator()
                  + " "
                  + of
                  + (amount.isWhole() ? " per " : " for every " + amount.denominator() + " ")
                  + printed(limit.per());
          case SHARE -> amount.times(Fraction.of(100)).decimal(1) + "% of the points on " + of;
        };
    return Optional.of(
        new Quota(
            bound.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + what,
            indexes(limit.of(), types),
            bound,
            measure,
            amount.numerator().longValueExact(),
            amount.denominator().longValueExact(),
            measure == Quota.Measure.PER ? indexes(limit.per(), types) : Set.of(),
            expr.span()));
  }

  public Fraction amount(Expr expr) {
    Fraction amount = Expect.number(evaluator.value(expr), expr.span());
    if (amount.signum() < 0
        || amount.numerator().bitLength() > 20
        || amount.denominator().bitLength() > 20) {
      throw expr.error(
          "this can't be " + amount.decimal(8),
          "Give a number from 0 to 1,000,000, of six digits at most.");
    }
    return amount;
  }

  private String printed(List<Name> unitsOrTags) {
    return unitsOrTags.stream()
        .map(
            name ->
                scenario.units().containsKey(name)
                    ? units.named(name).name()
                    : name.typed().replace('_', ' '))
        .map(Name::of)
        .distinct()
        .map(Name::typed)
        .collect(Collectors.joining(" or "));
  }

  public static Set<Integer> indexes(List<Name> unitsOrTags, List<UnitType> types) {
    return IntStream.range(0, types.size())
        .filter(i -> unitsOrTags.stream().anyMatch(types.get(i)::is))
        .boxed()
        .collect(Collectors.toSet());
  }
}
