package muster.game.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.host.Pick;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * What came of a game.
 *
 * @param forces the survivors, by the name of their force in later games
 * @param winner a side or {@link Episode#DRAW}; null if that isn't known
 * @param choice the game that was chosen to follow, which may be empty
 * @param winnerAt where a winner is written
 */
public record GameResult(
    Map<Name, Written> options,
    Map<Name, List<Pick>> forces,
    Map<Name, Integer> scores,
    @Nullable Name winner,
    Written choice,
    Span winnerAt) {
  /** Whether another says the same, whatever the order of its rows and fields. */
  public boolean saysTheSame(GameResult other) {
    return scores.equals(other.scores)
        && Objects.equals(winner, other.winner)
        && facts().equals(other.facts());
  }

  private List<String> facts() {
    List<String> facts = new ArrayList<>(Name.keys(options.keySet()));
    forces.forEach(
        (force, picks) ->
            picks.forEach(
                pick ->
                    pick.words(force.key()).stream()
                        .filter(word -> !word.endsWith("=0"))
                        .forEach(facts::add)));
    Collections.sort(facts);
    return facts;
  }
}
