package muster.scenario.model.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import org.jspecify.annotations.Nullable;

/** All that a host says that decides a game. {@link HostFile} describes each part. */
public record HostFacts(
    Map<Name, Written> options,
    Map<Name, UnitFacts> units,
    Map<Name, Written> owned,
    Map<Name, List<OwnPiece>> terrain,
    Map<Name, List<Pick>> forces,
    Map<Name, Written> armies) {
  /** Under owned or terrain, these stand for all that isn't listed. */
  public static final List<Name> THE_REST =
      List.of(Name.of("anything else"), Name.of("everything else"));

  /** A host who has said nothing. */
  public static final HostFacts NONE = setting(Map.of());

  /** A host who has only set options. */
  public static HostFacts setting(Map<Name, Written> options) {
    return new HostFacts(options, Map.of(), Map.of(), Map.of(), Map.of(), Map.of());
  }

  /** A host who has only given armies. */
  public static HostFacts fielding(Map<Name, Written> armies) {
    return new HostFacts(Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), armies);
  }

  /** These facts with later ones laid over them, name by name. */
  public HostFacts and(HostFacts later) {
    Map<Name, UnitFacts> allUnits = new LinkedHashMap<>(units);
    later.units.forEach((name, facts) -> allUnits.merge(name, facts, UnitFacts::and));
    return new HostFacts(
        over(options, later.options),
        allUnits,
        over(owned, later.owned),
        over(terrain, later.terrain),
        over(forces, later.forces),
        over(armies, later.armies));
  }

  /** With these figures and models in place of all others. */
  public HostFacts withShelf(Map<Name, UnitFacts> figures, Map<Name, Written> models) {
    return new HostFacts(options, figures, models, terrain, forces, armies);
  }

  /** With these lists in place of all others. */
  public HostFacts withForces(Map<Name, List<Pick>> lists) {
    return new HostFacts(options, units, owned, terrain, lists, armies);
  }

  /** Everything but the options, as a flat run of words that differs when the facts do. */
  public List<String> words() {
    List<String> words = new ArrayList<>(settings(owned));
    words.addAll(settings(armies));
    terrain.forEach((name, pieces) -> pieces.forEach(piece -> words.add(name + piece.words())));
    units.forEach((name, facts) -> words.addAll(facts.words(name.key())));
    forces.forEach((name, picks) -> picks.forEach(pick -> words.addAll(pick.words(name.key()))));
    return words;
  }

  static List<String> settings(Map<Name, Written> all) {
    return all.entrySet().stream().map(one -> one.getKey() + "=" + one.getValue().text()).toList();
  }

  static String text(@Nullable Written typed) {
    return typed == null ? "" : typed.text();
  }

  static <T> Map<Name, T> over(Map<Name, T> earlier, Map<Name, T> later) {
    Map<Name, T> all = new LinkedHashMap<>(earlier);
    all.keySet().removeAll(later.keySet());
    all.putAll(later);
    return all;
  }

  /** Those of some facts whose names are wanted. */
  public static <T> Map<Name, T> only(Map<Name, T> all, Predicate<Name> wanted) {
    Map<Name, T> some = new LinkedHashMap<>(all);
    some.keySet().removeIf(wanted.negate());
    return some;
  }
}
