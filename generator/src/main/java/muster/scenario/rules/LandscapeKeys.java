package muster.scenario.rules;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.ground.Country;
import muster.scenario.model.ground.Demand;
import muster.scenario.model.ground.Mission;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.ground.Style;
import muster.scenario.resolve.Resolution;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Report;

/** A landscape has countries to be in, and what is demanded of it is something that can be laid. */
final class LandscapeKeys implements Check {
  private static final String LAYABLE =
      "A landscape can have rivers, streams, gullies, sea, roads, tracks, hills, wild or worked ground, settlements and landmarks.";

  @Override
  public void inspect(Resolution names, Report report) {
    Scenario scenario = names.scenario();
    RolledGround landscape = scenario.landscape();
    names.readable(scenario.countries()).values().forEach(country -> country(country, report));
    for (Mission mission : names.readable(scenario.missions()).values()) {
      KeyRules keys = new KeyRules(mission.span(), report);
      keys.require(
          landscape != null || !names.isReadable("map"),
          "a mission needs a landscape",
          "Add landscape to the map, or import a scenario that has one.");
      features(mission.features(), scenario, report);
      for (Name value : mission.values().keySet()) {
        if (!scenario.generate().containsKey(value) && names.isReadable(value.key())) {
          report.error(
              value.span(),
              "there is no value called " + value.typed() + " for this to take the place of",
              NearMiss.hint(value.span(), value.key(), Name.keys(scenario.generate().keySet())));
        }
      }
    }
    if (landscape != null) {
      new KeyRules(landscape.span(), report)
          .require(
              !scenario.countries().isEmpty(),
              "there is no country for this landscape to be in",
              "Add imports: parts/countries.yaml, or write your own under countries.");
      features(landscape.features(), scenario, report);
    }
  }

  private static void country(Country country, Report report) {
    new KeyRules(country.span(), report)
        .require(
            country.names().stream().noneMatch(List::isEmpty),
            "one of these lists of syllables is empty",
            "Fill it, or take it out.");
    for (Country.Landform form : country.terrain()) {
      KeyRules keys = new KeyRules(form.span(), report);
      keys.require(
          form.style().canBeRolled(), "a " + form.style().word() + " can't be rolled", LAYABLE);
      keys.require(
          country.find(form.style()).orElseThrow().span().equals(form.span()),
          "this country already has " + form.style().word(),
          "Keep one, and raise its count.");
      keys.require(
          form.size().size() <= 2,
          "a size has one or two distances",
          "Write it as in [12\", 8\"].");
      keys.require(
          form.border().stream()
              .allMatch(one -> one == Style.NONE || one.kind == Style.Kind.BARRIER),
          "this can't be a border",
          "Choose from: hedge, wall, fence, trench, wire, stakes, none.");
    }
  }

  private static void features(Map<Name, Demand> features, Scenario scenario, Report report) {
    List<String> above = new ArrayList<>();
    features.forEach(
        (name, demand) -> {
          if (RolledGround.FIELDS.contains(name.key())) {
            report.error(
                name.span(),
                "every landscape has a field called " + name,
                "Give this feature another name.");
          }
          if (demand.on() != null && !above.contains(demand.on().key())) {
            report.error(
                demand.on().span(),
                "there is no feature called " + demand.on().typed() + " above this one",
                NearMiss.hint(demand.on().span(), demand.on().key(), above));
          }
          demand(demand, scenario, new KeyRules(demand.span(), report));
          above.add(name.key());
        });
    List<Demand> waters =
        features.values().stream()
            .filter(one -> one.style().stream().anyMatch(Style::isWatercourse))
            .toList();
    waters.stream()
        .skip(1)
        .forEach(
            second ->
                report.error(
                    second.span(),
                    "a landscape has only one river, stream or gully",
                    "Take this one out."));
  }

  private static void demand(Demand demand, Scenario scenario, KeyRules keys) {
    Set<Style> markings =
        EnumSet.of(Style.OUTLINE, Style.HATCHED, Style.ENTRY, Style.EXIT, Style.OBJECTIVE);
    List<Style> styles = demand.style();
    boolean marking = styles.size() == 1 && markings.contains(styles.get(0));
    keys.require(
        marking
            || (!styles.isEmpty()
                && styles.stream().allMatch(one -> one.canBeRolled() && one != Style.SEA)),
        "this isn't something that can be demanded",
        "Give terrain, such as hill, village, road or river, or one of outline, hatched, entry, exit and objective.");
    keys.require(
        styles.stream()
                .map(one -> List.of(one.isWatercourse(), one.kind == Style.Kind.WAY))
                .distinct()
                .count()
            <= 1,
        "these styles are too unlike to stand in for one another",
        "Keep to water, to roads and tracks, or to areas.");
    keys.require(
        Stream.of(demand.x(), demand.y()).allMatch(shares -> shares.size() <= 2)
            && Set.of(0, 2).contains(demand.size().size()),
        "x, y and size each take two shares of the table",
        "Write them as in [20%, 40%].");
    keys.require(
        demand.crossings() == null || styles.stream().anyMatch(Style::isWatercourse),
        "only water has crossings",
        "Add style: river, or take this out.");
    keys.require(
        demand.turn() == null || styles.equals(List.of(Style.ENTRY)),
        "only an entry has a turn",
        "Add style: entry, or take this out.");
    keys.require(
        demand.on() == null || marking,
        "terrain can't be put on another feature",
        "Give it x and y.");
    keys.require(
        demand.side() == null || marking,
        "terrain has no side",
        "Add a zone with on, for those who start in it.");
    keys.require(
        demand.side() == null
            || !Demand.ROLES.contains(demand.side().key())
            || scenario.sides().size() >= 2,
        "an attacker and a defender need two sides",
        "Name them under sides.");
    keys.between(demand.count(), 1, 6, "count");
    keys.between(demand.crossings(), 1, 6, "crossings");
    keys.between(demand.turn(), 1, Limit.BOXES.most(), "turn");
  }
}
