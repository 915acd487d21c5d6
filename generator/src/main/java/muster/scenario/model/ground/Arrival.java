package muster.scenario.model.ground;

import java.util.List;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.scenario.model.About;
import muster.scenario.model.Shorthand;
import muster.source.Span;

/** When and where reinforcements come on. */
@About(
    "An arrival. It is worked out once for all its units, or for each if it uses unit_number. They gain the fields arrives and enters.")
public record Arrival(
    @About("The turn on which they come on: a number or dice.") @Shorthand Expr turn,
    @About(
            "Where they come on: a zone, an edge, a corner, an entry point, [x, y], or a road and its end, as in [high_road, north].")
        List<Expr> at,
    Span span) {
  /** A unit's field for its turn. */
  public static final String TURN = "arrives";

  /** A unit's field for the name of the place. */
  public static final String PLACE = "enters";

  /** The name under which it sees a unit's place in the force, counted from 1. */
  public static final String NUMBER = "unit_number";

  public boolean isForEachUnit() {
    return Stream.concat(Stream.of(turn), at.stream())
        .flatMap(Expr::all)
        .anyMatch(part -> part.isName(NUMBER));
  }
}
