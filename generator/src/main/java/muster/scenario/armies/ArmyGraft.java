package muster.scenario.armies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Prose;
import muster.scenario.model.Audience;
import muster.scenario.model.Buy;
import muster.scenario.model.Catalogue;
import muster.scenario.model.Caution;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Scenario;
import muster.scenario.model.Unit;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Sheet;
import muster.source.NearMiss;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Gives a side of one scenario the force and units of another. The army's units are kept apart by
 * the side's name, as in {@code red::officer}, and print as they did.
 *
 * @param army has the one force that is brought
 */
public record ArmyGraft(Scenario base, Name side, Scenario army) {
  /** An option of this name says yes once a host has brought an army. */
  private static final Name OWN_ARMIES = Name.of("own_armies");

  /**
   * With the army's force of this number, counted from 0, or its last.
   *
   * @param merged as in an old saved game, where the army brought only its units and their numbers
   */
  public static Scenario of(Scenario base, Name side, Scenario army, int number, boolean merged) {
    List<Name> forces = List.copyOf(army.forces().keySet());
    if (forces.isEmpty()) {
      throw army.span()
          .error(
              "this has no force to give to " + side.typed(),
              "Give a roster, or a file that muster import wrote from an army list.");
    }

    Optional<Map.Entry<Name, Force>> replaced =
        base.forces().entrySet().stream()
            .filter(force -> side.equals(force.getValue().side()))
            .min(Comparator.comparing(force -> force.getValue().buy() == null));
    if (replaced.isEmpty()) {
      throw side.error(
          base.title() + " has no side with a force called " + side.typed(),
          NearMiss.hint(side.key(), Name.keys(sides(base))));
    }
    Name name = replaced.get().getKey();
    Name chosen = forces.get(Math.min(number, forces.size() - 1));

    Scenario brought =
        merged
            ? army.withValues(Map.of(name, bare(chosen.in(army.forces()).getValue())), Map.of())
            : ArmyNames.apart(base, side, name, army, chosen);
    return new ArmyGraft(base, side, brought)
        .with(name, replaced.get().getValue(), name.in(brought.forces()).getValue());
  }

  /** With only its side, and the units that it lists or buys. */
  private static Force bare(Force was) {
    return new Force(
        null,
        was.side(),
        null,
        null,
        null,
        was.units(),
        null,
        false,
        was.buy(),
        Map.of(),
        null,
        null,
        null,
        was.span());
  }

  /** Those that have a force, in order. */
  public static List<Name> sides(Scenario scenario) {
    List<@Nullable Name> fielded = scenario.forces().values().stream().map(Force::side).toList();
    return scenario.sides().keySet().stream().filter(fielded::contains).toList();
  }

  private Scenario with(Name name, Force old, Force brought) {
    Map<Name, Unit> units = own(army.units());
    units.replaceAll(
        (key, unit) -> unit.with(own(unit.tags()), brought.names(), own(unit.catalogue())));
    Map<Name, Force> forces = new LinkedHashMap<>(base.forces());
    forces.put(name, force(old, brought));

    // What the author promised of their own force can't be asked of another.
    Map<Written, Expr> always = new LinkedHashMap<>(base.always());
    always.values().removeIf(test -> test.all().anyMatch(part -> part.isName(name.key())));
    List<Caution> warnings = new ArrayList<>(base.warnings());
    // Any other force that is bought rises to match it instead.
    if (old.buy() != null && brought.buy() == null && isAlone(name)) {
      warnings.add(overBudget(name, old.buy().budget()));
    }
    Map<Name, Option> options = joined(base.options(), army.options());
    options.computeIfPresent(OWN_ARMIES, (key, option) -> option.withUsual("yes"));
    return new Scenario(
        base.muster(),
        base.title(),
        base.headline(),
        base.subtitle(),
        base.credit(),
        base.about(),
        base.imports(),
        options,
        base.sides(),
        joined(base.dice(), army.dice()),
        joined(base.tables(), army.tables()),
        joined(base.lists(), army.lists()),
        joined(base.names(), army.names()),
        joined(base.units(), units),
        joined(base.weapons(), own(army.weapons())),
        joined(base.profiles(), own(army.profiles())),
        joined(base.specialRules(), own(army.specialRules())),
        joined(base.catalogues(), own(army.catalogues())),
        forces,
        joined(base.generate(), army.generate()),
        base.lookups(),
        base.map(),
        base.countries(),
        base.missions(),
        base.briefing(),
        base.article(),
        base.rules(),
        base.victory(),
        base.rulings(),
        base.questions(),
        sheets(brought),
        base.counters(),
        base.brief(),
        base.aids(),
        base.bring(),
        base.takes(),
        base.handsOn(),
        always,
        warnings,
        Stream.concat(base.accept().stream(), army.accept().stream()).toList(),
        base.look(),
        base.span());
  }

  /** Whether every other force is the scenario's own, and fixed or rolled. */
  private boolean isAlone(Name name) {
    return base.forces().entrySet().stream()
            .noneMatch(other -> !other.getKey().equals(name) && other.getValue().buy() != null)
        && base.units().keySet().stream().noneMatch(unit -> Name.isOfArmy(unit.key()));
  }

  /** A bought force keeps its budget and its fixed units. */
  private Force force(Force old, Force brought) {
    Buy buy = brought.buy();
    List<Force.Line> lines = new ArrayList<>(old.buy() == null ? List.of() : old.units());
    for (Force.Line line : brought.units()) {
      lines.add(
          line.with(
              own(line.unit()), joined(line.each(), buy == null ? brought.each() : Map.of())));
    }
    return old.with(
        lines,
        buy == null ? null : own(buy, (old.buy() == null ? buy : old.buy()).budget()),
        joined(old.each(), buy == null ? Map.of() : brought.each()),
        brought.rerollUntil() == null ? old.rerollUntil() : brought.rerollUntil());
  }

  private Caution overBudget(Name force, Expr budget) {
    Span span = budget.span();
    Expr cost = ArmySizes.cost(force, span);
    List<String> words =
        List.of(
            "The list for " + side.typed() + " costs ",
            " points, where this game allows ",
            ". It is printed as it is.");
    Prose text = new Prose("", words, List.of(cost, budget), span);
    return new Caution(new Expr.Binary(Operator.ABOVE, cost, budget, span), text, span);
  }

  /** What the army's own roster says besides goes on its new one. */
  private Map<Name, Sheet> sheets(Force brought) {
    Map<Name, Sheet> sheets = new LinkedHashMap<>(base.sheets());
    Sheet extra = army.sheets().get(Name.of("roster_" + Audience.of(brought.side()).key()));
    if (extra != null) {
      sheets.merge(
          Name.of("roster_" + side.key(), side.span()),
          extra,
          (own, more) ->
              own.withSections(
                  Stream.concat(own.sections().stream(), more.sections().stream()).toList()));
    }
    return sheets;
  }

  private Name own(Name name) {
    return name.inArmyOf(side);
  }

  private Catalogue.@Nullable Listing own(Catalogue.@Nullable Listing listing) {
    return listing == null
        ? null
        : new Catalogue.Listing(own(listing.name()), listing.points(), listing.span());
  }

  private List<Name> own(List<Name> names) {
    return names.stream().map(this::own).toList();
  }

  private <T> Map<Name, T> own(Map<Name, T> named) {
    Map<Name, T> renamed = new LinkedHashMap<>();
    named.forEach((name, value) -> renamed.put(own(name), value));
    return renamed;
  }

  private Expr own(Expr unit) {
    return unit instanceof Expr.Ref ref
        ? army.unitCalled(Name.of(ref.name()))
            .<Expr>map(name -> new Expr.Ref(own(name).key(), ref.span()))
            .orElse(unit)
        : unit;
  }

  private Buy own(Buy buy, Expr budget) {
    List<Buy.Quota> limits =
        buy.limits().stream()
            .map(limit -> limit.counting(own(limit.of()), own(limit.per())))
            .toList();
    return new Buy(
        budget,
        own(buy.from()),
        buy.catalogue() == null ? null : own(buy.catalogue()),
        buy.where(),
        own(buy.weights()),
        limits,
        buy.replacements(),
        buy.span());
  }

  /** Where both have a name, the first keeps it. */
  private static <T> Map<Name, T> joined(Map<Name, T> first, Map<Name, T> more) {
    Map<Name, T> all = new LinkedHashMap<>(first);
    more.forEach(all::putIfAbsent);
    return all;
  }
}
