package muster.scenario.model.host;

import java.util.List;
import java.util.Map;
import muster.scenario.model.Name;
import muster.scenario.model.Written;

/** What a host says that changes no roll: who plays, how it is printed, and the campaign so far. */
public record Hosting(List<Player> players, Map<Name, Written> print, List<Episode> story) {
  public static final Hosting NONE = new Hosting(List.of(), Map.of(), List.of());

  /** This with whatever a later one says in its place. */
  public Hosting and(Hosting later) {
    return new Hosting(
        later.players.isEmpty() ? players : later.players,
        HostFacts.over(print, later.print),
        later.story.isEmpty() ? story : later.story);
  }

  public Hosting withPlayers(List<Player> others) {
    return new Hosting(others, print, story);
  }
}
