package muster.game.roll;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.game.landscape.LandBrief;
import muster.game.landscape.Pairings;
import muster.game.landscape.RolledLandscape;
import muster.game.landscape.Wanted;
import muster.language.dice.Fraction;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.language.geometry.Bounds;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Country;
import muster.scenario.model.ground.Demand;
import muster.scenario.model.ground.Mission;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.ground.Style;
import muster.scenario.semantics.Labels;
import muster.source.NearMiss;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Measures out what a scenario asks of its landscape, has it laid, and makes a value of it. */
final class LandscapeRoller {
  private static final int MOST_PIECES = 40;

  private final GameRoller roller;
  private final BoardBuilder table;
  private final RolledGround given;
  private final Evaluator evaluator;
  private final String path;
  private final Labels labels;
  private final @Nullable Name mission;

  /** The attacker, and then the defender. */
  private final List<String> sides;

  /** Whether a mission's plan is turned end for end, and whether from side to side. */
  private final boolean turned;

  private final boolean mirrored;

  LandscapeRoller(GameRoller roller, RolledGround given) {
    this.roller = roller;
    this.given = given;
    table = roller.table();
    // Rerolling a mission or a country that the host has set still gives another layout.
    path =
        Stream.of(RolledGround.MISSION, RolledGround.GROUND, RolledGround.LANDSCAPE)
            .map(roller::path)
            .collect(Collectors.joining("/"));
    evaluator = roller.at(roller.evaluator, path);
    labels = Labels.of(roller.scenario.look());
    mission = roller.mission();
    List<String> all = new ArrayList<>(Name.keys(roller.scenario.sides().keySet()));
    all.addAll(List.of("", ""));
    Expr attacker = given.attacker();
    String first = attacker == null ? all.get(0) : Typing.key(evaluator.value(attacker).shown());
    if (attacker != null && (first.isEmpty() || !all.contains(first))) {
      throw attacker.error(
          "there is no side called " + first,
          NearMiss.hint(first, Name.keys(roller.scenario.sides().keySet())));
    }
    turned = !first.equals(all.get(0));
    sides = List.of(first, all.get(turned ? 0 : 1));
    mirrored = roller.dice(path + "/mirror").roll(2) == 1;
  }

  Value roll() {
    Map.Entry<Name, Country> country =
        Name.of(roller.value(RolledGround.GROUND).shown()).in(roller.scenario.countries());
    Country land = country.getValue();
    Mission plan = mission == null ? null : mission.in(roller.scenario.missions()).getValue();
    List<Wanted> wanted = new ArrayList<>();
    table
        .pairings()
        .demands(mission)
        .forEach(
            (name, demand) ->
                wanted.add(
                    wanted(name, demand, land, plan != null && plan.features().containsKey(name))));
    Expr move = given.move();
    LandBrief brief =
        new LandBrief(
            table.places().table(),
            table.measure(),
            table.inch(),
            roller.names.audience(RolledGround.LANDSCAPE),
            labels,
            land.names(),
            land.terrain().stream().map(this::kind).toList(),
            wanted,
            table.zonesUnderLandscape(),
            table.ownTerrain(),
            sides,
            given.attacker() == null || (plan != null && plan.even()),
            move == null ? 0 : table.extent(move, evaluator),
            roller.options.get("turns") instanceof Value.Num turns
                ? (int) turns.amount().toDouble()
                : 0);
    RolledLandscape rolled =
        RolledLandscape.of(
            brief,
            attempt -> roller.dice(path + "~" + attempt),
            plan == null ? given.span() : plan.span());
    table.lay(
        rolled.zones(), rolled.built(), Objects.requireNonNullElse(land.ground(), Style.GRASS));
    return value(country.getKey().titleOr(land.title()), brief, rolled);
  }

  private LandBrief.Kind kind(Country.Landform form) {
    Expr count = form.count();
    int many = count == null ? 1 : Math.max(0, Expect.whole(evaluator.value(count), count.span()));
    if (count != null && many > MOST_PIECES) {
      throw count.error(
          "a table has no room for " + many + " of these", "Give up to " + MOST_PIECES + ".");
    }
    return new LandBrief.Kind(
        form.style(),
        many,
        form.size().stream().map(length -> table.extent(length, evaluator)).toList(),
        form.border(),
        form.names());
  }

  private Wanted wanted(Name name, Demand demand, Country land, boolean ofMission) {
    List<Double> x = stretch(demand.x(), table.width(), ofMission && mirrored);
    List<Double> y = stretch(demand.y(), table.depth(), ofMission && turned);
    int role = demand.side() == null ? -1 : Demand.ROLES.indexOf(demand.side().key());
    String side = demand.side() == null ? "" : role < 0 ? demand.side().key() : sides.get(role);
    String title = Objects.requireNonNullElse(demand.title(), "");
    if (!side.isEmpty()) {

      String what =
          title.isEmpty() ? labels.get("landscape_" + demand.style().get(0).word()) : title;
      title = Name.of(side).in(roller.scenario.sideNames()).getValue() + " " + what;
    }
    return new Wanted(
        name.key(),
        Pairings.styles(demand, land),
        title,
        new Bounds(x.get(0), y.get(0), x.get(1), y.get(1)),
        demand.size().isEmpty()
            ? List.of()
            : List.of(
                share(demand.size().get(0)) * table.width(),
                share(demand.size().get(1)) * table.depth()),
        Objects.requireNonNullElse(demand.count(), 1),
        Pairings.runsAcross(demand),
        Objects.requireNonNullElse(demand.crossings(), 0),
        demand.objective(),
        side,
        Objects.requireNonNullElse(demand.turn(), 0),
        demand.on() == null ? "" : demand.on().key());
  }

  /** Its two ends, the lower first. One share gives both. */
  private List<Double> stretch(List<Expr> shares, double whole, boolean reversed) {
    Stream<Double> ends =
        shares.isEmpty()
            ? Stream.of(0.0, 1.0)
            : Stream.of(shares.get(0), shares.get(shares.size() - 1)).map(this::share);
    return ends.map(share -> whole * (reversed ? 1 - share : share)).sorted().toList();
  }

  private double share(Expr expr) {
    Value value = evaluator.value(expr);
    double share = Expect.number(value, expr.span()).toDouble();
    if (share < 0 || share > 1) {
      throw expr.error("a share of the table can't be " + value.shown(), "Give from 0% to 100%.");
    }
    return share;
  }

  private Value value(String country, LandBrief brief, RolledLandscape rolled) {
    List<Value> objectives = new ArrayList<>();
    rolled
        .objectives()
        .forEach(
            (marker, turns) ->
                objectives.add(
                    entry(marker)
                        .with(Map.of("number", Value.of(objectives.size() + 1)))
                        .with(
                            Map.of(
                                "turn",
                                Value.Entry.of(
                                    sides, turns.stream().<Value>map(Value::of).toList())))));
    Value pieces =
        Value.of(
            rolled.zones().stream()
                .filter(one -> one.style().isTerrain())
                .map(this::entry)
                .toList());
    Map<String, Value> demanded = new LinkedHashMap<>();
    for (Wanted wanted : brief.wanted()) {
      Map<String, Value> turn =
          Map.of("turn", wanted.turn() == 0 ? Value.BLANK : Value.of(wanted.turn()));
      List<Value.Entry> all =
          rolled.demanded().getOrDefault(wanted.key(), List.of()).stream()
              .map(one -> entry(one).with(turn))
              .toList();
      demanded.put(wanted.key(), all.size() == 1 ? all.get(0) : Value.of(all));
    }
    return Value.Entry.of(
            RolledGround.FIELDS,
            List.of(
                Value.of(country),
                Value.of(brief.even()),
                pieces,
                Value.of(objectives),
                Value.of(rolled.meeting()),
                Value.of(rolled.longest()),
                Value.of(Fraction.of(Math.round(rolled.strength() * 100), 100))))
        .with(demanded);
  }

  private Value.Entry entry(Feature one) {
    Point at = one.at();
    double east = at.x() / table.width() - 0.5;
    double north = at.y() / table.depth() - 0.5;
    Edge edge =
        Math.abs(east) > Math.abs(north)
            ? (east > 0 ? Edge.EAST : Edge.WEST)
            : north > 0 ? Edge.NORTH : Edge.SOUTH;
    return Value.Entry.of(
            List.of("name", "style", "edge"),
            List.of(Value.of(one.name()), Value.of(one.style().word()), Value.of(edge.word())))
        .with(table.position(at, one.shape()));
  }
}
