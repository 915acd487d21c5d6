package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import muster.game.Game;
import muster.language.expr.Value;
import muster.publish.Kit;
import muster.scenario.model.host.HostFacts;
import muster.scenario.rules.CheckedScenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a sheet says is true of the game in hand. */
class HonestPaperTest {
  @Test
  void aTablesChancesAreThoseOfThisGame() {
    CheckedScenario scenario =
        Kits.checked(
            """
        title: T
        generate: {dark: D2 = 1, ambush: {value: D2 = 1, for: umpire}}
        tables:
          watch:
            roll: D10
            modifiers: [{add: +5, when: dark, text: in the dark}]
            rows: {1-8: Quiet, 9+: Alarm}
        questions:
          spot: D4 + (if dark then 0 else 2) >= 4
          night: dark
          trap: D2 = 1 and ambush
        rules: [{tables: watch, odds: spot}]
        sheets: {all-games: {landscape: yes, sections: [{odds: night}]}, trap: {landscape: yes, sections: [{odds: trap}]}}
        """);
    Set<Boolean> seen = new HashSet<>();
    for (int seed = 0; seed < 8; seed++) {
      Game game = Kits.roll(scenario, "" + seed, HostFacts.NONE);
      boolean dark = game.values().get("dark").equals(Value.of(true));
      Kit kit = new Kit(game, PrintOptions.USUAL);
      seen.add(dark);
      assertThat(Kits.text(kit, "rules"))
          .contains(dark ? "Alarm 70%" : "Alarm 20%", dark ? "25%" : "75%")
          .doesNotContain("Over all games");
      assertThat(Kits.text(kit, "all-games")).contains("50%", "Over all games");
      assertThat(Kits.text(kit, "trap")).contains("25%", "Over all games");
    }
    assertThat(seen).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      at: [72", 48"], radius: 10"                | Within 10″ of the north-east corner
      at: [30", 0], radius: 10"                  | Within 10″ of the point 30″ from W, 0″ from S
      at: [30", 20"], radius: 10"                | 20″ across, centre 30″ from W, 20″ from S
      corners: [[0, 0], [9", 0], [0, 6"]]        | Corners at (0″, 0″) (9″, 0″) (0″, 6″)
      corners: [[0, 0], [72", 0], [0, 48"]]      | Corners at (0″, 0″) (72″, 0″) (0″, 48″)
      line: [[0, 6"], [72", 30"]]                | A line through (0″, 6″) (72″, 30″)
      x: [6", 12"], y: [3", 9"]                  | 6–12″ from W, 3–9″ from S
      """)
  void aZoneIsDescribedAsTheShapeThatItIs(String zone, String words) {
    assertThat(
            Kits.text(
                Kits.kit("title: T\nmap: {width: 6ft, depth: 4ft, zones: {z: {" + zone + "}}}"),
                "map"))
        .contains(words);
  }

  @Test
  void twoUnitsOfOneNameHaveALineEach() {
    Kit kit =
        Kits.kit(
            """
        title: T
        sides: {a: A}
        units:
          raw: {name: Rifleman, profile: {grade: Green}}
          old: {name: Rifleman, profile: {grade: Veteran}}
        forces: {f: {side: a, units: [{unit: raw, count: 6}, {unit: old, count: 6}]}}
        """);
    assertThat(Kits.text(kit, "roster-a"))
        .containsSubsequence("F1–F6", "Green", "F7–F12", "Veteran");
  }

  @Test
  void damageToABlankTrackIsAFigureAndNoRowOfCrosses() {
    CheckedScenario scenario =
        Kits.checked(
            """
        title: T
        sides: {a: A}
        units: {tug: {tracks: {hull: ___}}}
        forces: {f: {side: a, units: [tug]}}
        rules: [{rows: f, columns: {Hull: '${boxes(hull, lost.hull)}'}}]
        """);
    Kit kit =
        new Kit(
            Kits.roll(scenario, "1", Kits.host("forces: {f: [{unit: tug, lost: {hull: 17}}]}")),
            PrintOptions.USUAL);
    assertThat(Kits.text(kit, "rules")).contains("17 lost of");
    assertThat(Kits.text(kit, "record-a")).contains("Hull lost", "17 so far");
  }

  @Test
  void aLengthUnderAWeaponsHeadingIsNotConverted() {
    Game game =
        Kits.roll(
            """
      title: T
      units: {sloop: {profile: {move: 10", gun: 4", armour: 3", length: 300ft}, equipment: ['2 x 21" torpedo tubes']}}
      tables: {hits: {by: Calibre, rows: {6": {range: 20", pen: 2"}}}}
      rules:
        - {units: sloop, tables: hits}
        - |
          | Mortar | Range |
          |---|---|
          | 3" | 30" |
      """);
    Kit kit = new Kit(game, PrintOptions.USUAL.with(PrintOption.UNITS, "cm"));
    assertThat(Kits.text(kit, "rules"))
        .contains("25 cm 4″ 3″ 300 ft 2 x 21″ torpedo tubes", "6″ 51 cm 2″", "3″ 76 cm");
    assertThat(kit.warnings())
        .extracting(warning -> warning.span().text())
        .containsExactly("gun", "Mortar");
  }

  @Test
  void printingWarnsOfDoubtsAndOfTwoScalesOnlyWhenItConverts() {
    Game game =
        Kits.roll("title: T\nmap: {width: 6ft, depth: 4ft, scale: 0.5}\nrules: [Move 12in.]");
    assertThat(new Kit(game, PrintOptions.USUAL).warnings()).isEmpty();
    assertThat(new Kit(game, PrintOptions.USUAL.with(PrintOption.SCALE, "0.5")).warnings())
        .singleElement()
        .asString()
        .contains("test.yaml:2:", "multiplied by 0.25");
    Game german = Kits.roll("title: T\nrules: [Ziehe 12 Zoll.]");
    assertThat(new Kit(german, PrintOptions.USUAL).warnings()).isEmpty();
    assertThat(new Kit(german, PrintOptions.USUAL.with(PrintOption.UNITS, "cm")).warnings())
        .singleElement()
        .asString()
        .contains("test.yaml:2:15", "${12in}", "`12 Zoll`");
  }
}
