package muster.game;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.game.ground.OwnTerrain;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.OwnPiece;
import muster.scenario.model.host.Pick;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.OptionValues;

/**
 * The parts of a saved game that a reroll, an option or a host's file leaves as they are.
 *
 * @param options their values from now on
 * @param names the forces, values and zones that stay
 */
public record KeptParts(Game saved, Map<String, Value> options, Set<String> names) {
  private static final Definition UNITS = new Definition(Meaning.UNITS, "units");

  /** Whatever isn't changed, isn't among {@code again}, and depends on nothing that is. */
  public static KeptParts of(Recipe recipe, Game saved, Collection<String> again) {
    Map<String, Value> options = options(recipe, saved);
    Set<Definition> changed = changed(recipe, saved, options);
    again.forEach(name -> changed.add(new Definition(Meaning.VALUE, name)));
    Resolution names = recipe.scenario().names();
    Set<String> kept = new HashSet<>(saved.values().keySet());
    kept.addAll(saved.board() == null ? Set.of() : saved.board().values().keySet());
    if (!changed.isEmpty()) {
      Stream.of(names, saved.names())
          .distinct()
          .forEach(
              then -> kept.removeIf(name -> !Collections.disjoint(changed, needs(then, name))));
    }
    return new KeptParts(saved, options, kept);
  }

  /** Whether a recipe asks for the saved game just as it is. */
  public static boolean isUnchanged(Recipe recipe, Game saved) {
    Recipe was = saved.recipe();
    return recipe.rerolls().equals(was.rerolls())
        && recipe.host().words().equals(was.host().words())
        && !hasOtherArmies(recipe, saved)
        && options(recipe, saved).equals(saved.options());
  }

  /** The same army again is another, if it was merged into an old game. */
  private static boolean hasOtherArmies(Recipe recipe, Game saved) {
    Function<Written, Object> meaning = army -> List.of(army.text(), army.span().isMergedArmy());
    return !differing(recipe.host().armies(), saved.recipe().host().armies(), meaning).isEmpty();
  }

  /** Other armies bring other options. */
  private static Map<String, Value> options(Recipe recipe, Game saved) {
    Map<Name, Written> set = recipe.host().options();
    if (hasOtherArmies(recipe, saved)) {
      return OptionValues.checked(recipe.scenario().scenario(), set);
    }
    Set<Name> changed = differing(set, saved.recipe().host().options(), Written::text);
    Map<String, Value> options = new LinkedHashMap<>(saved.options());
    if (!changed.isEmpty()) {
      OptionValues.checked(recipe.scenario().scenario(), set)
          .forEach(
              (name, value) ->
                  options.merge(
                      name, value, (was, now) -> changed.contains(Name.of(name)) ? now : was));
    }
    return options;
  }

  private static Set<Definition> changed(Recipe recipe, Game saved, Map<String, Value> options) {
    Scenario scenario = recipe.scenario().scenario();
    HostFacts now = recipe.host();
    HostFacts was = saved.recipe().host();
    Set<String> values = differing(recipe.rerolls(), saved.recipe().rerolls(), times -> times);
    Function<List<Pick>, Object> listed =
        picks -> picks.stream().map(pick -> pick.words("")).toList();
    values.addAll(Name.keys(differing(now.forces(), was.forces(), listed)));
    if (!differing(now.owned(), was.owned(), Written::text).isEmpty()) {
      values.addAll(bought(scenario));
    }
    if (saved.board() != null) {
      Function<List<OwnPiece>, Object> boxed = all -> all.stream().map(OwnPiece::words).toList();
      Set<Name> kinds = differing(now.terrain(), was.terrain(), boxed);
      values.addAll(kinds.isEmpty() ? List.of() : Name.keys(scenario.landscapeValues()));
      boolean rest = !Collections.disjoint(kinds, HostFacts.THE_REST);
      for (Map.Entry<Name, Step> step : scenario.generate().entrySet()) {
        if (OwnTerrain.kinds(step.getKey(), step.getValue())
            .anyMatch(kind -> rest || kinds.contains(kind))) {
          values.add(step.getKey().key());
        }
      }
    }
    Set<Definition> changed = new HashSet<>();
    values.forEach(name -> changed.add(new Definition(Meaning.VALUE, name)));
    for (String option : differing(options, saved.options(), value -> value)) {
      changed.add(new Definition(Meaning.OPTION, option));
      changed.add(new Definition(Meaning.OPTIONS, "options"));
    }
    if (!differing(now.units(), was.units(), facts -> facts.words("")).isEmpty()
        || hasOtherArmies(recipe, saved)) {
      changed.add(UNITS);
    }
    return changed;
  }

  /** The forces that are bought. */
  public static List<String> bought(Scenario scenario) {
    return scenario.forces().entrySet().stream()
        .filter(force -> force.getValue().buy() != null)
        .map(force -> force.getKey().key())
        .toList();
  }

  /**
   * A value and all that it is made from. Forces and tags are made from units without naming them.
   */
  private static Set<Definition> needs(Resolution names, String value) {
    Definition own = new Definition(Meaning.VALUE, value);
    Set<Definition> used = names.reach(List.of(own));
    List<String> forces = Name.keys(names.scenario().forces().keySet());
    Predicate<Definition> isForce =
        one -> one.kind() == Meaning.VALUE && forces.contains(one.name());
    boolean units = used.stream().anyMatch(isForce.or(one -> one.kind() == Meaning.TAG));
    return units ? names.reach(List.of(own, UNITS)) : used;
  }

  /** The keys that only one map has, or under which they mean different things. */
  private static <K, V> Set<K> differing(
      Map<K, V> one, Map<K, V> other, Function<V, Object> meaning) {
    Set<K> keys = new HashSet<>(one.keySet());
    keys.addAll(other.keySet());
    keys.removeIf(
        key ->
            Optional.ofNullable(one.get(key))
                .map(meaning)
                .equals(Optional.ofNullable(other.get(key)).map(meaning)));
    return keys;
  }
}
