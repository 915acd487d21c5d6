package muster.scenario.resolve;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.ground.Country;
import muster.scenario.model.ground.Demand;
import muster.scenario.model.ground.Mission;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.ground.Zone;
import muster.scenario.resolve.Type.Plain;
import muster.source.Span;

/** Traces a rolled landscape, its mission and country, and the values that missions give. */
record LandscapeTracer(Definitions definitions, Scenario scenario, Tracer tracer) {
  /** One of {@link Scenario#landscapeValues}. */
  Type part(String key, RolledGround landscape, Site site) {
    tracer.rolls(site, landscape.span());
    Consumer<String> option = name -> use(Meaning.OPTION, name, site, landscape.span());
    if (!key.equals(RolledGround.LANDSCAPE)) {
      option.accept(key);
      option.accept(RolledGround.GROUND);
      use(Meaning.VALUE, Definitions.MAP, site, landscape.span());
      if (key.equals(RolledGround.GROUND)) {
        use(Meaning.VALUE, RolledGround.MISSION, site, landscape.span());
      }
      return Plain.TEXT;
    }
    option.accept("turns");
    use(Meaning.VALUE, RolledGround.GROUND, site, landscape.span());
    definitions.known(landscape.country(), "country", scenario.countries());
    tracer.trace(landscape.attacker(), site);
    tracer.expect(Plain.DISTANCE, landscape.move(), site);
    for (Country country : scenario.countries().values()) {
      for (Country.Landform form : country.terrain()) {
        tracer.expect(Plain.NUMBER, form.count(), site);
        tracer.expectAll(Plain.DISTANCE, form.size(), site);
      }
    }
    fixedZones(site);
    Map<String, Type> fields = new LinkedHashMap<>(Type.having(RolledGround.FIELDS).fields());
    Stream.concat(
            Stream.of(landscape.features()),
            scenario.missions().values().stream().map(Mission::features))
        .flatMap(features -> features.entrySet().stream())
        .forEach(feature -> fields.put(feature.getKey().key(), demand(feature.getValue(), site)));
    return new Type.Fields(fields);
  }

  private Type demand(Demand demand, Site site) {
    Stream.of(demand.x(), demand.y(), demand.size())
        .forEach(shares -> tracer.expectAll(Plain.NUMBER, shares, site));
    if (demand.side() != null && !Demand.ROLES.contains(demand.side().key())) {
      definitions.side(demand.side());
    }
    return Plain.UNKNOWN;
  }

  /** The landscape is laid round the zones that everyone sees, and that no die moves. */
  private void fixedZones(Site site) {
    for (Map.Entry<Name, Zone> zone : Objects.requireNonNull(scenario.map()).zones().entrySet()) {
      Definition own = new Definition(Meaning.VALUE, zone.getKey().key());
      definitions.type(own, zone.getValue().span());
      if (zone.getValue().audience() == null
          && !definitions.resolution.rolls(own)
          && definitions.resolution.uses(own).stream()
              .allMatch(
                  used -> used.kind() != Meaning.VALUE || used.name().equals(Definitions.MAP))) {
        tracer.use(own, site, zone.getValue().span());
      }
    }
  }

  private void use(Meaning kind, String name, Site site, Span span) {
    if (definitions.named(kind).contains(name)) {
      tracer.use(new Definition(kind, name), site, span);
    }
  }

  /** What the missions put in the place of a value. */
  Type versions(Name value, Site site) {
    Type type = Plain.NOTHING;
    for (Mission mission : scenario.missions().values()) {
      Datum own = mission.values().get(value);
      if (own != null) {
        use(Meaning.VALUE, RolledGround.MISSION, site, mission.span());
        if (mission.namesFeature(own)) {
          use(Meaning.VALUE, RolledGround.LANDSCAPE, site, mission.span());
        }
        Type features = Type.having(Name.keys(mission.features().keySet()));
        type = type.or(definitions.datum(own, site.with(features.fields())));
      }
    }
    return type;
  }
}
