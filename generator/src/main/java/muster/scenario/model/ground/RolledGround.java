package muster.scenario.model.ground;

import java.util.List;
import java.util.Map;
import muster.language.expr.Expr;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** How a table's landscape is rolled. */
@About(
    "A rolled landscape. It keeps off the map's own terrain, and is rolled again until it is fair.")
public record RolledGround(
    @About("The countries that it may be in. Any under countries, if left out.") @Shorthand
        List<Name> country,
    @About("What it must have, by name, besides what a mission asks.") Map<Name, Demand> features,
    @About("The side that attacks. Without one, the ground must favour neither side.")
        @Nullable Expr attacker,
    @About(
            "How far foot troops go in a turn. With this, the sides can meet by turn 3 and reach every objective in time.")
        @Nullable Expr move,
    Span span) {

  /** The value that names a game's mission, and the option that sets it. */
  public static final String MISSION = "mission";

  /** The same for its country. */
  public static final String GROUND = "ground";

  /** The value that holds what was rolled. */
  public static final String LANDSCAPE = "landscape";

  /** The fields of that value, besides one for each feature that was demanded. */
  public static final List<String> FIELDS =
      List.of("name", "even", "pieces", "objectives", "meeting", "longest", "strength");

  /** The choice of an option that leaves it to the dice. */
  public static final String ANY = "any";
}
