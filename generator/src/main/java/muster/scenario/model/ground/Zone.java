package muster.scenario.model.ground;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.About;
import muster.scenario.model.Key;
import muster.scenario.model.Name;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A named part of the table. */
@About(
    "A zone or fixed feature: a band along an edge, a corner, a box, a circle, a point, a polygon or a line.")
public record Zone(
    @About("Its name on the map.") @Nullable String title,
    @About("How it is drawn. An outline, unless you say; none keeps it off the map.")
        @Nullable Style style,
    @About("The side whose colour its outline or its arrows have.") @Nullable Name side,
    @About("Who may see it: everyone, umpire or a side.") @Key("for") @Nullable Name audience,
    @About("Where it goes, in your own words, for a pack's sheets to roll by hand.")
        @Nullable String byHand,
    @About("It exists only when this holds.") @Nullable Expr when,
    @About("Makes it a band along this edge: north, east, south or west. With no to, it is a line.")
        @Nullable Expr edge,
    @About("How far from that edge the band starts. 0, unless you say.") @Nullable Expr from,
    @About("How far from that edge the band ends.") @Nullable Expr to,
    @About(
            "From where to where it runs, measured from the west edge: [6\", 18\"]. All the way, if left out.")
        List<Expr> x,
    @About("From where to where it runs, measured from the south edge.") List<Expr> y,
    @About("A point, or the centre of a circle: [x, y].") List<Expr> at,
    @About(
            "Makes it a corner, such as north-east: a square with to, a quarter circle with radius, or else a point.")
        @Nullable Expr corner,
    @About("Makes at or corner a circle.") @Nullable Expr radius,
    @About("The corners of a polygon, each [x, y].") List<List<Expr>> corners,
    @About("The points of a line, each [x, y].") List<List<Expr>> line,
    @About("A few words shown with it, such as ${troops} CP.") @Nullable Prose note,
    Span span) {
  /** All the distances that give its shape. */
  public Stream<Expr> lengths() {
    Stream<Expr> points =
        Stream.of(List.of(x, y, at), corners, line).flatMap(List::stream).flatMap(List::stream);
    return Stream.concat(Stream.of(from, to, radius).filter(Objects::nonNull), points);
  }
}
