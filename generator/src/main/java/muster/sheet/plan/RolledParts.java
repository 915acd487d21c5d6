package muster.sheet.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.ground.Terrain;
import muster.scenario.model.ground.Zone;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import org.jspecify.annotations.Nullable;

/** Knows which parts of a scenario hang on the dice. */
public final class RolledParts {
  public final Resolution names;
  public final Scenario scenario;
  private final Set<Definition> values = new HashSet<>();

  public RolledParts(Resolution names) {
    this.names = names;
    this.scenario = names.scenario();
    Terrain map = scenario.map();
    List<String> onMap = new ArrayList<>(List.of("map", "entry_points"));
    onMap.addAll(map == null ? List.of() : Name.keys(map.zones().keySet()));
    Stream.concat(onMap.stream(), Name.keys(scenario.values()).stream())
        .map(RolledParts::value)
        .filter(names::rolls)
        .forEach(values::add);
    if (map != null && (is("map") || rolls(map.width()) || rolls(map.depth()))) {
      onMap.forEach(name -> values.add(value(name)));
    }
  }

  public static Definition value(String key) {
    return new Definition(Meaning.VALUE, key);
  }

  /** Whether a value, force or zone differs from game to game. */
  public boolean is(String key) {
    return isUsedBy(value(key));
  }

  /** Whether an expression uses such a value. */
  public boolean isUsedBy(Expr expr) {
    return !Collections.disjoint(names.reach(names.named(expr)), values);
  }

  /** The same for a table, or anything else that has a name. */
  public boolean isUsedBy(Definition definition) {
    return !Collections.disjoint(names.reach(List.of(definition)), values);
  }

  /** Whether an expression uses such a value, or has dice of its own. */
  public boolean rolls(Expr expr) {
    return isUsedBy(expr) || names.hasDice(expr);
  }

  /** Whether it uses anything of a list's member but its number. */
  public boolean usesMember(Expr expr) {
    return (expr instanceof Expr.Ref ref
            && names.meaning(ref) == Meaning.LOCAL
            && !ref.name().equals("number"))
        || expr.parts().stream().anyMatch(this::usesMember);
  }

  /** Whether a zone lies in the same place in every game, whatever its note says. */
  public boolean isFixed(Zone zone) {
    return !is("map") && zone.whereabouts().noneMatch(this::rolls);
  }

  /** Whether a force is on its own side's roster. */
  public boolean isOnRoster(Name name, Force force) {
    return force.side() != null && Audience.of(force.side()).sees(names.audience(name.key()));
  }

  public List<Name> unrolled(List<Name> all) {
    return all.stream().filter(name -> !is(name.key())).toList();
  }

  public <T> Map<Name, T> unrolled(Map<Name, T> all) {
    Map<Name, T> kept = new LinkedHashMap<>(all);
    kept.keySet().removeIf(name -> is(name.key()));
    return kept;
  }

  /** Prose with a blank for each placeholder that hangs on the dice. */
  public Prose blanked(Prose prose) {
    return blanked(prose, this::isUsedBy);
  }

  public @Nullable Prose optional(@Nullable Prose prose) {
    return prose == null ? null : blanked(prose);
  }

  public static Prose blanked(Prose prose, Predicate<Expr> unknown) {
    return prose.map(
        slot -> unknown.test(slot) ? new Expr.Literal(Value.BLANK, slot.span()) : slot);
  }
}
