package muster.scenario.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import muster.language.dice.Distribution;
import muster.language.dice.TooCostly;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.ground.Arrival;
import muster.scenario.model.ground.Place;
import muster.scenario.semantics.UnitTypes;

/** Folds the units of a force that is fixed or rolled, line by line. */
record ForceOdds(ExactOdds context) {
  /** What only naming and placing a whole force can give. */
  private static final List<String> FINISHING =
      List.of("label", "name", "x", "y", "facing", "shape");

  /** What the whole force uses. */
  static Uses uses(Force force, Need need, UseFinder usage) {
    Uses uses = Uses.NONE;
    for (Force.Line line : force.units()) {
      uses = uses.and(usage.of(line.when())).and(usage.of(line.count()));
      Recruit recruit = Recruit.of(force, line, need, usage);
      uses = uses.and(recruit.uses);
      Expr list = line.forEach();
      uses = list == null ? uses : uses.and(usage.of(list, ofMembers(list, recruit, usage)));
    }
    return uses;
  }

  private static Need ofMembers(Expr list, Recruit recruit, UseFinder usage) {
    return usage.ofMembers(list, recruit.uses.and(usage.of(recruit.line.count())));
  }

  /**
   * How one unit of a line is made: its type and kit, then the line's fields, then the force's.
   *
   * @param need what is needed of the unit, by the caller and by those fields
   */
  private record Recruit(
      Force force, Force.Line line, Need need, List<StepPlan.Field> fields, Uses uses) {
    static Recruit of(Force force, Force.Line line, Need wanted, UseFinder usage) {
      List<Map.Entry<Name, Step>> each = new ArrayList<>(line.each().entrySet());
      each.addAll(force.each().entrySet());
      List<StepPlan.Field> fields = new ArrayList<>();
      Uses below = StepPlan.fields(each, wanted, usage, fields);
      Need need = wanted.and(Need.fields(below.locals()));
      Uses uses = below.and(usage.of(line.unit())).and(usage.of(line.with(), need));
      return new Recruit(force, line, need, fields, uses);
    }
  }

  Distribution<List<Value>> fold(String name, Force force, Case known, ListFold fold) {
    boolean picked = context.host.forces().containsKey(Name.of(name));
    TooCostly.throwIf(
        force.buy() != null
            || force.rerollUntil() != null
            || picked
            || !context.names.scenario().catalogues().isEmpty());
    Uses uses = uses(force, fold.need(), context.usage);
    Case first = known.afresh(Map.of("number", Value.of(1)));
    Function<Case, Distribution<List<Value>>> all = settled -> lines(force, settled, fold);
    return context.nested(() -> context.sharing.settle(List.of(uses, uses), first, all));
  }

  private Distribution<List<Value>> lines(Force force, Case known, ListFold fold) {
    Distribution<List<Value>> tallies = ListFold.START;
    for (Force.Line line : force.units()) {
      tallies = line(Recruit.of(force, line, fold.need(), context.usage), tallies, known, fold);
    }
    return tallies;
  }

  private Distribution<List<Value>> line(
      Recruit recruit, Distribution<List<Value>> before, Case known, ListFold fold) {
    Force.Line line = recruit.line;
    Uses own =
        recruit
            .uses
            .and(context.usage.of(line.when()))
            .and(context.usage.of(line.count()))
            .and(context.usage.of(line.forEach()));
    List<String> unknown = new ArrayList<>(FINISHING);
    for (Place place : Arrays.asList(line.place(), recruit.force.place())) {
      unknown.addAll(place == null ? List.of() : place.fields());
    }
    unknown.addAll(recruit.force.hasArrivals() ? List.of(Arrival.TURN, Arrival.PLACE) : List.of());
    TooCostly.throwIf(own.locals().containsKey("earlier") || own.locals().containsKey("number"));
    TooCostly.throwIf(unknown.stream().anyMatch(field -> recruit.need.of(field) != null));
    Function<List<Value>, Distribution<List<Value>>> made =
        members -> units(recruit, members, before, known, fold);
    return context.then(
        context.holds(line.when(), known),
        holds -> holds ? context.then(members(recruit, known), made) : before);
  }

  private Distribution<List<Value>> members(Recruit recruit, Case known) {
    Expr list = recruit.line.forEach();
    if (list == null) {
      return Distribution.certain(List.of(Value.BLANK));
    }
    Need need = ofMembers(list, recruit, context.usage);
    return context.map(
        context.value(list, known, need), value -> Expect.members(value, list.span()));
  }

  private Distribution<List<Value>> units(
      Recruit recruit,
      List<Value> members,
      Distribution<List<Value>> before,
      Case known,
      ListFold fold) {
    Expr count = recruit.line.count();
    Distribution<List<Value>> tallies = before;
    for (Value member : members) {
      Case here = known.about(member);
      Distribution<Integer> counts =
          count == null ? Distribution.certain(1) : context.lists.counts(count, here);
      tallies = fold.repeated(tallies, counts, () -> unit(recruit, fold.need(), here));
    }
    return tallies;
  }

  private Distribution<Value> unit(Recruit recruit, Need need, Case known) {
    Distribution<Value> types = context.value(recruit.line.unit(), known);
    return context.steps.fields(
        context.then(types, type -> kitted(recruit, type, known)), recruit.fields, need, known);
  }

  private Distribution<Map<String, Value>> kitted(Recruit recruit, Value unit, Case known) {
    Force.Line line = recruit.line;
    Need need = recruit.need;
    UnitTypes units = context.scope.units();
    Value.Entry plain =
        units.onLine(units.given(unit, line.unit().span()), line).entry(recruit.force, line);
    Expr with = line.with();
    if (with == null || need.equals(Need.NOTHING)) {
      return Distribution.certain(need.trim(plain.fields()));
    }
    return context.map(
        context.value(with, known, need),
        kit -> need.trim(plain.with(Expect.entry(kit, with.span()).fields()).fields()));
  }
}
