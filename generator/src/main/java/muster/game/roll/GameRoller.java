package muster.game.roll;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import muster.game.ArmyRoster;
import muster.game.Game;
import muster.game.KeptParts;
import muster.game.Recipe;
import muster.game.Solvers;
import muster.game.ground.Board;
import muster.game.landscape.MissionPicker;
import muster.language.dice.DiceStream;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.ground.Mission;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.resolve.ScenarioScope;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Mention;
import muster.source.Report;
import org.jspecify.annotations.Nullable;

/** One game while it is being rolled. Each value is rolled once, when it is first needed. */
final class GameRoller {
  final Scenario scenario;
  final Resolution names;
  final HostFacts host;
  final Map<String, Value> options;
  final Evaluator evaluator;
  final Solvers solvers;

  /** The warnings that came of each value, and under "" the rest. */
  final Map<String, List<Diagnostic>> warned = new TreeMap<>();

  /** Those of the value that is being rolled. */
  Report warnings = new Report();

  final Map<String, Long> budgets = new TreeMap<>();

  final Map<String, ArmyRoster> rosters = new TreeMap<>();

  /** How many of each unit each bought force has. */
  final Map<ShelfShares.Claim, Integer> taken = new LinkedHashMap<>();

  /** The points that each bought force couldn't spend for want of models. */
  final Map<String, Long> wanting = new HashMap<>();

  /** Null while forces help themselves to the shelf in turn. */
  final @Nullable ShelfShares shares;

  final Recipe recipe;
  private final @Nullable KeptParts kept;
  private final ScenarioScope scope;
  final Map<String, Value> values = new HashMap<>();
  private final Map<ShelfShares.Claim, Integer> fielded = new HashMap<>();
  private @Nullable BoardBuilder table;
  private boolean sizingTheMap;

  /** Whether any dice have been asked for. */
  boolean diced;

  GameRoller(
      Recipe recipe,
      Resolution names,
      Map<String, Value> options,
      @Nullable KeptParts kept,
      Solvers solvers,
      @Nullable ShelfShares shares) {
    this.kept = kept;
    this.solvers = solvers;
    this.shares = shares;
    this.recipe = recipe;
    this.names = names;
    this.scenario = names.scenario();
    this.host = recipe.host();
    this.options = options;
    this.scope = new ScenarioScope(names, options, host, ref -> value(ref.name()));
    this.evaluator = Evaluator.of(scope);
    if (kept != null) {
      keep(kept.saved(), kept.names());
    }
  }

  /** What stays has first call on the host's shelf. */
  private void keep(Game saved, Set<String> staying) {
    for (String name : staying) {
      values.put(name, Objects.requireNonNull(saved.value(name)));
      Optional.ofNullable(saved.budgets().get(name)).ifPresent(points -> budgets.put(name, points));
      Optional.ofNullable(saved.rosters().get(name)).ifPresent(roster -> rosters.put(name, roster));
      Optional.ofNullable(saved.warned().get(name)).ifPresent(some -> warned.put(name, some));
      if (scenario.forces().containsKey(Name.of(name))) {
        saved.units(Name.of(name)).forEach(unit -> field(name, unit.key()));
      }
    }
    if (saved.board() != null) {
      table().keep(saved.board(), staying);
    }
  }

  Value value(String name) {
    Value value = values.get(name);
    if (value == null) {
      Report outer = warnings;
      warnings = new Report();
      try {
        value = roll(name);
      } catch (InputException e) {
        // A fault in a value may speak of it, or of anything that it is made from.
        Set<Definition> used = names.reach(List.of(new Definition(Meaning.VALUE, name)));
        throw e.mentioning(used.stream().map(one -> new Mention.Key(one.name())).toList());
      }
      values.put(name, value);
      warned.put(name, warnings.diagnostics());
      warnings = outer;
    }
    return value;
  }

  /** What a value's dice are named by. */
  String path(String key) {
    int rerolls = recipe.rerolls().getOrDefault(key, 0);
    return rerolls == 0 ? key : key + "#" + rerolls;
  }

  /** Null if the scenario has none. */
  @Nullable Name mission() {
    return scenario.missions().isEmpty() ? null : Name.of(value(RolledGround.MISSION).shown());
  }

  /** What this game's mission puts in the place of a value, if anything. */
  private Optional<Value> ofMission(Name name, String path) {
    if (!scenario.variesByMission(name)) {
      return Optional.empty();
    }
    Mission mission = Objects.requireNonNull(mission()).in(scenario.missions()).getValue();
    return Optional.ofNullable(mission.values().get(name))
        .map(
            own -> {
              Map<String, Value> features = new HashMap<>();
              if (mission.namesFeature(own)) {
                Value.Entry land = Expect.entry(value(RolledGround.LANDSCAPE), mission.span());
                Name.keys(mission.features().keySet())
                    .forEach(key -> features.put(key, land.get(key)));
              }
              return own.value(at(evaluator.with(features), path)::value);
            });
  }

  private Value roll(String key) {
    String path = path(key);
    Name name = Name.of(key);
    Rerolling rerolling = new Rerolling(this, key, path);
    Force force = scenario.forces().get(name);
    if (force != null) {
      return rerolling.until(
          force.rerollUntil(), at -> new ForceRoller(this, name, force, at).roll());
    }
    Step step = scenario.generate().get(name);
    if (step != null) {
      StepRoller steps = new StepRoller(this, key);
      return rerolling.until(
          step.rerollUntil(),
          at ->
              ofMission(name, at)
                  .orElseGet(() -> steps.roll(step, name.titleOr(step.title()), evaluator, at)));
    }
    if (scenario.landscapeValues().contains(name)) {
      MissionPicker picker = new MissionPicker(table().pairings(), recipe, options);
      return switch (key) {
        case RolledGround.MISSION -> picker.mission();
        case RolledGround.GROUND -> picker.country(mission());
        default -> new LandscapeRoller(this, Objects.requireNonNull(scenario.landscape())).roll();
      };
    }
    if (scenario.lookups().containsKey(name)) {
      return LookupNumbers.deal(this, name, dice(path));
    }
    boolean sized = key.equals(Board.MAP) && !sizingTheMap && names.isMapSizedByWhatIsOnIt();
    return table().part(key, at(sized ? sizing().evaluator : evaluator, path));
  }

  /** The same game from its start, with the shelf shared out so. */
  GameRoller sharing(ShelfShares others) {
    return new GameRoller(recipe, names, options, kept, solvers, others);
  }

  /** The same game with nothing placed, for a table whose size depends on what goes on it. */
  private GameRoller sizing() {
    GameRoller unplaced = new GameRoller(recipe, names, options, kept, solvers, shares);
    unplaced.sizingTheMap = true;
    // Forces that share a shelf must buy in their usual order.
    return host.owned().isEmpty() ? unplaced : Generator.forces(unplaced);
  }

  boolean isSizingTheMap() {
    return sizingTheMap;
  }

  /** Gives the way to take back all that rolling does from now on, besides its values. */
  Runnable undoing() {
    Map<ShelfShares.Claim, Integer> shelf = Map.copyOf(fielded);
    Map<String, Long> unspent = Map.copyOf(wanting);
    Map<ShelfShares.Claim, Integer> claims = new LinkedHashMap<>(taken);
    Report before = new Report();
    before.addAll(warnings.diagnostics());
    Runnable onTable = scenario.map() == null ? () -> {} : table().undoing();
    return () -> {
      fielded.clear();
      fielded.putAll(shelf);
      taken.clear();
      taken.putAll(claims);
      wanting.clear();
      wanting.putAll(unspent);
      warnings = before;
      onTable.run();
    };
  }

  /** An evaluator that rolls on the stream of one named roll. */
  Evaluator at(Evaluator base, String path) {
    DiceStream[] stream = new DiceStream[1];
    return base.rolling(
        () -> {
          stream[0] = stream[0] == null ? dice(path) : stream[0];
          return stream[0];
        });
  }

  DiceStream dice(String path) {
    diced = true;
    return DiceStream.of(recipe.seed(), path);
  }

  long steps() {
    return scope.steps();
  }

  UnitTypes units() {
    return scope.units();
  }

  BoardBuilder table() {
    if (table == null) {
      table = new BoardBuilder(this, Objects.requireNonNull(scenario.map()));
    }
    return table;
  }

  /** Takes a model off the shelf. */
  void field(String force, String unit) {
    fielded.merge(new ShelfShares.Claim(force, unit), 1, Integer::sum);
  }

  /** How many of a unit are in the forces rolled so far. */
  int fielded(UnitType type) {
    return fielded(type, force -> true);
  }

  int fielded(UnitType type, Predicate<String> forces) {
    int count = 0;
    for (Map.Entry<ShelfShares.Claim, Integer> claim : fielded.entrySet()) {
      if (claim.getKey().unit().equals(type.key()) && forces.test(claim.getKey().force())) {
        count += claim.getValue();
      }
    }
    return count;
  }

  /** Rolls what a value uses, so that none of that is taken back with a try at the value itself. */
  void rollWhatIsUsedBy(String key) {
    Definition own = new Definition(Meaning.VALUE, key);
    for (Definition used : sizingTheMap ? Set.<Definition>of() : names.reach(List.of(own))) {
      if (used.kind() == Meaning.VALUE && !names.reach(List.of(used)).contains(own)) {
        value(used.name());
      }
    }
  }

  boolean isPublic(String value) {
    return names.audience(value).equals(Audience.EVERYONE);
  }

  /** Warns of a value, to those who may see it. */
  void warnOf(String value, Diagnostic warning) {
    warnings.add(warning.mentioning(List.of(new Mention.Key(value))).publicIf(isPublic(value)));
  }
}
