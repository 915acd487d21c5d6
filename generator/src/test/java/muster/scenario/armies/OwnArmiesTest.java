package muster.scenario.armies;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import muster.Games;
import muster.game.Game;
import muster.game.save.SavedGame;
import muster.language.expr.Value;
import muster.publish.Kit;
import muster.service.GameFile;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.sheet.Kits;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An army that a host brings is what it is by itself, and the scenario is true of it. */
class OwnArmiesTest {
  private static final String ARMY =
      """
      title: Army
      sides: {own: Own}
      options: {squads: {default: %d}}
      dice: {DGrit: [%<d]}
      names: {leaders: [%s]}
      lists: {missions: [%s]}
      tables:
        entry: {roll: D2, rows: {1-2: {weapon: %s}}}
        kind: {roll: D2, rows: {1-2: squad}}
      generate: {advantage: options.squads * 10 + 0 * units.squad.points}
      units: {squad: {name: Section, points: %d, profile: {weapon: None}}}
      forces:
        army:
          side: own
          names: leaders
          units: [{unit: kind, count: options.squads, with: entry}]
          each: {grit: DGrit + advantage, motto: pick(missions), foot: unit = squad}
      """;

  private static GameSetup with(GameSetup setup, String... armies) {
    GameSetup all = setup.seed("a");
    for (String army : armies) {
      all = all.with("army.yaml", army.getBytes(StandardCharsets.UTF_8));
    }
    return all;
  }

  private static String costing(int points) {
    return "title: R\nsides: {own: Own}\nunits: {host: {points: %d}}\nforces: {army: {side: own, units: [host]}}"
        .formatted(points);
  }

  private static String rules(Game game) {
    return Kits.text(new Kit(game, PrintOptions.USUAL.withOnly(List.of("rules"))), "rules")
        .replaceAll("\\s+", " ");
  }

  @Test
  void eachKeepsItsOwnTablesOptionsListsAndNames() {
    GameSetup both =
        with(
            Opening.bundled("crossroads"),
            ARMY.formatted(2, "Abbot", "Onward", "Bren", 100),
            ARMY.formatted(4, "Adler", "Steady", "MG34", 90));
    Game game = both.roll();
    BiFunction<Game, String, Stream<String>> squads =
        (rolled, force) ->
            Games.list(rolled, force).stream()
                .skip(1)
                .map(
                    unit ->
                        unit.text("name").split(" ")[0]
                            + Stream.of("weapon", "points", "grit", "motto", "foot")
                                .map(unit::text)
                                .toList());
    assertThat(squads.apply(game, "red_army"))
        .hasSize(2)
        .containsOnly("Abbot[Bren, 100, 22, Onward, yes]");
    assertThat(squads.apply(game, "blue_army"))
        .hasSize(4)
        .containsOnly("Adler[MG34, 90, 44, Steady, yes]");
    assertThat(squads.apply(both.set("blue_squads", "3").roll(), "blue_army")).hasSize(3);
    assertThat(game.value("red_mission"))
        .isEqualTo(Opening.bundled("crossroads").seed("a").roll().value("red_mission"));
    Game opened =
        new GameFile("game.json", SavedGame.write(game).getBytes(StandardCharsets.UTF_8))
            .open()
            .roll();
    assertThat(opened.values()).isEqualTo(game.values());
    assertThat(opened.options()).isEqualTo(game.options());
  }

  @Test
  void anArmysOwnFieldsAreOnlyForItsOwnUnits() {
    String army =
        "title: A\nsides: {own: Own}\nunits: {squad: {points: 50, profile: {move: 6}}}\nforces: {army: {side: own, buy: {budget: 100, from: squad}, each: {move: move + 1, points: points + 50}}}";
    List<Value.Entry> red =
        Games.list(with(Opening.bundled("crossroads"), army).roll(), "red_army");
    assertThat(red)
        .map(unit -> unit.text("move") + "/" + unit.text("points"))
        .containsExactly("/0", "7/100", "7/100", "7/100", "7/100", "7/100");
  }

  @Test
  void anArmyThatIsGivenToASavedGameBringsItsOwnOptions() {
    Game saved =
        with(Opening.bundled("crossroads"), ARMY.formatted(2, "Abbot", "Onward", "Bren", 100))
            .roll();
    GameSetup opened =
        new GameFile("game.json", SavedGame.write(saved).getBytes(StandardCharsets.UTF_8)).open();
    Game changed = with(opened, ARMY.formatted(4, "Adler", "Steady", "MG34", 90)).roll();
    assertThat(Games.count(Games.list(changed, "blue_army"), "weapon", "MG34")).isEqualTo(4);
    assertThat(changed.value("hills")).isEqualTo(saved.value("hills"));
  }

  @ParameterizedTest
  @CsvSource({"200, 450, red", "450, 200, blue", "900, 1000, red"})
  void theSmallerRosterMovesFirstAndTheRulesGiveBothTotals(int red, int blue, String first) {
    for (Game game :
        Games.many(with(Opening.bundled("crossroads"), costing(red), costing(blue)), 4)) {
      assertThat(game.value("first_player").shown()).isEqualTo(first);
      assertThat(rules(game).replace(",", ""))
          .contains("Red has " + red + " points and Blue has " + blue)
          .doesNotContain("Red points");
      assertThat(game.warnings()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"100, 300", "200, 300", "500, 750"})
  void aRosterOverItsBudgetRaisesTheOtherInStep(int roster, long other) {
    GameSetup base =
        Games.scenario(
            """
            sides: {red: Red, blue: Blue}
            options: {points: 200}
            units: {foot: {points: 10}}
            generate: {more: points * 1.5}
            forces: {reds: {side: red, buy: {budget: points, from: foot}}, blues: {side: blue, buy: {budget: more, from: foot}}}
            rules: ['Red has ${points} against ${more}.']
            """);
    Game game = with(base, costing(roster)).roll();
    assertThat(game.budgets()).containsEntry("blues", other);
    assertThat(rules(game)).contains("Red has " + roster + " against " + other);
  }
}
