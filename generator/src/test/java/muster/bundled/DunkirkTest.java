package muster.bundled;

import static muster.Games.count;
import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.sum;
import static muster.Games.text;
import static muster.Games.whole;
import static muster.Games.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import muster.game.Game;
import muster.game.campaign.ResultsSheet;
import muster.language.expr.Value;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.service.PlayedGame;
import muster.sheet.PrintOptions;
import muster.source.InputException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class DunkirkTest {
  private static final GameSetup DUNKIRK = Opening.named("dunkirk").seed("test");
  private static final GameSetup AT_300 = DUNKIRK.set("german_points", "300");
  private static final Map<String, Integer> PRICES =
      Map.of(
          "Vosper MTB Type I",
          50,
          "Armed Trawler",
          70,
          "Tanker",
          40,
          "Merchantman",
          40,
          "Little Ship",
          5);
  private static final Map<String, Integer> HOLDS =
      Map.of(
          "Vosper MTB Type I",
          1,
          "Armed Trawler",
          2,
          "Tanker",
          3,
          "Merchantman",
          3,
          "Little Ship",
          1);

  @ParameterizedTest
  @ValueSource(ints = {55, 101, 300, 777, 1000})
  void fleetsAndLoadsAreAlwaysLegal(int points) {
    for (Game game :
        many(
            DUNKIRK
                .set("german_points", "" + points)
                .set("infantry", "200")
                .set("medium_tanks", "3")
                .set("armoured_cars", "2"),
            100)) {
      List<Value.Entry> british = list(game, "british_fleet");
      assertThat(british).allMatch(ship -> PRICES.get(text(ship, "type")) == whole(ship, "points"));
      assertThat(count(british, "type", "Little Ship") * 2).isEqualTo(british.size());
      assertThat(points * 3 / 2 - sum(british, "points")).isBetween(0, 44);
      assertThat(points - sum(list(game, "german_fleet"), "points")).isBetween(0, 54);
      List<Value.Entry> plan = list(game, "loading_plan");
      assertThat(sum(plan, "size"))
          .isEqualTo(whole(game.values().get("combat_points")))
          .isEqualTo(7 + 6 + 2);
      assertThat(plan)
          .allMatch(lot -> text(lot, "carrier").isEmpty() != text(lot, "left_behind").isEmpty());
      for (Value.Entry ship : british) {
        List<Value.Entry> aboard =
            plan.stream().filter(lot -> lot.get("carrier").equals(ship.get("label"))).toList();
        int hold = HOLDS.get(text(ship, "type"));
        assertThat(sum(aboard, "size")).isLessThanOrEqualTo(hold);
        assertThat(aboard).allMatch(lot -> hold == 3 || text(lot, "kind").equals("Infantry"));
      }
    }
  }

  @Test
  void bigFleetsAreVaried() {
    assertThat(
            many(DUNKIRK.set("german_points", "1,000"), 600).stream()
                .map(
                    game ->
                        list(game, "british_fleet").stream()
                            .map(ship -> text(ship, "type"))
                            .sorted()
                            .toList())
                .distinct())
        .hasSizeGreaterThanOrEqualTo(100);
  }

  @Test
  void combatPointsAreRolledOnlyWithoutSurvivors() {
    assertThat(
            many(DUNKIRK, 100).stream()
                .map(game -> whole(game.values().get("combat_points")))
                .distinct())
        .containsExactlyInAnyOrder(2, 3, 4, 5, 6, 7);
    Game game = with(DUNKIRK, "infantry: 65\narmoured cars: 1\nmedium_tanks: 1").roll();
    assertThat(whole(game.values().get("combat_points"))).isEqualTo(6);
  }

  @Test
  void aHeavyTankCountsButIsLeftBehindWithAWarning() {
    Game game = DUNKIRK.set("heavy_tanks", "1").roll();
    assertThat(whole(game.values().get("combat_points"))).isEqualTo(4);
    assertThat(text(list(game, "loading_plan").get(0), "left_behind")).isEqualTo("Fits no hold");
    assertThat(game.warnings()).singleElement().asString().contains("heavy tank", "fits no hold");
  }

  @Test
  void withNoPierNoVehicleLeaves() {
    for (Game game : many(DUNKIRK.set("armoured_cars", "2").set("pier", "no"), 20)) {
      assertThat(list(game, "loading_plan"))
          .hasSize(2)
          .allMatch(lot -> text(lot, "carrier").isEmpty());
    }
  }

  @Test
  void theShelfIsNeverExceededAndTheShortfallIsStated() {
    GameSetup host =
        AT_300.with(
            "shelf.csv",
            "Unit;Owned\nVosper MTB Type I;2\ntrawler;1\nTanker;0\nMerchantman;0\n"
                .getBytes(StandardCharsets.UTF_8));
    for (Game game : many(host, 20)) {
      assertThat(list(game, "british_fleet"))
          .map(ship -> text(ship, "unit"))
          .containsExactly("mtb", "mtb", "trawler", "little_ship", "little_ship", "little_ship");
      assertThat(game.warnings())
          .filteredOn(one -> one.code().equals("shelf"))
          .singleElement()
          .asString()
          .contains("265 points short of its 450");
    }
  }

  @Test
  void theHostsPricesReplaceTheStandIns() {
    for (Game game :
        many(
            with(
                AT_300,
                "units: {S-boat: 100, r_boat: 100, Patrol Trawler: {points: 100, tracks: {hull: 60}}}"),
            10)) {
      assertThat(list(game, "german_fleet"))
          .hasSize(3)
          .allMatch(
              ship ->
                  text(ship, "hull")
                      .equals(text(ship, "unit").equals("patrol_trawler") ? "60" : ""));
    }
  }

  @Test
  void aRerollChangesOneForceAndWhatDependsOnIt() {
    GameSetup setup = DUNKIRK.seed("keep").set("german_points", "1000");
    Game before = setup.roll();
    assertThat(changed(before, setup.reroll("german_fleet").roll()))
        .containsExactly("german_fleet");
    assertThat(changed(before, setup.reroll("British fleet").roll()))
        .contains("british_fleet")
        .isSubsetOf(
            "british_fleet",
            "british_hulls",
            "little_ships_free",
            "big_ship",
            "spared",
            "errands",
            "loading_plan");
  }

  @Test
  void aPlayersOwnListIsHeldToTheSameLimits() {
    Game game =
        with(DUNKIRK, "forces: {british_fleet: [{unit: tanker, name: Mine}, Little Ship]}").roll();
    assertThat(list(game, "british_fleet"))
        .map(ship -> text(ship, "type"))
        .containsExactly("Tanker", "Little Ship");
    assertThat(text(list(game, "british_fleet").get(0), "name")).isEqualTo("Mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "forces: {british_fleet: [tanker]} | Little Ship",
        "forces: {german_fleet: [{unit: s_boat, count: 5}]} | 300",
        "forces: {german_fleet: [tanker]} | german_fleet can't have a Tanker",
        "forces: {british_fleet: [tanker, {unit: little_ship, lost: {hull: 26}}]} | has 25 hull, so it can't have lost 26",
        "forces: {british_fleet: [tanker, {unit: little_ship, lost: {hul: 2}}]} | Did you mean hull?",
        "forces: {british_fleet: [tanker, {unit: little_ship, with: {kargo: 2}}]} | Did you mean cargo?",
        "forces: {british_flet: [tanker]} | Did you mean british_fleet?",
        "owned: {tankr: 1} | Did you mean tanker?",
        "owned: {tanker: -1} | can't be -1",
        "infantry: -5 | from 0 to 3000"
      })
  void badFactsAreLocated(String yaml, String expected) {
    assertThatThrownBy(() -> with(AT_300, yaml).roll())
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("host.yaml:1:", expected);
  }

  @Test
  void theResultsFileFeedsTheNextGame() {
    Game game = DUNKIRK.seed("on").roll();
    List<List<ResultsSheet.Cell>> rows = ResultsSheet.of(game).rows();
    List<String> headings = rows.get(0).stream().map(ResultsSheet.Cell::text).toList();
    rows.get(1).set(headings.indexOf("Hull lost"), rows.get(1).get(3).filled("7"));
    rows.get(1).set(headings.indexOf("Cargo"), rows.get(1).get(3).filled("1"));
    GameSetup next = Opening.named("naval-strike");
    String results =
        PlayedGame.of(
                game,
                PrintOptions.USUAL,
                "results.csv",
                ResultsSheet.csv(rows).getBytes(StandardCharsets.UTF_8))
            .hostFile(next);
    List<Value.Entry> convoy = list(with(next, results).roll(), "convoy");
    assertThat(convoy)
        .map(ship -> text(ship, "name"))
        .isEqualTo(list(game, "british_fleet").stream().map(ship -> text(ship, "name")).toList());
    assertThat(sum(convoy, "cargo")).isEqualTo(1);
    assertThat(
            convoy.stream().mapToInt(ship -> whole((Value.Entry) ship.get("lost"), "hull")).sum())
        .isEqualTo(7);
  }

  private static List<String> changed(Game before, Game after) {
    return before.values().keySet().stream()
        .filter(name -> !before.values().get(name).equals(after.values().get(name)))
        .toList();
  }

  @Test
  void theBudgetsGrowToFitAFleetThatTheHostPicked() {
    Game game =
        with(
                DUNKIRK,
                "forces: {british_fleet: [{unit: trawler, count: 6}, {unit: little_ship, count: 6}]}")
            .roll();
    assertThat(game.budgets())
        .containsEntry("british_fleet", 6 * 75L)
        .containsEntry("german_fleet", 300L);
    Game raid = with(DUNKIRK, "forces: {german_fleet: [{unit: S-boat, count: 5}]}").roll();
    assertThat(raid.budgets())
        .containsEntry("german_fleet", 350L)
        .containsEntry("british_fleet", 525L);
  }
}
