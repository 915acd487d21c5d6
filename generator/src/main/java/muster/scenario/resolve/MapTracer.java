package muster.scenario.resolve;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.ground.Arrival;
import muster.scenario.model.ground.Place;
import muster.scenario.model.ground.Style;
import muster.scenario.model.ground.Terrain;
import muster.scenario.model.ground.Zone;
import muster.scenario.read.Synonyms;
import muster.scenario.resolve.Type.Plain;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Traces the map, its zones, and placement on it. */
record MapTracer(Definitions definitions, Scenario scenario, Tracer tracer) {
  private static final Map<String, Type> POSITION =
      Map.of("x", Plain.DISTANCE, "y", Plain.DISTANCE, "shape", Plain.MIXED);

  private static final String ENEMY = "enemy";

  /** {@code map}, {@code entry_points} or a zone. */
  Type part(Name name, Terrain map, Site site) {
    Type placed = new Type.Fields(position());
    if (name.key().equals(Definitions.MAP)) {
      tracer.expectAll(Plain.DISTANCE, List.of(map.width(), map.depth()), site);
      tracer.expect(Plain.NUMBER, map.scale(), site);
      tracer.trace(map.north(), site);
      return placed.with(Map.of("width", Plain.DISTANCE)).with(Map.of("depth", Plain.DISTANCE));
    }
    needsMap(site, map.span());
    Zone zone = map.zones().get(name);
    if (zone != null) {
      zone(name, zone, site);
      return placed.with(Map.of("name", Plain.TEXT));
    }
    Terrain.EntryPoints points = Objects.requireNonNull(map.entryPoints());
    tracer.expect(Plain.NUMBER, points.count(), site);
    tracer.trace(points.edge(), site);
    return new Type.ListOf(
        placed.with(Type.having(List.of("number", "label", "edge", "offset")).fields()));
  }

  private void zone(Name name, Zone zone, Site site) {
    definitions.state(name.key(), zone.audience());
    tracer.expect(Plain.TRUTH, zone.when(), site);
    tracer.trace(zone.edge(), site);
    tracer.trace(zone.corner(), site);
    tracer.trace(zone.facing(), site);
    tracer.prose(zone.note(), site);
    tracer.expectAll(Plain.DISTANCE, zone.lengths().toList(), site);
  }

  /** The fields that an arrival adds. */
  Map<String, Type> arrival(@Nullable Arrival arrival, Site outside) {
    if (arrival == null) {
      return Map.of();
    }
    Site site = outside.with(Arrival.NUMBER, Plain.NUMBER);
    tracer.expect(Plain.NUMBER, arrival.turn(), site);
    if (!arrival.at().isEmpty()) {
      onTheMap(site, arrival.span(), () -> arrival.at().forEach(at -> tracer.trace(at, site)));
    }
    return Map.of(Arrival.TURN, Plain.NUMBER, Arrival.PLACE, Plain.TEXT);
  }

  /** Traces what is left out while the table's size is being worked out. */
  private void onTheMap(Site site, Span span, Runnable tracing) {
    Definition owner = site.owner();
    boolean outermost = owner != null && definitions.placing.add(owner);
    needsMap(site, span);
    tracing.run();
    if (outermost) {
      definitions.placing.remove(owner);
    }
  }

  /** The fields that placing adds. */
  Map<String, Type> place(@Nullable Place place, Site site) {
    if (place == null) {
      return Map.of();
    }
    onTheMap(site, place.span(), () -> placing(place, site));
    Map<String, Type> fields = position();
    fields.put("facing", Plain.NUMBER);
    place.fields().forEach(field -> fields.put(field, Plain.TEXT));
    place.measure().keySet().forEach(name -> fields.put(name.key(), Plain.DISTANCE));
    return fields;
  }

  private void placing(Place place, Site site) {
    if (place.at().size() != 2 || place.facing() == null) {
      tracer.rolls(site, place.span());
    }
    limits(place, site);
    purposes(place, site);
    style(place.style(), site);
    tracer.prose(place.note(), site);
    place.measure().values().forEach(to -> tracer.trace(to, site));
  }

  private Map<String, Type> position() {
    Map<String, Type> fields = new TreeMap<>(POSITION);
    Terrain map = scenario.map();
    if (map != null && map.width().all().anyMatch(part -> part.applies(Builtin.COUNTED))) {
      fields.put("cell", Plain.TEXT);
    }
    return fields;
  }

  private void limits(Place place, Site site) {
    place.inside().forEach(zone -> tracer.trace(zone, site));
    if (place.at().size() != 1) {
      tracer.expectAll(Plain.DISTANCE, place.at(), site);
    } else if (Set.of(Plain.DISTANCE, Plain.NUMBER)
        .contains(tracer.trace(place.at().get(0), site))) {
      definitions.report.error(
          place.span(), "at takes two distances", "Write them as in [6\", 18\"].");
    }
    tracer.expectAll(Plain.DISTANCE, place.size(), site);
    tracer.expect(Plain.DISTANCE, place.apart(), site);
    tracer.expect(Plain.TRUTH, place.spread(), site);
    for (Place.Away away : place.away()) {
      tracer.trace(away.from(), site);
      tracer.expect(Plain.DISTANCE, away.by(), site);
    }
    for (Place.Near near : place.near()) {
      tracer.trace(near.to(), site);
      tracer.trace(near.any(), site);
      tracer.expect(Plain.DISTANCE, near.within(), site);
    }
  }

  private void purposes(Place place, Site site) {
    facing(place.facing(), site);
    tracer.trace(place.together(), site);
    place.fairTo().forEach(side -> tracer.trace(side, site));
    if (place.arc() != null) {
      tracer.expect(Plain.NUMBER, place.arc().angle(), site);
      tracer.expect(Plain.DISTANCE, place.arc().range(), site);
      tracer.trace(place.arc().over(), site);
      tracer.expect(Plain.NUMBER, place.arc().share(), site);
    }
    if (place.cover() != null) {
      tracer.trace(place.cover().pieces(), site);
      tracer.expect(Plain.NUMBER, place.cover().holds(), site);
    }
    if (place.command() != null) {
      definitions.units(place.command().of());
      tracer.expect(Plain.DISTANCE, place.command().within(), site);
    }
    tracer.expect(
        Plain.NUMBER, place.formation() == null ? null : place.formation().abreast(), site);
  }

  /** The enemy is where other sides deploy. Their zones serve, so that both sides can face him. */
  private void facing(@Nullable Expr facing, Site site) {
    Definition owner = site.owner();
    boolean taken =
        Stream.of(Meaning.VALUE, Meaning.OPTION, Meaning.TABLE)
            .anyMatch(kind -> definitions.named(kind).contains(ENEMY));
    if (facing == null
        || !facing.isName(ENEMY)
        || owner == null
        || site.locals().containsKey(ENEMY)
        || taken) {
      tracer.trace(facing, site);
      return;
    }
    Force own = scenario.forces().get(Name.of(owner.name()));
    Name side = own == null ? null : own.side();
    Set<String> enemy = new LinkedHashSet<>();
    for (Map.Entry<Name, Force> other : scenario.forces().entrySet()) {
      Name theirs = other.getValue().side();
      if (side != null && theirs != null && !side.equals(theirs)) {
        enemy.addAll(whereabouts(other.getKey(), other.getValue()));
      }
    }
    if (enemy.isEmpty()) {
      definitions.report.error(
          facing.span(),
          "there is no enemy on the map for " + owner.name() + " to face",
          "It needs a side, and another side's force needs a place. Or face an edge or a zone by name.");
    }
    enemy.forEach(name -> tracer.use(new Definition(Meaning.VALUE, name), site, facing.span()));
    definitions.resolution.enemies.put(facing, List.copyOf(enemy));
  }

  private List<String> whereabouts(Name name, Force force) {
    Terrain map = scenario.map();
    List<String> zones = new ArrayList<>();
    for (Place place : force.places()) {
      place.inside().forEach(where -> where.refs().forEach(ref -> zones.add(ref.name())));
    }
    zones.removeIf(zone -> map == null || !map.zones().containsKey(Name.of(zone)));
    return zones.isEmpty() && !force.places().isEmpty() ? List.of(name.key()) : zones;
  }

  private void needsMap(Site site, Span span) {
    if (scenario.map() != null) {
      tracer.use(new Definition(Meaning.VALUE, Definitions.MAP), site, span);
    } else if (!definitions.unreadable.contains(Definitions.MAP)) {
      definitions.report.error(
          span,
          "there is no map to place this on",
          "Add one, as in map: {width: 6ft, depth: 4ft}.");
    }
  }

  /** A lone word that names nothing was meant for a style. */
  private void style(@Nullable Expr style, Site site) {
    if (style instanceof Expr.Ref word
        && !site.open()
        && !site.locals().containsKey(word.name())
        && !definitions.unreadable.contains(word.name())) {
      Definition found = definitions.find(word.name(), site.owner());
      if (found == null || found.kind() == Meaning.WORD) {
        definitions.report.addAll(
            Synonyms.notAChoice(word.span().text(), word.span(), Style.words()).diagnostics());
        return;
      }
    }
    tracer.trace(style, site);
  }
}
