package muster.scenario.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.List;
import muster.Games;
import muster.game.Game;
import muster.language.expr.Value;
import muster.publish.Kit;
import muster.service.GameSetup;
import muster.sheet.Kits;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where only one reading makes sense, it is taken, with no warning. */
class PlainMeaningTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "got = Potion",
        "Potion = got",
        "got in [Sword, Potion]",
        "not (got != potion)",
        "all(it = Potion for each [got])",
        "hour = night",
        "count([got, Sword] - Potion) = 1"
      })
  void aWordThatIsComparedWithAResultMeansThatResult(String test) {
    GameSetup setup =
        Games.scenario(
            """
            tables:
              find: {roll: D6, rows: {1-6: Potion}}
              potion: {roll: D2, rows: {1: Red, 2: Sword}}
              clock: {roll: D2, rows: {1-2: Night}}
            generate:
              got: find
              colour: potion
              hour: clock
              night: D6
              holds: '%s'
            """
                .formatted(test));
    assertThat(setup.warnings()).isEmpty();
    assertThat(setup.roll().value("holds")).isEqualTo(Value.of(true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          men: size + 1                           | 2 | 7
          men: sum(2 times size)                  | 2 | 12
          men: count(size times 1)                | 1 | 6
          men: if size = 6 then 9 else 1          | 1 | 9
          men: max(band.size, 2)                  | 2 | 4
          men: {value: patrol * 2}, patrol: size  | 2 | 12
          """)
  void diceAreRolledWhereANumberIsNeeded(String steps, int least, int most) {
    GameSetup setup =
        Games.scenario(
            """
            tables:
              size: {roll: D6, rows: {1-3: D3, 4-6: D6}}
              band: {roll: D2, rows: {1: {size: D3 + 1}, 2: {size: 1}}}
            generate:
              words: size
              %s
            rules: [{tables: [size, band]}]
            """
                .formatted(steps.replace("}, ", "}\n  ")));
    assertThat(setup.warnings()).isEmpty();
    List<Game> games = Games.many(setup, 600);
    IntSummaryStatistics men =
        games.stream().mapToInt(game -> Games.whole(game.value("men"))).summaryStatistics();
    assertThat(List.of(men.getMin(), men.getMax())).containsExactly(least, most);
    assertThat(games).map(game -> game.value("words").shown()).containsOnly("D3", "D6");
    assertThat(Kits.text(new Kit(games.get(0), PrintOptions.USUAL), "rules")).contains("D3");
  }

  @Test
  void aKitsDiceGiveItsBoxes() {
    GameSetup setup =
        Games.scenario(
            "tables: {kit: {roll: D2, rows: {1-2: {hull: D3}}}}\nunits: {boat: {tracks: {hull: 9}}}\nforces: {fleet: [{unit: boat, count: 30, with: kit}]}");
    assertThat(Games.list(setup.roll(), "fleet"))
        .map(boat -> Games.whole(boat, "hull"))
        .containsOnly(1, 2, 3);
  }

  @Test
  void aWordProcessorsBulletsStartItems() {
    assertThat(Games.scenario("rules:\n  \uF0B7\tMove.\n  \uF0B7\tFire.\n").scenario().rules())
        .hasSize(2);
  }
}
