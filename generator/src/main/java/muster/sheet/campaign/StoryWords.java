package muster.sheet.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.campaign.Standings;
import muster.page.markup.Markup;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.host.Episode;
import muster.scenario.semantics.Labels;
import muster.sheet.data.Term;

/** Words the games so far, and the score. */
public final class StoryWords {
  private final Labels labels;
  private final Standings played;

  /** With the game in hand too, which may give a side a new name or new players. */
  private final List<Standings.Standing> table;

  private final boolean byPlayer;

  /** One line of the standings. {@code players} is empty if none is named. */
  public record Rank(String name, String players, int wins, int draws, int losses, int points) {}

  public StoryWords(Game game) {
    CampaignPlan.Progress campaign = game.recipe().hosting().campaign();
    this.labels = Labels.of(game.scenario().look());
    this.played = Standings.before(game);
    Standings all =
        campaign != null && campaign.stage() == null
            ? played
            : played.and(game, Map.of(), null, List.of());
    List<Standings.Standing> sides = all.bySide();
    this.table = campaign == null || campaign.plan().stages().isEmpty() ? all.byWhoPlayed() : sides;
    this.byPlayer = !table.equals(sides);
  }

  /** A line for each game. */
  public List<Term> games() {
    List<Term> lines = new ArrayList<>();
    for (Episode game : played.story()) {
      String title = game.title() + (game.headline() == null ? "" : " (" + game.headline() + ")");
      String scores =
          game.scores().stream()
              .filter(score -> score.points() != null)
              .map(score -> Standings.nameOf(score) + " " + score.points())
              .collect(Collectors.joining(", ", "", game.isScored() ? "." : ""));
      String lost =
          game.lost().isEmpty()
              ? ""
              : labels.get("story_lost", "units", String.join(", ", game.lost()));
      Markup told =
          Markup.join(" ", Markup.text(scores), Markup.text(winner(game)), Markup.text(lost));
      lines.add(
          new Term(
              labels.get("story_game", "number", "" + (lines.size() + 1), "title", title),
              told.isEmpty() ? Markup.text(labels.get("story_played")) : told));
    }
    return lines;
  }

  private String winner(Episode game) {
    return game.scores().stream()
        .filter(score -> Standings.sideOf(score).equals(game.winner()))
        .map(
            score ->
                labels.get(
                    "story_won", "side", withPlayers(Standings.nameOf(score), score.players())))
        .findFirst()
        .orElse(
            game.winner() == null
                ? ""
                : labels.get(Episode.DRAW.equals(game.winner()) ? "story_drawn" : "story_defeat"));
  }

  /** Nothing, where it would only repeat the one game's. */
  public Optional<Term> runningScore() {
    long scored = played.story().stream().filter(Episode::isScored).count();

    String totals =
        table.stream()
            .map(
                one ->
                    (one.names().size() > 1 ? name(one) : one.names().get(0)) + " " + one.points())
            .collect(Collectors.joining(", ", "", "."));
    boolean changed = byPlayer || table.stream().anyMatch(one -> one.names().size() > 1);
    return scored > (changed ? 0 : 1)
        ? Optional.of(new Term(labels.get("story_total"), Markup.text(totals)))
        : Optional.empty();
  }

  /** The best first. */
  public List<Rank> standings() {
    return table.stream()
        .sorted(Standings.BETTER.reversed())
        .map(
            one ->
                new Rank(
                    String.join(" / ", one.names()),
                    String.join(", ", one.players()),
                    one.wins(),
                    one.draws(),
                    one.losses(),
                    one.points()))
        .toList();
  }

  /** Who has won, once the last game has been played. */
  public String verdict() {
    List<String> best =
        Standings.leaders(table).stream()
            .map(one -> withPlayers(String.join(" / ", one.names()), one.players()))
            .toList();
    if (played.story().stream().allMatch(game -> game.winner() == null)) {
      return labels.get(table.isEmpty() ? "story_played" : "campaign_undecided");
    } else if (table.size() == 1 && table.get(0).wins() <= table.get(0).losses()) {
      return labels.get("campaign_failed");
    }
    return switch (best.size()) {
      case 0 -> labels.get("story_played");
      case 1 ->
          labels.get(
              isLevelOnWins() ? "campaign_on_points" : "campaign_victor", "side", best.get(0));
      default ->
          labels.get(
              "campaign_level", "sides", String.join(" " + labels.get("campaign_and") + " ", best));
    };
  }

  private boolean isLevelOnWins() {
    int most = table.stream().mapToInt(Standings.Standing::wins).max().orElse(0);
    return table.stream().filter(one -> one.wins() == most).count() > 1;
  }

  private String name(Standings.Standing one) {
    Stream<String> later =
        one.names().stream().skip(1).map(name -> labels.get("story_later", "side", name));
    return withPlayers(one.names().get(0), Stream.concat(one.players().stream(), later).toList());
  }

  private static String withPlayers(String side, List<String> players) {
    return players.isEmpty() ? side : side + " (" + String.join(", ", players) + ")";
  }
}
