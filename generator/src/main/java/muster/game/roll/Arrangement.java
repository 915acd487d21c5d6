package muster.game.roll;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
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

  /** There is a piece for each entry. */
  List<Optional<Placed>> place(List<Piece> pieces) {
    List<Integer> all = IntStream.range(0, pieces.size()).boxed().toList();
    Place.Leadership command = place.command();
    if (command == null) {
      return new ArrayList<>(grouped(pieces, all, new ArrayList<>()));
    }
    List<Integer> leaders =
        all.stream().filter(i -> leads(entries.get(i).entry(), command)).toList();
    List<Placed> down = new ArrayList<>();
    return layout.led(
        pieces,
        leaders,
        (unit, placed) -> commanded(entries.get(unit), command, leaders, placed),
        (some, which) -> {
          if (which.equals(leaders)) {
            down.clear();
          }
          return which.equals(leaders) && place.cover() == null
              ? layout.scattered(some)
              : grouped(some, which, down);
        });
  }

  private static boolean leads(Value unit, Place.Leadership command) {
    return FieldedUnit.in(unit).stream()
        .flatMap(FieldedUnit::words)
        .anyMatch(word -> command.of().contains(Name.of(word)));
  }

  private Condition commanded(
      NewEntry unit,
      Place.Leadership command,
      List<Integer> leaders,
      List<Optional<Placed>> placed) {
    Map<Value, List<Shape>> byGroup = new LinkedHashMap<>();
    BiConsumer<Value.Entry, Point> add =
        (leader, at) ->
            byGroup
                .computeIfAbsent(leader.get("group"), group -> new ArrayList<>())
                .add(new Shape.Spot(at));
    leaders.forEach(
        i -> placed.get(i).ifPresent(spot -> add.accept(entries.get(i).entry(), spot.at())));
    for (Value leader : neighbours.stream().filter(other -> leads(other, command)).toList()) {
      table
          .places()
          .of(leader, command.span())
          .forEach(shape -> add.accept((Value.Entry) leader, shape.centre()));
    }
    if (byGroup.isEmpty()) {
      throw command
          .span()
          .error(
              "there is no leader on the table for " + unit.entry().shown(),
              "The force needs one of "
                  + String.join(", ", Name.keys(command.of()))
                  + ", under this place or on a line above.");
    }
    double within = table.length(command.within(), unit.evaluator());
    List<Shape> own = byGroup.get(unit.entry().get("group"));
    return new Condition.NearAny(
        own == null ? byGroup.values().stream().flatMap(List::stream).toList() : own,
        within,
        true,
        "within "
            + table.shown(within)
            + " of "
            + (own == null || byGroup.size() == 1 ? "a leader" : "its own leader"));
  }

  /**
   * {@code which} says which entry each piece is. {@code down} holds, and gains, those in cover.
   */
  private List<Optional<Placed>> grouped(
      List<Piece> pieces, List<Integer> which, List<Placed> down) {
    Place.Formation formation = place.formation();
    Place.Cover cover = place.cover();
    if (formation != null) {
      return new Formations(layout)
          .place(
              pieces,
              parties(which).stream()
                  .map(
                      party ->
                          new Formations.Body(
                              party,
                              abreast(
                                  formation, entries.get(which.get(party.get(0))), party.size())))
                  .toList());
    }
    if (cover == null) {
      return layout.scattered(pieces);
    }
    List<Point> held =
        Stream.concat(
                down.stream().map(Placed::at),
                table.places().of(Value.of(neighbours), cover.span()).stream().map(Shape::centre))
            .toList();
    List<List<Integer>> parties = parties(which);
    Map<List<?>, List<CoverSeats.Shelter>> known = new HashMap<>();
    List<Optional<Placed>> placed =
        CoverSeats.place(
            layout,
            pieces,
            parties,
            parties.stream()
                .map(
                    party ->
                        shelters(
                            cover, entries.get(which.get(party.get(0))).evaluator(), held, known))
                .toList());
    placed.forEach(spot -> spot.ifPresent(down::add));
    return placed;
  }

  private static int abreast(Place.Formation formation, NewEntry first, int members) {
    Expr most = formation.abreast();
    if (most == null) {
      return formation.order() == Place.Array.LINE ? members : 1;
    }
    int abreast = Expect.count(first.evaluator().value(most), Limit.UNITS, most.span());
    if (abreast == 0) {
      throw most.error("a formation can't be 0 abreast", "Give 1 or more.");
    }
    return abreast;
  }

  private List<CoverSeats.Shelter> shelters(
      Place.Cover cover,
      Evaluator evaluator,
      List<Point> held,
      Map<List<?>, List<CoverSeats.Shelter>> known) {
    int holds =
        cover.holds() == null
            ? 1
            : Expect.count(evaluator.value(cover.holds()), Limit.UNITS, cover.holds().span());
    List<Shape> shapes = table.places().of(evaluator.value(cover.pieces()), cover.span());
    return known.computeIfAbsent(
        List.of(holds, shapes),
        key ->
            shapes.stream()
                .map(
                    shape ->
                        new CoverSeats.Shelter(
                            shape,
                            holds
                                - (int)
                                    held.stream()
                                        .filter(
                                            at -> shape.nearestTo(at).distanceTo(at) <= Shape.HAIR)
                                        .count(),
                            "in " + cover.pieces().span().text()))
                .toList());
  }

  /** Those that keep together, by their places in {@code which}. */
  private List<List<Integer>> parties(List<Integer> which) {
    Map<List<Value>, List<Integer>> parties = new LinkedHashMap<>();
    for (int i = 0; i < which.size(); i++) {
      NewEntry made = entries.get(which.get(i));
      Value party =
          place.together() != null
              ? made.evaluator().value(place.together())
              : place.formation() != null
                  ? Value.of(List.of(made.entry().get("group")))
                  : Value.BLANK;
      boolean alone = party instanceof Value.Blank || party.equals(Value.of(false));
      parties
          .computeIfAbsent(List.of(party, Value.of(alone ? i : -1)), key -> new ArrayList<>())
          .add(i);
    }
    return List.copyOf(parties.values());
  }
}
