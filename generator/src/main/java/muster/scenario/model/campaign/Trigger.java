package muster.scenario.model.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.scenario.model.Name;
import muster.scenario.model.Side;
import muster.scenario.model.Written;
import muster.source.NearMiss;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * A result that leads somewhere, such as {@code red wins by 5}.
 *
 * @param side null where any side will do
 */
public record Trigger(Kind kind, @Nullable Name side, int number, Span span) {
  /** Each pattern is for words as {@link Typing#key} spells them. A number is the least. */
  public enum Kind {
    LEAD("(.+)_leads_by_#_(?:wins?|games?)"),
    WINS("(.+)_has_#_wins?"),
    POINTS("(.+)_has_#_(?:points?|vp)"),
    MARGIN("(.+)_wins_by_#(?:_points?|_vp)?"),
    SCORE("(.+)_scores_#(?:_points?|_vp)?"),
    WIN("(.+)_wins?"),
    LOSS("(.+)_loses?"),
    WIPED_OUT("(.+)_(?:is|are)_wiped_out"),
    DRAW("(?:a_)?draw"),
    OTHERWISE("otherwise|else");

    private final String pattern;

    Kind(String words) {
      pattern =
          "(?:the_)?(?:" + words.replace("#", "(\\d{1,6})\\+?(?:_or_more)?") + ")(?:_or_more)?";
    }
  }

  /**
   * How a side stands after a game. {@code wins} and {@code points} are of all games so far, and
   * {@code outcome} is 1 for a win, 0 for a draw and -1 for a defeat.
   */
  public record Position(int score, int outcome, boolean wipedOut, int wins, int points) {
    public boolean won() {
      return outcome > 0;
    }
  }

  private static final Set<String> ANY_SIDE = Set.of("either_side", "either", "any_side", "anyone");

  /** {@code sides} has the printed name of each. */
  public static Trigger read(Written typed, Map<Name, String> sides) {
    for (Kind kind : Kind.values()) {
      Matcher found = Pattern.compile(kind.pattern).matcher(Typing.key(typed.text()));
      if (found.matches()) {
        String who = found.groupCount() == 0 ? "anyone" : found.group(1);
        int number = found.groupCount() == 2 ? Integer.parseInt(found.group(2)) : 0;
        Name side = ANY_SIDE.contains(who) ? null : side(who, sides, typed);
        return new Trigger(kind, side, number, typed.span());
      }
    }
    String side = sides.keySet().stream().findFirst().map(Name::typed).orElse("either side");
    throw typed.error(
        "this isn't a result that Muster knows",
        """
        Write one of these, with a side or with "either side". A number means that many or more.
          # wins, # loses, # wins by 5, # scores 10, # is wiped out, draw,
          # has 3 wins, # leads by 2 wins, # has 30 points, otherwise"""
            .replace("#", side));
  }

  private static Name side(String who, Map<Name, String> sides, Written typed) {
    return Side.called(who, sides)
        .orElseThrow(
            () ->
                typed.error(
                    "this game has no side called " + who.replace('_', ' '),
                    NearMiss.hint(who, Name.keys(sides.keySet()))));
  }

  public boolean holds(Map<Name, Position> sides) {
    return switch (kind) {
      case OTHERWISE -> true;
      case DRAW -> sides.values().stream().allMatch(one -> one.outcome == 0);
      default ->
          sides.keySet().stream()
              .anyMatch(one -> (side == null || side.equals(one)) && holdsFor(one, sides));
    };
  }

  private boolean holdsFor(Name who, Map<Name, Position> sides) {
    Position own = who.in(sides).getValue();
    List<Position> others = new ArrayList<>(sides.values());
    others.remove(own);
    return switch (kind) {
      case WIN -> own.won();
      case LOSS -> own.outcome < 0;
      case MARGIN -> own.won() && others.stream().allMatch(its -> own.score - its.score >= number);
      case SCORE -> own.score >= number;
      case WINS -> own.wins >= number;
      case LEAD -> others.stream().allMatch(its -> own.wins - its.wins >= number);
      case POINTS -> own.points >= number;
      case WIPED_OUT -> own.wipedOut;
      case DRAW, OTHERWISE -> false;
    };
  }
}
