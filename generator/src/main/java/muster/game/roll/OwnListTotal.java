package muster.game.roll;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import muster.game.Recipe;
import muster.game.Solvers;
import muster.game.forces.Order;
import muster.language.expr.Evaluator;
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
  /** The units that the list may have. */
  public static List<UnitType> allowed(Recipe recipe, Name force) {
    return reading(recipe, force, OwnList::allowed);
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
    List<UnitType> units = list.read(picks).stream().map(OwnList.Chosen::type).toList();
    long points = units.stream().mapToLong(UnitType::price).sum();
    Buy buy = list.force().buy();
    if (buy == null) {
      return new OwnListTotal(units.size(), points, null, Map.of());
    }
    Evaluator evaluator = roller.at(roller.evaluator, roller.path(list.name().key()) + "/budget");
    ForceBuying buying = new ForceBuying(roller, list.name(), buy, evaluator);
    long budget = buying.budget();
    Map<String, Boolean> limits =
        list.isHeldToLimits() ? buying.judged(units, Span.NOWHERE, Order::kept) : Map.of();
    return new OwnListTotal(units.size(), points, budget, limits);
  }
}
