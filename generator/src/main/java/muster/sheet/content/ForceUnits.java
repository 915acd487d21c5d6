package muster.sheet.content;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.page.markup.Markup;
import muster.scenario.model.Force;
import muster.scenario.model.HandsOn;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.Unit;
import muster.scenario.model.ground.Arrival;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitType;
import muster.sheet.data.Grid;
import muster.sheet.data.Trooper;
import muster.sheet.plan.UnprintedValues;
import muster.source.Limit;

/** One force's units with their types, ready to be set out as a roster or a record. */
final class ForceUnits {

  /** A unit, and the type that it was made from. */
  record Member(FieldedUnit unit, UnitType type) {
    Value.Entry entry() {
      return unit.entry();
    }

    boolean has(Name field) {
      return entry().fields().containsKey(field.key());
    }

    Value get(Name field) {
      return entry().get(field.key());
    }

    /**
     * Whether a track is worth a roster's room. A single box, or a blank, belongs on the record.
     */
    boolean tells(Name track) {
      return get(track) instanceof Value.Num boxes
          && (boxes.amount().compareTo(Fraction.ONE) > 0 || !isTypical(track));
    }

    /** Whether its type leaves this figure for the players to copy from their rulebook. */
    boolean asks(Name field) {
      return Profiles.figure(type, field) instanceof Value.Blank
          && get(field) instanceof Value.Blank;
    }

    /** Whether it has just what every unit of its type has. */
    boolean isTypical(Name field) {
      Value usual = Profiles.figure(type, field);
      return usual == null ? !has(field) : usual.equals(get(field));
    }
  }

  final String title;
  final List<Member> members = new ArrayList<>();

  /** The characteristics of the types, then the fields that the force adds. */
  final List<Name> stats;

  /** The tracks of the types, then any added field that is tick boxes. */
  final List<Name> tracks;

  /** Whether a table of types has the blanks. Otherwise the first unit of each type has them. */
  boolean askedAbove;

  private final HolderView view;
  private final boolean arrivals;
  private final Map<Name, String> headings = new HashMap<>();
  private final Map<String, List<Markup>> cargo = new HashMap<>();

  ForceUnits(HolderView view, Name name) {
    Map.Entry<Name, Force> found = name.in(view.scenario.forces());
    Force force = found.getValue();
    this.view = view;
    this.askedAbove = view.plan.rosters(name, view.holder);
    this.title = view.title(found.getKey(), force.title());
    List<Value> units =
        Expect.items(view.value(loaded(view, name))).stream()
            .filter(unit -> !view.omits(unit))
            .toList();

    if (force.hasArrivals()) {
      headings.put(Name.of(Arrival.TURN), view.labels.get("arrives"));
      headings.put(Name.of(Arrival.PLACE), view.labels.get("enters"));
    }
    arrivals = force.hasArrivals();
    Stream.of("carrier", "left_behind")
        .forEach(field -> headings.put(Name.of(field), view.labels.get(field)));
    Map<Name, Step> steps = new LinkedHashMap<>(force.each());
    force.units().forEach(line -> steps.putAll(line.each()));
    steps.forEach((field, step) -> headings.put(field, view.title(field, step.title())));
    List<String> shown = UnprintedValues.fields(units, steps);
    Set<Name> allStats = new LinkedHashSet<>();
    Set<Name> allTracks = new LinkedHashSet<>();
    for (FieldedUnit unit : units.stream().map(FieldedUnit::of).toList()) {
      UnitType type = view.game.typeOf(unit, view.units);
      members.add(new Member(unit, type));
      allStats.addAll(type.profile().keySet());
      allTracks.addAll(type.tracks().keySet());
    }
    for (String key : shown) {
      Name field = Name.of(key);
      if (!Unit.FIELDS.contains(key)
          && !key.equals("number")
          && !(key.equals("makeup") && any(member -> member.type.hasParts()))
          && !allTracks.contains(field)
          && !isForAfterwards(field)
          && !isUnused(field)) {
        boolean boxes = any(unit -> unit.get(field) instanceof Value.Boxes);
        (boxes && !allStats.contains(field) ? allTracks : allStats).add(field);
      }
    }
    this.stats = allStats.stream().filter(field -> shown.contains(field.key())).toList();
    this.tracks = allTracks.stream().filter(field -> shown.contains(field.key())).toList();
    load(name);
  }

  /** A force that is loaded whole is listed with its carriers, if this holder knows them. */
  private static Name loaded(HolderView view, Name force) {
    return view.scenario.generate().entrySet().stream()
        .filter(
            step -> step.getValue().load() != null && step.getValue().load().isName(force.key()))
        .map(Map.Entry::getKey)
        .filter(plan -> view.game.members(plan).size() == view.game.members(force).size())
        .findFirst()
        .orElse(force);
  }

  /** Whether it is a field of Muster's own that is empty for every unit. */
  private boolean isUnused(Name field) {
    return (field.key().equals("left_behind")
            || (arrivals && Set.of(Arrival.TURN, Arrival.PLACE).contains(field.key())))
        && !any(unit -> !unit.get(field).equals(Value.BLANK));
  }

  /** A field that the onward slip asks for has nothing to say until it has been filled in. */
  private boolean isForAfterwards(Name field) {
    HandsOn handsOn = view.scenario.handsOn();
    return handsOn != null
        && handsOn.fields().contains(field)
        && !any(
            unit -> !unit.get(field).equals(Value.of(0)) && !unit.get(field).equals(Value.BLANK));
  }

  Stream<Name> fields() {
    return Stream.concat(stats.stream(), tracks.stream()).distinct();
  }

  boolean any(Predicate<Member> test) {
    return members.stream().anyMatch(test);
  }

  List<UnitType> types() {
    Map<String, UnitType> types = new LinkedHashMap<>();
    members.forEach(member -> types.putIfAbsent(member.type.key(), member.type));
    return List.copyOf(types.values());
  }

  String heading(Name field) {
    return headings.getOrDefault(field, field.title());
  }

  List<Grid.Column> columns(List<Name> fields) {
    GridBuilder<Member> grid = new GridBuilder<>(view, members);
    fields.forEach(field -> grid.fit(Markup.text(heading(field)), one -> stat(one, field).value()));
    return grid.columns;
  }

  /** The units without a group, then each group in the order that it first comes. */
  List<Member> inGroups() {
    List<String> groups =
        Stream.concat(Stream.of(""), members.stream().map(one -> one.unit.group()))
            .distinct()
            .toList();
    return members.stream()
        .sorted(Comparator.comparingInt(one -> groups.indexOf(one.unit.group())))
        .toList();
  }

  /** The units as {@link #inGroups}, each with these columns and tracks. */
  List<Trooper> troopers(List<Name> columns, List<Name> boxes, boolean kit) {
    Set<String> headed = new HashSet<>();
    List<Trooper> troopers = new ArrayList<>();
    for (Member member : inGroups()) {
      String group = member.unit.group();
      troopers.add(trooper(List.of(member), headed.add(group) ? group : "", columns, boxes, kit));
    }
    return troopers;
  }

  /** One line for a run of units that are alike. */
  Trooper trooper(
      List<Member> run, String group, List<Name> columns, List<Name> boxes, boolean kit) {
    Member member = run.get(0);
    String last = run.get(run.size() - 1).unit.label();
    Fraction points = member.unit.points();
    return new Trooper(
        member.unit.label() + (run.size() == 1 || last.isEmpty() ? "" : "–" + last),
        member.unit.name().equals(member.unit.type()) ? "" : member.unit.name(),
        member.unit.type(),
        group,
        run.size(),
        points == null ? "" : points.times(Fraction.of(run.size())).decimal(2),
        member.type.standIn(),
        columns.stream().map(field -> stat(member, field)).toList(),
        kit ? Profiles.kit(view, member.type, member.entry().get("equipment")) : Markup.NONE,
        boxes.stream().flatMap(field -> tracks(member, field).stream()).toList(),
        member.entry().get("capacity") instanceof Value.Num n
            ? n.amount().numerator().intValue()
            : 0,
        Markup.join("; ", cargo.getOrDefault(member.unit.label(), List.of())),
        view.symbol(member.entry()));
  }

  /** Whether a unit's line or card has this figure. A rulebook's figure is asked for only once. */
  boolean shows(Member member, Name field) {
    return member.has(field)
        && !(member.asks(field)
            && (askedAbove
                || members.stream()
                    .takeWhile(other -> !other.equals(member))
                    .anyMatch(other -> other.type.equals(member.type) && other.asks(field))));
  }

  private Trooper.Stat stat(Member member, Name field) {
    Value value = member.get(field);
    boolean early =
        arrivals
            && value instanceof Value.Blank
            && List.of(Arrival.TURN, Arrival.PLACE).contains(field.key());
    boolean none =
        early || !shows(member, field) || (tracks.contains(field) && value.equals(Value.of(0)));
    return new Trooper.Stat(
        heading(field), !none, none ? Markup.NONE : view.wording.figure(field, value));
  }

  private List<Trooper.Track> tracks(Member member, Name field) {
    Value value = member.get(field);
    int count = 0;
    int crossed = member.unit.lost(field);
    if (value instanceof Value.Boxes boxes) {
      count = boxes.count();
      crossed = boxes.crossed();
    } else if (!(value instanceof Value.Blank)) {
      count = Expect.count(value, Limit.BOXES, field.span());
    }
    if (field.equals(UnitType.MODELS) && member.type.makeup().models() > 0) {
      return Armoury.boxes(member.type.makeup(), crossed);
    }
    boolean writtenIn = value instanceof Value.Blank && member.type.tracks().containsKey(field);
    return List.of(new Trooper.Track(heading(field), count > 0 || writtenIn, count, crossed, 0));
  }

  /** Finds the lots that this holder knows to be aboard. */
  private void load(Name force) {
    Definition carriers = new Definition(Meaning.VALUE, force.key());
    for (Map.Entry<Name, Step> step : view.scenario.generate().entrySet()) {
      Expr onto = step.getValue().onto();
      if (onto != null && view.names.reach(view.names.named(onto)).contains(carriers)) {
        view.game.members(step.getKey()).forEach(this::stow);
      }
    }
  }

  private void stow(Value lot) {
    if (lot instanceof Value.Entry entry && !entry.text("carrier").isEmpty()) {
      String what =
          Stream.of("name", "title", "type")
              .filter(field -> !entry.text(field).isEmpty())
              .findFirst()
              .orElse("kind");
      cargo
          .computeIfAbsent(entry.text("carrier"), label -> new ArrayList<>())
          .add(view.labelled(entry, what));
    }
  }

  /** With all that it has, for a card of its own. */
  Optional<Trooper> whole(Value entry) {
    return members.stream()
        .filter(unit -> unit.entry().equals(entry))
        .findFirst()
        .map(unit -> trooper(List.of(unit), "", stats, tracks, true));
  }
}
