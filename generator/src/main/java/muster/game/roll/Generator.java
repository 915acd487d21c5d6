package muster.game.roll;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.HostCheck;
import muster.game.KeptParts;
import muster.game.Recipe;
import muster.game.Solvers;
import muster.game.ground.Board;
import muster.language.dice.Effort;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.SizeBudget;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Caution;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Written;
import muster.scenario.resolve.Resolution;
import muster.scenario.rules.Proofreader;
import muster.scenario.semantics.OptionValues;
import muster.scenario.semantics.UnitType;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Mention;
import muster.source.Report;
import muster.source.Span;

/** Rolls games. */
public final class Generator {
  private Generator() {}

  /**
   * The game that a recipe makes. A saved game that it doesn't change is given back with nothing
   * rolled.
   *
   * @throws InputException if the host's facts are wrong, or the scenario can't be met with them
   */
  public static Game roll(Recipe recipe) {
    Game saved = recipe.saved();
    if (saved == null) {
      return roll(recipe, Solvers.TODAYS);
    } else if (KeptParts.isUnchanged(recipe, saved)) {
      return saved.under(recipe);
    }
    Game changed = roll(recipe, Solvers.TODAYS);
    return changed.under(recipe.bySeedIf(recipe.bySeed() && isGivenBySeed(changed)));
  }

  /** The same, with other answers to its searches. */
  public static Game roll(Recipe recipe, Solvers solvers) {
    return roll(recipe, recipe.scenario().names(), solvers, roller -> game(recipe, roller));
  }

  /** Whether a value that may roll dice, and isn't placed, came to roll none in this game. */
  public static boolean isSettled(Game game, String key) {
    Step step = game.scenario().generate().get(Name.of(key));
    if (step == null || step.place() != null) {
      return false;
    }
    GameRoller roller =
        new GameRoller(game.recipe(), game.names(), game.options(), null, Solvers.TODAYS, null);
    roller.values.putAll(game.board() == null ? Map.of() : game.board().values());
    roller.values.putAll(game.values());
    roller.values.remove(key);
    try {
      roller.value(key);
      return !roller.diced;
    } catch (InputException savedWithAFault) {
      return false;
    }
  }

  private static boolean isGivenBySeed(Game game) {
    try {
      Game fresh = roll(game.recipe().from(null));
      return fresh.values().equals(game.values()) && Objects.equals(fresh.board(), game.board());
    } catch (InputException e) {
      return false;
    }
  }

  /**
   * One expression's value in the game that a recipe makes. What it needs is rolled, unless it is
   * among {@code rolled}.
   */
  public static Value sample(
      Recipe recipe,
      Resolution names,
      Expr expr,
      Map<String, Value> given,
      Map<String, Value> rolled,
      Effort effort) {
    Function<GameRoller, Value> job =
        roller -> {
          roller.values.putAll(rolled);
          Value value = roller.at(roller.evaluator.with(given), "?").value(expr);
          effort.spend(roller.steps());
          return value;
        };
    return roll(recipe, names, Solvers.TODAYS, job);
  }

  static <T> T roll(Recipe recipe, Resolution names, Solvers solvers, Function<GameRoller, T> job) {
    Report report = new Report();
    Game saved = recipe.saved();
    KeptParts kept = saved == null ? null : KeptParts.of(recipe, saved, List.of());
    Map<String, Value> options =
        kept == null
            ? OptionValues.checked(names.scenario(), recipe.host().options())
            : kept.options();
    GameRoller roller = new GameRoller(recipe, names, options, kept, solvers, null);
    HostCheck.inspect(recipe.host(), names.scenario(), roller.units(), report);
    report.stopOnErrors();
    roller.warnings.addAll(report.diagnostics());
    T result;

    try {
      result = job.apply(roller);
    } catch (StackOverflowError e) {
      throw Limit.tooDeep(names.scenario().span());
    } catch (InputException e) {
      if (recipe.host().owned().isEmpty() || (kept == null && roller.taken.isEmpty())) {
        throw e;
      }
      // Sharing the shelf out afresh takes in every force that is bought.
      KeptParts fewer =
          saved == null ? null : KeptParts.of(recipe, saved, KeptParts.bought(names.scenario()));
      GameRoller bare = new GameRoller(recipe, names, options, fewer, solvers, null);
      roller = bare.sharing(ShelfShares.find(shares -> forces(bare.sharing(shares))));
      roller.warnings.addAll(report.diagnostics());
      result = job.apply(roller);
    }
    GameRoller first = roller;
    Optional<GameRoller> fairer =
        solvers.equals(Solvers.TODAYS)
            ? EvenShares.find(first, shares -> forces(first.sharing(shares))).map(first::sharing)
            : Optional.empty();
    fairer.ifPresent(again -> again.warnings.addAll(report.diagnostics()));
    return fairer.isPresent() ? job.apply(fairer.get()) : result;
  }

  /** Rolls the fixed forces first, so that bought ones share what is left on the shelf. */
  static GameRoller forces(GameRoller roller) {
    Map<Name, Force> forces = roller.scenario.forces();
    forces.keySet().stream()
        .filter(
            name ->
                name.in(forces).getValue().buy() == null || roller.host.forces().containsKey(name))
        .forEach(name -> roller.value(name.key()));
    forces.keySet().forEach(name -> roller.value(name.key()));
    return roller;
  }

  private static Game game(Recipe recipe, GameRoller roller) {
    Scenario scenario = forces(roller).scenario;
    Map<String, Value> values = new LinkedHashMap<>();
    SizeBudget budget = roller.evaluator.budget();
    Game.valuesOf(scenario)
        .forEach(name -> values.put(name.key(), budget.add(roller.value(name.key()), name.span())));
    Board board = scenario.map() == null ? null : roller.table().board();
    List<Game.Figures> figures = figures(roller);
    review(roller);
    roller.warned.put("", roller.warnings.diagnostics());
    roller.warned.replaceAll((name, some) -> Proofreader.unaccepted(scenario, some));
    roller.warned.values().removeIf(List::isEmpty);
    return new Game(
        recipe,
        recipe.code(roller.options),
        roller.options,
        Collections.unmodifiableMap(values),
        Collections.unmodifiableMap(roller.budgets),
        Collections.unmodifiableMap(roller.rosters),
        board,
        figures,
        Collections.unmodifiableMap(roller.warned));
  }

  private static List<Game.Figures> figures(GameRoller roller) {
    List<Game.Figures> figures = new ArrayList<>();
    for (UnitType type : roller.units().list()) {
      Expr more = roller.scenario.bring().get(Name.of(type.key()));
      int needed = roller.fielded(type);
      if (more != null) {
        needed += Expect.count(roller.evaluator.value(more), Limit.REPEATS, more.span());
      }
      if (needed > 0) {
        figures.add(new Game.Figures(type.key(), type.name(), needed, roller.units().owned(type)));
      }
    }
    return List.copyOf(figures);
  }

  /** Tries the author's own assertions and warnings on the finished game. */
  private static void review(GameRoller roller) {
    Evaluator evaluator = roller.evaluator;
    for (Map.Entry<Written, Expr> rule : roller.scenario.always().entrySet()) {
      if (!evaluator.holds(rule.getValue())) {
        roller.warnings.add(
            Diagnostic.warning(
                    "always",
                    rule.getKey().span(),
                    "this game breaks the rule: " + rule.getKey().text(),
                    "Mend the scenario or the rule, or roll again.")
                .publicIf(roller.names.audience(rule.getValue()).equals(Audience.EVERYONE)));
      }
    }
    for (Caution caution : roller.scenario.warnings()) {
      if (evaluator.holds(caution.when())) {
        String text = evaluator.value(caution.text()).shown();
        boolean harmless =
            Stream.concat(Stream.of(caution.when()), caution.text().slots().stream())
                .map(roller.names::audience)
                .allMatch(Audience.EVERYONE::equals);
        roller.warnings.add(
            Diagnostic.warning("game", Span.NOWHERE, text, "")
                .about(text)
                .mentioning(Mention.inAuthorsWords(text))
                .publicIf(harmless));
      }
    }
  }
}
