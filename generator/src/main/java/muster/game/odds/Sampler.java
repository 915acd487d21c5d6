package muster.game.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.game.Recipe;
import muster.game.roll.Generator;
import muster.language.dice.Effort;
import muster.language.dice.TooCostly;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.language.expr.ValueSize;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.rules.CheckedScenario;

/** Estimates what is too costly to work out, by rolling games with seeds that never change. */
record Sampler(
    CheckedScenario scenario, Resolution names, HostFacts host, Map<String, Value> rolled) {
  private static final int GAMES = 10_000;
  private static final int GAMES_WITH_SEARCH = 1_000;
  private static final int FEWEST_GAMES = 100;
  private static final long STEPS = 20_000_000;

  /** One result for each game. With several to find at once, each gets a share of the work. */
  List<Value> results(Expr expr, Map<String, Value> given, int findings) {
    int share = (findings + 3) / 4;
    int games = Math.max(FEWEST_GAMES, (searches(expr) ? GAMES_WITH_SEARCH : GAMES) / share);
    Effort effort = new Effort(STEPS / share);
    List<Value> results = new ArrayList<>();
    try {
      while (results.size() < games) {
        Recipe recipe = new Recipe(scenario, "" + (results.size() + 1), host);
        Value result = Generator.sample(recipe, names, expr, given, rolled, effort);
        // Results are kept, so their size counts too.
        effort.spend(40 * ValueSize.of(result));
        results.add(result);
      }
    } catch (TooCostly e) {
      if (results.size() < FEWEST_GAMES) {
        throw expr.error(
            "this is too much work to find exactly, or even to estimate from 100 games",
            "Ask about fewer dice, shorter lists or fewer given values.");
      }
    }
    return results;
  }

  /** Whether each game has to buy a force or place things, which is slow and not counted. */
  private boolean searches(Expr expr) {
    for (Definition used : names.reach(names.named(expr))) {
      Step step = names.scenario().generate().get(Name.of(used.name()));
      if (used.kind() == Meaning.VALUE && (step == null || step.place() != null)) {
        return true;
      }
    }
    return false;
  }
}
