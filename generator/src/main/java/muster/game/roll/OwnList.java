package muster.game.roll;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.game.HostCheck;
import muster.game.Solvers;
import muster.game.forces.CatalogueArmy;
import muster.game.forces.CatalogueOrder;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.Buy;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.Takes;
import muster.scenario.model.Unit;
import muster.scenario.model.Written;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.Pick;
import muster.scenario.resolve.Meaning;
import muster.scenario.semantics.MakeupLists;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Reads the list that a host gives in place of a rolled force. */
record OwnList(GameRoller roller, Name name, Force force) {
  /**
   * One unit of the list.
   *
   * @param line the force's own line for such a unit, whose kit and place it takes
   */
  record Chosen(
      UnitType type,
      Force.@Nullable Line line,
      Map<String, Value> fields,
      Pick pick,
      CatalogueOrder.Wanted wanted) {}

  Span span() {
    return name.in(roller.host.forces()).getKey().span();
  }

  List<Chosen> read(List<Pick> picks) {
    Report report = new Report();
    List<Chosen> chosen = new ArrayList<>();
    picks.forEach(pick -> report.attempt(() -> add(pick, chosen)));
    report.stopOnErrors();
    return chosen;
  }

  private void add(Pick pick, List<Chosen> chosen) {
    Map<Name, Integer> models = new LinkedHashMap<>();
    pick.models()
        .forEach((model, typed) -> models.put(model, UnitTypes.count(typed, model.typed())));
    UnitType usual = roller.units().called(named(pick.unit()), pick.name());
    UnitType type = MakeupLists.asked(usual, models, pick.upgrades(), pick.span());
    int count = pick.count() == null ? 1 : UnitTypes.count(pick.count(), "a count");
    Limit.UNITS.check(chosen.size() + (long) count, pick.span(), "List fewer units.");
    long before = chosen.stream().filter(other -> other.type.key().equals(type.key())).count();
    for (int i = 0; i < count; i++) {
      chosen.add(
          new Chosen(
              type,
              lineFor(type, pick, before + i),
              fields(type, pick),
              pick,
              new CatalogueOrder.Wanted(type, models, pick.upgrades(), pick.span())));
    }
  }

  /** Some units of a catalogue, whatever limits they break. */
  CatalogueArmy army(CatalogueOrder order, List<CatalogueOrder.Wanted> wanted) {
    Buy buy = force.buy();
    return new CatalogueArmy(
        name.key(), order, order.listed(wanted, buy == null ? -1 : buying(buy).budget()));
  }

  /** The same, but each unit must be legal, and so must a whole army that was {@code picked}. */
  CatalogueArmy army(CatalogueOrder order, List<CatalogueOrder.Wanted> wanted, boolean picked) {
    CatalogueArmy army = army(order, wanted);
    Span span = picked ? span() : force.span();
    List<Diagnostic> faults =
        army.faults(picked && isWholeArmy()).stream()
            .map(
                fault ->
                    Diagnostic.error(
                        span,
                        "this force breaks its catalogue's limit: " + fault,
                        "Change its units, or their models and upgrades."))
            .toList();
    if (!faults.isEmpty()
        && !span.isSaved()
        && (!picked || isHeldToLimits() || force.buy() == null)) {
      throw new InputException(faults);
    }
    return army;
  }

  boolean isWholeArmy() {
    return isHeldToLimits() && force.buy() != null && force.buy().catalogue() != null;
  }

  ForceBuying buying(Buy buy) {
    return new ForceBuying(
        roller, name, buy, roller.at(roller.evaluator, roller.path(name.key()) + "/budget"));
  }

  /** Of several units with one name, the one that this force can have. */
  private UnitType named(Name typed) {
    List<Name> alike = new ArrayList<>(roller.scenario.unitsCalled(typed));
    if (alike.size() > 1) {
      alike.retainAll(allowed().stream().map(type -> Name.of(type.key())).toList());
      HostCheck.one(typed, alike);
    }
    return roller.units().named(alike.isEmpty() ? typed : alike.get(0));
  }

  /** Whether a field says how much a unit has aboard: one that the force fills to its capacity. */
  private boolean isLoad(Name field) {
    Stream<Map<Name, Step>> steps =
        Stream.concat(Stream.of(force.each()), force.units().stream().map(Force.Line::each));
    return steps
        .flatMap(each -> Stream.ofNullable(each.get(field)))
        .anyMatch(step -> field.key().equals("cargo") || uses(step.value(), Name.of("capacity")));
  }

  /** The fields that a line gives. One that is left blank is no load, or else is as usual. */
  private Map<Name, Written> given(Pick pick) {
    Map<Name, Written> given = new LinkedHashMap<>(pick.with());
    given.replaceAll(
        (field, typed) ->
            typed.text().isEmpty() && isLoad(field) ? new Written("0", typed.span()) : typed);
    given.values().removeIf(typed -> typed.text().isEmpty());
    return given;
  }

  /** Refuses a field that the unit wouldn't have had, and more damage than it has boxes. */
  void checkFields(Chosen chosen, Value.Entry made) {
    Set<String> known = new LinkedHashSet<>(chosen.type.entry().fields().keySet());
    made.fields().keySet().stream()
        .filter(field -> !chosen.fields.containsKey(field))
        .forEach(known::add);
    known.addAll(List.of("group", "label"));
    known.addAll(Name.keys(force.each().keySet()));
    known.addAll(chosen.line == null ? List.of() : Name.keys(chosen.line.each().keySet()));
    known.removeAll(UnitType.FIXED);
    boolean rolledKit = chosen.line != null && chosen.line.with() != null;
    for (Name field : given(chosen.pick).keySet()) {
      if (!known.contains(field.key()) && (!rolledKit || Unit.FIELDS.contains(field.key()))) {
        throw field.error(
            chosen.type.name() + " has no field called " + field.typed() + " to set",
            NearMiss.hint(field.key(), known));
      }
    }
    for (Map.Entry<Name, Written> damage : chosen.pick.lost().entrySet()) {
      Name track = damage.getKey();
      Written typed = damage.getValue();
      int lost = UnitTypes.count(typed, track + " lost");
      Limit.BOXES.check(lost, typed.span(), "Give no more than the unit has.");
      if (made.get(track.key()) instanceof Value.Num boxes
          && lost > Expect.whole(boxes, typed.span())) {
        String has = chosen.type.name() + " has " + boxes.shown() + " " + track;
        throw typed.error(
            has + ", so it can't have lost " + lost,
            "Give " + boxes.shown() + " or less, or leave out a unit that was destroyed.");
      }
    }
  }

  private Map<String, Value> fields(UnitType type, Pick pick) {
    Map<String, Value> fields = new LinkedHashMap<>();
    for (Map.Entry<Name, Written> given : given(pick).entrySet()) {
      Name field = given.getKey();
      fields.put(
          field.key(),
          type.tracks().containsKey(field) || (isLoad(field) && !field.span().isSaved())
              ? Value.of(UnitTypes.count(given.getValue(), field.typed()))
              : UnitTypes.plain(given.getValue()));
    }
    if (pick.name() != null) {
      fields.put("name", Value.of(pick.name()));
    }
    Map<String, Value> lost = new LinkedHashMap<>();
    for (Map.Entry<Name, Written> damage : pick.lost().entrySet()) {
      Name track = damage.getKey();
      if (!type.tracks().containsKey(track)) {
        throw track.error(
            type.name() + " has no track called " + track.typed(),
            NearMiss.hint(track.key(), Name.keys(type.tracks().keySet())));
      }
      lost.put(track.key(), Value.of(UnitTypes.count(damage.getValue(), track + " lost")));
    }
    fields.put("lost", new Value.Entry(lost));
    return fields;
  }

  /** The nth line for such a unit, or the last, or else one that rolls its unit. */
  private Force.@Nullable Line lineFor(UnitType type, Pick pick, long nth) {
    Predicate<UnitType> same = other -> other.key().equals(type.key());
    List<Force.Line> lines =
        force.units().stream().filter(line -> fixedUnit(line).filter(same).isPresent()).toList();
    if (!lines.isEmpty()) {
      return lines.get((int) Math.min(nth, lines.size() - 1));
    }
    if (force.anyUnit() || onOffer().stream().anyMatch(same)) {
      return null;
    }
    Optional<Force.Line> rolling = rollingLine();
    if (rolling.isEmpty()) {
      String names = String.join(", ", allowed().stream().map(UnitType::name).distinct().toList());
      String hint =
          "Choose from: " + names + ". To let it have any unit, its author adds any_unit: yes.";
      throw pick.unit().error(name + " can't have a " + type.name(), hint);
    }
    return rolling.get();
  }

  private Optional<Force.Line> rollingLine() {
    return force.units().stream().filter(line -> fixedUnit(line).isEmpty()).findFirst();
  }

  /** The units that a list may have. */
  List<UnitType> allowed() {
    Stream<UnitType> fixed = force.units().stream().flatMap(line -> fixedUnit(line).stream());
    return force.anyUnit() || rollingLine().isPresent()
        ? roller.units().list()
        : Stream.concat(onOffer().stream(), fixed).distinct().toList();
  }

  /** Those that a player chooses among: not what the force has anyway and can't buy more of. */
  List<UnitType> pickable() {
    List<UnitType> given = new ArrayList<>();
    force.units().stream()
        .filter(this::keeps)
        .forEach(line -> fixedUnit(line).ifPresent(given::add));
    given.removeAll(onOffer());
    return allowed().stream().filter(type -> !given.contains(type)).toList();
  }

  /**
   * Whether a bought force has a free unit of its own, such as a commander, that the list leaves
   * out. One with a price is the player's to pick, since a stored list may have spent every point.
   * A game in format 1 is rolled again to be opened, and had only what was listed.
   */
  boolean keeps(Force.Line line) {
    Stream<Name> listed =
        roller.host.forces().getOrDefault(name, List.of()).stream()
            .flatMap(pick -> roller.scenario.unitsCalled(pick.unit()).stream());
    return isHeldToLimits()
        && roller.solvers.equals(Solvers.TODAYS)
        && fixedUnit(line)
            .filter(type -> type.price() == 0 && listed.noneMatch(Name.of(type.key())::equals))
            .isPresent();
  }

  private List<UnitType> onOffer() {
    return force.buy() == null ? List.of() : ForceBuying.onOffer(roller, force.buy());
  }

  /** Losses don't keep to a list's limits, so an earlier game's survivors aren't held to them. */
  boolean isHeldToLimits() {
    Takes takes = roller.scenario.takes();

    return force.buy() != null
        && !force.buy().replacements()
        && !isCarried()
        && (takes == null || !takes.forces().contains(name));
  }

  /** Whether it came from an earlier game's results. */
  boolean isCarried() {
    Hosting hosting = roller.recipe.hosting();
    return (hosting.campaign() != null && !hosting.story().isEmpty())
        || roller.host.forces().getOrDefault(name, List.of()).stream()
            .anyMatch(pick -> pick.served() > 0);
  }

  private Optional<UnitType> fixedUnit(Force.Line line) {
    return line.unit() instanceof Expr.Ref ref && roller.names.meaning(ref) == Meaning.WORD
        ? Optional.of(roller.units().named(Name.of(ref.name(), ref.span())))
        : Optional.empty();
  }

  /** The given fields that this game changes, as in {@code move: move - 1}. */
  Set<String> changed(Chosen chosen) {
    Map<Name, Step> steps = new HashMap<>(chosen.line == null ? Map.of() : chosen.line.each());
    steps.putAll(force.each());
    steps.keySet().retainAll(given(chosen.pick).keySet());
    steps.entrySet().removeIf(step -> !uses(step.getValue().value(), step.getKey()));
    return Set.copyOf(Name.keys(steps.keySet()));
  }

  private static boolean uses(@Nullable Expr expr, Name field) {
    return expr != null && expr.all().anyMatch(part -> part.isName(field.key()));
  }
}
