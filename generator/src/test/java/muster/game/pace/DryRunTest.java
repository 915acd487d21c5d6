package muster.game.pace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.Games;
import muster.source.Diagnostic;
import org.junit.jupiter.api.Test;

/** The expected turns are worked out by hand, from distances and moves. */
class DryRunTest {
  private static final String GAME =
      """
      options: {turns: 6}
      sides: {red: Red, blue: Blue}
      units: {foot: {profile: {move: 6"}}}
      forces:
        reds: {side: red, units: [foot]%s}
        blues: {side: blue, units: [foot]}
      map:
        width: 72"
        depth: 48"
        zones:
          home: {edge: south, to: 8", side: red}
          away: {edge: north, to: 8", side: blue}
          flag: {style: objective, at: [36", 30"]}
          %s
      """;

  private static DryRun run(String arrives, String zones) {
    return DryRun.of(Games.scenario(GAME.formatted(arrives, zones)).roll()).orElseThrow();
  }

  private static List<String> warnings(DryRun run) {
    return run.warnings().stream().map(Diagnostic::message).toList();
  }

  @Test
  void onABareTableItIsTheDistanceOverTheMove() {
    // Red has 22" to go and Blue 10". The 32" between them close at 12" a turn.
    DryRun run = run("", "");
    assertThat(run.text()).containsPattern("Flag +4 +2").contains("can meet: 3");
    assertThat(warnings(run)).isEmpty();
  }

  @Test
  void slowGroundCountsDoubleExceptOnARoad() {
    String wood = "wood: {style: woods, x: [0, 72\"], y: [12\", 23\"]}";
    assertThat(run("", wood).text()).containsPattern("Flag +6 +2");
    assertThat(run("", wood + "\n    road: {style: road, line: [[36\", 0], [36\", 48\"]]}").text())
        .containsPattern("Flag +4 +2");
  }

  @Test
  void aRiverIsCrossedOnlyAtItsFord() {
    String river = "river: {style: river, line: [[0, 16\"], [72\", 16\"]]}";
    assertThat(warnings(run("", river)))
        .containsExactlyInAnyOrder("red can't reach Flag at all", "the sides can't meet");
    // 10" to the far bank, and then 12" north and 33" east, which is 35" more.
    assertThat(warnings(run("", river + "\n    ford: {style: ford, at: [2\", 16\"]}")))
        .contains("red can't reach Flag until turn 8, and the game has 6");
  }

  @Test
  void lateUnitsMoveOnTheTurnThatTheyComeOn() {
    // Red has 28" to go from turn 3. Blue has closed 12" of the 38" by then, and the rest takes
    // three turns.
    DryRun run = run(", arrives: {turn: 3, at: [36\", 2\"]}", "");
    assertThat(run.text()).containsPattern("Flag +7 +2");
    assertThat(warnings(run))
        .contains("the sides can't meet until turn 5, so 4 turns are only marching");
  }

  @Test
  void thereIsNothingToTimeWithoutMoves() {
    assertThat(
            DryRun.of(
                Games.scenario(GAME.formatted("", "").replace("move: 6\"", "move: ___")).roll()))
        .isEmpty();
  }
}
