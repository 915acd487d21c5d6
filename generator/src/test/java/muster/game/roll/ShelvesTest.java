package muster.game.roll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.Games;
import muster.game.Game;
import muster.language.expr.Value;
import muster.service.GameSetup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A force has only what its host owns, at the prices that it comes to. */
class ShelvesTest {
  private static final String PLATOON =
      """
      units:
        section: {points: 50, models: [{name: Rifleman, min: 5, max: 9, points: 10}], upgrades: [{name: LMG, points: 20}]}
        tank: {points: 100}
      forces:
        red: {buy: {budget: 600, from: [section, tank]}}
      """;

  private static GameSetup csv(GameSetup setup, String text) {
    return setup.with("shelf.csv", text.getBytes(StandardCharsets.UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "  blue: {buy: {budget: 400, from: [section, tank]}}\n",
        "  blue: {units: [tank], buy: {budget: 300, from: section}}\n"
      })
  void unitsWithUpgradesKeepToTheShelf(String other) {
    Random random = new Random(1);
    GameSetup platoon = Games.scenario(PLATOON + other);
    for (int trial = 0; trial < 60; trial++) {
      String shelf =
          "Unit,Owned\nsection,%d\ntank,%d".formatted(random.nextInt(6), 1 + random.nextInt(4));
      assertThat(csv(platoon, shelf).seed("" + trial).roll().figures())
          .as(shelf)
          .isNotEmpty()
          .allMatch(figures -> figures.shortfall() == 0);
    }
  }

  @Test
  void aSmallShelfIsSharedEvenly() {
    String force = "{buy: {budget: 400, from: [foot, horse]}}";
    GameSetup two =
        Games.scenario(
            "units: {foot: {points: 50}, horse: {points: 100}}\nforces: {red: %s, blue: %s}"
                .formatted(force, force));
    for (Game game : Games.many(csv(two, "Unit,Owned\nfoot,4\nhorse,2"), 20)) {
      assertThat(Stream.of("red", "blue").map(side -> Games.sum(Games.list(game, side), "points")))
          .containsExactly(200, 200);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Unit,Owned\nRifles,1",
        "Unit,Points\nRifles,60",
        "Unit,Move\nRifles,4",
        "Force,Unit\nboth,Rifles"
      })
  void aNameThatTwoUnitsHaveIsRefused(String file) {
    GameSetup twins =
        Games.scenario(
            """
            units: {reds: {name: Rifles, points: 50, profile: {move: 6}}, blues: {name: Rifles, points: 50}}
            forces: {blue: {buy: {budget: 100, from: blues}}, both: {buy: {budget: 100, from: [reds, blues]}}}
            """);
    assertThatThrownBy(csv(twins, file)::roll)
        .hasMessageContainingAll("shelf.csv:2:", "reds or blues");
    assertThat(Games.list(csv(twins, "Force,Unit\nblue,Rifles").roll(), "blue"))
        .map(unit -> unit.text("unit"))
        .containsExactly("blues");
  }

  @Test
  void aBlankLoadIsNoneAndAnyOtherBlankIsAsUsual() {
    GameSetup convoy =
        Games.scenario(
            "units: {ship: {hold: 3, profile: {speed: 8}}}\nforces: {convoy: {units: [ship], each: {troops: capacity}}}");
    Function<String, List<Value.Entry>> ships =
        text -> Games.list(csv(convoy, text).roll(), "convoy");
    assertThat(ships.apply("Force,Unit,Troops,Speed\nconvoy,ship,,\nconvoy,ship,1,6\nconvoy,ship"))
        .map(ship -> ship.text("troops") + " " + ship.text("speed"))
        .containsExactly("0 8", "1 6", "0 8");
    assertThat(ships.apply("Force,Unit\nconvoy,ship").get(0).text("troops")).isEqualTo("3");
    assertThatThrownBy(() -> ships.apply("Force,Unit,Troops\nconvoy,ship,-2"))
        .hasMessageContaining("shelf.csv:2:13");
  }

  @ParameterizedTest
  @CsvSource({"'', 1", "3, 3", "0, 0"})
  void aFreeUnitIsFieldedOnceUnlessItHasANumber(String owned, int fielded) {
    for (Game game :
        Games.many(csv(Games.scenario(PLATOON), "Unit,Points,Owned\ntank,0," + owned), 10)) {
      assertThat(Games.count(Games.list(game, "red"), "unit", "tank")).isEqualTo(fielded);
    }
  }

  /** The last figure is the most that a unit can come to, so less than that is left. */
  @ParameterizedTest
  @CsvSource({
    "if D2 = 2 then points + 25 else points, 75",
    "points + 15, 65",
    "points - 20, 30",
    "points + 10 * D6, 110"
  })
  void aForceIsBoughtAtItsFinalPrices(String price, int dearest) {
    String yaml =
        "units: {squad: {points: 50}}\nforces: {army: {units: [squad], buy: {budget: 400, from: squad}, each: {points: %s}}}";
    for (Game game : Games.many(Games.scenario(yaml.formatted(price)), 40)) {
      assertThat(Games.sum(Games.list(game, "army"), "points")).isBetween(400 - dearest + 1, 400);
    }
  }

  @Test
  void aHostsListIsHeldToItsFinalPrices() {
    GameSetup dear =
        Games.scenario(
            "units: {squad: {points: 50}}\nforces: {army: {buy: {budget: 100, from: squad}, each: {points: points + 5}}}");
    assertThatThrownBy(csv(dear, "Force,Unit,Count\narmy,squad,2")::roll)
        .hasMessageContaining("costs 110 points");
  }
}
