package muster.game.roll;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.forces.Order;
import muster.language.dice.DiceStream;
import muster.scenario.model.Part;
import muster.scenario.semantics.Makeup;
import muster.scenario.semantics.UnitType;
import muster.source.InputException;

/**
 * Buys a force whose units have sizes and upgrades. Each type is given one fitting-out for this
 * game, and bought at that price. Plain units then fill what is left, and upgrades the rest.
 */
record Outfitter(ForceBuying buying, List<UnitType> fixed, DiceStream dice) {
  private static final int MOST_STEPS = 12;

  /** No unit is fitted out past this share of the budget before it is bought. */
  private static final int SHARE = 3;

  /** What is bought of these, besides the fixed units. */
  List<UnitType> buy(List<UnitType> offered) {
    if (offered.stream().noneMatch(UnitType::hasParts)) {
      return buying.buy(offered, fixed, dice);
    }
    List<UnitType> cheapest = offered.stream().map(Outfitter::cheapest).toList();
    List<UnitType> fitted = offered.stream().map(this::fittedOut).toList();
    List<UnitType> all = new ArrayList<>(fixed);
    try {
      all.addAll(buying.buy(fitted, fixed, dice));
    } catch (InputException tooDear) {
      all.addAll(buying.buy(cheapest, fixed, dice));
    }
    all.addAll(buying.buy(cheapest, List.copyOf(all), dice));
    spendTheRest(all);
    List<String> order = offered.stream().map(UnitType::key).toList();
    all.subList(0, fixed.size()).clear();
    all.sort(Comparator.comparingInt(unit -> order.indexOf(unit.key())));
    return all;
  }

  private static UnitType cheapest(UnitType type) {
    return next(type)
        .filter(other -> other.price() < type.price())
        .min(Comparator.comparingLong(UnitType::price))
        .map(Outfitter::cheapest)
        .orElse(type);
  }

  /** Some random steps. What a force may have only so many of is left until it is bought. */
  private UnitType fittedOut(UnitType type) {
    UnitType now = type;
    int choices = type.makeup().steps().size();
    long most = buying.budget() / SHARE;
    int steps = choices == 0 ? 0 : dice.roll(Math.min(MOST_STEPS, 2 * choices + 1) + 1) - 1;
    for (int i = 0; i < steps; i++) {
      UnitType before = now;
      now =
          dice.shuffled(now.makeup().steps()).stream()
              .filter(step -> step.total(part -> part.part().perForce() != null) == 0)
              .map(before::with)
              .filter(
                  other -> other.price() >= 0 && other.price() <= Math.max(most, before.price()))
              .findFirst()
              .orElse(now);
    }
    return withFreeModels(now);
  }

  /** Where a size has one price, nobody takes fewer than it allows. */
  private static UnitType withFreeModels(UnitType type) {
    return next(type)
        .filter(other -> other.price() == type.price())
        .filter(other -> other.makeup().models() > type.makeup().models())
        .filter(other -> other.makeup().total(part -> part.part().perForce() != null) == 0)
        .findFirst()
        .map(Outfitter::withFreeModels)
        .orElse(type);
  }

  /** Until no step that costs anything is legal. */
  private void spendTheRest(List<UnitType> all) {
    List<Integer> open =
        new ArrayList<>(IntStream.range(fixed.size(), all.size()).boxed().toList());
    while (!open.isEmpty()) {
      int turn = dice.roll(open.size()) - 1;
      int index = open.get(turn);
      UnitType unit = all.get(index);
      long left = buying.budget() - all.stream().mapToLong(UnitType::price).sum();
      Optional<UnitType> better =
          dice.shuffled(next(unit).toList()).stream()
              .filter(other -> other.price() > unit.price() && other.price() - unit.price() <= left)
              .filter(other -> isLegal(all, index, other))
              .findFirst();
      if (better.isPresent()) {
        all.set(index, withFreeModels(better.get()));
        // A swap may have freed something that others could now take.
        open = new ArrayList<>(IntStream.range(fixed.size(), all.size()).boxed().toList());
      } else {
        open.remove(turn);
      }
    }
  }

  /** Whether a force is legal with one unit in place of another. */
  private boolean isLegal(List<UnitType> all, int index, UnitType other) {
    List<UnitType> tried = new ArrayList<>(all);
    tried.set(index, other);
    return pastForceLimit(tried).isEmpty()
        && buying.judged(tried, buying.buy().span(), Order::faults).isEmpty();
  }

  /** In words, a part of which these units have more than a force may. */
  static Optional<String> pastForceLimit(List<UnitType> units) {
    List<Makeup> makeups = units.stream().filter(UnitType::hasParts).map(UnitType::makeup).toList();
    for (Part part : makeups.stream().flatMap(makeup -> makeup.part().all()).toList()) {
      Integer most = part.perForce();
      if (most != null) {
        Predicate<Makeup> same = one -> one.part().name().equals(part.name());
        int total = units.stream().mapToInt(unit -> unit.makeup().total(same)).sum();
        if (total > most) {
          return Optional.of(
              "has " + total + " of " + part.name().typed() + ", and may have " + most);
        }
      }
    }
    return Optional.empty();
  }

  private static Stream<UnitType> next(UnitType type) {
    return type.makeup().steps().stream().map(type::with).filter(other -> other.price() >= 0);
  }
}
