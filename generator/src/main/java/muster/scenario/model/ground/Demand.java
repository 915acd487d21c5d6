package muster.scenario.model.ground;

import java.util.List;
import muster.language.expr.Expr;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Something that a rolled landscape must have. */
@About(
    "A feature that a rolled landscape must have: terrain, a deployment zone, or a way on or off the table.")
public record Demand(
    @About("What it is. Of a list, any that the country has. A deployment zone is an outline.")
        @Shorthand
        List<Style> style,
    @About("Its name. A * stands for a place's name. With a side, it follows the side's name.")
        @Nullable String title,
    @About(
            "From where to where it may lie, as shares of the table's width: [20%, 40%]. Anywhere, if left out. A zone or a way in fills this.")
        List<Expr> x,
    @About("The same from the south edge or, in a mission, from the attacker's edge.") List<Expr> y,
    @About("Its [width, depth], as shares of the table's. The country's usual size, if left out.")
        List<Expr> size,
    @About("How many, spread from side to side. One, if left out.") @Nullable Integer count,
    @About(
            "The way that a river or road goes. A river runs across, between the armies, and a road along, from one to the other, unless you say.")
        @Nullable Run runs,
    @About("How many bridges and fords a river has. Two or three, if left out.")
        @Nullable Integer crossings,
    @About("Yes to make it an objective. For a river, each crossing is one.") boolean objective,
    @About("Whose zone, entry or exit it is: a side, attacker or defender.") @Nullable Name side,
    @About("The turn on which troops come on at an entry.") @Nullable Integer turn,
    @About(
            "A feature above this one. A zone or objective is centred on it; an entry or exit is at the nearest end of that road.")
        @Nullable Name on,
    Span span) {

  /** The words that stand for a side until a game says who attacks. */
  public static final List<String> ROLES = List.of("attacker", "defender");

  /** The way that a line goes. */
  public enum Run {
    ACROSS,
    ALONG
  }

  public boolean isTerrain() {
    return style.stream().anyMatch(Style::isTerrain);
  }
}
