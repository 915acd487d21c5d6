package muster.game.roll;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.game.ground.placement.TablePlaces;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.language.geometry.Bounds;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Arrival;
import muster.scenario.model.ground.Style;
import muster.scenario.semantics.FieldedUnit;
import muster.source.Diagnostic;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * Works out when and where a force's reinforcements come on, once for each line that says, or for
 * each unit.
 */
final class ArrivalRoller {
  private final GameRoller roller;
  private final Name name;
  private final Force force;
  private final String path;

  private record Asked(Span arrival, int number) {}

  private final Map<Asked, Coming> rolled = new HashMap<>();

  /** {@code place} is its name, or blank. */
  private record Coming(int turn, Value place, @Nullable Point at) {}

  ArrivalRoller(GameRoller roller, Name name, Force force, String path) {
    this.roller = roller;
    this.name = name;
    this.force = force;
    this.path = path;
  }

  /** What a unit of this line gains. In a force with arrivals, one that has none gains blanks. */
  Map<String, Value> fields(Force.@Nullable Line line, int index) {
    Coming coming = coming(line, index);
    Map<String, Value> fields = new LinkedHashMap<>();
    if (force.hasArrivals()) {
      fields.put(Arrival.TURN, coming == null ? Value.BLANK : Value.of(coming.turn));
      fields.put(Arrival.PLACE, coming == null ? Value.BLANK : coming.place);
    }
    return fields;
  }

  boolean isLate(Force.@Nullable Line line, int index) {
    return coming(line, index) != null;
  }

  /** Puts a unit on the board at its way in, if it has one. */
  void mark(Force.@Nullable Line line, int index, FieldedUnit unit) {
    Coming coming = coming(line, index);
    if (coming != null && coming.at != null) {
      roller
          .table()
          .add(
              new Feature(
                  name.key(),
                  unit.label(),
                  unit.called(),
                  unit.type(),
                  unit.key(),
                  unit.side(),
                  roller.names.audience(name.key()),
                  Style.ENTRY,
                  new Shape.Spot(coming.at),
                  coming.at,
                  List.of(),
                  0,
                  null,
                  0,
                  Math.max(1, unit.arrives(force)),
                  Value.BLANK));
    }
  }

  /** Null for units that are there from the start, as they are if their turn is blank. */
  private @Nullable Coming coming(Force.@Nullable Line line, int index) {
    Arrival arrival = force.arrival(line);
    if (arrival == null) {
      return null;
    }
    int number = arrival.isForEachUnit() ? index + 1 : 0;
    Asked key = new Asked(arrival.span(), number);
    if (!rolled.containsKey(key)) {
      String own =
          line == null || line.arrives() == null ? "" : "/" + (force.units().indexOf(line) + 1);
      Evaluator reach =
          roller.evaluator.with(number == 0 ? Map.of() : Map.of(Arrival.NUMBER, Value.of(number)));
      rolled.put(
          key,
          roll(
              arrival,
              roller.at(reach, path + own + "/arrives" + (number == 0 ? "" : "/" + number))));
    }
    Coming coming = Objects.requireNonNull(rolled.get(key));
    return coming.turn == 0 ? null : coming;
  }

  private Coming roll(Arrival arrival, Evaluator evaluator) {
    Value given = evaluator.value(arrival.turn());
    if (given instanceof Value.Blank) {
      return new Coming(0, Value.BLANK, null);
    }
    int turn = Expect.whole(given, arrival.turn().span());
    if (turn < 1) {
      throw arrival
          .turn()
          .error(
              "nothing can arrive on turn " + turn,
              "The first turn is 1. For units that start on the table, leave arrives out.");
    }
    warnIfTooLate(arrival, turn);
    if (arrival.at().isEmpty() || roller.isSizingTheMap()) {
      return new Coming(turn, Value.BLANK, null);
    }
    BoardBuilder table = roller.table();
    Span span = arrival.at().get(0).span();
    Value place = evaluator.value(arrival.at().get(0));
    boolean two = arrival.at().size() == 2;
    if (two && (place instanceof Value.Distance || place instanceof Value.Num)) {
      Point at = table.point(arrival.at(), evaluator);
      if (!table.places().table().holds(new Shape.Spot(at).bounds())) {
        throw span.error(
            "this place is off the table",
            "Give one on the table, such as [0, 18\"] for the west edge.");
      }
      return new Coming(
          turn,
          edgeAt(at).<Value>map(edge -> Value.of(Typing.capital(edge))).orElse(Value.BLANK),
          at);
    }
    Shape ground = one(place, span);
    Point at =
        two
            ? endNearest(
                ground, one(evaluator.value(arrival.at().get(1)), arrival.at().get(1).span()))
            : wayIn(ground, span);
    Value one = Expect.items(place).get(0);
    String called =
        one instanceof Value.Entry entry
            ? entry.text(entry.label().isEmpty() ? "name" : "label")
            : Typing.capital(one.shown());
    String way = called.isBlank() ? Name.of(span.text()).title() : called;
    return new Coming(
        turn, Value.of(two ? way + edgeAt(at).map(edge -> ", " + edge).orElse("") : way), at);
  }

  private void warnIfTooLate(Arrival arrival, int turn) {
    if (roller.options.get("turns") instanceof Value.Num turns
        && turns.amount().toDouble() < turn) {
      String message =
          "these arrive on turn " + turn + ", but the game has " + turns.shown() + " turns";
      roller.warnOf(
          name.key(),
          Diagnostic.warning(
              "map",
              arrival.turn().span(),
              message,
              "Give an earlier turn, or more turns. If they may never come, add accept: [map]."));
    }
  }

  private Shape one(Value place, Span span) {
    List<Shape> shapes = roller.table().places().present(place, span);
    if (shapes.size() > 1) {
      throw span.error(
          span.text() + " is several places", "Choose one, as in pick(" + span.text() + ").");
    }
    return shapes.get(0);
  }

  /** A place with no name is called after the edge that it is on. */
  private Optional<String> edgeAt(Point at) {
    TablePlaces places = roller.table().places();
    return Stream.of(Edge.values())
        .map(Edge::word)
        .filter(
            edge ->
                places.of(Value.of(edge), Span.NOWHERE).get(0).distanceTo(new Shape.Spot(at))
                    < roller.table().inch())
        .findFirst();
  }

  private static Point endNearest(Shape way, Shape place) {
    return way instanceof Shape.Line line
        ? Collections.min(
            List.of(line.first(), line.last()),
            Comparator.comparingDouble(end -> place.distanceTo(new Shape.Spot(end))))
        : way.nearestTo(place.centre());
  }

  /** The end at which a road comes on to the table, or else the middle of the place. */
  private Point wayIn(Shape shape, Span span) {
    Bounds table = roller.table().places().table();
    if (!(shape instanceof Shape.Line line) || line.width() == 0) {
      return shape.centre();
    }
    List<Point> ends =
        Stream.of(line.first(), line.last()).filter(end -> table.hasOnOneSide(end, end)).toList();
    if (ends.size() == 2) {
      String edge = edgeAt(ends.get(0)).orElse("");
      throw span.error(
          span.text() + " meets the edge of the table at both ends",
          "Say which end, as in at: [" + span.text() + ", " + edge + "].");
    }
    return ends.isEmpty() ? line.centre() : ends.get(0);
  }
}
