package muster.scenario.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import muster.language.dice.Distribution;
import muster.language.dice.TooCostly;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.ground.Place;
import muster.scenario.semantics.UnitTypes;

/** Folds the units of a force that is fixed or rolled, line by line. */
record ForceOdds(ExactContext context, ExactOdds chance) {
  /** What only naming and placing a whole force can give. */
  private static final List<String> FINISHING =
      List.of("label", "name", "x", "y", "facing", "shape");

  /** What the whole force uses. */
  static Uses uses(Force force, Need need, UseFinder usage) {
    Uses uses = Uses.NONE;
    for (Force.Line line : force.units()) {
      uses = uses.and(usage.of(line.when(), Need.ALL)).and(usage.of(line.count(), Need.ALL));
      Recruit recruit = Recruit.of(force, line, need, usage);
      uses = uses.and(recruit.uses);
      Expr list = line.forEach();
      uses = list == null ? uses : uses.and(usage.of(list, ofMembers(line, list, recruit, usage)));
    }
    return uses;
  }

  private static Need ofMembers(Force.Line line, Expr list, Recruit recruit, UseFinder usage) {
    return usage.ofMembers(list, recruit.uses.and(usage.of(line.count(), Need.ALL)));
  }

  /**
   * How one unit of a line is made: its type and kit, then the line's fields, then the force's.
   *
   * @param need what is needed of the unit, by the caller and by those fields
   */
  private record Recruit(Need need, List<StepPlan.Field> fields, Uses uses) {
    static Recruit of(Force force, Force.Line line, Need wanted, UseFinder usage) {
      List<Map.Entry<Name, Step>> each = new ArrayList<>(line.each().entrySet());
      each.addAll(force.each().entrySet());
      List<StepPlan.Field> fields = new ArrayList<>();
      Uses below = StepPlan.fields(each, wanted, usage, fields);
      Need need = wanted.and(Need.fields(below.locals()));
      Uses uses = below.and(usage.of(line.unit(), Need.ALL)).and(usage.of(line.with(), need));
      return new Recruit(need, fields, uses);
    }
  }

  Distribution<List<Value>> fold(String name, Force force, Case known, ListFold fold) {
    if (force.buy() != null || force.rerollUntil() != null || chance.isPicked(name)) {
      throw new TooCostly();
    }
    Uses uses = uses(force, fold.need, context.usage);
    context.descend();
    try {
      return context.sharing.settle(
          List.of(uses, uses),
          known.afresh(Map.of("number", Value.of(1))),
          settled -> {
            Distribution<List<Value>> tallies = ListFold.START;
            for (Force.Line line : force.units()) {
              tallies = line(force, line, tallies, settled, fold);
            }
            return tallies;
          });
    } finally {
      context.ascend();
    }
  }

  private Distribution<List<Value>> line(
      Force force, Force.Line line, Distribution<List<Value>> before, Case known, ListFold fold) {
    Recruit recruit = Recruit.of(force, line, fold.need, context.usage);
    Uses own =
        Uses.all(
            List.of(
                recruit.uses,
                context.usage.of(line.when(), Need.ALL),
                context.usage.of(line.count(), Need.ALL),
                context.usage.of(line.forEach(), Need.ALL)));
    List<String> unknown = new ArrayList<>(FINISHING);
    for (Place place : Arrays.asList(line.place(), force.place())) {
      unknown.addAll(place == null ? List.of() : place.fields());
    }
    if (own.locals().containsKey("earlier")
        || own.locals().containsKey("number")
        || unknown.stream().anyMatch(field -> recruit.need.of(field) != null)) {
      throw new TooCostly();
    }
    Expr list = line.forEach();
    return context.then(
        context.holds(line.when(), known),
        holds -> {
          if (!holds) {
            return before;
          }
          Distribution<List<Value>> lists =
              list == null
                  ? Distribution.certain(List.of(Value.BLANK))
                  : context.map(
                      context.value(list, known, ofMembers(line, list, recruit, context.usage)),
                      value -> Expect.members(value, list.span()));
          return context.then(
              lists,
              members -> {
                Distribution<List<Value>> tallies = before;
                for (Value member : members) {
                  tallies = units(force, line, recruit, tallies, known.about(member), fold);
                }
                return tallies;
              });
        });
  }

  private Distribution<List<Value>> units(
      Force force,
      Force.Line line,
      Recruit recruit,
      Distribution<List<Value>> before,
      Case known,
      ListFold fold) {
    Expr count = line.count();
    return fold.repeated(
        before,
        count == null ? Distribution.certain(1) : context.lists.counts(count, known),
        () ->
            context.steps.fields(
                context.then(
                    context.value(line.unit(), known, Need.ALL),
                    unit -> kitted(force, line, unit, recruit.need, known)),
                recruit.fields,
                fold.need,
                known));
  }

  private Distribution<Map<String, Value>> kitted(
      Force force, Force.Line line, Value unit, Need need, Case known) {
    UnitTypes units = chance.scope().units();
    Value.Entry plain =
        units.onLine(units.given(unit, line.unit().span()), line).entry(force, line);
    Expr with = line.with();
    if (with == null || need.equals(Need.NOTHING)) {
      return Distribution.certain(need.trim(plain.fields()));
    }
    return context.map(
        context.value(with, known, need),
        kit -> need.trim(plain.with(Expect.entry(kit, with.span()).fields()).fields()));
  }
}
