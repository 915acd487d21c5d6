package muster.scenario.model.host;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Stage;
import org.jspecify.annotations.Nullable;

/**
 * What a host says that changes no roll: who plays, how it is printed, and the campaign so far.
 *
 * @param kept what earlier games hand on to those after this one
 * @param printed how a saved game was printed, which wins over what its host's files had asked for
 */
public record Hosting(
    List<Player> players,
    Map<Name, Written> print,
    List<Episode> story,
    HostFacts kept,
    CampaignPlan.@Nullable Progress campaign,
    Map<Name, Written> printed) {
  public static final Hosting NONE =
      new Hosting(List.of(), Map.of(), List.of(), HostFacts.NONE, null, Map.of());

  /** How the game is printed, unless a flag says otherwise. */
  public Map<Name, Written> printing() {
    return HostFacts.over(print, printed);
  }

  public Hosting printedSo(Map<Name, Written> how) {
    return new Hosting(players, print, story, kept, campaign, how);
  }

  /** This with whatever a later one says in its place. */
  public Hosting and(Hosting later) {
    return new Hosting(
        later.players.isEmpty() ? players : later.players,
        HostFacts.over(print, later.print),
        later.story.isEmpty() ? story : later.story,
        later.story.isEmpty() ? kept : later.kept,
        campaign,
        HostFacts.over(printed, later.print));
  }

  public Hosting withPlayers(List<Player> others) {
    return new Hosting(others, print, story, kept, campaign, printed);
  }

  public Hosting after(List<Episode> games, HostFacts waiting) {
    return new Hosting(players, print, games, waiting, campaign, printed);
  }

  public Hosting in(CampaignPlan.@Nullable Progress other) {
    return new Hosting(players, print, story, kept, other, printed);
  }

  /** The game of a campaign that this is, if it is one. */
  public Optional<Stage> stage() {
    return Optional.ofNullable(campaign).map(CampaignPlan.Progress::stage);
  }

  /** This game's place in its run of games, from 1. */
  public int number() {
    return story.size() + 1;
  }
}
