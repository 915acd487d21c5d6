package muster.scenario.model.campaign;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.source.Sources;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * A campaign's games, of which the first is played first.
 *
 * @param files the pack and all else that it needs, but for the bundled scenarios
 */
public record CampaignPlan(String title, List<Stage> stages, Sources files) {
  /** As the value of an entry's option, these stand for a side of the game before. */
  public static final String WINNER = "winner";

  public static final String LOSER = "loser";

  /** Where a game is in its campaign. Once that is over, it has no {@code stage}. */
  public record Progress(CampaignPlan plan, @Nullable Stage stage, String seed) {}

  public Optional<Stage> stage(Name name) {
    return stages.stream().filter(stage -> stage.name().equals(name)).findFirst();
  }

  public static boolean isFromResult(Written option) {
    return Set.of(WINNER, LOSER).contains(Typing.key(option.text()));
  }
}
