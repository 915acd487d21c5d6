package muster.scenario.catalogue;

import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.sum;
import static muster.Games.text;
import static muster.Games.whole;
import static muster.scenario.catalogue.CatalogueCasesTest.imported;
import static muster.scenario.catalogue.CatalogueCasesTest.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.Games;
import muster.benchmark.MadeUpCatalogue;
import muster.cli.Run;
import muster.game.Game;
import muster.game.roll.OwnListTotal;
import muster.language.expr.Value;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.service.hosting.HandPicking;
import muster.source.Typing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a host can do with an army of a catalogue. */
class CatalogueArmyTest extends CatalogueFolderFixture {
  private static List<String> priced(List<Value.Entry> units) {
    return units.stream()
        .map(unit -> text(unit, "type") + " " + whole(unit, "points") + " " + text(unit, "models"))
        .toList();
  }

  @Test
  void aCatalogueIsFieldedDirectlyAndItsGamePrintsWithoutIt() throws IOException {
    Path kit = temp.resolve("kit");
    Run.of(
            "print",
            "crossroads",
            "--with",
            "blue=" + catalogue(),
            "--set",
            "points=500",
            "--out",
            kit)
        .ok();
    for (String name : List.of("game.gst", "library.cat", "army.cat")) {
      Files.delete(temp.resolve(name));
    }
    Path again = temp.resolve("again");
    Run.of("print", kit.resolve("game.json"), "--out", again).ok();
    for (String name : List.of("roster-blue.pdf", "roster-blue.rosz", "game.json")) {
      assertThat(again.resolve(name)).hasSameBinaryContentAs(kit.resolve(name));
    }
    GameSetup saved = Opening.named(kit.resolve("game.json").toString());
    Game rerolled = saved.reroll("blue_army").roll();
    assertThat(list(rerolled, "blue_army")).isNotEqualTo(list(saved.roll(), "blue_army"));
    assertThat(saved.reroll("red_army").roll().rosters().get("blue_army").xml())
        .isEqualTo(saved.roll().rosters().get("blue_army").xml());
  }

  @Test
  void itsRosterImportsAsTheSameUnitsAndIsAsSecretAsItsSheet() throws IOException {
    Path kit = temp.resolve("kit");
    Path army = catalogue();
    assertThat(
            Run.of(
                    "print",
                    "crossroads",
                    "--with",
                    army,
                    "--with",
                    army,
                    "--seed",
                    "a",
                    "--out",
                    kit)
                .ok())
        .containsPattern("roster-red.rosz .*\\(secret: Red army\\)");
    Path back = temp.resolve("back.yaml");
    Run.of("import", kit.resolve("roster-red.rosz"), "--out", back).ok();
    List<Value.Entry> red = list(Opening.named(kit.toString()).roll(), "red_army");
    assertThat(priced(list(Opening.named(back.toString()).roll(), "ruritania_force")))
        .containsExactlyInAnyOrderElementsOf(priced(red.subList(1, red.size())));
    Path some = temp.resolve("some");
    Run.of("print", kit, "--only", "rules,roster-blue", "--out", some).ok();
    assertThat(some.resolve("roster-blue.rosz")).exists();
    assertThat(some.resolve("roster-red.rosz")).doesNotExist();
  }

  @Test
  void twoArmiesShareTheShelf() throws IOException {
    GameSetup setup = Games.with(imported("budget-400", temp), "owned: {Spear Band: 3}");
    assertThat(summary(setup.roll(), "army_force")).isEqualTo("3 Spear Band 100");
    assertThat(setup.roll().warnings())
        .anyMatch(warning -> warning.message().contains("100 points short"));
    file(
        "two.yaml",
        """
        imports: [budget-400.yaml]
        sides: {foe: Foe}
        forces: {foes: {side: foe, buy: {budget: points, catalogue: army}}}
        """);
    Game game =
        Games.with(Opening.named(temp.resolve("two.yaml").toString()), "owned: {Spear Band: 4}")
            .roll();
    assertThat(List.of(summary(game, "army_force"), summary(game, "foes")))
        .containsOnly("2 Spear Band 100");
  }

  @Test
  void aPlayersOwnListIsPricedAndJudgedWhole() {
    GameSetup mortars = imported("dearer-in-numbers", temp);
    assertThat(
            summary(
                Games.with(mortars, "forces: {army_force: [Steam Mortar]}").roll(), "army_force"))
        .isEqualTo("1 Steam Mortar 100");
    assertThat(
            summary(
                Games.with(mortars, "forces: {army_force: [{unit: Steam Mortar, count: 2}]}")
                    .roll(),
                "army_force"))
        .isEqualTo("2 Steam Mortar 120");
    GameSetup levy = imported("weapon-per-ten", temp);
    String mob =
        "forces: {army_force: [{unit: Levy Mob, models: {Levy: %d}, upgrades: [%s, Fire Pot]}]}";
    assertThat(summary(Games.with(levy, mob.formatted(20, "Fire Pot")).roll(), "army_force"))
        .isEqualTo("1 Levy Mob " + (20 * 5 + 2 * 7));
    assertThatThrownBy(Games.with(levy, mob.formatted(19, "Fire Pot"))::roll)
        .hasMessageContaining("at most 1 of Fire Pot");
    assertThatThrownBy(Games.with(levy, mob.formatted(20, "Fire Pit"))::roll)
        .hasMessageContaining("Did you mean Fire Pot");
    assertThatThrownBy(
            Games.with(imported("needs-another", temp), "forces: {army_force: [Hounds]}")::roll)
        .hasMessageContaining("can't have Hounds");
    Game scouts =
        Games.with(
                imported("limit-across-links", temp),
                "forces: {army_force: [{unit: Scouts, count: 3}]}")
            .roll();
    assertThat(summary(scouts, "army_force")).isEqualTo("1 Scouts 50, 2 Scouts 80");
  }

  @Test
  void halfPointsAreKeptAndAddUpExactly() throws IOException {
    Path halves = CatalogueCasesTest.CASES.resolve("half-points");
    Path army =
        file(
            "army.cat",
            Files.readString(halves.resolve("army.cat"))
                .replace("type=\"max\" value=\"1\"", "type=\"max\" value=\"2\""));
    Run.of("import", halves.resolve("game.gst"), army, "--out", temp.resolve("a.yaml")).ok();
    GameSetup two =
        Games.with(
            Opening.named(temp.resolve("a.yaml").toString()),
            "forces: {army_force: [{unit: Rabble, count: 2, models: {Peasant: 11}}]}");
    assertThat(list(two.set("points", "55").roll(), "army_force"))
        .map(unit -> text(unit, "points"))
        .containsExactly("27.5", "27.5");
    assertThatThrownBy(two.set("points", "54")::roll).hasMessageContaining("costs 55 points");
  }

  @Test
  void aPlayersListIsNotChangedToMakeItLegal() {
    GameSetup setup = imported("one-general", temp);
    assertThatThrownBy(Games.with(setup, "forces: {army_force: [Captain]}")::roll)
        .hasMessageContaining("at least 1 of General");
    assertThat(
            summary(
                Games.with(setup, "forces: {army_force: [{unit: Captain, upgrades: [Baton]}]}")
                    .roll(),
                "army_force"))
        .isEqualTo("1 Captain 110");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void everyFieldForPickingHasItsOwnName(boolean today) {
    GameSetup setup =
        today
            ? imported("pick-same-names", temp)
            : Opening.named("generator/src/test/resources/format1/imported-catalogue.yaml");
    HandPicking picking = new HandPicking(setup, "army_force");
    List<String> keys =
        picking.lines("").get(0).extras().stream().map(HandPicking.Extra::key).toList();
    assertThat(keys)
        .map(Typing::key)
        .containsExactly("gun_section:_raw", "gunner:_pistol", "gun_section:_drilled");
    Map<String, String> typed = Map.of(keys.get(0), "0", keys.get(1), "1", keys.get(2), "1");
    GameSetup picked =
        picking.set(
            picking.written(List.of(new HandPicking.Typed("gun_section", "2", "", -1, typed))));
    OwnListTotal total = new HandPicking(picked, "army_force").tally();
    // A catalogue's gunners can differ. Those of a plain unit are all alike.
    assertThat(total.points()).isEqualTo(2 * (2 * 15 + (today ? 1 : 2)));
    assertThat(total.limits()).doesNotContainValue(false);
    assertThat(sum(list(picked.roll(), "army_force"), "points")).isEqualTo(total.points());
  }

  @Test
  void anAuthorAddsLimitsPricesAndLines() throws IOException {
    imported("more-in-large-games", temp);
    file(
        "mine.yaml",
        """
        imports: [more-in-large-games.yaml]
        forces:
          army_force:
            side: army
            buy: {budget: 500, catalogue: army, limits: [{of: bear_riders, max: 1}, {of: bear_riders, min: 1}]}
          guard: {side: army, units: [{unit: bear_riders, name: The Old Guard}]}
          late: {side: army, buy: {budget: 250, from: spear_band}, each: {points: points + 25}}
        """);
    GameSetup setup = Opening.named(temp.resolve("mine.yaml").toString());
    for (Game game : many(setup, 5)) {
      assertThat(summary(game, "army_force")).isEqualTo("1 Bear Riders 100, 4 Spear Band 100");
      assertThat(summary(game, "late")).isEqualTo("2 Spear Band 125");
      assertThat(game.rosters().get("guard").xml()).contains("customName=\"The Old Guard\"");
    }
    assertThat(summary(Games.with(setup, "units: {Spear Band: 200}").roll(), "army_force"))
        .isEqualTo("1 Bear Riders 100, 2 Spear Band 200");
  }

  @Test
  void aGeneralWhoMayBeOnlyHalfOfTheSpendIsGivenTroops() throws IOException {
    String half =
        "<constraints><constraint id='h' type='max' value='50' field='pts' scope='parent' percentValue='true'/>";
    file(
        "game.gst",
        MadeUpCatalogue.system()
            .replaceFirst("<constraints>", half)
            .replace("type=\"min\" value=\"2\"", "type=\"min\" value=\"0\""));
    Run.of(
            "import",
            temp.resolve("game.gst"),
            file("army.cat", MadeUpCatalogue.army(9, 1)),
            "--out",
            temp.resolve("a.yaml"))
        .ok();
    for (Game game :
        many(Opening.named(temp.resolve("a.yaml").toString()).set("points", "200"), 10)) {
      List<Value.Entry> units = list(game, "ruritania_force");
      List<Value.Entry> leaders =
          units.stream().filter(unit -> text(unit, "type").matches("Unit [036]")).toList();
      assertThat(sum(leaders, "points")).isBetween(1, sum(units, "points") / 2);
    }
  }

  @Test
  void aClassIsOneOfItsShipsAndAUnitWithNoPointsIsNoGift() throws IOException {
    file(
        "game.gst",
        """
        <gameSystem id="sys" name="Game"><costTypes><costType id="p" name="pts" defaultCostLimit="350"/>
        <costType id="w" name="Power"/></costTypes></gameSystem>""");
    Path army =
        file(
            "army.cat",
            """
            <catalogue id="c" name="Army" gameSystemId="sys"><selectionEntries>
            <selectionEntry id="k" name="County class" type="unit"><costs><cost typeId="p" value="100"/></costs><selectionEntries>
            <selectionEntry id="a" name="Kent" type="model"/><selectionEntry id="b" name="Essex" type="model"/>
            </selectionEntries></selectionEntry>
            <selectionEntry id="g" name="Ghost" type="model"><costs><cost typeId="w" value="9"/></costs></selectionEntry>
            </selectionEntries></catalogue>""");
    Run.of("import", temp.resolve("game.gst"), army, "--out", temp.resolve("a.yaml")).ok();
    for (Game game : many(Opening.named(temp.resolve("a.yaml").toString()), 5)) {
      assertThat(priced(list(game, "army_force"))).hasSize(3).containsOnly("County class 100 1");
    }
  }

  @Test
  void survivorsKeepWhatTheyHad() throws IOException {
    catalogue();
    Run.of(
            "import",
            temp.resolve("game.gst"),
            temp.resolve("library.cat"),
            temp.resolve("army.cat"),
            "--out",
            temp.resolve("army.yaml"))
        .ok();
    Path first =
        file(
            "first.yaml",
            "imports: [army.yaml]\ntitle: First\nhands_on: {to: Second, text: Who is left, forces: {ruritania_force: ruritania_force}}");
    Path second =
        file(
            "second.yaml",
            "imports: [army.yaml]\ntitle: Second\ntakes: {from: First, text: Those left., forces: [ruritania_force]}");
    Run.of("print", first, "--seed", "a", "--out", temp.resolve("one")).ok();
    Path results = temp.resolve("one/results.csv");
    Files.writeString(results, Files.readString(results) + "\n");
    Run.of("print", second, "--after", temp.resolve("one"), "--out", temp.resolve("two")).ok();
    List<List<Value>> makeups =
        Stream.of("one", "two")
            .map(kit -> list(Opening.named(temp.resolve(kit).toString()).roll(), "ruritania_force"))
            .map(
                units ->
                    units.stream()
                        .flatMap(unit -> Stream.of("points", "makeup", "equipment").map(unit::get))
                        .toList())
            .toList();
    assertThat(makeups.get(1)).isEqualTo(makeups.get(0));
  }

  @Test
  void aSecondPlatoonIsRaisedWhenTheFirstIsFull() throws IOException {
    file("game.gst", MadeUpCatalogue.system().replace("value=\"6\"", "value=\"9\""));
    Path army = file("army.cat", MadeUpCatalogue.army(30, 1));
    Run.of("import", temp.resolve("game.gst"), army, "--out", temp.resolve("army.yaml")).ok();
    List<Value.Entry> units =
        list(
            Opening.named(temp.resolve("army.yaml").toString())
                .seed("a")
                .set("points", "4000")
                .roll(),
            "ruritania_force");
    Map<String, List<Value.Entry>> platoons =
        units.stream().collect(Collectors.groupingBy(unit -> text(unit, "group")));
    assertThat(platoons).containsKeys("Platoon", "Platoon 2");
    assertThat(platoons.values()).allMatch(platoon -> platoon.size() <= 2 + 9 + 1);
  }

  @Test
  void whatBattleScribeOverlooksIsAllowedInAListAndNeverRolled() throws IOException {
    Path army =
        file(
            "army.cat",
            """
            <catalogue id="army" name="Army" gameSystemId="game"><selectionEntries>
            <selectionEntry id="s" name="Scout" type="model"><costs><cost typeId="pts" value="10"/></costs>
            <constraints><constraint id="m" type="max" value="1" field="selections" scope="parent"/></constraints>
            </selectionEntry></selectionEntries></catalogue>""");
    Run.of(
            "import",
            CatalogueCasesTest.CASES.resolve("budget-400/game.gst"),
            army,
            "--out",
            temp.resolve("a.yaml"))
        .ok();
    GameSetup setup = Opening.named(temp.resolve("a.yaml").toString());
    assertThat(summary(setup.roll(), "army_force")).isEqualTo("1 Scout 10");
    assertThat(
            summary(Games.with(setup, "forces: {army_force: [Scout, Scout]}").roll(), "army_force"))
        .isEqualTo("2 Scout 10");
  }
}
