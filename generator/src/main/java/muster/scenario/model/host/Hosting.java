package muster.scenario.model.host;

import java.util.List;
import java.util.Map;
import muster.scenario.model.Name;
import muster.scenario.model.Written;

/**
 * What a host says that changes no roll: who plays, how it is printed, and the campaign so far.
 *
 * @param printed how a saved game was printed, which wins over what its host's files had asked for
 */
public record Hosting(
    List<Player> players,
    Map<Name, Written> print,
    List<Episode> story,
    Map<Name, Written> printed) {
  public static final Hosting NONE = new Hosting(List.of(), Map.of(), List.of());

  public Hosting(List<Player> players, Map<Name, Written> print, List<Episode> story) {
    this(players, print, story, Map.of());
  }

  /** How the game is printed, unless a flag says otherwise. */
  public Map<Name, Written> printing() {
    return HostFacts.over(print, printed);
  }

  public Hosting printedSo(Map<Name, Written> how) {
    return new Hosting(players, print, story, how);
  }

  /** This with whatever a later one says in its place. */
  public Hosting and(Hosting later) {
    return new Hosting(
        later.players.isEmpty() ? players : later.players,
        HostFacts.over(print, later.print),
        later.story.isEmpty() ? story : later.story,
        HostFacts.over(printed, later.print));
  }

  public Hosting withPlayers(List<Player> others) {
    return new Hosting(others, print, story, printed);
  }
}
