package muster.game.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Recipe;
import muster.scenario.model.Name;
import muster.scenario.model.host.Episode;
import muster.scenario.model.host.Player;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** The games so far, and what they add up to. Every score in them names its side. */
public record Standings(List<Episode> story) {
  /** By wins, and then by points. */
  public static final Comparator<Standing> BETTER =
      Comparator.comparingInt(Standing::wins).thenComparingInt(Standing::points);

  /**
   * The record of one side, under each name that it has had, or of one player.
   *
   * @param team the side of the first game
   */
  public record Standing(
      Name team,
      List<String> names,
      List<String> players,
      int wins,
      int draws,
      int losses,
      int points) {}

  /** Of the games before this one. Scores that name no side go to its own, in order. */
  public static Standings before(Game game) {
    List<Episode.SideScore> sides = new Standings(List.of()).sidesOf(game, Map.of());
    List<Episode> story = new ArrayList<>();
    for (Episode was : game.recipe().hosting().story()) {
      List<Episode.SideScore> scores = new ArrayList<>();
      Map<Name, Integer> unnamed = new HashMap<>();
      for (Episode.SideScore score : was.scores()) {
        if (score.side() != null) {
          scores.add(score);
        } else if (scores.size() < sides.size() && score.points() != null) {
          Episode.SideScore own = sides.get(scores.size());
          scores.add(
              new Episode.SideScore(
                  score.points(), own.side(), own.name(), own.players(), null, score.span()));
          unnamed.put(sideOf(own), score.points());
        }
      }
      Name winner = was.winner() == null && unnamed.size() > 1 ? highest(unnamed) : was.winner();
      story.add(new Episode(was.title(), was.headline(), scores, winner, was.lost(), was.span()));
    }
    return new Standings(story);
  }

  /** The side with the best score, or a draw. */
  static Name highest(Map<Name, Integer> scores) {
    int best = Collections.max(scores.values());
    List<Name> top =
        scores.keySet().stream().filter(side -> Objects.equals(scores.get(side), best)).toList();
    return top.size() == 1 ? top.get(0) : Episode.DRAW;
  }

  /** With one more game, which has no scores or winner while it is still to be played. */
  public Standings and(
      Game game, Map<Name, Integer> scores, @Nullable Name winner, List<String> lost) {
    String title =
        game.recipe()
            .hosting()
            .stage()
            .map(stage -> stage.name().typed())
            .orElse(game.scenario().title());
    String headline = game.scenario().headline() == null ? null : game.title();
    Episode last = new Episode(title, headline, sidesOf(game, scores), winner, lost, Span.NOWHERE);
    return new Standings(Stream.concat(story.stream(), Stream.of(last)).toList());
  }

  private List<Episode.SideScore> sidesOf(Game game, Map<Name, Integer> scores) {

    Map<Name, Name> teams = teams(game.recipe());
    List<Episode.SideScore> sides = new ArrayList<>();
    for (Map.Entry<Name, String> side : game.scenario().sideNames().entrySet()) {
      Name key = side.getKey();
      List<String> players =
          game.recipe().hosting().players().stream()
              .filter(player -> player.sideIn(game.scenario()).equals(key))
              .map(Player::name)
              .toList();
      Name team = key.equals(teams.get(key)) ? null : teams.get(key);
      sides.add(
          new Episode.SideScore(
              scores.get(key), key, side.getValue(), players, team, Span.NOWHERE));
    }
    return sides;
  }

  /** The side of the first game that each side of a later one plays for. */
  public Map<Name, Name> teams(Recipe later) {
    List<Map.Entry<Name, Name>> latestFirst = new ArrayList<>();
    for (Episode game : story) {
      latestFirst.addAll(
          0, game.scores().stream().map(score -> Map.entry(sideOf(score), teamOf(score))).toList());
    }
    return teams(
        later.scenario().scenario().sides().keySet(),
        later.hosting().stage().map(stage -> stage.item().sides()).orElse(Map.of()),
        latestFirst);
  }

  /**
   * A side plays for whom it is {@code told} to, or for whom an {@code earlier} side of its name
   * did, or else for the first that is left over.
   */
  static Map<Name, Name> teams(
      Set<Name> sides, Map<Name, Name> told, List<Map.Entry<Name, Name>> earlier) {
    Map<Name, Name> teams = new HashMap<>(told);
    for (Map.Entry<Name, Name> was : earlier) {
      if (sides.contains(was.getKey()) && !teams.containsValue(was.getValue())) {
        teams.putIfAbsent(was.getKey(), was.getValue());
      }
    }
    for (Name side : sides) {
      Stream<Name> left =
          earlier.stream().map(Map.Entry::getValue).filter(team -> !teams.containsValue(team));
      teams.putIfAbsent(side, left.findFirst().orElse(side));
    }
    return teams;
  }

  public static Name sideOf(Episode.SideScore score) {
    return Objects.requireNonNull(score.side());
  }

  public static Name teamOf(Episode.SideScore score) {
    return Objects.requireNonNullElse(score.team(), sideOf(score));
  }

  public static String nameOf(Episode.SideScore score) {
    return sideOf(score).titleOr(score.name());
  }

  public List<Standing> bySide() {
    return added(score -> List.of(""));
  }

  /** By side, unless the sides have changed hands, as they do in a league. */
  public List<Standing> byWhoPlayed() {
    Map<Name, Set<Set<String>>> hands = new HashMap<>();
    story.stream()
        .flatMap(game -> game.scores().stream())
        .filter(score -> !score.players().isEmpty())
        .forEach(
            score ->
                hands
                    .computeIfAbsent(teamOf(score), team -> new HashSet<>())
                    .add(Set.copyOf(Name.keys(score.players().stream().map(Name::of).toList()))));
    return hands.values().stream().allMatch(players -> players.size() == 1)
        ? bySide()
        : added(score -> score.players().isEmpty() ? List.of("") : score.players());
  }

  /** {@code owners} gives the players to whom a score goes, where an empty name is the side. */
  private List<Standing> added(Function<Episode.SideScore, List<String>> owners) {
    Map<String, Standing> all = new LinkedHashMap<>();
    for (Episode game : story) {
      for (Episode.SideScore score : game.scores()) {
        boolean won = sideOf(score).equals(game.winner());
        boolean drawn = Episode.DRAW.equals(game.winner());
        for (String player : owners.apply(score)) {
          Standing one =
              new Standing(
                  teamOf(score),
                  List.of(player.isEmpty() ? nameOf(score) : player),
                  player.isEmpty() ? score.players() : List.of(),
                  won ? 1 : 0,
                  drawn ? 1 : 0,
                  won || drawn || game.winner() == null ? 0 : 1,
                  Objects.requireNonNullElse(score.points(), 0));
          all.merge(
              player.isEmpty() ? one.team.key() : " " + Typing.key(player), one, Standings::sum);
        }
      }
    }
    return List.copyOf(all.values());
  }

  private static Standing sum(Standing was, Standing more) {
    return new Standing(
        was.team,
        Stream.concat(was.names.stream(), more.names.stream()).distinct().toList(),
        Stream.concat(was.players.stream(), more.players.stream()).distinct().toList(),
        was.wins + more.wins,
        was.draws + more.draws,
        was.losses + more.losses,
        was.points + more.points);
  }

  /** Those that nobody is ahead of. */
  public static List<Standing> leaders(List<Standing> all) {

    return all.stream()
        .filter(one -> all.stream().allMatch(other -> BETTER.compare(one, other) >= 0))
        .toList();
  }
}
