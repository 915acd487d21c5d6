package muster.game.roll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import muster.Games;
import muster.game.Game;
import muster.game.ground.Feature;
import muster.scenario.model.ground.Style;
import muster.service.GameSetup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What terrain does when its author says the least. */
class TerrainDefaultsTest {
  private static GameSetup table(String rest) {
    return Games.scenario("map: {width: 6ft, depth: 4ft}\n" + rest);
  }

  @Test
  void freeTerrainIsSharedEvenlyBetweenAnyTwoHalves() {
    for (Game game :
        Games.many(
            table("generate: {woods: {repeat: 4, place: {size: 6in, apart: 3in, style: woods}}}"),
            40)) {
      assertThat(game.board().placed()).filteredOn(wood -> wood.at().y() > 24).hasSize(2);
      assertThat(game.board().placed()).filteredOn(wood -> wood.at().x() > 36).hasSize(2);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
style: Hill          | HILL
style: kind          | MARSH
style: "${hill}"     | WOODS
drawn_as: hill       | WOODS
""")
  void aStyleIsItsOwnWordOrAnExpression(String key, Style style) {
    Game game =
        table(
                "generate: {piece: {repeat: 1, each: {kind: \"'marsh'\", hill: \"'wood'\"}, place: {size: 6in, "
                    + key
                    + "}}}")
            .roll();
    assertThat(game.board().placed()).map(Feature::style).containsExactly(style);
  }

  @Test
  void aWordThatIsNoStyleAndNoNameIsOfferedTheStyles() {
    assertThatThrownBy(
            () -> table("generate: {trees: {repeat: 1, place: {size: 6in, style: forest}}}"))
        .hasMessageContainingAll("forest isn't one of the choices", "Did you mean woods?");
  }
}
