package muster.game.roll;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import muster.game.forces.CatalogueArmy;
import muster.game.forces.CatalogueOrder;
import muster.language.expr.Builtin;
import muster.language.expr.Earlier;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.SizeBudget;
import muster.language.expr.Value;
import muster.scenario.model.Buy;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.ground.Arrival;
import muster.scenario.model.ground.Place;
import muster.scenario.model.host.Pick;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitType;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Rolls one force: its lines, then what it buys, or else the host's own list; then its places. */
final class ForceRoller {
  private static final Name POINTS = Name.of("points");

  private final GameRoller roller;
  private final Name name;
  private final Force force;
  private final String path;
  private final UnitNames naming;
  private final ArrivalRoller arrivals;
  private final SizeBudget budget;
  private final List<Recruit> recruits = new ArrayList<>();
  private final List<Value> entries = new ArrayList<>();

  /** Its units of a catalogue. Their prices depend on one another, so they are settled together. */
  private @Nullable CatalogueArmy army;

  private final List<CatalogueOrder.Wanted> wanted = new ArrayList<>();
  private boolean rehearsing;

  private record Recruit(UnitType type, Force.@Nullable Line line, NewEntry made) {}

  /** The recruits that go down under one place, by their indexes. */
  private record Group(Place place, List<Integer> members) {}

  ForceRoller(GameRoller roller, Name name, Force force, String path) {
    this.roller = roller;
    this.name = name;
    this.force = force;
    this.path = path;
    this.budget = roller.evaluator.budget();
    this.naming = new UnitNames(roller, name, force, path);
    this.arrivals = new ArrivalRoller(roller, name, force, path);
  }

  Value roll() {
    List<Pick> picks = roller.host.forces().get(name);
    Buy buy = force.buy();
    boolean buys = buy != null && (picks == null || buy.replacements());
    if (!roller.scenario.catalogues().isEmpty()) {
      army = army(picks, buys ? buy : null);
    }
    enlist(picks);
    if (buy != null
        && buys
        && army != null
        && ForceBuying.onOffer(roller, buy).stream().anyMatch(UnitType::isListed)) {
      add(army.bought());
      buying(buy).finish(priced());
    } else if (buy != null && buys) {
      ForceBuying buying = buying(buy);
      Outfitter outfitter = new Outfitter(buying, priced(), roller.dice(path));
      Supplier<List<UnitType>> search =
          force.each().containsKey(POINTS)
              ? () -> new FinalPrices(outfitter, this::trial).buy()
              : () -> outfitter.buy(ForceBuying.onOffer(roller, buy));
      add(roller.solvers.buy(name.key(), recruits.size(), roller.units(), search));
      buying.finish(priced());
    }
    Optional<String> fault = Outfitter.pastForceLimit(types());
    if (fault.isPresent()) {
      Span span = picks == null ? force.span() : new OwnList(roller, name, force).span();
      throw span.error(name + " " + fault.get(), "Take some out.");
    }
    if (army != null) {
      roller.rosters.put(name.key(), army.roster(entries));
    }
    return Value.of(placed());
  }

  /** Rehearses its lines or its list, to learn what it asks of a catalogue. */
  private @Nullable CatalogueArmy army(@Nullable List<Pick> picks, @Nullable Buy buy) {
    ForceRoller copy = rehearsed(other -> other.enlist(picks));
    List<UnitType> onOffer = buy == null ? List.of() : ForceBuying.onOffer(roller, buy);
    Stream<UnitType> all = Stream.concat(copy.types().stream(), onOffer.stream());
    CatalogueOrder order =
        CatalogueOrder.of(roller.scenario, roller.units(), all, force.span()).orElse(null);
    if (order == null) {
      return null;
    } else if (buy == null || onOffer.stream().noneMatch(UnitType::isListed)) {
      return new OwnList(roller, name, force).army(order, copy.wanted, picks != null);
    }
    List<UnitType> others = copy.priced().stream().filter(type -> !type.isListed()).toList();
    ToLongFunction<CatalogueArmy> finalCost =
        made ->
            rehearsed(other -> other.fieldWhole(made, picks)).priced().stream()
                .mapToLong(UnitType::price)
                .sum();
    return buying(buy)
        .army(
            order,
            copy.wanted,
            others,
            roller.dice(path),
            force.each().containsKey(POINTS) ? finalCost : made -> 0);
  }

  private void fieldWhole(CatalogueArmy whole, @Nullable List<Pick> picks) {
    army = whole;
    enlist(picks);
    add(whole.bought());
  }

  /** A copy of it that has done something, with nothing kept of that in the game. */
  private ForceRoller rehearsed(Consumer<ForceRoller> job) {
    roller.rollWhatIsUsedBy(name.key());
    Runnable undo = roller.undoing();
    ForceRoller copy = new ForceRoller(roller, name, force, path);
    copy.recruits.addAll(recruits);
    copy.entries.addAll(entries);
    copy.rehearsing = true;
    job.accept(copy);
    undo.run();
    return copy;
  }

  /** The units that it has before it buys any. */
  private void enlist(@Nullable List<Pick> picks) {
    if (picks == null) {
      lines(line -> true);
    } else {
      lines(line -> !picks.isEmpty() && new OwnList(roller, name, force).keeps(line));
      pick(picks);
    }
  }

  /** The units that some of its lines give, with nothing kept of rolling them. */
  List<UnitType> unitsOf(Predicate<Force.Line> wanted) {
    return rehearsed(other -> other.lines(wanted)).priced();
  }

  private void lines(Predicate<Force.Line> wanted) {
    for (int i = 0; i < force.units().size(); i++) {
      if (wanted.test(force.units().get(i))) {
        line(force.units().get(i), path + "/" + (i + 1));
      }
    }
  }

  private void add(List<UnitType> bought) {
    for (UnitType type : bought) {
      String at = path + "/bought/" + recruits.size();
      recruit(type, null, numbered(recruits.size() + 1), at, Map.of(), Set.of());
    }
  }

  /** These units at the prices that they would come to, with nothing kept of rolling them. */
  private List<UnitType> trial(List<UnitType> bought) {
    ForceRoller copy = rehearsed(other -> other.add(bought));
    return copy.priced().subList(recruits.size(), copy.recruits.size());
  }

  /** Its units so far, each at the price that its own fields have left it with. */
  private List<UnitType> priced() {
    List<UnitType> priced = new ArrayList<>();
    for (Recruit recruit : recruits) {
      Value points = recruit.made.entry().get(POINTS.key());
      priced.add(
          points instanceof Value.Num known && !points.equals(recruit.type.points())
              ? recruit.type.costing((long) Math.ceil(known.amount().toDouble()))
              : recruit.type);
    }
    return UnitType.rounded(priced);
  }

  private ForceBuying buying(Buy buy) {
    return new ForceBuying(roller, name, buy, roller.at(roller.evaluator, path + "/budget"));
  }

  private List<UnitType> types() {
    return recruits.stream().map(Recruit::type).toList();
  }

  private Evaluator numbered(int number) {
    return roller.evaluator.with(
        Map.of("earlier", Earlier.in(entries), "number", Value.of(number)));
  }

  private void line(Force.Line line, String at) {
    Evaluator evaluator = roller.at(numbered(1), at);
    if (!evaluator.holds(line.when())) {
      return;
    }
    Expr over = line.forEach();
    List<Value> members =
        over == null ? List.of(Value.BLANK) : Expect.members(evaluator.value(over), over.span());
    int number = 0;
    for (Value member : members) {
      Evaluator counting = evaluator.with(Map.of("number", Value.of(number + 1))).about(member);
      Expr many = line.count();
      int count = many == null ? 1 : Expect.count(counting.value(many), Limit.UNITS, many.span());
      for (int i = 0; i < count; i++) {
        number++;
        Evaluator maker = numbered(number).about(member);
        Value unit = roller.at(maker, at + "/" + number + "/unit").value(line.unit());

        Map<String, Value> own =
            line.name() == null ? Map.of() : Map.of("name", Value.of(line.name()));
        UnitType type = roller.units().onLine(roller.units().given(unit, line.unit().span()), line);
        recruit(
            fitted(new CatalogueOrder.Wanted(type, line.models(), line.upgrades(), line.span())),
            line,
            maker,
            at + "/" + number,
            own,
            Set.of());
      }
    }
  }

  private void pick(List<Pick> picks) {
    OwnList list = new OwnList(roller, name, force);
    for (OwnList.Chosen chosen : list.read(picks)) {
      Force.Line line = chosen.line();
      int number =
          (int) recruits.stream().filter(recruit -> Objects.equals(recruit.line, line)).count() + 1;
      String at = path + "/picked/" + recruits.size();
      Evaluator maker = numbered(number);
      if (line != null && line.forEach() != null) {
        Value over = roller.at(maker, path + "/picked").value(line.forEach());
        List<Value> all = Expect.members(over, line.span());
        maker = maker.about(all.isEmpty() ? Value.BLANK : all.get((number - 1) % all.size()));
      }
      recruit(fitted(chosen.wanted()), line, maker, at, chosen.fields(), list.changed(chosen));
      if (!rehearsing) {
        list.checkFields(chosen, recruits.get(recruits.size() - 1).made.entry());
      }
    }
    if (!rehearsing && force.buy() != null && list.isHeldToLimits()) {
      buying(force.buy()).check(list.span().isSaved() ? types() : priced(), list.span());
    } else if (!rehearsing && force.buy() != null && list.isCarried()) {
      roller.budgets.put(name.key(), buying(force.buy()).budget());
    }
  }

  /** A unit of a catalogue as its army has it, or any other as it is. */
  private UnitType fitted(CatalogueOrder.Wanted unit) {
    if (!unit.type().isListed()) {
      return unit.type();
    }
    wanted.add(unit);
    return army == null ? unit.type() : army.wished(unit.type(), wanted.size() - 1);
  }

  /** Adds one unit. {@code own} fields win over all that is rolled for it. */
  private void recruit(
      UnitType type,
      Force.@Nullable Line line,
      Evaluator maker,
      String at,
      Map<String, Value> own,
      Set<String> changing) {
    Map<String, Value> kept = new LinkedHashMap<>(own);
    kept.keySet().removeAll(changing);
    Limit.UNITS.check(recruits.size() + 1, force.span(), "Use fewer, larger units.");
    Map<String, Value> first = new LinkedHashMap<>();
    first.put("label", Value.of(naming.label(line)));
    first.put("name", own.containsKey("name") ? own.get("name") : naming.name(type));
    NewEntry made =
        new NewEntry(new Value.Entry(first).with(type.entry(force, line).fields()), maker, at);
    made = made.with(arrivals.fields(line, recruits.size()));
    StepRoller steps = new StepRoller(roller, name.key());
    if (line != null && line.with() != null) {
      Value kit = roller.at(maker, at + "/with").value(line.with());
      made = made.with(Expect.entry(kit, line.with().span()).fields());
    }
    made = made.with(own);
    for (Map<Name, Step> each :
        List.of(
            line == null ? Map.<Name, Step>of() : line.each(),
            roller.units().stepsFor(type, force.each()))) {
      made = made.with(kept);
      made = made.with(steps.fields(each, made.inside(), at));
    }
    NewEntry finished = made.with(kept);
    for (Name track : type.tracks().keySet()) {
      Span span = line == null ? force.span() : line.span();
      Builtin.BOXES.apply(List.of(finished.entry().get(track.key())), () -> roller.dice(at), span);
    }
    roller.field(name.key(), type.key());
    recruits.add(new Recruit(type, line, finished));
    entries.add(budget.add(finished.entry(), force.span()));
  }

  /** Lines with a place of their own go down first, in order; then the rest, all together. */
  private List<Value> placed() {
    Map<Span, Group> groups = new LinkedHashMap<>();
    Function<Place, List<Integer>> under =
        place ->
            groups.computeIfAbsent(place.span(), span -> new Group(place, new ArrayList<>()))
                .members;
    List<Integer> rest = new ArrayList<>();
    List<Value> result = new ArrayList<>(entries);
    for (int i = 0; i < recruits.size(); i++) {
      Force.Line line = recruits.get(i).line;
      if (line != null && line.place() != null) {
        under.apply(line.place()).add(i);
      } else if (arrivals.isLate(line, i) && (force.place() == null || isOffTable(line))) {
        NewEntry made = recruits.get(i).made;
        arrivals.mark(line, i, FieldedUnit.of(made.entry()));
        result.set(i, (force.places().isEmpty() ? made : made.with(PlaceRoller.NOWHERE)).entry());
      } else {
        rest.add(i);
      }
    }
    if (force.place() != null) {
      under.apply(force.place()).addAll(rest);
    }
    List<Value> down = new ArrayList<>();
    for (Group group : groups.values()) {
      List<Value> before = List.copyOf(down);
      Map<String, Value> earlier = Map.of("earlier", Value.of(before));
      Stream<NewEntry> members = group.members.stream().map(i -> recruits.get(i).made);
      List<NewEntry> waiting = members.map(one -> one.by(one.evaluator().with(earlier))).toList();
      List<NewEntry> placed =
          new PlaceRoller(roller, name.key(), name.titleOr(force.title()), group.place, before)
              .place(waiting);
      for (int i = 0; i < placed.size(); i++) {
        result.set(group.members.get(i), placed.get(i).entry());
        down.add(placed.get(i).entry());
      }
    }
    return result;
  }

  /** A force that both arrives and has a place, as paratroops do, comes on in that place. */
  private boolean isOffTable(Force.@Nullable Line line) {
    Arrival arrival = force.arrival(line);
    return (line != null && line.arrives() != null) || (arrival != null && !arrival.at().isEmpty());
  }
}
