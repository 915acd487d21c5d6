package muster.scenario.armies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.scenario.imports.text.Foreign;
import muster.scenario.model.Audience;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.read.Rewriter;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.source.Report;

/**
 * Keeps an army's own tables, options, lists and values apart from a scenario's. One whose name the
 * scenario has is renamed after its side: blue's {@code squads} becomes {@code blue_squads}.
 *
 * @param renamed the new keys, by the old
 */
record ArmyNames(Resolution army, Name side, Map<String, String> renamed) {
  /** The keys under which a name is one of those things. */
  private static final Set<String> NAMING =
      Set.of("options", "dice", "tables", "lists", "names", "generate");

  private static final Set<String> OF_UNITS = Set.of("unit", "tags");

  /**
   * The army with only this force, under the name of the one that it replaces, and only the values
   * that the force needs. The size of the game is everyone's, so a budget's option is still shared.
   */
  static Scenario apart(Scenario base, Name side, Name replaced, Scenario file, Name force) {
    Resolution army = Resolution.of(file, Set.of(), new Report());
    Force brought = force.in(file.forces()).getValue();
    Set<Definition> needed = needed(army, force, Audience.of(brought.side()));
    Set<Definition> shared = brought.buy() == null ? Set.of() : army.named(brought.buy().budget());
    Map<Name, Step> steps = new LinkedHashMap<>(file.generate());
    steps.keySet().removeIf(name -> !needed.contains(new Definition(Meaning.VALUE, name.key())));
    Scenario kept = file.withValues(Map.of(replaced, brought), steps);

    Set<String> taken = new HashSet<>(defined(base));
    Stream.of(base.values(), base.sides().keySet(), base.units().keySet())
        .forEach(names -> taken.addAll(Name.keys(names)));
    List<String> clashing = defined(kept).stream().filter(taken::contains).toList();
    taken.addAll(defined(kept));
    Map<String, String> renamed = new HashMap<>(Map.of(force.key(), replaced.key()));
    for (String name : clashing) {
      Definition option = new Definition(Meaning.OPTION, name);
      if (!file.options().containsKey(Name.of(name))
          || ((needed.contains(option)
                  || needed.contains(new Definition(Meaning.OPTIONS, "options")))
              && !shared.contains(option))) {
        // A die's name must go on starting with D.
        String own = file.dice().containsKey(Name.of(name)) ? name + "_" + side : side + "_" + name;
        renamed.put(name, Foreign.unique(own, "%s_%d", taken::add));
      }
    }
    ArmyNames names = new ArmyNames(army, side, renamed);
    return new Rewriter(expr -> names.expr(expr, false), names::name).copy(Scenario.class, kept);
  }

  /** What a force uses, with its units, their special rules and all else on its holder's roster. */
  private static Set<Definition> needed(Resolution army, Name force, Audience holder) {
    List<Definition> roots = new ArrayList<>();
    roots.add(new Definition(Meaning.VALUE, force.key()));
    roots.add(new Definition(Meaning.UNITS, "units"));
    army.scenario()
        .specialRules()
        .values()
        .forEach(rule -> rule.slots().forEach(slot -> roots.addAll(army.named(slot))));
    army.printed().stream()
        .filter(mention -> mention.holder().equals(holder) && !holder.equals(Audience.EVERYONE))
        .forEach(mention -> roots.addAll(army.named(mention.expr())));
    return army.reach(roots);
  }

  private static List<String> defined(Scenario scenario) {
    return Stream.of(
            scenario.options(),
            scenario.dice(),
            scenario.tables(),
            scenario.lists(),
            scenario.names(),
            scenario.generate())
        .flatMap(named -> Name.keys(named.keySet()).stream())
        .toList();
  }

  /** A table prints as it did, but a host must be able to read an option's new name. */
  private Name name(String key, Name name) {
    String other = NAMING.contains(key) ? renamed.get(name.key()) : null;
    return other == null
        ? name
        : new Name(other, key.equals("options") ? other : name.typed(), name.span());
  }

  /** Where it is compared with a unit's key or tags, a word is that of the army's own. */
  private Expr expr(Expr expr, boolean ofUnits) {
    if (expr instanceof Expr.Ref ref) {
      Meaning meaning = army.meaning(ref);
      if ((meaning == Meaning.TAG && !ref.isName("units"))
          || (meaning == Meaning.WORD && ofUnits)) {
        return new Expr.Ref(Name.of(ref.name()).inArmyOf(side).key(), ref.span());
      }
      return meaning == Meaning.LOCAL || meaning == Meaning.WORD
          ? ref
          : new Expr.Ref(now(ref.name()), ref.span());
    }
    boolean compared =
        expr instanceof Expr.Binary
            ? expr.parts().stream().anyMatch(ArmyNames::isOfUnits)
            : ofUnits && expr.applies(Builtin.LIST);
    Expr changed = expr.withParts(part -> expr(part, compared));
    if (changed instanceof Expr.Call call) {
      return new Expr.Call(now(call.name()), call.arguments(), call.span());
    } else if (changed instanceof Expr.Roll typed && typed.die() == null) {
      Expr.Roll roll = typed.among(army::hasDie);
      return new Expr.Roll(
          roll.count(), now(roll.dieName()), roll.die(), roll.reading(), roll.span());
    } else if (changed instanceof Expr.Field field
        && army.means(expr.parts().get(0), Meaning.OPTIONS)) {
      return new Expr.Field(field.of(), now(field.name()), field.span());
    } else if (changed instanceof Expr.Field field
        && army.means(expr.parts().get(0), Meaning.UNITS)) {
      return new Expr.Field(field.of(), Name.of(field.name()).inArmyOf(side).key(), field.span());
    }
    return changed;
  }

  private static boolean isOfUnits(Expr expr) {
    return expr instanceof Expr.Field field
        ? OF_UNITS.contains(field.name())
        : OF_UNITS.stream().anyMatch(expr::isName);
  }

  private String now(String name) {
    return renamed.getOrDefault(name, name);
  }
}
