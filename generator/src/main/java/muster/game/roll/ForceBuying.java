package muster.game.roll;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.forces.BuyLimits;
import muster.game.forces.Buyer;
import muster.game.forces.CatalogueArmy;
import muster.game.forces.CatalogueOrder;
import muster.game.forces.Offer;
import muster.game.forces.Order;
import muster.game.forces.Quota;
import muster.language.dice.DiceStream;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.scenario.model.Buy;
import muster.scenario.model.Name;
import muster.scenario.semantics.UnitType;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Mention;
import muster.source.Span;

/** Turns a force's {@code buy} into an order for the buyer. */
record ForceBuying(GameRoller roller, Name force, Buy buy, Evaluator evaluator) {
  /** The units that a force may buy, as they come. */
  static List<UnitType> onOffer(GameRoller roller, Buy buy) {
    return roller.units().matching(roller.scenario.onOffer(buy)).stream()
        .filter(type -> roller.evaluator.about(type.entry()).holds(buy.where()))
        .toList();
  }

  /** What to buy of these besides the force's fixed units, which count towards every limit. */
  List<UnitType> buy(List<UnitType> onOffer, List<UnitType> fixed, DiceStream dice) {
    List<UnitType> types = types(onOffer, fixed);
    List<Quota> quotas = limits().quotas(types);
    for (int i = 0; i < types.size(); i++) {
      UnitType type = types.get(i);
      int have = Collections.frequency(fixed, type);
      if (have > 0) {
        Quota.Bound bound = onOffer.contains(type) ? Quota.Bound.AT_LEAST : Quota.Bound.EXACTLY;
        String wording = "the " + have + " " + type.name() + " that it already has";
        quotas.add(Quota.count(wording, Set.of(i), bound, have, buy.span()));
      }
    }
    List<Integer> counts = Buyer.buy(order(types, quotas, buy.span()), dice);
    List<UnitType> bought = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      int more = counts.get(i) - Collections.frequency(fixed, types.get(i));
      bought.addAll(Collections.nCopies(more, types.get(i)));
    }
    return bought;
  }

  /**
   * Buys units of a catalogue, besides those that are wanted and the force's {@code others}.
   *
   * @param finalCost what the force comes to, if it changes its units' points afterwards
   */
  CatalogueArmy army(
      CatalogueOrder order,
      List<CatalogueOrder.Wanted> wanted,
      List<UnitType> others,
      DiceStream dice,
      ToLongFunction<CatalogueArmy> finalCost) {
    for (long held = 0; ; ) {
      CatalogueArmy made =
          new CatalogueArmy(
              force.key(),
              order,
              order.bought(wanted, terms(others, held), dice, buy.budget().span()));
      long over = finalCost.applyAsLong(made) - budget();
      if (over <= 0) {
        return made;
      }
      held += over;
    }
  }

  private CatalogueOrder.Terms terms(List<UnitType> others, long held) {
    List<UnitType> onOffer = onOffer(roller, buy);
    for (UnitType own : onOffer.stream().filter(type -> !type.isListed()).toList()) {
      throw buy.span()
          .error(
              own.name() + " is on offer among the units of a catalogue, which doesn't list it",
              "Give it a line under units, or buy it in a force of its own.");
    }
    Set<String> offered = onOffer.stream().map(UnitType::key).collect(Collectors.toSet());
    ToDoubleFunction<UnitType> weights = weights();
    return new CatalogueOrder.Terms(
        budget(),
        (double) budget() - held - others.stream().mapToLong(UnitType::price).sum(),
        buy.catalogue() != null,
        type -> offered.contains(type.key()) ? weights.applyAsDouble(type) : 0,
        type ->
            Optional.ofNullable(roller.units().owned(type))
                .map(owned -> available(type, owned))
                .orElse(Integer.MAX_VALUE),
        buy.limits().isEmpty()
            ? null
            : units ->
                judged(
                    Stream.concat(others.stream(), units.stream()).toList(),
                    buy.span(),
                    Order::shortfalls));
  }

  /** Notes what the finished force takes from the shelf, and warns if that is little or nothing. */
  void finish(List<UnitType> all) {
    List<UnitType> types = types(onOffer(roller, buy), all);
    Order order = order(types, new ArrayList<>(), buy.span());
    types.forEach(type -> roller.taken.put(claim(type), ofKind(all, type)));
    warnOfBareShelf(order, types, all);
    if (all.isEmpty()) {
      warn(
          "empty-force",
          buy.budget().span(),
          order.budget() + " points buy nothing for " + force,
          "Raise the budget, lower a price, or add models to those owned.");
    }
  }

  private BuyLimits limits() {
    return new BuyLimits(roller.scenario, roller.units(), buy, evaluator);
  }

  long budget() {
    return Expect.count(evaluator.value(buy.budget()), Limit.POINTS, buy.budget().span());
  }

  <T> T judged(List<UnitType> picked, Span list, BiFunction<Order, List<Integer>, T> judge) {
    List<UnitType> types = types(List.of(), picked);
    List<Integer> counts = types.stream().map(type -> Collections.frequency(picked, type)).toList();
    return judge.apply(order(types, limits().quotas(types), list), counts);
  }

  /** Holds a hand-picked list to the same limits. */
  void check(List<UnitType> picked, Span list) {
    List<Diagnostic> faults = judged(picked, list, Order::faults);
    if (!faults.isEmpty()) {
      throw new InputException(faults.stream().map(fault -> fault.at(list)).distinct().toList());
    }
  }

  /** In the scenario's order. A unit is there once for each make-up or price that it has. */
  private List<UnitType> types(List<UnitType> onOffer, List<UnitType> present) {
    Map<String, List<UnitType>> byKey = new HashMap<>();
    for (UnitType type : Stream.concat(onOffer.stream(), present.stream()).toList()) {
      List<UnitType> alike = byKey.computeIfAbsent(type.key(), key -> new ArrayList<>());
      if (!alike.contains(type)) {
        alike.add(type);
      }
    }
    return roller.scenario.units().keySet().stream()
        .flatMap(key -> byKey.getOrDefault(key.key(), List.of()).stream())
        .toList();
  }

  private static int ofKind(List<UnitType> units, UnitType kind) {
    return (int) units.stream().filter(unit -> unit.key().equals(kind.key())).count();
  }

  private Order order(List<UnitType> types, List<Quota> quotas, Span span) {
    long budget = budget();
    roller.budgets.put(force.key(), budget);
    ToDoubleFunction<UnitType> weights = weights();
    List<Offer> offers = new ArrayList<>();
    for (UnitType type : types) {
      if (type.points() instanceof Value.Blank) {
        String message = type.name() + " has no price, so " + force + " can't buy it";
        throw new InputException(
                type.unit().span(), message, "Give it points, here or in a --with file.")
            .mentioning(List.of(new Mention.Flag("with")));
      }

      Integer owned = roller.units().owned(type);
      int elsewhere = owned == null ? 0 : owned - available(type, owned);
      if (owned != null && ofKind(types, type) > 1) {
        String wording = owned + " " + type.name() + " owned";
        Set<Integer> alike = BuyLimits.indexes(List.of(Name.of(type.key())), types);
        quotas.add(Quota.count(wording, alike, Quota.Bound.AT_MOST, owned - elsewhere, span));
      }
      Integer left = owned == null ? null : owned - elsewhere;
      offers.add(
          new Offer(
              type.name(),
              type.isListed() ? type.price() : Expect.whole(type.points(), span),
              weights.applyAsDouble(type),
              left,
              elsewhere));
    }
    return new Order(budget, offers, quotas, span);
  }

  private ToDoubleFunction<UnitType> weights() {
    Map<Name, Double> weights = new LinkedHashMap<>();
    buy.weights().forEach((name, weight) -> weights.put(name, limits().amount(weight).toDouble()));
    return type ->
        weights.entrySet().stream()
            .filter(w -> type.is(w.getKey()))
            .mapToDouble(Map.Entry::getValue)
            .reduce(1, (a, b) -> a * b);
  }

  /** How many of the models owned this force may have. A share stands for what others buy. */
  private int available(UnitType type, int owned) {
    ShelfShares shares = roller.shares;
    Predicate<String> shared =
        other ->
            shares != null && roller.taken.containsKey(new ShelfShares.Claim(other, type.key()));
    int left =
        owned - roller.fielded(type, other -> !other.equals(force.key()) && !shared.test(other));
    return Math.max(
        0, shares == null ? left : Math.min(left, shares.most().getOrDefault(claim(type), left)));
  }

  private ShelfShares.Claim claim(UnitType type) {
    return new ShelfShares.Claim(force.key(), type.key());
  }

  private void warnOfBareShelf(Order order, List<UnitType> types, List<UnitType> all) {
    long left = order.budget() - all.stream().mapToLong(UnitType::price).sum();
    long cheapestRunOut = Long.MAX_VALUE;
    for (int i = 0; i < types.size(); i++) {
      Offer offer = order.offers().get(i);
      if (Objects.equals(ofKind(all, types.get(i)), offer.owned()) && offer.points() > 0) {
        cheapestRunOut = Math.min(cheapestRunOut, offer.points());
      }
    }
    if (cheapestRunOut <= left) {
      roller.wanting.put(force.key(), left);
      String shortfall = left + " points short of its " + order.budget();
      warn(
          "shelf",
          Span.NOWHERE,
          "with the models that you own, " + force + " is " + shortfall,
          "Lower the budget for an even game, or add stand-in models to your list.");
    }
  }

  private void warn(String code, Span span, String message, String hint) {
    roller.warnOf(force.key(), Diagnostic.warning(code, span, message, hint).about(force.key()));
  }
}
