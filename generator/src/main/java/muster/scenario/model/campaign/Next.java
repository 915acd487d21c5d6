package muster.scenario.model.campaign;

import java.util.List;
import java.util.Map;
import muster.scenario.model.Key;
import muster.scenario.model.Name;
import muster.scenario.model.Written;

/** What follows a game: the same whatever its result, or by the first result that holds. */
@Key.Mixed(both = false)
public record Next(List<Name> always, Map<Written, List<Name>> byResult) {
  /** In the place of a game, this finishes the campaign. */
  public static final Name END = Name.of("end");

  public boolean isEmpty() {
    return always.isEmpty() && byResult.isEmpty();
  }
}
