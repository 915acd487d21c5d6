package muster.game.roll;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.game.ground.OwnTerrain;
import muster.game.ground.TableSize;
import muster.game.ground.built.BuiltGround;
import muster.game.ground.built.Crossings;
import muster.game.ground.placement.EdgePoints;
import muster.game.ground.placement.Layout;
import muster.game.ground.placement.TablePlaces;
import muster.game.landscape.Pairings;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Measure;
import muster.language.expr.Value;
import muster.language.geometry.Bounds;
import muster.language.geometry.CellGrid;
import muster.language.geometry.Curves;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.Name;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.ground.Style;
import muster.scenario.model.ground.Terrain;
import muster.scenario.model.ground.Zone;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.source.Diagnostic;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Measures out the table of one game, and keeps what has been put on it. */
final class BoardBuilder {

  private static final double LONGEST = Limit.TABLE_SIDE.most();

  private final GameRoller roller;
  private final Terrain map;
  private final ZoneLines lines;
  private final Map<String, Feature> zones = new HashMap<>();
  private final List<Feature> placed = new ArrayList<>();
  private final List<Board.EntryPoint> entryPoints = new ArrayList<>();
  private @Nullable TableSize size;
  private OwnTerrain ownTerrain;

  /** What was on the table of a saved game, whose order of drawing is kept. */
  private List<Feature> before = List.of();

  private Laid landscape = new Laid(List.of(), List.of(), Style.NONE);

  private record Laid(List<Feature> zones, List<Feature> built, Style ground) {}

  BoardBuilder(GameRoller roller, Terrain map) {
    this.roller = roller;
    this.map = map;
    this.lines = new ZoneLines(roller, this, map);
    this.ownTerrain = new OwnTerrain(roller.host.terrain());
  }

  /** Puts back the parts of a saved game's table that are staying. */
  void keep(Board saved, Set<String> staying) {
    before = saved.placed();
    if (staying.contains(Board.MAP)) {
      size = TableSize.of(saved);
    }
    if (map.landscape() != null && staying.contains(RolledGround.LANDSCAPE)) {
      lay(
          saved.zones().stream().filter(saved::isRolled).toList(),
          saved.built().stream().filter(saved::isRolled).toList(),
          saved.ground());
    }
    saved.zones().stream()
        .filter(zone -> staying.contains(zone.source()))
        .forEach(zone -> zones.put(zone.source(), zone));
    before.stream().filter(thing -> staying.contains(thing.source())).forEach(placed::add);
    placed.forEach(thing -> ownTerrain.remove(thing, saved.measure()));
    entryPoints.addAll(staying.contains(Board.ENTRY_POINTS) ? saved.entryPoints() : List.of());
  }

  /** The value of {@code map}, {@code entry_points} or a zone. */
  Value part(String key, Evaluator evaluator) {
    if (key.equals(Board.MAP)) {
      return whole(evaluator);
    }
    Zone zone = map.zones().get(Name.of(key));
    if (zone == null) {
      return entryPoints(Objects.requireNonNull(map.entryPoints()), evaluator);
    }
    if (!evaluator.holds(zone.when())) {
      return Value.BLANK;
    }
    ZoneShape measured = new ZoneShape(this, key, zone, evaluator);
    Shape whole = measured.outline();
    Shape shape = measured.onTable(whole);
    String title = Name.of(key).in(map.zones()).getKey().titleOr(zone.title());
    Style usual = shape instanceof Shape.Line ? Style.LINE : Style.OUTLINE;
    zones.put(
        key,
        new Feature(
            key,
            "",
            title,
            title,
            "",
            zone.side() == null ? "" : zone.side().key(),
            roller.names.audience(key),
            zone.style() == null ? usual : zone.style(),
            shape,
            whole.centre(),
            measured.size(whole),
            measured.facing(),
            null,
            Objects.requireNonNullElse(zone.level(), 0),
            0,
            zone.note() == null ? Value.BLANK : evaluator.value(zone.note())));
    return new Value.Entry(Map.of("name", Value.of(title))).with(position(shape.centre(), shape));
  }

  private Value whole(Evaluator evaluator) {
    Value.Distance width = Expect.distance(evaluator.value(map.width()), map.width().span());
    Value.Distance depth = Expect.distance(evaluator.value(map.depth()), map.depth().span());
    TableSize made = TableSize.of(map, width, depth, evaluator);
    size = made;
    Measure measure = made.measure();
    Value wide =
        made.cells() == null ? new Value.Distance(width.in(measure), measure) : floor(made.width());
    Value deep =
        made.cells() == null ? new Value.Distance(depth.in(measure), measure) : floor(made.depth());
    Bounds whole = places().table();
    return Value.Entry.of(List.of("width", "depth"), List.of(wide, deep))
        .with(position(whole.centre(), whole.shape()));
  }

  /** Rounded down, so that a zone of the table's width lies on it. */
  private Value floor(double length) {
    return distance(Math.floor(length * 1000) / 1000);
  }

  private Value entryPoints(Terrain.EntryPoints given, Evaluator evaluator) {
    EdgePoints edges = new EdgePoints(width(), depth());
    int count = Expect.count(evaluator.value(given.count()), Limit.BOXES, given.count().span());
    Expr edge = given.edge();
    Edge only = edge == null ? null : TablePlaces.edge(evaluator.value(edge), edge.span());
    entryPoints.addAll(edges.lay(count, only, Objects.requireNonNullElse(given.label(), "")));
    List<Value> values = new ArrayList<>();
    for (Board.EntryPoint point : entryPoints) {
      Map<String, Value> fields = new LinkedHashMap<>();
      fields.put("label", Value.of(point.label()));
      fields.put("number", Value.of(values.size() + 1));
      fields.put("edge", Value.of(point.edge().word()));
      fields.put("offset", distance(point.offset()));
      fields.putAll(position(point.at(), new Shape.Spot(point.at())));
      values.add(new Value.Entry(fields));
    }
    return Value.of(values);
  }

  Board board() {
    List<String> names = Board.names(map);
    Map<String, Value> values = new LinkedHashMap<>();
    names.forEach(name -> values.put(name, roller.value(name)));
    Map<String, Integer> order = new HashMap<>();
    before.forEach(thing -> order.putIfAbsent(thing.source(), order.size()));
    placed.sort(Comparator.comparingInt(thing -> order.getOrDefault(thing.source(), order.size())));
    List<Feature> all =
        new ArrayList<>(names.stream().map(zones::get).filter(Objects::nonNull).toList());
    int fixed = all.size();
    all.addAll(placed);
    all.subList(0, fixed).forEach(zone -> warnIfDry(zone, all));
    BuiltGround ground =
        new BuiltGround(
            places().table(),
            inch(),
            all,
            zone -> Optional.ofNullable(map.zones().get(Name.of(zone.source()))).map(Zone::border));
    return new Board(
        width(),
        depth(),
        size().measure(),
        size().scale(),
        size().cells(),
        Objects.requireNonNullElse(map.ground(), landscape.ground),
        size().north(),
        Stream.concat(landscape.zones.stream(), ground.given().stream().limit(fixed)).toList(),
        ground.given().subList(fixed, all.size()),
        Stream.concat(landscape.built.stream(), ground.built().stream()).toList(),
        List.copyOf(entryPoints),
        values);
  }

  /** Puts down a rolled landscape, with all that is built on it. */
  void lay(List<Feature> features, List<Feature> built, Style ground) {
    landscape = new Laid(features, built, ground);
  }

  /** Those that a landscape is laid round. */
  List<Feature> zonesUnderLandscape() {
    List<String> used =
        roller.names.uses(new Definition(Meaning.VALUE, RolledGround.LANDSCAPE)).stream()
            .filter(one -> one.kind() == Meaning.VALUE)
            .map(Definition::name)
            .toList();
    used.forEach(roller::value);
    return used.stream().map(zones::get).filter(Objects::nonNull).toList();
  }

  Pairings pairings() {
    return new Pairings(
        roller.scenario, new OwnTerrain(roller.host.terrain()), places().table(), measure());
  }

  Measure measure() {
    return size().measure();
  }

  ZoneLines lines() {
    return lines;
  }

  boolean isCurved() {
    return roller.solvers.curves();
  }

  Curves curves() {
    return new Curves(places().table(), 0.7 * inch());
  }

  double inch() {
    return Board.inch(size().measure(), Math.max(width(), depth()));
  }

  void add(Feature feature) {
    placed.add(feature);
  }

  /** Gives the way to take back whatever is put on the table from now on. */
  Runnable undoing() {
    int down = placed.size();
    OwnTerrain box = ownTerrain.copy();

    return () -> {
      placed.subList(down, placed.size()).clear();
      ownTerrain = box;
    };
  }

  OwnTerrain ownTerrain() {
    return ownTerrain;
  }

  /** What everyone can see on the table so far, besides units. */
  List<Feature> scenery() {
    return placed.stream()
        .filter(thing -> thing.isPublic() && !thing.isUnit() && thing.style() != Style.NONE)
        .toList();
  }

  TablePlaces places() {
    return new TablePlaces(new Bounds(0, 0, width(), depth()));
  }

  @Nullable CellGrid cells() {
    return size().cells();
  }

  private TableSize size() {
    if (size == null) {
      roller.value(Board.MAP);
    }
    return Objects.requireNonNull(size);
  }

  Layout layout(Span span, boolean leavesOut) {
    return new Layout(places().table(), size().measure().mark(), span, leavesOut);
  }

  double width() {
    return size().width();
  }

  double depth() {
    return size().depth();
  }

  Map<String, Value> position(Point at, Shape shape) {
    Map<String, Value> fields = new LinkedHashMap<>();
    fields.put("x", distance(at.x()));
    fields.put("y", distance(at.y()));
    fields.put("shape", new Value.Ground(shape, size().measure()));
    CellGrid cells = cells();
    if (cells != null) {
      fields.put("cell", Value.of(cells.name(at)));
    }
    return fields;
  }

  /** A distance of 0 or more, in the table's unit. */
  double length(Expr expr, Evaluator evaluator) {
    return length(evaluator.value(expr), expr.span());
  }

  double length(Value value, Span span) {
    double length = Expect.distance(value, span).in(size().measure()).toDouble();
    if (length < 0 || length > LONGEST) {
      throw span.error(
          "this distance can't be " + shown(length),
          "Give from 0 to " + shown(LONGEST) + ". A larger table may be needed.");
    }
    return length;
  }

  /** A distance that must be more than nothing. */
  double extent(Expr expr, Evaluator evaluator) {
    double length = length(expr, evaluator);
    if (length < 0.01) {
      throw expr.error("this size can't be " + shown(length), "Give more than 0, or leave it out.");
    }
    return length;
  }

  Point point(List<Expr> at, Evaluator evaluator) {
    return new Point(length(at.get(0), evaluator), length(at.get(1), evaluator));
  }

  String shown(double length) {
    return distance(length).shown();
  }

  private Value distance(double length) {
    return Value.Distance.of(length, size().measure());
  }

  private void warnIfDry(Feature zone, List<Feature> all) {
    if (map.picture() == null && Crossings.isDry(zone, all)) {
      Span span = Name.of(zone.source()).in(map.zones()).getValue().span();
      roller.warnOf(
          zone.source(),
          Diagnostic.warning(
              "map",
              span,
              "this " + zone.style().word() + " is on dry land",
              "Move it to where the water is."));
    }
  }
}
