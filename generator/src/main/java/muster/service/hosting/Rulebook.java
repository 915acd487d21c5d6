package muster.service.hosting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.game.HostCheck;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Unit;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.UnitFacts;
import muster.scenario.read.HostReader;
import muster.scenario.resolve.Resolution;
import muster.scenario.resolve.ScenarioScope;
import muster.scenario.semantics.OptionValues;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;
import muster.service.GameSetup;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The models that a host owns, and the prices and profiles that they take from their rulebook. */
public record Rulebook(GameSetup setup) {
  private static final Name POINTS = Name.of("points");
  private static final Name CAPACITY = Name.of("capacity");
  private static final UnitFacts NO_FACTS =
      new UnitFacts(null, Map.of(), Map.of(), null, Span.NOWHERE);

  /** A type of unit. */
  public record Entry(String label, boolean standIn, List<Figure> figures) {}

  /**
   * One figure of a unit.
   *
   * @param key names both the unit and the figure
   * @param printed what the scenario has; empty for a blank
   * @param own what the host has given in its place, if anything
   */
  public record Figure(String key, String label, String printed, String own, boolean whole) {}

  /** How many types of unit the host has given figures for. */
  public static int given(GameSetup setup) {
    return setup.host().units().size();
  }

  public List<Entry> entries() {
    Resolution names = setup.recipe().scenario().names();
    Map<String, Value> options = OptionValues.checked(setup.scenario(), setup.host().options());
    ScenarioScope scope = new ScenarioScope(names, options, HostFacts.NONE, ref -> Value.BLANK);
    return scope.units().list().stream().map(this::entry).toList();
  }

  private Entry entry(UnitType type) {
    Map<Name, UnitFacts> units = setup.host().units();
    UnitFacts own = units.getOrDefault(known(Name.of(type.key()), units), NO_FACTS);
    List<Figure> figures = new ArrayList<>();
    figures.add(figure(type, POINTS, type.points(), own.points(), true));
    Map<Name, Written> given = new LinkedHashMap<>();
    own.profile().forEach((name, typed) -> given.put(Unit.field(name), typed));
    own.tracks().forEach((name, typed) -> given.put(Unit.field(name), typed));
    type.profile()
        .forEach((name, value) -> figures.add(figure(type, name, value, given.get(name), false)));
    for (Name track : type.unit().tracks().keySet()) {
      Value printed = type.tracks().getOrDefault(track, Value.BLANK);
      figures.add(figure(type, track, printed, given.get(track), true));
    }
    if (type.unit().hold() != null) {
      figures.add(figure(type, CAPACITY, Value.of(type.capacity()), own.capacity(), true));
    }
    return new Entry(type.name(), type.standIn(), figures);
  }

  private static Figure figure(
      UnitType type, Name name, Value printed, @Nullable Written own, boolean whole) {
    String typed = own == null ? "" : own.text();
    return new Figure(type.key() + "." + name.key(), name.title(), printed.shown(), typed, whole);
  }

  /** With so many models of a unit on the shelf, or with no limit if nothing is typed. */
  public GameSetup own(String unit, String typed) {
    Map<Name, Written> owned = new LinkedHashMap<>(setup.host().owned());
    owned.remove(known(Name.of(unit), owned));
    if (!typed.isBlank()) {
      Written count = new Written(typed.strip(), Span.NOWHERE);
      UnitTypes.count(count, "models owned");
      owned.put(Name.of(unit), count);
    }
    return setup.hosted(setup.host().withShelf(setup.host().units(), owned));
  }

  /** With a {@link Figure} of the host's, or with the scenario's own if nothing is typed. */
  public GameSetup set(String key, String typed) {
    for (Map.Entry<Name, Unit> unit : setup.scenario().units().entrySet()) {
      Unit usual = unit.getValue();
      List<Name> fields = new ArrayList<>(List.of(POINTS, CAPACITY));
      fields.addAll(usual.profile().keySet());
      fields.addAll(usual.tracks().keySet());
      for (Name field : fields) {
        if (key.equals(unit.getKey().key() + "." + field.key())) {
          Written value = typed.isBlank() ? null : new Written(typed.strip(), Span.NOWHERE);
          if (value != null && !usual.profile().containsKey(field)) {
            UnitTypes.count(value, field.typed());
          }
          return set(known(unit.getKey(), setup.host().units()), field, value);
        }
      }
    }
    throw Span.NOWHERE.error(
        setup.title() + " has no figure called " + key, "Give your rulebook's figures again.");
  }

  private GameSetup set(Name unit, Name field, @Nullable Written value) {
    UnitFacts old = setup.host().units().getOrDefault(unit, NO_FACTS);
    Map<Name, Written> profile = new LinkedHashMap<>(old.profile());
    Map<Name, Written> tracks = new LinkedHashMap<>(old.tracks());
    Stream.of(profile, tracks)
        .forEach(all -> all.keySet().removeIf(name -> Unit.field(name).equals(field)));
    if (value != null && !field.equals(POINTS) && !field.equals(CAPACITY)) {
      // A figure that names one of the unit's tracks is read as that.
      profile.put(Name.of(field.typed()), value);
    }
    Written points = field.equals(POINTS) ? value : old.points();
    Written capacity = field.equals(CAPACITY) ? value : old.capacity();
    Map<Name, UnitFacts> units = new LinkedHashMap<>(setup.host().units());
    units.put(unit, new UnitFacts(points, profile, tracks, capacity, Span.NOWHERE));
    units.values().removeIf(NO_FACTS::equals);
    return setup.hosted(setup.host().withShelf(units, setup.host().owned()));
  }

  /** Without what a kept shelf says of units and terrain that aren't in this game. */
  public GameSetup passingOver(byte[] shelf) {
    HostFacts host = setup.host();
    HostFacts spare = spare(shelf);
    return setup.hosted(
        new HostFacts(
            host.options(),
            HostFacts.only(host.units(), name -> !spare.units().containsKey(name)),
            HostFacts.only(host.owned(), name -> !spare.owned().containsKey(name)),
            HostFacts.only(host.terrain(), name -> !spare.terrain().containsKey(name)),
            host.forces(),
            host.armies()));
  }

  private HostFacts spare(byte[] shelf) {
    return HostReader.read("shelf.yaml", shelf, new Report())
        .map(file -> HostCheck.shelf(file.facts(), setup.scenario(), false))
        .orElse(HostFacts.NONE);
  }

  /** Whether the key of a unit or a {@link Figure} is of a host's army that isn't in this game. */
  public boolean isAway(String key) {
    return Name.isOfArmy(key)
        && setup.scenario().units().keySet().stream()
            .noneMatch(unit -> (key + ".").startsWith(unit.key() + "."));
  }

  /**
   * The models, figures and terrain, as a host's file. It keeps what an old one has for other
   * games.
   */
  public String shelf(byte[] old) {
    HostFacts host = spare(old).and(setup.host());
    return HostReader.write(
        new HostFacts(Map.of(), host.units(), host.owned(), host.terrain(), Map.of(), Map.of()),
        Hosting.NONE);
  }

  /** A host's file may know a unit by its key or by its printed name. */
  private Name known(Name typed, Map<Name, ?> facts) {
    return setup.scenario().units().entrySet().stream()
        .map(unit -> List.of(unit.getKey(), Name.of(unit.getKey().titleOr(unit.getValue().name()))))
        .filter(names -> names.contains(typed))
        .flatMap(List::stream)
        .filter(facts::containsKey)
        .findFirst()
        .orElse(typed);
  }
}
