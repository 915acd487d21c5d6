package muster.sheet.content.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.map.TableMap;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Arrival;
import muster.scenario.model.ground.Style;
import muster.scenario.model.ground.Zone;
import muster.scenario.model.sheets.Symbol;
import muster.scenario.semantics.FieldedUnit;
import muster.sheet.content.HolderView;
import org.jspecify.annotations.Nullable;

/** Decides what one holder's map says of each thing on it, and what it leaves to the key. */
record MapMarkers(HolderView view, Board board, boolean freehand) {
  /** Arrivals with more names than this are counted. */
  private static final int MOST_NAMED = 4;

  List<TableMap.Marker> all() {
    List<Feature> shown = board.given().filter(one -> one.style() != Style.NONE).toList();
    Map<String, Long> titles =
        shown.stream()
            .filter(
                one ->
                    one.style() != Style.LABEL
                        && !(one.style() == Style.OBJECTIVE && board.isRolled(one)))
            .collect(Collectors.groupingBy(Feature::name, Collectors.counting()));
    List<TableMap.Marker> markers = new ArrayList<>();
    Map<List<Object>, List<Feature>> arriving = new LinkedHashMap<>();
    for (Feature one : shown) {
      boolean unique = one.style() == Style.LABEL || titles.getOrDefault(one.name(), 0L) == 1;
      if (isArrival(one)) {
        arriving.computeIfAbsent(List.of(one.at(), one.side()), any -> new ArrayList<>()).add(one);
      } else {
        markers.add(
            (one.style().isPiece() && zone(one) == null)
                    || !one.label().isEmpty()
                    || one.arc() != null
                ? piece(one, unique)
                : area(one, unique));
      }
    }
    for (List<Feature> units : arriving.values()) {
      // The disc stands in for a way in that is at the same place, and takes its name.
      Point at = units.get(0).at();
      String way =
          markers.stream()
              .filter(one -> isWayIn(one, at))
              .map(TableMap.Marker::label)
              .findFirst()
              .orElse("");
      markers.replaceAll(
          one ->
              isWayIn(one, at)
                  ? new TableMap.Marker(
                      "", one.title(), one.style(), one.shape(), one.side(), one.note())
                  : one);
      markers.add(arrival(units, way));
    }
    board.built().stream()
        .filter(part -> part.is(Style.Kind.CROSSING) || part.is(Style.Kind.BARRIER))
        .forEach(
            part ->
                markers.add(
                    new TableMap.Marker(
                        "",
                        kind(part.style()),
                        part.style(),
                        part.shape(),
                        TableMap.Marker.NO_SIDE,
                        "")));
    return markers;
  }

  /** Whether it is a unit that waits at its way in, and so isn't laid on the table. */
  static boolean isArrival(Feature one) {
    return one.turn() > 0 && one.style() == Style.ENTRY;
  }

  /**
   * Whether it is a unit that its author has named. One of a list of names is known by its label.
   */
  boolean isNamed(Feature one) {
    Force force = view.scenario.forces().get(Name.of(one.source()));
    return one.isUnit()
        && !one.name().equals(one.title())
        && force != null
        && force.names() == null;
  }

  /** Everything placed has a facing, but it matters only to what has a front. */
  boolean faces(Feature one) {
    Force force = view.scenario.forces().get(Name.of(one.source()));
    boolean given =
        force != null && force.places().stream().allMatch(place -> place.facing() != null);
    return one.arc() != null
        || one.style() == Style.SHIP
        || (one.style() == Style.UNIT && (given || one.shape() instanceof Shape.Polygon));
  }

  /** A unit's type is a plain name; any other title is its author's words. */
  String title(Feature one) {
    return one.isUnit() ? one.title() : view.wording.title(one.title());
  }

  /** What the key calls a style, or nothing if it has no name of its own. */
  String kind(Style style) {
    return view.labels.all().getOrDefault("style_" + style.word(), "");
  }

  @Nullable Zone zone(Feature one) {
    return Objects.requireNonNull(view.scenario.map()).zones().get(Name.of(one.source()));
  }

  private TableMap.Marker piece(Feature one, boolean unique) {
    Feature.Arc arc = one.arc();
    String turn = one.turn() == 0 ? "" : view.labels.get("turn_number", "turn", "" + one.turn());
    return new TableMap.Marker(
        !isNamed(one) || (isBesideRoster() && !one.label().isEmpty())
            ? one.label()
            : unique ? one.name() : (one.label() + " " + one.name()).strip(),
        title(one),
        one.style(),
        one.shape(),
        view.numberOf(one.side()),
        faces(one) ? one.facing() : null,
        arc == null ? null : new TableMap.Arc(arc.angle(), arc.range()),
        (turn + " " + view.wording.cell(one.note()).plain()).strip(),
        one.style().isPiece() ? view.emblem(one.unit()) : null,
        "");
  }

  /** A side's own map is small, and its roster has the names. */
  private boolean isBesideRoster() {
    return view.numberOf(view.holder.key()) >= 0;
  }

  /** Its title is written on it if nothing else shares it, and is otherwise in the key. */
  private TableMap.Marker area(Feature one, boolean unique) {
    Zone zone = zone(one);
    String title = title(one);
    boolean plain = title.isBlank() || (zone != null && zone.title() == null && isOnlyItsKind(one));
    Symbol symbol = zone == null ? null : zone.symbol();
    return new TableMap.Marker(
        unique && !plain ? title : "",
        plain || (unique && one.style().isPiece()) ? kind(one.style()) : unique ? "" : title,
        one.style(),
        one.shape(),
        view.numberOf(one.side()),
        zone != null && zone.facing() != null && !one.style().isTerrain() ? one.facing() : null,
        null,
        view.wording.cell(one.note()).plain(),
        symbol == null ? null : view.artwork.emblem(symbol),
        "");
  }

  /** Such as road, or wood_2 on a map where every wood needs a key of its own. */
  private boolean isOnlyItsKind(Feature zone) {
    String word = freehand ? zone.source().replaceFirst("_?\\d+$", "") : zone.source();
    boolean broad =
        zone.style().kind.compareTo(Style.Kind.LAND) <= 0 && !(zone.shape() instanceof Shape.Line);
    return Style.named(word).filter(named -> named.kind == zone.style().kind).isPresent()
        && !kind(zone.style()).isEmpty()
        && (freehand || (zone.style().isTerrain() && !broad));
  }

  private static boolean isWayIn(TableMap.Marker marker, Point at) {
    return marker.style() == Style.ENTRY
        && marker.turns().isEmpty()
        && marker.shape().centre().distanceTo(at) < 0.01;
  }

  /** All who come on at one place. If they come in several turns, the label is their timetable. */
  private TableMap.Marker arrival(List<Feature> units, String way) {
    TreeMap<Integer, List<Feature>> turns =
        units.stream()
            .collect(Collectors.groupingBy(Feature::turn, TreeMap::new, Collectors.toList()));
    StringJoiner label = new StringJoiner("\n");
    turns.forEach(
        (turn, some) ->
            label.add(
                turns.size() == 1
                    ? String.join(",\n", names(some, MOST_NAMED))
                    : view.labels.get("turn_number", "turn", "" + turn)
                        + ": "
                        + String.join(", ", names(some, 2))));
    String span = turns.firstKey() + (turns.size() == 1 ? "" : "–" + turns.lastKey());
    return new TableMap.Marker(
        label.toString(),
        "",
        Style.ENTRY,
        units.get(0).shape(),
        view.numberOf(units.get(0).side()),
        null,
        null,
        way,
        null,
        span);
  }

  /**
   * Their own names if there are few enough, or else those of their groups or forces, or else their
   * number.
   */
  private List<String> names(List<Feature> units, int most) {
    List<String> own =
        Reinforcements.names(
            units.stream().map(unit -> isNamed(unit) ? unit.name() : unit.title()));
    boolean dealt =
        units.stream()
            .flatMap(
                unit ->
                    Stream.ofNullable(
                        Name.of(unit.source()).in(view.scenario.forces()).getValue().arrives()))
            .anyMatch(Arrival::isForEachUnit);
    if (own.size() <= (dealt ? 1 : most)) {
      return own;
    }
    List<String> bodies = units.stream().map(this::body).distinct().toList();
    return !dealt && bodies.size() <= most && !bodies.contains("")
        ? bodies
        : List.of(view.labels.get("map_units", "count", "" + units.size()));
  }

  /** A unit's group, or its force if all of that comes together, or else nothing. */
  private String body(Feature unit) {
    Map.Entry<Name, Force> force = Name.of(unit.source()).in(view.scenario.forces());
    String group =
        view.game.units(force.getKey()).stream()
            .filter(one -> one.label().equals(unit.label()))
            .map(FieldedUnit::group)
            .findFirst()
            .orElse("");
    return group.isEmpty() && force.getValue().arrives() != null
        ? force.getKey().titleOr(force.getValue().title())
        : group;
  }
}
