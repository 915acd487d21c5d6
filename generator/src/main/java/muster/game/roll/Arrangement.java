package muster.game.roll;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.ground.placement.Condition;
import muster.game.ground.placement.CoverSeats;
import muster.game.ground.placement.Formations;
import muster.game.ground.placement.Layout;
import muster.game.ground.placement.Piece;
import muster.game.ground.placement.Placed;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Place;
import muster.scenario.semantics.FieldedUnit;
import muster.source.InputException;
import muster.source.Limit;

/**
 * Places the entries of one {@code place} together: under their leaders, in cover or in formation.
 *
 * @param entries each with the evaluator for its limits
 * @param neighbours those of their force that are down already
 */
record Arrangement(
    BoardBuilder table,
    Layout layout,
    Place place,
    List<NewEntry> entries,
    List<Value> neighbours) {

  /** Leaders are put down so many times in the search for room round them. */
  private static final int TRIES = 5;

  /** There is a piece for each entry. */
  List<Optional<Placed>> place(List<Piece> pieces) {
    Place.Leadership command = place.command();
    Map<Integer, Piece> leaders = new TreeMap<>();
    Map<Integer, Piece> troops = new TreeMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      boolean leads = command != null && leads(entries.get(i).entry(), command);
      (leads ? leaders : troops).put(i, pieces.get(i));
    }
    int tries = leaders.isEmpty() ? 1 : TRIES;
    Map<Integer, Placed> placed =
        command == null
            ? grouped(troops, List.of())
            : Layout.retried(tries, attempt -> led(command, leaders, troops, attempt % 2 == 1));
    return IntStream.range(0, pieces.size())
        .mapToObj(i -> Optional.ofNullable(placed.get(i)))
        .toList();
  }

  /** The leaders first, and then the troops, each within command. */
  private Map<Integer, Placed> led(
      Place.Leadership command,
      Map<Integer, Piece> leaders,
      Map<Integer, Piece> troops,
      boolean central) {
    Map<Integer, Piece> first = new TreeMap<>(leaders);
    first.replaceAll((i, leader) -> central ? layout.central(leader) : leader);
    SortedMap<Integer, Placed> placed =
        place.cover() == null ? layout.scattered(first) : grouped(first, List.of());
    Map<Value, List<Shape>> byGroup = new LinkedHashMap<>();
    Function<Value.Entry, List<Shape>> groupOf =
        leader -> byGroup.computeIfAbsent(leader.get("group"), group -> new ArrayList<>());
    placed.forEach(
        (i, spot) -> groupOf.apply(entries.get(i).entry()).add(new Shape.Spot(spot.at())));
    for (Value leader : neighbours.stream().filter(other -> leads(other, command)).toList()) {
      for (Shape shape : table.places().of(leader, command.span())) {
        groupOf.apply((Value.Entry) leader).add(new Shape.Spot(shape.centre()));
      }
    }
    Map<Integer, Piece> rest = new TreeMap<>(troops);
    rest.replaceAll((i, piece) -> piece.clearOf(placed.values(), "clear of the leaders"));
    rest.replaceAll((i, piece) -> piece.keeping(commanded(entries.get(i), command, byGroup)));
    placed.putAll(grouped(rest, placed.values()));
    return placed;
  }

  private static boolean leads(Value unit, Place.Leadership command) {
    return FieldedUnit.in(unit).stream()
        .flatMap(FieldedUnit::words)
        .anyMatch(word -> command.of().contains(Name.of(word)));
  }

  private Condition commanded(
      NewEntry unit, Place.Leadership command, Map<Value, List<Shape>> byGroup) {
    if (byGroup.isEmpty()) {
      String kinds = String.join(", ", Name.keys(command.of()));
      throw new InputException(
          command.span(),
          "there is no leader on the table for " + unit.entry().shown(),
          "The force needs one of " + kinds + ", under this place or on a line above.");
    }
    double within = table.length(command.within(), unit.evaluator());
    List<Shape> own = byGroup.get(unit.entry().get("group"));
    List<Shape> all = own == null ? byGroup.values().stream().flatMap(List::stream).toList() : own;
    String whom = own == null || byGroup.size() == 1 ? "a leader" : "its own leader";
    return new Condition.NearAny(
        all, within, true, "within " + table.shown(within) + " of " + whom);
  }

  /** {@code leaders} have taken their cover already. */
  private SortedMap<Integer, Placed> grouped(
      Map<Integer, Piece> pieces, Collection<Placed> leaders) {
    Place.Formation formation = place.formation();
    Place.Cover cover = place.cover();
    if (formation != null) {
      return new Formations(layout)
          .place(parties(pieces).stream().map(party -> body(formation, party)).toList());
    }
    if (cover == null) {
      return layout.scattered(pieces);
    }
    List<Shape> others = table.places().of(Value.of(neighbours), cover.span());
    List<Point> held =
        Stream.concat(leaders.stream().map(Placed::at), others.stream().map(Shape::centre))
            .toList();
    Map<List<?>, List<CoverSeats.Shelter>> known = new HashMap<>();
    List<CoverSeats.Party> parties = new ArrayList<>();
    for (SortedMap<Integer, Piece> party : parties(pieces)) {
      Evaluator evaluator = entries.get(party.firstKey()).evaluator();
      Expr most = cover.holds();
      int holds = most == null ? 1 : Expect.count(evaluator.value(most), Limit.UNITS, most.span());
      List<Shape> shapes = table.places().of(evaluator.value(cover.pieces()), cover.span());
      List<CoverSeats.Shelter> offered =
          known.computeIfAbsent(
              List.of(holds, shapes), key -> shelters(cover, shapes, holds, held));
      parties.add(new CoverSeats.Party(party, offered));
    }
    return CoverSeats.place(layout, parties);
  }

  private Formations.Body body(Place.Formation formation, SortedMap<Integer, Piece> party) {
    Expr most = formation.abreast();
    if (most == null) {
      return new Formations.Body(party, formation.order() == Place.Array.LINE ? party.size() : 1);
    }
    Evaluator evaluator = entries.get(party.firstKey()).evaluator();
    int abreast = Expect.count(evaluator.value(most), Limit.UNITS, most.span());
    if (abreast == 0) {
      throw most.error("a formation can't be 0 abreast", "Give 1 or more.");
    }
    return new Formations.Body(party, abreast);
  }

  /** Each takes {@code holds} parties, less one for each place in it that is {@code held}. */
  private static List<CoverSeats.Shelter> shelters(
      Place.Cover cover, List<Shape> shapes, int holds, List<Point> held) {
    List<CoverSeats.Shelter> shelters = new ArrayList<>();
    for (Shape shape : shapes) {
      int room = holds - (int) held.stream().filter(at -> isIn(shape, at)).count();
      shelters.add(new CoverSeats.Shelter(shape, room, "in " + cover.pieces().span().text()));
    }
    return shelters;
  }

  static boolean isIn(Shape cover, Point at) {
    return cover.nearestTo(at).distanceTo(at) <= Shape.HAIR;
  }

  /** Those that keep together. */
  private Collection<SortedMap<Integer, Piece>> parties(Map<Integer, Piece> pieces) {
    Map<List<Value>, SortedMap<Integer, Piece>> parties = new LinkedHashMap<>();
    for (Map.Entry<Integer, Piece> piece : pieces.entrySet()) {
      NewEntry made = entries.get(piece.getKey());
      Value usual =
          place.formation() == null ? Value.BLANK : Value.of(List.of(made.entry().get("group")));
      Value party = place.together() == null ? usual : made.evaluator().value(place.together());
      boolean alone = party instanceof Value.Blank || party.equals(Value.of(false));
      List<Value> name = List.of(party, Value.of(alone ? piece.getKey() : -1));
      parties.computeIfAbsent(name, key -> new TreeMap<>()).put(piece.getKey(), piece.getValue());
    }
    return parties.values();
  }
}
