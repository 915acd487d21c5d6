package muster.game.roll;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import muster.Games;
import muster.game.Game;
import muster.service.GameSetup;
import muster.service.hosting.HandPicking;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A host's list for a bought force takes the place of what is bought, and of nothing else. */
class KeptUnitsTest {
  private static final GameSetup ARMY =
      Games.scenario(
          """
      units: {chief: {points: 0}, band: {points: 15}, drummer: {points: 0}, foot: {points: 10}}
      forces:
        army:
          units: [{unit: chief, name: Old Nosey}, band, {unit: drummer, when: 1 > 2}]
          buy: {budget: 40, from: foot}
      """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [foot, foot]               | chief foot foot
      [foot, chief]              | foot chief
      [{unit: foot, games: 1}]   | foot
      []                         | ''
      """)
  void itsOwnUnitsComeFirstUnlessTheyAreListedOrWereLost(String list, String units) {
    Game game = Games.with(ARMY, "forces: {army: " + list + "}").roll();
    assertThat(
            Games.list(game, "army").stream()
                .map(unit -> Games.text(unit, "unit"))
                .collect(Collectors.joining(" ")))
        .isEqualTo(units);
  }

  @Test
  void aListThatSpendsEveryPointStillRolls() {
    GameSetup four = Games.with(ARMY, "forces: {army: [foot, foot, foot, foot]}");
    assertThat(new HandPicking(four, "army").tally().points()).isEqualTo(40);
    assertThat(Games.list(four.roll(), "army")).hasSize(5);
  }
}
