package muster.game.roll;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.game.ground.placement.FairShares;
import muster.game.ground.placement.Layout;
import muster.game.ground.placement.Piece;
import muster.game.ground.placement.Placed;
import muster.game.ground.placement.TablePlaces;
import muster.language.dice.Fraction;
import muster.language.expr.Builtin;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Place;
import muster.scenario.model.ground.Style;
import muster.scenario.model.host.OwnPiece;
import muster.scenario.semantics.FieldedUnit;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Mention;
import muster.source.NearMiss;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * Puts entries on the map as a {@code place} says.
 *
 * @param source the value or force that they belong to
 * @param title what the map's key calls them, unless they are units
 */
record PlaceRoller(GameRoller roller, String source, String title, Place place) {

  /** An entry with how it is drawn, and the host's own piece if it is one. */
  private record Thing(int index, NewEntry made, Style style, @Nullable OwnPiece own) {}

  /**
   * The entries with their positions, apart from {@code neighbours} too. One that is left out has a
   * blank for each.
   */
  List<NewEntry> place(List<NewEntry> entries, List<Value> neighbours) {
    if (roller.isSizingTheMap()) {
      return entries;
    }
    Limit.UNITS.check(entries.size(), place.span(), "Place fewer things.");
    List<Thing> things = things(entries);
    List<Optional<Placed>> placed =
        things.isEmpty()
            ? List.of()
            : roller.solvers.place(
                source,
                things.get(0).made.path(),
                things.stream().map(thing -> thing.made.entry()).toList(),
                () -> pieces(limited(things), things, neighbours, false),
                () -> spots(things, neighbours));
    Map<Integer, NewEntry> down = new HashMap<>();
    for (int i = 0; i < things.size(); i++) {
      if (placed.get(i).isPresent()) {
        down.put(things.get(i).index, settled(things.get(i), placed.get(i).get()));
      }
    }
    if (down.size() < things.size() && !place.leaveOut()) {
      warn(
          "there is room for only "
              + down.size()
              + " of your pieces as "
              + source
              + ", so the rest are left out");
    }
    Map<String, Value> nowhere =
        Value.Entry.of(List.of("x", "y", "shape"), Collections.nCopies(3, Value.BLANK)).fields();
    return IntStream.range(0, entries.size())
        .mapToObj(i -> down.containsKey(i) ? down.get(i) : entries.get(i).with(nowhere))
        .toList();
  }

  /** Those for which the host has a piece, or hasn't said what they have. */
  private List<Thing> things(List<NewEntry> entries) {
    List<Thing> things = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      NewEntry made = entries.get(i);
      Style style = style(made);
      Optional<Name> kind =
          roller.host.terrain().isEmpty() || !isPublic() || FieldedUnit.in(made.entry()).isPresent()
              ? Optional.empty()
              : roller.table().ownTerrain().listed(source, title, style.name());
      Optional<OwnPiece> own =
          kind.flatMap(
              name -> roller.table().ownTerrain().take(name, roller.dice(made.path() + "/own")));
      if (kind.isEmpty() || own.isPresent()) {
        things.add(new Thing(i, made, style, own.orElse(null)));
      }
    }
    if (things.size() < entries.size()) {
      warn(
          "you have terrain for only "
              + things.size()
              + " of the "
              + entries.size()
              + " rolled as "
              + source
              + ", so the rest are left out");
    }
    return things;
  }

  private boolean isPublic() {
    return roller.names.audience(source).equals(Audience.EVERYONE);
  }

  private void warn(String message) {
    roller.warnings.add(
        Diagnostic.warning(
                "terrain", Span.NOWHERE, message, "To use more, add pieces under terrain.")
            .mentioning(List.of(new Mention.Key(source)))
            .publicIf(isPublic()));
  }

  /** What can't be placed as it is written may have one other meaning. Each is announced. */
  private List<Optional<Placed>> spots(List<Thing> things, List<Value> neighbours) {
    try {
      return evenly(things, neighbours)
          .orElseGet(() -> spots(things, neighbours, place.leaveOut(), false));
    } catch (InputException e) {
      if (things.stream().anyMatch(thing -> thing.own != null)) {
        return spots(things, neighbours, true, false);
      }
      Expr list =
          place.near().stream()
              .flatMap(near -> Stream.ofNullable(near.to()))
              .filter(
                  to ->
                      things.stream()
                          .anyMatch(thing -> Expect.items(limitsOf(thing).value(to)).size() > 1))
              .findFirst()
              .orElseThrow(() -> e);
      roller.warnings.add(
          Diagnostic.warning(
                  "near",
                  list.span(),
                  "there is no room near every one of these, so each of "
                      + source
                      + " is near just one",
                  "If that is what you mean, write any in place of to.")
              .mentioning(List.of(new Mention.Key(source))));
      return spots(things, neighbours, false, true);
    }
  }

  private List<Optional<Placed>> spots(
      List<Thing> things, List<Value> neighbours, boolean leavesOut, boolean nearest) {
    BoardBuilder table = roller.table();
    Layout layout = new Layout(table.places().table(), table.unit(), place.span(), leavesOut);
    List<NewEntry> limited = limited(things);
    return new Arrangement(table, layout, place, limited, neighbours)
        .place(pieces(limited, things, neighbours, nearest));
  }

  /**
   * Terrain that may lie on any side of the table's centre is shared evenly round it, if it can be.
   */
  private Optional<List<Optional<Placed>>> evenly(List<Thing> things, List<Value> neighbours) {
    if (things.size() < 2
        || !place.isFree()
        || !things.stream().allMatch(thing -> thing.style.isTerrain())) {
      return Optional.empty();
    }
    TablePlaces places = roller.table().places();
    List<Piece> pieces = pieces(limited(things), things, neighbours, false);
    Point centre = places.table().centre();
    if (!pieces.stream()
        .allMatch(
            piece ->
                piece.inside().isEmpty()
                    || piece.inside().stream()
                        .anyMatch(zone -> zone.holdingCircles(1).test(centre)))) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new Layout(places.table(), roller.table().unit(), place.span(), false)
              .scattered(
                  FairShares.all(
                      pieces,
                      roller.dice(things.get(0).made.path() + "/fair"),
                      places,
                      place.span())));
    } catch (InputException crowded) {
      return Optional.empty();
    }
  }

  /** Each entry with fresh dice for its size and its limits. */
  private List<NewEntry> limited(List<Thing> things) {
    return things.stream()
        .map(thing -> new NewEntry(thing.made.entry(), limitsOf(thing), thing.made.path()))
        .toList();
  }

  private List<Piece> pieces(
      List<NewEntry> limited, List<Thing> things, List<Value> neighbours, boolean nearest) {
    BoardBuilder table = roller.table();
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < things.size(); i++) {
      Evaluator evaluator = limited.get(i).evaluator();
      pieces.add(
          new PieceLimits(roller, source, place, evaluator, nearest)
              .piece(things.get(i).made, size(things.get(i), evaluator), neighbours));
    }
    if (place.fairTo().isEmpty()) {
      return pieces;
    }
    List<List<Value>> sides =
        limited.stream()
            .map(
                made ->
                    place.fairTo().stream()
                        .flatMap(side -> Expect.items(made.evaluator().value(side)).stream())
                        .toList())
            .toList();
    return FairShares.deal(
        pieces,
        sides,
        Piece::dice,
        isPublic() ? table.scenery() : List.of(),
        table.places(),
        place.fairTo().get(0).span());
  }

  private List<Double> size(Thing thing, Evaluator evaluator) {
    BoardBuilder table = roller.table();
    List<Double> usual =
        place.size().stream().map(length -> table.extent(length, evaluator)).toList();
    OwnPiece own = thing.own;
    return own == null || own.size() == null
        ? usual
        : OwnTerrain.size(own.size()).stream()
            .map(length -> table.length(length, own.span()))
            .toList();
  }

  private Evaluator limitsOf(Thing thing) {
    return roller.at(thing.made.inside(), thing.made.path() + "/limits");
  }

  private Style style(NewEntry made) {
    Expr style = place.style();
    if (style == null) {
      return FieldedUnit.in(made.entry()).isPresent()
          ? Style.UNIT
          : place.size().isEmpty() ? Style.OBJECTIVE : Style.OUTLINE;
    }
    String word = Typing.key(roller.at(made.inside(), made.path() + "/style").value(style).shown());
    return Style.named(word)
        .or(() -> Style.named(word + "s"))
        .or(() -> Style.named(word.replaceFirst("s$", "")))
        .orElseThrow(
            () ->
                style.error(
                    "there is no style called " + word, NearMiss.hint(word, Style.words())));
  }

  private NewEntry settled(Thing thing, Placed spot) {
    BoardBuilder table = roller.table();
    Map<String, Value> position = table.position(spot.at(), spot.shape());
    position.put("facing", Value.of(Fraction.of(Math.round(spot.facing() * 10), 10)));
    Place.Cover cover = place.cover();
    if (cover != null) {
      position.put(
          "cover", coverAt(spot.at(), limitsOf(thing).value(cover.pieces()), cover.span()));
    }
    NewEntry made = thing.made.with(position);
    Evaluator evaluator = roller.at(made.inside(), made.path() + "/placed");
    for (Map.Entry<Name, Expr> measure : place.measure().entrySet()) {
      Expr to = measure.getValue();
      Value distance =
          Builtin.DISTANCE.apply(
              List.of(made.entry(), evaluator.value(to)),
              () -> evaluator.dice(to.span()),
              to.span());
      made = made.with(Map.of(measure.getKey().key(), distance));
    }
    Value.Entry entry = made.entry();
    Feature.Arc arc = new PieceLimits(roller, source, place, evaluator, false).arc();
    String kind =
        thing.own != null && thing.own.name() != null ? thing.own.name() : entry.text("type");
    String usual = place.hasRolledStyle() ? Name.of(thing.style.word()).title() : title;
    String called = kind.isEmpty() ? usual : kind;
    String name = entry.text("name");
    boolean ofForce = roller.scenario.forces().containsKey(Name.of(source));
    table.add(
        new Feature(
            source,
            entry.label(),
            name.isEmpty() ? called : name,
            called,
            ofForce ? FieldedUnit.of(entry).key() : "",
            ofForce && entry.text("side").isEmpty()
                ? roller.scenario.sideOfCounters(source).orElse("")
                : entry.text("side"),
            roller.names.audience(source),
            thing.style,
            spot.shape(),
            spot.at(),
            size(thing, limitsOf(thing)),
            spot.facing(),
            arc,
            place.note() == null ? Value.BLANK : evaluator.value(place.note())));
    return made;
  }

  /** What the piece of cover at a place is called. */
  private Value coverAt(Point at, Value pieces, Span span) {
    return Expect.items(pieces).stream()
        .flatMap(piece -> Expect.items(piece).stream())
        .filter(
            piece ->
                roller.table().places().of(piece, span).stream()
                    .anyMatch(shape -> shape.nearestTo(at).distanceTo(at) <= Shape.HAIR))
        .map(
            piece ->
                piece instanceof Value.Entry entry
                    ? Stream.of("label", "name")
                        .map(entry::get)
                        .filter(name -> !name.shown().isEmpty())
                        .findFirst()
                        .orElse(Value.BLANK)
                    : piece)
        .findFirst()
        .orElse(Value.BLANK);
  }
}
