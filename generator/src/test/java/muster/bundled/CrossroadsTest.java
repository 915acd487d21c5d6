package muster.bundled;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import muster.Games;
import muster.game.Game;
import muster.language.expr.Value;
import muster.page.layout.PageChecks;
import muster.publish.Kit;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The meeting engagement takes ordinary tables and armies, and deals only missions that can be won.
 */
@Tag("slow")
class CrossroadsTest {
  private static final GameSetup GAME = Opening.bundled("crossroads");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "turns=5",
        "table_width=30in table_depth=22in",
        "table_width=48in",
        "table_width=12ft table_depth=6ft",
        "points=2500",
        "points=200"
      })
  void itTakesOrdinaryGames(String settings) {
    GameSetup setup = GAME;
    for (String setting : settings.split(" ")) {
      setup = setup.set(setting.split("=")[0], setting.split("=")[1]);
    }
    for (Game game : Games.many(setup, 20)) {
      assertThat(game.warnings()).isEmpty();
      assertThat(Games.list(game, "red_army"))
          .hasSizeGreaterThan(2)
          .anyMatch(unit -> unit.get("arrives") instanceof Value.Num)
          .allMatch(
              unit ->
                  unit.text("arrives").isEmpty()
                      || Games.whole(unit, "arrives") < Games.whole(game.turns()));
    }
    new Kit(setup.seed("1").roll(), PrintOptions.USUAL)
        .sheets()
        .forEach(sheet -> sheet.pages().forEach(PageChecks::assertSound));
  }

  @Test
  void eachArmysHalfHasAHill() {
    for (Game game : Games.many(GAME, 60)) {
      assertThat(Games.list(game, "hills").stream().map(hill -> Games.inches(hill, "y") < 24))
          .contains(true, false);
    }
  }

  @Test
  void aMissionThatNeedsWhatIsMissingIsNotDealt() {
    Function<GameSetup, List<String>> dealt =
        setup ->
            Games.many(setup, 30).stream()
                .flatMap(game -> Games.list(game, "dealt").stream())
                .map(card -> card.text("name"))
                .toList();
    assertThat(dealt.apply(GAME)).contains("High ground", "Spike the guns");
    assertThat(dealt.apply(Games.with(GAME, "terrain: {hills: []}\nowned: {guns: 0}")))
        .hasSize(60)
        .doesNotContain("High ground", "Spike the guns");
  }
}
