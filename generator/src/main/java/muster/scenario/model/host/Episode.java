package muster.scenario.model.host;

import java.util.List;
import muster.scenario.model.About;
import muster.scenario.model.Key;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A game that has been played. */
@About("An earlier game.")
public record Episode(
    @About("Its title in the campaign, or else its scenario's.") String title,
    @About("What its sheets were headed, if that is different.") @Nullable String headline,
    @About("Each side, with what it scored.") List<SideScore> scores,
    @About("The side that won, draw, or defeat where there was one side.") @Nullable Name winner,
    @About("The units that didn't go on.") List<String> lost,
    Span span) {
  /** The winner of a game that nobody won. */
  public static final Name DRAW = Name.of("draw");

  /** The winner of a game that its only side lost. */
  public static final Name DEFEAT = Name.of("defeat");

  /** One side in that game. */
  @About("A side in an earlier game. A number alone is the score of the side in that place.")
  public record SideScore(
      @About("What it scored.") @Shorthand @Nullable Integer points,
      @About("Its key in that game.") @Nullable Name side,
      @About("Its printed name.") @Nullable String name,
      @About("Who played it.") List<String> players,
      @About("The side of the first game that it played for.") @Key("for") @Nullable Name team,
      Span span) {}

  public boolean isScored() {
    return scores.stream().anyMatch(score -> score.points != null);
  }
}
