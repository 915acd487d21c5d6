package muster.scenario.semantics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Literals;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Unit;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Pick;
import muster.scenario.model.host.UnitFacts;
import muster.source.Hint;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.SourceFile;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's units for one set of options and one host's facts, each worked out when first
 * needed.
 */
public final class UnitTypes {
  private final Scenario scenario;
  private final HostFacts host;
  private final Evaluator evaluator;

  /** The files that a host's armies came from. */
  private final List<SourceFile> armyFiles;

  private final Map<Name, UnitType> made = new HashMap<>();

  public UnitTypes(Scenario scenario, HostFacts host, Evaluator evaluator) {
    this.scenario = scenario;
    this.host = host;
    this.evaluator = evaluator;
    this.armyFiles =
        scenario.units().entrySet().stream()
            .filter(unit -> Name.isOfArmy(unit.getKey().key()))
            .map(unit -> unit.getValue().span().file())
            .distinct()
            .toList();
  }

  /** Every unit, in the scenario's order. */
  public List<UnitType> list() {
    return scenario.units().keySet().stream().map(this::named).toList();
  }

  /** The units that have any of these names or tags, in the scenario's order. */
  public List<UnitType> matching(Collection<Name> unitsOrTags) {
    Set<Name> wanted = new HashSet<>(unitsOrTags);
    return scenario.units().entrySet().stream()
        .filter(
            unit ->
                wanted.contains(unit.getKey())
                    || !Collections.disjoint(wanted, unit.getValue().tags()))
        .map(unit -> named(unit.getKey()))
        .toList();
  }

  /** A unit by its key or its printed name. */
  public UnitType named(Name typed) {
    Name key = made.containsKey(typed) ? typed : key(typed);
    UnitType type = made.get(key);
    if (type == null) {
      type = make(key, Objects.requireNonNull(scenario.units().get(key)), null);
      made.put(key, type);
    }
    return type;
  }

  /** The unit that a force's line gives: by its name, or as an entry that has a {@code unit}. */
  public UnitType given(Value unit, Span span) {
    Name typed = Name.of(FieldedUnit.in(unit).map(FieldedUnit::key).orElseGet(unit::shown), span);
    return named(armyFiles.isEmpty() ? typed : ofSameArmy(typed).orElse(typed));
  }

  /** Of a force's steps, those for a unit. What a host's army brought is only for its own units. */
  public Map<Name, Step> stepsFor(UnitType type, Map<Name, Step> each) {
    if (armyFiles.isEmpty() || Name.isOfArmy(type.key())) {
      return each;
    }
    Map<Name, Step> own = new LinkedHashMap<>(each);
    own.keySet().removeIf(step -> armyFiles.contains(step.span().file()));
    return own;
  }

  /** A word in an army's own file, such as a table's result, means that army's unit. */
  private Optional<Name> ofSameArmy(Name typed) {
    return scenario.units().entrySet().stream()
        .filter(unit -> unit.getValue().span().file().equals(typed.span().file()))
        .filter(
            unit ->
                typed.besides(unit.getKey().key()).equals(unit.getKey())
                    || typed.equals(Name.of(unit.getKey().titleOr(unit.getValue().name()))))
        .map(Map.Entry::getKey)
        .min(Comparator.comparing(key -> !typed.besides(key.key()).equals(key)))
        .filter(key -> !Name.isOfArmy(typed.key()));
  }

  /** The type of a unit in a game, with its make-up there. */
  public UnitType of(FieldedUnit unit) {
    return named(Name.of(unit.key())).as(unit.entry());
  }

  /** As a line of a force has it: with its own name's figures, its models and its upgrades. */
  public UnitType onLine(UnitType type, Force.Line line) {
    return MakeupLists.asked(
        called(type, line.name()), line.models(), line.upgrades(), line.span());
  }

  /** A unit's type, with any figures that the host has given under its own name. */
  public UnitType called(UnitType type, @Nullable String ownName) {
    UnitFacts own =
        ownName == null || !isOwnName(Name.of(ownName)) ? null : host.units().get(Name.of(ownName));
    return own == null ? type : make(key(Name.of(type.key())), type.unit(), own);
  }

  /**
   * Whether a line of a force, or of the host's list, gives this name, and no type of unit has it.
   */
  public boolean isOwnName(Name name) {
    return !host.units().isEmpty()
        && ownNames().anyMatch(own -> Name.of(own).equals(name))
        && scenario.unitCalled(name).isEmpty();
  }

  private Stream<String> ownNames() {
    Stream<Pick> picks = host.forces().values().stream().flatMap(List::stream);
    return Stream.concat(scenario.lines().map(Force.Line::name), picks.map(Pick::name))
        .filter(Objects::nonNull);
  }

  /** How many of a unit the host owns; null if they haven't said. */
  public @Nullable Integer owned(UnitType type) {
    Written owned = fact(host.owned(), Name.of(type.key()));
    // Any figure will do for what costs nothing, such as a commander.
    for (Name rest : type.points().equals(Value.of(0)) ? List.<Name>of() : HostFacts.THE_REST) {
      owned = owned == null ? host.owned().get(rest) : owned;
    }
    return owned == null ? null : count(owned, "models owned");
  }

  /** How many of a unit are in the host's own lists, if any are. */
  public Optional<Long> picked(UnitType type) {
    return host.forces().values().stream()
        .flatMap(List::stream)
        .filter(
            pick ->
                scenario
                    .unitCalled(pick.unit())
                    .filter(key -> key.key().equals(type.key()))
                    .isPresent())
        .map(pick -> pick.count() == null ? 1L : count(pick.count(), "count"))
        .reduce(Long::sum);
  }

  /** A count that a host typed. */
  public static int count(Written typed, String what) {
    Value value = Literals.parse(typed.text()).orElse(Value.BLANK);
    if (value instanceof Value.Num n && n.amount().isWhole() && n.amount().signum() >= 0) {
      return Expect.whole(value, typed.span());
    }
    throw typed.error(
        what + " can't be " + (typed.text().isBlank() ? "empty" : typed.text()),
        "Give a whole number, 0 or more.");
  }

  public Value.Entry all() {
    Map<String, Value> all = new LinkedHashMap<>();
    list().forEach(type -> all.put(type.key(), type.entry()));
    return new Value.Entry(all);
  }

  private Name key(Name typed) {
    return scenario.unitCalled(typed).orElseThrow(() -> unknown(typed));
  }

  private InputException unknown(Name typed) {
    List<String> known = new ArrayList<>();
    for (Map.Entry<Name, Unit> unit : scenario.units().entrySet()) {
      Name name = unit.getKey();
      String printed = name.titleOr(unit.getValue().name());
      known.addAll(
          Name.of(printed).equals(name) ? List.of(name.key()) : List.of(name.key(), printed));
    }
    NearMiss.closest(typed.typed(), ownNames().toList()).ifPresent(known::add);
    Hint hint = NearMiss.hint(typed.span(), typed.typed(), known);
    return typed.error(scenario.title() + " has no unit called " + typed.typed(), hint);
  }

  private <T> @Nullable T fact(Map<Name, T> facts, Name unit) {
    List<Name> given =
        facts.keySet().stream()
            .filter(
                name ->
                    !isOwnName(name)
                        && !HostFacts.THE_REST.contains(name)
                        && key(name).equals(unit))
            .toList();
    if (given.size() > 1) {
      String message = given.get(1).typed() + " is the same unit as " + given.get(0).typed();
      throw given.get(1).error(message, "Keep one of the two.");
    }
    return given.isEmpty() ? null : facts.get(given.get(0));
  }

  private UnitType make(Name key, Unit unit, @Nullable UnitFacts own) {
    Map<Name, Value> profile = new LinkedHashMap<>();
    unit.profile().forEach((name, prose) -> profile.put(name, evaluator.value(prose)));
    Map<Name, Value> tracks = new LinkedHashMap<>();
    unit.tracks().forEach((name, boxes) -> tracks.put(name, whole(boxes, Limit.BOXES)));
    if (unit.catalogue() != null) {
      // Its models are known once it is in an army.
      tracks.put(UnitType.MODELS, Value.of(1));
    }
    Makeup makeup = Makeup.usual(unit.whole(key));
    Value points = price(unit, makeup.models());
    long listPrice = points instanceof Value.Num ? Expect.whole(points, unit.span()) : 0;
    Value room = unit.hold() == null ? Value.of(0) : whole(unit.hold().capacity(), Limit.BOXES);
    int capacity = Expect.whole(room, unit.span());
    boolean standIn = unit.standIn();
    UnitFacts facts = fact(host.units(), key);
    facts = own == null ? facts : facts == null ? own : facts.and(own);
    if (facts != null) {
      if (facts.points() != null) {
        points = counted(facts.points(), "a price", Limit.POINTS);
        standIn = false;
      }
      if (facts.capacity() != null) {
        capacity = Expect.whole(counted(facts.capacity(), "a capacity", Limit.BOXES), facts.span());
      }
      BiConsumer<Name, Written> track =
          (name, typed) -> tracks.put(Unit.field(name), counted(typed, name.typed(), Limit.BOXES));
      facts.tracks().forEach(track);
      // A spreadsheet can't say which of its columns are tracks, so the unit's own tracks decide.
      for (Map.Entry<Name, Written> figure : facts.profile().entrySet()) {
        if (tracks.containsKey(Unit.field(figure.getKey()))) {
          track.accept(figure.getKey(), figure.getValue());
        } else {
          profile.put(Unit.field(figure.getKey()), plain(figure.getValue()));
        }
      }
    }
    List<Value> equipment = unit.equipment().stream().map(evaluator::value).toList();
    UnitType type =
        new UnitType(
            key.key(),
            key.titleOr(unit.name()),
            points,
            standIn,
            profile,
            equipment,
            tracks,
            listPrice,
            capacity,
            unit,
            makeup,
            null);
    return type.hasParts() ? type.with(makeup) : type;
  }

  /** The author's price for a unit as it comes, with so many models. */
  private Value price(Unit unit, int models) {
    Unit.Price price = unit.price();
    if (price.usual() != null) {
      return whole(price.usual(), Limit.POINTS);
    }
    if (price.bySize().isEmpty()) {
      return unit.catalogue() == null ? Value.BLANK : Value.of(unit.catalogue().points());
    }
    Integer listed = price.at(models).orElse(null);
    if (listed == null) {
      String message = "this unit comes with " + models + " models, and has no price for that many";
      throw unit.span().error(message, "Add one under points, as in " + models + ": 90.");
    }
    return Value.of(Expect.count(Value.of(listed), Limit.POINTS, unit.span()));
  }

  /** What a host typed, as a number or distance if it is one, else as plain text. */
  public static Value plain(Written typed) {
    return Literals.parse(typed.text()).orElse(Value.of(typed.text()));
  }

  private static Value counted(Written typed, String what, Limit limit) {
    return Value.of(Expect.count(Value.of(count(typed, what)), limit, typed.span()));
  }

  private Value whole(Expr expr, Limit limit) {
    Value value = evaluator.value(expr);
    return value instanceof Value.Blank ? value : Value.of(Expect.count(value, limit, expr.span()));
  }
}
