package muster.scenario.resolve;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.scenario.model.Buy;
import muster.scenario.model.Datum;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.RowKey;
import muster.scenario.model.Scenario;
import muster.scenario.model.Unit;
import muster.scenario.model.ground.Place;
import muster.scenario.resolve.Type.Plain;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Traces units and forces. */
record ForceTracer(Definitions definitions, Scenario scenario, Tracer tracer) {
  private static final Definition UNITS = new Definition(Meaning.UNITS, "units");

  /** The entry {@code units}. */
  Type units(Site site) {
    Map<String, Type> all = new LinkedHashMap<>();
    scenario.units().forEach((name, unit) -> all.put(name.key(), unit(name, unit, site)));
    Stream.concat(scenario.weapons().values().stream(), scenario.profiles().values().stream())
        .flatMap(Datum::allProse)
        .forEach(prose -> tracer.prose(prose, site));
    return new Type.Fields(all);
  }

  private Type unit(Name key, Unit unit, Site site) {
    PartTracer parts = new PartTracer(definitions, key, site);
    parts.trace(unit.whole(key));
    Expr usual = unit.price().usual();
    for (RowKey size : unit.price().bySize().keySet()) {
      if (size.scores() == null || !(usual == null || usual instanceof Expr.Literal)) {
        definitions.report.error(
            size.span(),
            "prices by size need numbers of models, and no sum beside them",
            "Write them as in points: {10: 90, 11-20: 200}.");
      }
    }
    tracer.expect(Plain.NUMBER, usual, site);
    tracer.expectAll(Plain.NUMBER, unit.tracks().values(), site);
    tracer.expect(Plain.NUMBER, unit.hold() == null ? null : unit.hold().capacity(), site);
    unit.equipment().forEach(item -> tracer.prose(item, site));
    parts.known(unit.special(), "special rule", scenario.specialRules());
    names(unit.names());
    Map<String, Type> fields = new LinkedHashMap<>();
    Unit.FIELDS.forEach(field -> fields.put(field, Plain.TEXT));
    fields.putAll(Map.of("points", Plain.NUMBER, "capacity", Plain.NUMBER));
    fields.put("tags", new Type.ListOf(Plain.TEXT));
    fields.put("equipment", new Type.ListOf(Plain.TEXT));
    fields.put("lost", Type.having(Name.keys(unit.tracks().keySet())));
    catalogue(unit.catalogue() == null ? null : unit.catalogue().name());
    if (!unit.models().isEmpty() || !unit.upgrades().isEmpty() || unit.catalogue() != null) {
      fields.putAll(Map.of("models", Plain.NUMBER, "makeup", new Type.ListOf(Plain.UNKNOWN)));
    }
    unit.profile().forEach((name, prose) -> fields.put(name.key(), tracer.prose(prose, site)));
    unit.tracks().keySet().forEach(name -> fields.put(name.key(), Plain.NUMBER));
    return new Type.Fields(fields);
  }

  Type force(Force force, Site site) {
    definitions.side(force.side());
    names(force.names());
    Site lines = site.with("earlier", new Type.ListOf(Plain.UNKNOWN));
    Map<String, Type> arriving = new HashMap<>(definitions.places.arrival(force.arrives(), site));
    force
        .units()
        .forEach(line -> arriving.putAll(definitions.places.arrival(line.arrives(), site)));
    Type entry = Plain.NOTHING;
    for (Force.Line line : force.units()) {
      entry = entry.or(line(line, force, lines, arriving));
    }
    Buy buy = force.buy();
    Site numbered = lines.with("number", Plain.NUMBER);
    if (buy != null) {
      entry = entry.or(finished(buy(buy, site).with(arriving), force, force.place(), numbered));
    }
    if (force.anyUnit()) {
      Type any = anyOf(definitions.units(scenario.units().keySet()), site, force.span());
      entry = entry.or(finished(any.with(arriving), force, force.place(), numbered));
    }
    if (buy != null || force.names() != null) {
      tracer.rolls(site, force.span());
    }
    return new Type.ListOf(entry);
  }

  private Type line(Force.Line line, Force force, Site outside, Map<String, Type> arriving) {
    tracer.expect(Plain.TRUTH, line.when(), outside);
    Site site = outside.with("number", Plain.NUMBER);
    site =
        line.forEach() == null ? site : site.about(tracer.trace(line.forEach(), outside).member());
    tracer.expect(Plain.NUMBER, line.count(), site);
    Type entry = unitOf(line.unit(), site).with(arriving);
    Type with = tracer.trace(line.with(), site);
    if (line.with() != null && with.isCertain() && !(with instanceof Type.Fields)) {
      definitions.report.error(
          line.with().span(),
          "this is " + with.inWords() + ", but with needs named fields",
          "Give the table's rows fields, as in 1: {weapon: Rifle}, or name it under each.");
    }
    entry = with == Plain.UNKNOWN ? with : entry.with(with.fields());
    entry = entry.with(definitions.steps.fields(line.each(), site.inside(entry)));
    return finished(entry, force, line.place() == null ? force.place() : line.place(), site);
  }

  /** The unit's own name wins here, so that a zone or table may share it. */
  private Type unitOf(Expr unit, Site site) {
    if (unit instanceof Expr.Ref ref && !site.locals().containsKey(ref.name())) {
      Optional<Name> known = scenario.unitCalled(Name.of(ref.name()));
      if (known.isPresent()) {
        definitions.resolution.meanings.put(ref, Meaning.WORD);
        return anyOf(definitions.units(List.of(known.get())), site, unit.span());
      }
      Definition other = definitions.find(ref.name(), site.owner());
      if (other == null || other.kind() == Meaning.WORD) {
        definitions.known(
            Name.of(ref.span().text(), ref.span()), "unit", Name.keys(scenario.units().keySet()));
        return Plain.UNKNOWN;
      }
    }
    tracer.trace(unit, site);
    return anyOf(scenario.units().keySet(), site, unit.span());
  }

  private Type finished(Type made, Force force, @Nullable Place place, Site site) {
    Type entry = made.with(definitions.steps.fields(force.each(), site.inside(made)));
    return entry.with(definitions.places.place(place, site.inside(entry)));
  }

  private Type buy(Buy buy, Site site) {
    tracer.expect(Plain.NUMBER, buy.budget(), site);
    tracer.expectAll(Plain.NUMBER, buy.weights().values(), site);
    definitions.units(buy.weights().keySet());
    for (Buy.Quota quota : buy.limits()) {
      definitions.units(quota.of());
      definitions.units(quota.per());
      tracer.expect(Plain.TRUTH, quota.when(), site);
      Stream.of(quota.min(), quota.max(), quota.exactly(), quota.minShare(), quota.maxShare())
          .forEach(amount -> tracer.expect(Plain.NUMBER, amount, site));
    }
    catalogue(buy.catalogue());
    Type offered = anyOf(definitions.units(scenario.onOffer(buy)), site, buy.span());
    tracer.expect(Plain.TRUTH, buy.where(), site.unrolled().about(offered));
    return offered;
  }

  Type anyOf(Collection<Name> units, Site site, Span span) {
    Map<String, Type> all = definitions.type(UNITS, span).fields();
    Type entry = Plain.NOTHING;
    for (Name unit : units) {
      boolean sound = definitions.resolution.isReadable(unit.key());
      entry = entry.or(sound ? all.getOrDefault(unit.key(), Plain.UNKNOWN) : Plain.UNKNOWN);
      if (Objects.requireNonNull(scenario.units().get(unit)).names() != null && site.hasDice()) {
        tracer.rolls(site, span);
      }
    }
    return units.isEmpty() ? Plain.UNKNOWN : entry;
  }

  private void names(@Nullable Name list) {
    if (list != null
        && definitions.known(list, "list under names", definitions.named(Meaning.NAMES))) {
      definitions.resolution.mentioned.add(new Definition(Meaning.NAMES, list.key()));
    }
  }

  private void catalogue(@Nullable Name name) {
    if (name != null) {
      definitions.known(name, "catalogue", Name.keys(scenario.catalogues().keySet()));
    }
  }
}
