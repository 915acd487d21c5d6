package muster.game.roll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import muster.Games;
import muster.game.Game;
import muster.game.save.SavedGame;
import muster.language.expr.Value;
import muster.service.GameFile;
import muster.service.GameSetup;
import muster.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostsFilesTest {
  private static final GameSetup BOATS =
      Games.scenario(
          """
      units: {boat: {points: 10, tracks: {hull: 4}}}
      forces: {fleet: {buy: {budget: 100, from: boat}}}
      """);

  private static Game with(String csv) {
    return BOATS.with("shelf.csv", csv.getBytes(StandardCharsets.UTF_8)).roll();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Unit,Qty owned,Points cost",
        "Model name,No. owned,Cost (pts)",
        "Ship type,How many,Points value",
        "Vessel,# in stock,Pts each",
        "UNIT,Number owned,Points per model"
      })
  void headingsAreUnderstoodAsPeopleSpellThem(String headings) {
    Game game = with(headings + "\nboat,3,20");
    assertThat(Games.list(game, "fleet"))
        .hasSize(3)
        .allMatch(boat -> Games.whole(boat, "points") == 20);
    assertThat(game.warnings()).noneMatch(warning -> warning.code().equals("heading"));
  }

  @ParameterizedTest
  @CsvSource({
    "Hul, Did you mean hull?",
    "Hull boxes, Did you mean hull?",
    "Ownd, the numbers that you own",
    "Price (£), head it notes",
    "Hit points, Did you mean points?",
    "Painted, head it notes"
  })
  void wholeNumbersUnderAnUnknownHeadingMayBeThoseOwned(String heading, String hint) {
    assertThatThrownBy(() -> with("Unit," + heading + "\nboat,3"))
        .hasMessageContainingAll("shelf.csv:1:6", "numbers owned, or a new figure", hint);
    Game game = with("Unit," + heading + ",Owned\nboat,3,");
    assertThat(game.warnings()).singleElement().asString().contains("printed as a new one");
    assertThat(Games.list(game, "fleet")).hasSize(10);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "forces:\n  fleet:\n",
        "forces:\n  fleet:\n    # - {unit: boat}\n",
        "forces:\n  fleet:\n    -\n",
        "forces: {fleet: []}"
      })
  void anEmptiedForceHasNoUnits(String yaml) {
    Game game = Games.with(BOATS, yaml).roll();
    assertThat(Games.list(game, "fleet")).isEmpty();
    assertThat(
            new GameFile("game.json", SavedGame.write(game).getBytes(StandardCharsets.UTF_8))
                .open()
                .roll()
                .values())
        .isEqualTo(game.values());
  }

  /**
   * Each side needs some guns, and some of either kind of troops. Brute force says whether both can
   * have them.
   */
  @Test
  void aSharedShelfFailsOnlyWhereNoSplitIsLegal() {
    Random random = new Random(5);
    Set<Boolean> outcomes = new HashSet<>();
    for (int trial = 0; trial < 150; trial++) {
      int[] owned = random.ints(3, 0, 6).toArray();
      int[] needs = random.ints(6, 0, 3).toArray();
      String limits =
          "{buy: {budget: 30, from: [gun, troops], limits: [{of: gun, min: %d}, {of: troops, min: %d}, {of: horse, min: %d}]}}";
      GameSetup setup =
          Games.with(
                  Games.scenario(
                      "units: {gun: {points: 3}, foot: {points: 1, tags: troops}, horse: {points: 2, tags: troops}}\nforces:\n"
                          + "  red: "
                          + limits.formatted(needs[0], 2 * needs[1], needs[2])
                          + "\n  blue: "
                          + limits.formatted(needs[3], 2 * needs[4], needs[5])),
                  "owned: {gun: %d, foot: %d, horse: %d}".formatted(owned[0], owned[1], owned[2]))
              .seed("" + trial);
      boolean possible =
          needs[0] + needs[3] <= owned[0]
              && IntStream.rangeClosed(needs[2], owned[2] - needs[5])
                  .anyMatch(
                      horse ->
                          IntStream.rangeClosed(0, owned[1])
                              .anyMatch(
                                  foot ->
                                      horse + foot >= 2 * needs[1]
                                          && owned[2] - horse + owned[1] - foot >= 2 * needs[4]));
      outcomes.add(possible);
      if (!possible) {
        assertThatThrownBy(setup::roll)
            .isInstanceOf(InputException.class)
            .hasMessageContaining("owned");
        continue;
      }
      Game game = setup.roll();
      assertThat(game.figures()).allMatch(figures -> figures.shortfall() == 0);
      for (int side = 0; side < 2; side++) {
        List<Value.Entry> force = Games.list(game, side == 0 ? "red" : "blue");
        long guns = Games.count(force, "unit", "gun");
        assertThat(guns).isGreaterThanOrEqualTo(needs[3 * side]);
        assertThat(force.size() - guns).isGreaterThanOrEqualTo(2 * needs[3 * side + 1]);
        assertThat(Games.count(force, "unit", "horse")).isGreaterThanOrEqualTo(needs[3 * side + 2]);
      }
    }
    assertThat(outcomes).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3.0,20.00", "3E+00,2E+01", "３,２０", "3,£20"})
  void numbersAreUnderstoodAsSpreadsheetsWriteThem(String figures) {
    Game game = with("Unit,Owned,Points\nboat," + figures);
    assertThat(game.values()).isEqualTo(with("Unit,Owned,Points\nboat,3,20").values());
    assertThat(game.code()).isEqualTo(with("Unit,Owned,Points\nboat,3,20").code());
  }

  @Test
  void aShelfThatCannotBeSharedIsGivenItsTrueCount() {
    String force = "{buy: {budget: 9, from: gun, limits: [{of: gun, min: 2}]}}";
    GameSetup two =
        Games.scenario(
            "units: {gun: {points: 3}}\nforces: {red: " + force + ", blue: " + force + "}");
    assertThatThrownBy(() -> Games.with(two, "owned: {gun: 3}").roll())
        .hasMessageContainingAll("host.yaml:1:9", "3 Gun owned", "red and blue");
    GameSetup fixed =
        Games.scenario("units: {gun: {points: 3}}\nforces: {red: [gun, gun], blue: " + force + "}");
    assertThatThrownBy(() -> Games.with(fixed, "owned: {gun: 3}").roll())
        .hasMessageContaining("3 Gun owned, less 2 in other forces");
  }
}
