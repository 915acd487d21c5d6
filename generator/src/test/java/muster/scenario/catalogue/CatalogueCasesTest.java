package muster.scenario.catalogue;

import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.text;
import static muster.Games.whole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import muster.cli.Run;
import muster.game.Game;
import muster.service.GameSetup;
import muster.service.Opening;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small catalogues whose rules depend on the rest of the list. Each has one kind of right army. */
class CatalogueCasesTest {
  static final Path CASES = Path.of("generator/src/test/resources/catalogues");

  static GameSetup imported(String name, Path folder) {
    Path out = folder.resolve(name + ".yaml");
    Run.of(
            "import",
            CASES.resolve(name + "/game.gst"),
            CASES.resolve(name + "/army.cat"),
            "--out",
            out)
        .ok();
    Run.of("check", "--strict", out).ok();
    return Opening.named(out.toString()).seed("a");
  }

  /** Such as: 2 Hounds 40, 1 Spear Band 100. */
  static String summary(Game game, String force) {
    Map<String, Long> counts =
        list(game, force).stream()
            .collect(
                Collectors.groupingBy(
                    unit -> text(unit, "type") + " " + whole(unit, "points"),
                    TreeMap::new,
                    Collectors.counting()));
    return counts.entrySet().stream()
        .map(one -> one.getValue() + " " + one.getKey())
        .collect(Collectors.joining(", "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          budget-400; 4 Spear Band 100
          cheaper-than-default; 3 Outrider 30
          collective-counted; 1 Slingers 65
          core-with-a-hero; 1 Eel Queen 100, 3 Eel Riders 100, 1 Net Casters 100
          dearer-in-numbers; 2 Ditch Diggers 70, 3 Steam Mortar 120
          default-taken-once; 1 Knight 100, 1 Knight 120
          half-points; 1 Rabble 50
          limit-across-links; 1 Scouts 50, 2 Scouts 80
          more-in-large-games; 3 Bear Riders 100, 6 Spear Band 100
          needs-another; 1 Hound Master 60, 2 Hounds 40, 1 Spear Band 100
          one-general; 2 Captain 100, 1 Captain 110, 3 Spear Band 50
          one-in-the-unit; 1 Archers 57
          one-name-two-entries; 2 Field Gun 70, 1 Gift of the Crown 10
          one-per-thousand; 10 Spear Band 100, 2 Stone Thrower 150
          one-per-three; 2 Great Ark 300, 6 Lancer 150
          points-of-category; 2 Hired Bows 100, 5 Spear Band 100
          points-of-gear; 1 Captain (145|150)
          price-by-size; 1 Pike Block 180
          price-for-each-model; 1 Wardens 120
          second-cost; 2 Oracle 50, 3 Spear Band 100
          share-of-the-limit; 2 Champion 125, 7 Spear Band 100|1 Champion 125, 8 Spear Band 100
          share-of-the-spend; 6 Spear Band 100
          unique-in-two-places; 2 Household 50, 1 Old Maud 70|1 Household 120, 1 Household 50
          upgrade-changes-price; 1 Musketeers 72
          weapon-per-ten; 1 Levy Mob 171
          """)
  void everyArmyIsLegalAndFull(String name, String right, @TempDir Path temp) {
    for (Game game : many(imported(name, temp), 20)) {
      assertThat(summary(game, "army_force")).matches(right);
    }
  }

  @Test
  void aLimitFollowsTheBudget(@TempDir Path temp) {
    Game game = imported("more-in-large-games", temp).set("points", "1000").roll();
    assertThat(summary(game, "army_force")).isEqualTo("2 Bear Riders 100, 6 Spear Band 100");
  }

  @Test
  void tooSmallABudgetNamesTheLimitAndTheLeastThatWouldDo(@TempDir Path temp) {
    GameSetup setup = imported("cheaper-than-default", temp);
    assertThatThrownBy(setup.set("points", "89")::roll)
        .hasMessageContaining("at least 3 of Outrider")
        .hasMessageContaining("least budget that would do is 90 points");
    many(setup.set("points", "90"), 10)
        .forEach(game -> assertThat(summary(game, "army_force")).isEqualTo("3 Outrider 30"));
  }

  /** A smith makes knights 40 cheaper, and a host must have two knights. */
  @Test
  void aUnitThatMakesOthersCheaperIsBoughtAndLowersTheLeastBudget(@TempDir Path temp)
      throws IOException {
    Path army =
        Files.writeString(
            temp.resolve("army.cat"),
            """
            <catalogue id="army" name="Army" gameSystemId="game"><selectionEntries>
            <selectionEntry id="smith" name="Smith" type="model"><costs><cost typeId="pts" value="20"/></costs>
              <constraints><constraint id="one" type="max" value="1" field="selections" scope="force"/></constraints></selectionEntry>
            <selectionEntry id="knight" name="Knight" type="model"><costs><cost typeId="pts" value="100"/></costs>
              <constraints><constraint id="two" type="min" value="2" field="selections" scope="force"/></constraints>
              <modifiers><modifier type="set" field="pts" value="60"><conditions>
              <condition type="atLeast" value="1" field="selections" scope="force" childId="smith" shared="true"/>
              </conditions></modifier></modifiers></selectionEntry>
            </selectionEntries></catalogue>""");
    Run.of("import", CASES.resolve("budget-400/game.gst"), army, "--out", temp.resolve("a.yaml"))
        .ok();
    GameSetup setup = Opening.named(temp.resolve("a.yaml").toString()).seed("a");
    many(setup, 5)
        .forEach(
            game -> assertThat(summary(game, "army_force")).isEqualTo("6 Knight 60, 1 Smith 20"));
    many(setup.set("points", "140"), 5)
        .forEach(
            game -> assertThat(summary(game, "army_force")).isEqualTo("2 Knight 60, 1 Smith 20"));
    assertThatThrownBy(setup.set("points", "139")::roll)
        .hasMessageContaining("would do is 140 points");
  }
}
