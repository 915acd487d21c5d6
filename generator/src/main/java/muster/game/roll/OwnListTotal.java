package muster.game.roll;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Recipe;
import muster.game.Solvers;
import muster.game.forces.CatalogueArmy;
import muster.game.forces.CatalogueOrder;
import muster.game.forces.Order;
import muster.scenario.model.Buy;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.host.Pick;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.UnitType;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A host's own list for a force, added up, whether or not it is legal yet.
 *
 * @param budget null if the force isn't bought
 * @param limits whether each is kept, by its wording
 */
public record OwnListTotal(
    int units, long points, @Nullable Long budget, Map<String, Boolean> limits) {
  /** The units that a player chooses among. */
  public static List<UnitType> allowed(Recipe recipe, Name force) {
    return reading(recipe, force, OwnList::pickable);
  }

  /** The catalogue of one of them that is listed in one. */
  public static CatalogueOrder catalogue(Recipe recipe, Name force, UnitType type) {
    return reading(
        recipe,
        force,
        list ->
            CatalogueOrder.of(
                    list.roller().scenario,
                    list.roller().units(),
                    Stream.of(type),
                    list.force().span())
                .orElseThrow());
  }

  /** Of the list that the recipe has for the force. */
  public static OwnListTotal of(Recipe recipe, Name force) {
    return reading(recipe, force, OwnListTotal::of);
  }

  private static <T> T reading(Recipe recipe, Name name, Function<OwnList, T> job) {
    Resolution names = recipe.scenario().names();
    Force force = name.in(names.scenario().forces()).getValue();
    return Generator.roll(
        recipe, names, Solvers.TODAYS, roller -> job.apply(new OwnList(roller, name, force)));
  }

  private static OwnListTotal of(OwnList list) {
    GameRoller roller = list.roller();
    List<Pick> picks = roller.host.forces().getOrDefault(list.name(), List.of());
    List<OwnList.Chosen> chosen = list.read(picks);
    List<UnitType> units =
        new ArrayList<>(
            chosen.stream().map(OwnList.Chosen::type).filter(type -> !type.isListed()).toList());
    List<CatalogueOrder.Wanted> wanted =
        chosen.stream().map(OwnList.Chosen::wanted).filter(one -> one.type().isListed()).toList();
    Map<String, Boolean> limits = new LinkedHashMap<>();
    Stream<UnitType> listed =
        wanted.isEmpty() && list.isWholeArmy()
            ? list.allowed().stream()
            : wanted.stream().map(CatalogueOrder.Wanted::type);
    for (CatalogueOrder order :
        CatalogueOrder.of(roller.scenario, roller.units(), listed, list.force().span()).stream()
            .toList()) {
      CatalogueArmy army = list.army(order, wanted);
      IntStream.range(0, wanted.size())
          .forEach(i -> units.add(army.wished(wanted.get(i).type(), i)));
      army.faults(list.isWholeArmy()).forEach(fault -> limits.put(fault, false));
      limits.putAll(limits.isEmpty() ? Map.of("the limits of its catalogue", true) : Map.of());
    }
    if (list.force().units().stream().anyMatch(list::keeps)) {
      String path = roller.path(list.name().key());
      List<UnitType> given =
          new ForceRoller(roller, list.name(), list.force(), path).unitsOf(list::keeps);
      units.addAll(given);
      given.forEach(type -> limits.put("the " + type.name() + " that it already has", true));
    }
    List<UnitType> whole = UnitType.rounded(units);
    long points = whole.stream().mapToLong(UnitType::price).sum();
    Buy buy = list.force().buy();
    if (buy == null) {
      return new OwnListTotal(units.size(), points, null, limits);
    }
    ForceBuying buying = list.buying(buy);
    long budget = buying.budget();
    limits.putAll(
        list.isHeldToLimits() ? buying.judged(whole, Span.NOWHERE, Order::kept) : Map.of());
    return new OwnListTotal(units.size(), points, budget, limits);
  }
}
