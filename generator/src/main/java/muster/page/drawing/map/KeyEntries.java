package muster.page.drawing.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.Emblem;
import muster.page.drawing.Paint;
import muster.page.drawing.SideStyle;
import muster.page.drawing.Sketch;
import muster.page.drawing.TextFont;
import muster.page.drawing.terrain.Scenery;
import muster.scenario.model.ground.Style;

/** What one map's key explains: only what is on that map, and each thing once. */
final class KeyEntries {
  /** A line of the key, and the way to draw its sample in a box that is twice as wide as deep. */
  record Entry(String title, TextFont type, BiConsumer<Sketch, Bounds> sample) {}

  final List<Entry> things = new ArrayList<>();

  /** Whose units are which colour, where the map has several armies' symbols. */
  final List<Entry> sides = new ArrayList<>();

  private final TableMap map;
  private final TableDrawing table;
  private final Swatches swatches;
  private final TextFont type;

  KeyEntries(TableMap map, TableDrawing table, Swatches swatches, TextFont type) {
    this.map = map;
    this.table = table;
    this.swatches = swatches;
    this.type = type;
    Map<Integer, MapFeature> armies = new TreeMap<>();
    table.features.stream()
        .filter(KeyEntries::hasMapSymbol)
        .forEach(unit -> armies.putIfAbsent(unit.side(), unit));
    if (armies.size() > 1) {
      armies.values().forEach(this::side);
      if (armies.values().stream().anyMatch(unit -> unit.facing() != null)) {
        sides.add(
            new Entry(
                map.words().front(), type, (sketch, box) -> table.symbols.front(sketch, box)));
      }
    }
    Set<Style> explained = EnumSet.noneOf(Style.class);
    table.features.stream()
        .filter(one -> !one.marker().title().isEmpty())
        .forEach(one -> explained.add(one.style()));
    Set<String> seen = new HashSet<>();
    Map<Emblem, Map<String, MapFeature>> types = new LinkedHashMap<>();
    for (MapFeature feature :
        table.features.stream().sorted(Comparator.comparing(one -> one.style().kind)).toList()) {
      String title =
          explained.contains(feature.style()) ? feature.marker().title() : unasked(feature);
      if (hasMapSymbol(feature) && armies.size() > 1) {
        types
            .computeIfAbsent(Objects.requireNonNull(feature.symbol()), any -> new LinkedHashMap<>())
            .putIfAbsent(title, feature);
      } else if (!title.isEmpty()
          && seen.add(
              (feature.is(Style.Kind.HILL) ? Style.HILL : feature.style())
                  + "/"
                  + (feature.style().isTerrain() || feature.is(Style.Kind.GATE)
                      ? ""
                      : feature.side())
                  + "/"
                  + title)) {
        things.add(new Entry(title, type, (sketch, box) -> sample(sketch, box, feature)));
      }
    }
    types.values().forEach(this::unitType);
    table.features.stream().filter(MapFeature::isArrival).findFirst().ifPresent(this::arrival);
    table.features.stream().filter(one -> one.sight() != null).findFirst().ifPresent(this::arc);
    if (!map.entryPoints().isEmpty()) {
      things.add(
          new Entry(
              map.words().entryPoint(),
              type,
              (sketch, box) ->
                  MapBorder.disc(
                      sketch, box.centre(), Math.min(5.3, box.depth() / 2 + 0.8), "#", type)));
    }
  }

  private static boolean hasMapSymbol(MapFeature one) {
    return one.style() == Style.UNIT
        && one.side() >= 0
        && one.symbol() != null
        && (one.symbol().isFrame()
            || (one.symbol().isIcon() && one.shape() instanceof Shape.Polygon));
  }

  /** A full-size map explains what has a name of its own, unless the name says what it is. */
  private String unasked(MapFeature feature) {
    String word =
        map.words().styles().apply(feature.is(Style.Kind.HILL) ? Style.HILL : feature.style());
    boolean obvious =
        !feature.is(Style.Kind.WAY)
            && feature
                .marker()
                .label()
                .toLowerCase(Locale.ROOT)
                .contains(word.toLowerCase(Locale.ROOT));
    boolean marking = !feature.style().isTerrain() && !feature.is(Style.Kind.GATE);
    boolean plain =
        obvious
            || marking
            || feature.isSymbol()
            || (feature.is(Style.Kind.WATER) && !(feature.shape() instanceof Shape.Line))
            || feature.is(Style.Kind.LAND);
    return plain || table.arrivals.markings().compact() ? "" : word;
  }

  private void sample(Sketch sketch, Bounds box, MapFeature feature) {
    MapFeature small = feature.sample(box);
    Markings markings = new Markings(box, true);
    if (feature.isSymbol()) {
      table.symbols.draw(sketch, small);
    } else if (feature.style().isTerrain()) {
      Shape shape = feature.marker().shape();
      swatches.draw(
          sketch,
          box,
          map.ground().scenery().stream()
              .filter(one -> one.style() == feature.style() && one.shape().equals(shape))
              .findFirst()
              .orElse(new Scenery(feature.style(), shape)));
    } else if (feature.is(Style.Kind.GATE)) {
      markings.gate(sketch, small, markings.arrows(small));
    } else {
      markings.draw(sketch, small);
    }
  }

  private void side(MapFeature unit) {
    SideStyle side = unit.sideStyle();
    sides.add(
        new Entry(
            map.sides().get(unit.side()),
            type.bold().coloured(side.colour()),
            (sketch, box) ->
                sketch.draw(
                    box.grown(-box.depth() / 8).shape(),
                    Paint.fill(side.filling()).edged(side.edge(), 1))));
  }

  private void arrival(MapFeature first) {
    things.add(
        new Entry(
            map.words().arrival(),
            type,
            (sketch, box) ->
                table.arrivals.draw(
                    sketch,
                    first.sample(box).on(new Shape.Circle(box.centre(), box.depth() / 2)))));
  }

  private void arc(MapFeature watcher) {
    List<TableMap.Arc> arcs =
        map.markers().stream()
            .flatMap(marker -> Stream.ofNullable(marker.arc()))
            .distinct()
            .toList();
    String size = ", " + Math.round(arcs.get(0).angle()) + "°, " + map.show(arcs.get(0).range());
    things.add(
        new Entry(
            map.words().arc() + (arcs.size() > 1 ? "" : size),
            type,
            (sketch, box) ->
                Symbols.sight(
                    sketch,
                    Sketch.wedge(
                        new Point(box.west(), box.centre().y()), box.depth() * 1.4, 68, 44),
                    watcher.sideStyle())));
  }

  /** Types that share a symbol share a line, which is in no side's colour. */
  private void unitType(Map<String, MapFeature> types) {
    MapFeature first = types.values().iterator().next();
    MapFeature plain =
        new MapFeature(
            first.marker(),
            first.shape(),
            new SideStyle("grey-85", "white", "hatch", 0, 0),
            0,
            null,
            null);
    things.add(
        new Entry(
            String.join(", ", types.keySet()), type, (sketch, box) -> sample(sketch, box, plain)));
  }
}
