package muster.game.forces;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import muster.battlescribe.ArmyList;
import muster.battlescribe.Entry;
import muster.battlescribe.Selection;
import muster.battlescribe.buying.ArmyBuilder;
import muster.battlescribe.buying.ArmyOrder;
import muster.battlescribe.buying.CatalogueUnits;
import muster.battlescribe.buying.Shortfall;
import muster.battlescribe.buying.UnitOptions;
import muster.language.dice.DiceStream;
import muster.scenario.catalogue.Component;
import muster.scenario.catalogue.PackedCatalogue;
import muster.scenario.model.Catalogue;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;
import muster.source.InputException;
import muster.source.NearMiss;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Puts a scenario's units of one catalogue into the terms in which an army is built from it. */
public final class CatalogueOrder {

  private final Catalogue catalogue;
  private final CatalogueUnits packed;

  /** The scenario's units, by the names of the catalogue's entries. */
  private final Map<String, UnitType> units = new LinkedHashMap<>();

  /** A unit with the models and upgrades that a line or a player's list gives it. */
  public record Wanted(UnitType type, Map<Name, Integer> models, List<Name> upgrades, Span span) {}

  /**
   * How an army is to be bought.
   *
   * @param size that of the game
   * @param spend what is left of that for the catalogue's units
   * @param whole false for part of an army, which need not have all that an army must
   * @param most how many of a unit there are models for
   * @param house how far some units fall short of the scenario's own limits, if it has any
   */
  public record Terms(
      long size,
      double spend,
      boolean whole,
      ToDoubleFunction<UnitType> weight,
      ToIntFunction<UnitType> most,
      @Nullable Function<List<UnitType>, Map<String, Double>> house) {}

  private CatalogueOrder(Scenario scenario, UnitTypes types, Name name) {

    this.catalogue = name.in(scenario.catalogues()).getValue();
    this.packed = PackedCatalogue.open(catalogue.data(), catalogue.span());
    Map<String, UnitType> named = new LinkedHashMap<>();
    scenario.unitsOf(name).stream().map(types::named).forEach(type -> named.put(type.name(), type));
    List<String> known = new ArrayList<>();
    for (Entry entry : packed.data().menu(packed.catalogue()).options()) {
      known.add(Component.named(entry.name));
      Optional.ofNullable(named.get(known.get(known.size() - 1)))
          .ifPresent(type -> units.put(entry.name, type));
    }
    List<String> choosable = packed.choosable();
    for (Written choice : catalogue.choose()) {
      if (choosable.stream().noneMatch(one -> Typing.key(one).equals(Typing.key(choice.text())))) {
        throw choice.error(
            title() + " has nothing called " + choice.text() + " to choose",
            NearMiss.hint(choice.text(), choosable));
      }
    }
    named.keySet().removeAll(new HashSet<>(known));
    for (UnitType stray : named.values()) {
      throw stray
          .unit()
          .span()
          .error(
              packed.catalogue().get("name") + " has no unit called " + stray.name(),
              NearMiss.hint(stray.name(), known));
    }
  }

  UnitType type(Selection unit) {
    return Objects.requireNonNull(units.get(unit.entry.name));
  }

  boolean isUnit(Selection root) {
    return units.containsKey(root.entry.name);
  }

  String title() {
    return packed.catalogue().get("name");
  }

  /** The catalogue of some units, if they are of any. */
  public static Optional<CatalogueOrder> of(
      Scenario scenario, UnitTypes types, Stream<UnitType> units, Span force) {
    List<Name> names =
        units
            .flatMap(type -> Stream.ofNullable(type.unit().catalogue()))
            .map(Catalogue.Listing::name)
            .distinct()
            .toList();
    if (names.size() > 1) {
      throw force.error(
          "this force has units of two catalogues, " + names.get(0) + " and " + names.get(1),
          "Give each its own force, on the same side.");
    }
    return names.stream().findFirst().map(name -> new CatalogueOrder(scenario, types, name));
  }

  /** Just these units, in a game of a size that is below 0 if it isn't known. */
  public ArmyBuilder.Army listed(List<Wanted> wanted, long size) {
    return ArmyBuilder.listed(plain(wanted, size));
  }

  private ArmyOrder plain(List<Wanted> wanted, long size) {
    return order(
        wanted,
        new Terms(
            size, Double.POSITIVE_INFINITY, true, type -> 1, type -> Integer.MAX_VALUE, null));
  }

  /** These units and more, until nothing legal fits. {@code budget} is where an error points. */
  public ArmyBuilder.Army bought(List<Wanted> wanted, Terms terms, DiceStream dice, Span budget) {
    ArmyOrder order = order(wanted, terms);
    return ArmyBuilder.rolled(order, dice)
        .orElseThrow(() -> refusal(Shortfall.of(order), terms.size, budget));
  }

  private InputException refusal(Shortfall why, long size, Span budget) {
    String limits =
        why.limits().isEmpty() ? "it can have no unit" : String.join("; ", why.limits());
    return why.least().isPresent()
        ? budget.error(
            "no legal army of "
                + title()
                + " was found for "
                + Constraint.points(size)
                + ": "
                + limits,
            "The least budget that would do is " + Constraint.points(why.least().getAsLong()) + ".")
        : budget.error(
            "no legal army of "
                + title()
                + " was found for "
                + Constraint.points(size)
                + " or more: "
                + limits,
            "Add to the models owned or the units on offer, ease the scenario's limits, or choose another kind of force.");
  }

  private ArmyOrder order(List<Wanted> wanted, Terms terms) {
    int points = packed.points();
    // One that the scenario has struck out is still no setting.
    Map<String, ArmyOrder.Stock> stock = packed.stock(new ArmyOrder.Stock(0, 0, 0, 0));
    units.forEach(
        (name, type) -> {
          int basic = Objects.requireNonNull(type.unit().catalogue()).points();
          stock.put(
              name,
              new ArmyOrder.Stock(
                  basic,
                  (double) type.price() - basic,
                  terms.weight.applyAsDouble(type),
                  terms.most.applyAsInt(type)));
        });
    Function<ArmyList, Map<String, Double>> judged =
        list ->
            terms.house == null
                ? Map.of()
                : terms.house.apply(
                    list.roots().stream()
                        .filter(this::isUnit)
                        .map(
                            unit -> type(unit).costing(Math.max(0, Math.round(unit.total(points)))))
                        .toList());
    return new ArmyOrder(
        packed.data(),
        packed.catalogue(),
        catalogue.choose().stream().map(Written::text).toList(),
        points,
        (double) terms.size,
        terms.spend,
        stock,
        wanted.stream().map(this::wish).toList(),
        terms.whole,
        judged);
  }

  private ArmyOrder.Wish wish(Wanted wanted) {
    String name =
        units.keySet().stream()
            .filter(one -> Objects.requireNonNull(units.get(one)).key().equals(wanted.type.key()))
            .findFirst()
            .orElseThrow();
    List<ArmyOrder.Count> parts = new ArrayList<>();
    wanted.models.forEach(
        (part, count) -> parts.add(new ArmyOrder.Count(part.typed(), count, part.span())));
    wanted.upgrades.forEach(part -> parts.add(new ArmyOrder.Count(part.typed(), 1, part.span())));
    return new ArmyOrder.Wish(name, parts, wanted.span);
  }

  /** What a player can change in a unit, as it would stand by itself. */
  public UnitOptions options(Wanted wanted) {
    return UnitOptions.of(plain(List.of(wanted), -1));
  }
}
