package muster.game;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.game.ground.Board;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.resolve.Resolution;
import muster.scenario.resolve.ScenarioScope;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;
import muster.source.Diagnostic;
import muster.source.Report;
import org.jspecify.annotations.Nullable;

/**
 * A rolled game: plain data.
 *
 * @param values everything under forces and generate, by name. A force is a list with an entry per
 *     unit, whose fields are {@link Unit#FIELDS}, its profile and its tracks; {@code lost} holds
 *     the crossed boxes by track. A loaded list's entries have {@code carrier}, a label, or else
 *     {@code left_behind}, the reason. Placed entries have x, y, facing and shape
 * @param code a few letters that match up the pages of one game and give nothing away
 * @param budgets the points that each bought force could spend
 * @param rosters those of the forces that have units of a catalogue
 * @param figures the models needed, which give away secrets
 * @param warned the warnings that came of rolling each value, and under "" those of the whole game
 */
public record Game(
    Recipe recipe,
    String code,
    Map<String, Value> options,
    Map<String, Value> values,
    Map<String, Long> budgets,
    Map<String, ArmyRoster> rosters,
    @Nullable Board board,
    List<Figures> figures,
    Map<String, List<Diagnostic>> warned) {

  /** How many of a unit this game needs, and how many the host owns if they said. */
  public record Figures(String unit, String name, int needed, @Nullable Integer owned) {
    public int shortfall() {
      return owned == null ? 0 : Math.max(0, needed - owned);
    }
  }

  /** The names of the {@link #values} of a scenario's games, in order. */
  public static List<Name> valuesOf(Scenario scenario) {
    return Stream.of(
            scenario.landscapeValues(),
            scenario.forces().keySet(),
            scenario.generate().keySet(),
            scenario.lookups().keySet())
        .flatMap(Collection::stream)
        .toList();
  }

  /** Its length: the option called turns or, if that is left blank, the value of that name. */
  public Value turns() {
    Value set = options.get("turns");
    return set instanceof Value.Blank
        ? values.getOrDefault("turns", set)
        : Objects.requireNonNullElse(set, Value.BLANK);
  }

  /** What its sheets are headed. */
  public String title() {
    Prose headline = scenario().headline();
    return headline == null ? scenario().title() : Evaluator.of(scope()).value(headline).shown();
  }

  public Scenario scenario() {
    return names().scenario();
  }

  public Resolution names() {
    return recipe.scenario().names();
  }

  /** A force, a value or a part of the map; null if there is none, or it is hidden. */
  public @Nullable Value value(String name) {
    return values.getOrDefault(name, board == null ? null : board.values().get(name));
  }

  /** The units of a force, or the entries of a value. */
  public List<Value> members(Name name) {
    return Expect.items(values.getOrDefault(name.key(), Value.BLANK));
  }

  public List<FieldedUnit> units(Name force) {
    return members(force).stream().map(FieldedUnit::of).toList();
  }

  /** The roster that a unit of a catalogue is on. */
  public Optional<ArmyRoster> roster(FieldedUnit unit) {
    return rosters.values().stream().filter(roster -> roster.has(unit)).findFirst();
  }

  /** A unit's type, with the make-up that it has in this game. */
  public UnitType typeOf(FieldedUnit unit, UnitTypes units) {
    UnitType type = units.of(unit);
    return roster(unit)
        .map(roster -> roster.typeOf(type, unit.entry().text(UnitType.SELECTION)))
        .orElse(type);
  }

  public List<Diagnostic> warnings() {
    Report all = new Report();
    warned.values().forEach(all::addAll);
    return all.diagnostics();
  }

  /** As errors, the author's rules that it breaks. Its host's own facts may break them. */
  public List<Diagnostic> brokenRules() {
    return warnings().stream()
        .filter(
            warning ->
                warning.code().equals("always")
                    && recipe.hasOnlyOptions()
                    && recipe.saved() == null)
        .map(Diagnostic::asError)
        .toList();
  }

  /** The same game, under a recipe that differs only in what changes no roll. */
  public Game under(Recipe other) {
    return new Game(other, code, options, values, budgets, rosters, board, figures, warned);
  }

  /** Whether the holder so named may know everything, the seed included. */
  public boolean isAllKnownTo(String holder) {
    return holder.equals(Audience.UMPIRE.key()) || !names().hasSecrets();
  }

  /** This game with only what a holder may see. Its recipe, which tells all, is not for sheets. */
  public Game seenBy(Audience holder) {
    Predicate<String> visible = name -> holder.sees(names().audience(name));
    Map<String, Value> seen = new LinkedHashMap<>(values);
    seen.keySet().removeIf(visible.negate());
    Map<String, Long> limits = new LinkedHashMap<>(budgets);
    limits.keySet().removeIf(visible.negate());
    Map<String, ArmyRoster> lists = new LinkedHashMap<>(rosters);
    lists.keySet().removeIf(visible.negate());
    boolean umpire = isAllKnownTo(holder.key());
    return new Game(
        recipe,
        code,
        options,
        seen,
        limits,
        lists,
        board == null ? null : board.seenBy(holder, visible),
        umpire ? figures : List.of(),
        umpire ? warned : Map.of());
  }

  /** A scope over this game's values, for filling in prose. Use it with no dice. */
  public ScenarioScope scope() {
    return new ScenarioScope(
        names(),
        options,
        recipe.host(),
        ref -> {
          Value value = value(ref.name());
          if (value == null) {
            throw ref.error(
                ref.name() + " is a secret from this sheet's holder",
                "Move it to a sheet for those who may see it.");
          }
          return value;
        });
  }

  /** Whether one person holds every sheet, since the option play is solo. */
  public boolean isSolo() {
    return options.getOrDefault("play", Value.BLANK).shown().equalsIgnoreCase("solo")
        && recipe.hosting().players().size() <= 1;
  }
}
