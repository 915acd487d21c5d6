package muster.scenario.resolve;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.scenario.model.Audience;
import muster.scenario.model.Datum;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Table;
import muster.scenario.model.ground.Terrain;
import muster.scenario.model.sheets.Lookups;
import muster.scenario.semantics.OptionValues;
import muster.scenario.semantics.TableMeaning;
import muster.source.Hint;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The names that a scenario defines, each traced once, when it is first needed. */
final class Definitions {
  static final String MAP = "map";
  static final String ENTRY_POINTS = "entry_points";

  final Resolution resolution;
  final Scenario scenario;
  final Report report;
  final Set<String> unreadable;
  final Tracer tracer;
  final ForceTracer forces;
  final StepTracer steps;
  final MapTracer places;

  /** Those whose place is being traced. */
  final Set<Definition> placing = new HashSet<>();

  /** The types of each traced table's given values, in order. */
  final Map<String, Map<String, Type>> given = new HashMap<>();

  /** Those whose own score is rolled, and not just worked out. */
  final Set<String> tablesWithDice = new HashSet<>();

  private final Map<Meaning, Set<String>> defined = new EnumMap<>(Meaning.class);
  private final Map<Definition, Type> types = new HashMap<>();
  private final Map<Definition, Integer> chains = new HashMap<>();
  private final Set<Definition> tracing = new HashSet<>();

  Definitions(Resolution resolution, Set<String> unreadable, Report report) {
    this.resolution = resolution;
    this.scenario = resolution.scenario();
    this.unreadable = unreadable;
    this.report = report;
    this.tracer = new Tracer(this, resolution, report, new TypeRules(report, resolution.amounts));
    this.forces = new ForceTracer(this, scenario, tracer);
    this.steps = new StepTracer(this, tracer);
    this.places = new MapTracer(this, scenario, tracer);
    Set<String> values = keys(scenario.forces());
    values.addAll(keys(scenario.generate()));
    values.addAll(keys(scenario.lookups()));
    values.addAll(Name.keys(scenario.landscapeValues()));
    Terrain map = scenario.map();
    if (map != null) {
      values.add(MAP);
      values.addAll(keys(map.zones()));
      if (map.entryPoints() != null) {
        values.add(ENTRY_POINTS);
      }
    }
    defined.put(Meaning.VALUE, values);
    defined.put(Meaning.OPTION, keys(scenario.options()));
    defined.put(Meaning.TABLE, keys(scenario.tables()));
    defined.put(Meaning.LIST, keys(scenario.lists()));
    defined.put(Meaning.NAMES, keys(scenario.names()));
    defined.put(Meaning.DIE, keys(scenario.dice()));
    defined.put(Meaning.OPTIONS, Set.of("options"));
    defined.put(Meaning.UNITS, Set.of("units"));
    defined.put(Meaning.WORD, resolution.words.keySet());
  }

  private static Set<String> keys(Map<Name, ?> named) {
    return new LinkedHashSet<>(Name.keys(named.keySet()));
  }

  void traceAll() {
    for (Meaning kind : List.of(Meaning.VALUE, Meaning.TABLE, Meaning.LIST, Meaning.UNITS)) {
      named(kind).forEach(name -> type(new Definition(kind, name), scenario.span()));
    }
  }

  Set<String> named(Meaning kind) {
    return defined.getOrDefault(kind, Set.of());
  }

  List<String> allNames() {
    return defined.values().stream().flatMap(Set::stream).toList();
  }

  /** What a name means. Inside a value's own definition, its name means whatever else bears it. */
  @Nullable Definition find(String name, @Nullable Definition owner) {
    Definition own = null;
    for (Map.Entry<Meaning, Set<String>> kind : defined.entrySet()) {
      if (kind.getValue().contains(name)) {
        Definition found = new Definition(kind.getKey(), name);
        if (found.kind() != Meaning.VALUE || !found.equals(owner)) {
          return found;
        }
        own = found;
      }
    }
    return own;
  }

  /** Reports a name that isn't among those known, unless it is one that couldn't be read. */
  boolean known(Name name, String what, Collection<String> known) {
    if (!known.contains(name.key()) && !unreadable.contains(name.key())) {
      Hint hint = NearMiss.hint(name.span(), name.key(), known);
      report.error(name.span(), "there is no " + what + " called " + name.typed(), hint);
    }
    return known.contains(name.key());
  }

  /** Reports each name that isn't among those defined. */
  void known(Collection<Name> names, String what, Map<Name, ?> defined) {
    names.forEach(name -> known(name, what, keys(defined)));
  }

  /** Notes a use of units by their names or tags, and gives those meant. */
  List<Name> units(Collection<Name> unitsOrTags) {
    Set<String> known = keys(scenario.units());
    scenario.units().values().forEach(unit -> known.addAll(Name.keys(unit.tags())));
    unitsOrTags.forEach(name -> known(name, "unit or tag", known));
    List<Name> meant =
        scenario.units().entrySet().stream()
            .filter(
                unit ->
                    unitsOrTags.contains(unit.getKey())
                        || !Collections.disjoint(unitsOrTags, unit.getValue().tags()))
            .map(Map.Entry::getKey)
            .toList();
    meant.forEach(unit -> resolution.mentioned.add(new Definition(Meaning.WORD, unit.key())));
    return meant;
  }

  void side(@Nullable Name side) {
    if (side != null) {
      known(side, "side", keys(scenario.sides()));
    }
  }

  /**
   * The audience that a {@code for} key names; the umpire if it is wrong, so that no more is
   * reported.
   */
  Audience audience(@Nullable Name name) {
    Set<String> known = keys(scenario.sides());
    known.addAll(List.of(Audience.EVERYONE.key(), Audience.UMPIRE.key()));
    return name == null || known(name, "side or audience", known)
        ? Audience.of(name)
        : Audience.UMPIRE;
  }

  void state(String value, @Nullable Name audience) {
    if (audience != null) {
      resolution.stated.put(value, audience(audience));
    }
  }

  Type type(Definition definition, Span usedAt) {
    Type type = types.get(definition);
    if (type != null) {
      return type;
    }
    checkChain(tracing.size(), usedAt);
    if (!tracing.add(definition)) {
      return definition.kind() == Meaning.TABLE ? Type.Plain.NOTHING : Type.Plain.UNKNOWN;
    }
    type = trace(definition);
    tracing.remove(definition);
    int chain = 1;
    for (Definition used : resolution.uses(definition)) {
      chain = Math.max(chain, 1 + chains.getOrDefault(used, 0));
    }
    chains.put(definition, chain);
    checkChain(chain, usedAt);
    type = unreadable.contains(definition.name()) ? Type.Plain.UNKNOWN : type;
    types.put(definition, type);
    return type;
  }

  /** Every later check walks these chains, so this ends the reading. */
  private static void checkChain(int length, Span span) {
    Limit.CHAIN.check(
        length, span, "To carry something from step to step, use repeat and previous.");
  }

  private Type trace(Definition definition) {
    Name name = Name.of(definition.name());
    Site site = Site.in(definition);
    return switch (definition.kind()) {
      case VALUE -> value(name, site);
      case OPTION ->
          Type.of(OptionValues.usual(Objects.requireNonNull(scenario.options().get(name))));
      case TABLE -> table(name, Objects.requireNonNull(scenario.tables().get(name)), site);
      case LIST -> datum(new Datum.Many(scenario.lists().getOrDefault(name, List.of())), site);
      case NAMES -> new Type.ListOf(Type.Plain.TEXT);
      case DIE -> Type.Plain.NUMBER;
      case OPTIONS -> Type.having(named(Meaning.OPTION));
      case UNITS -> forces.units(site.unrolled());
      case WORD, LOCAL, TAG -> Type.Plain.TEXT;
    };
  }

  private Type value(Name name, Site site) {
    Force force = scenario.forces().get(name);
    if (force != null) {
      state(name.key(), force.audience());
      return tracer.tested(name, force.rerollUntil(), forces.force(force, site), site);
    }
    Step step = scenario.generate().get(name);
    if (step != null) {
      state(name.key(), step.audience());
      Type type =
          steps
              .step(step, site)
              .or(new LandscapeTracer(this, scenario, tracer).versions(name, site));
      return tracer.tested(name, step.rerollUntil(), type, site);
    }
    if (scenario.landscapeValues().contains(name)) {
      return new LandscapeTracer(this, scenario, tracer)
          .part(name.key(), Objects.requireNonNull(scenario.landscape()), site);
    }
    Lookups lookups = scenario.lookups().get(name);
    if (lookups != null) {
      state(name.key(), lookups.audience());
      return new LookupTracer(this).numbers(name, lookups, site);
    }
    return places.part(name, Objects.requireNonNull(scenario.map()), site);
  }

  private Type table(Name name, Table table, Site outside) {
    Site site = tracer.given(table.given(), outside);
    given.put(name.key(), site.locals());
    tracer.trace(table.roll(), site);
    for (Table.Modifier modifier : table.modifiers()) {
      tracer.expect(Type.Plain.NUMBER, modifier.add(), site);
      tracer.expect(Type.Plain.TRUTH, modifier.when(), site);
    }
    // From here on, a table counts as rolling only if its rows do: a look-up skips its dice.
    if (resolution.rolling.remove(outside.owner()) || !table.weights().isEmpty()) {
      tablesWithDice.add(name.key());
    }
    Site inRows = site;
    boolean free =
        find(TableMeaning.SCORE, null) == null && !site.locals().containsKey(TableMeaning.SCORE);
    Stream<Expr> inSlots = table.slots().stream().flatMap(Expr::all);
    if (free && inSlots.anyMatch(part -> part.isName(TableMeaning.SCORE))) {
      resolution.readingScore.add(name.key());
      inRows = site.with(TableMeaning.SCORE, Type.Plain.UNKNOWN);
    }
    Type result = Type.Plain.NOTHING;
    for (Table.Row row : table.lines()) {
      result = result.or(datum(row.result(), inRows));
    }
    Site printed = outside.unrolled();
    tracer.prose(table.note(), printed);
    table.printed().values().forEach(words -> tracer.prose(words, printed));
    table.modifiers().forEach(modifier -> tracer.prose(modifier.text(), printed));
    Site inRow = printed.about(result);
    table.columns().values().forEach(prose -> tracer.prose(prose, inRow));
    return result;
  }

  Type datum(Datum datum, Site site) {
    if (datum instanceof Datum.Fields entry) {
      Map<String, Type> fields = new LinkedHashMap<>();
      entry.fields().forEach((name, field) -> fields.put(name.key(), datum(field, site)));
      return new Type.Fields(fields);
    }
    if (datum instanceof Datum.Many many) {
      Stream<Type> members = many.items().stream().map(item -> datum(item, site));
      return new Type.ListOf(members.reduce(Type.Plain.NOTHING, Type::or));
    }
    return tracer.prose(((Datum.One) datum).prose(), site);
  }
}
