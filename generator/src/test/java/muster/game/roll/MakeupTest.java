package muster.game.roll;

import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.scenario;
import static muster.Games.sum;
import static muster.Games.whole;
import static muster.Games.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import muster.game.Game;
import muster.language.expr.Value;
import muster.service.GameSetup;
import muster.sheet.Kits;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Units with models, upgrades and weapons. */
class MakeupTest {
  /** Each price has a digit of its own, so a unit's price tells its make-up. */
  private static final String LIST =
      """
      options: {points: 5000}
      sides: {red: Red}
      weapons:
        Rifle: {range: 24", shots: 1}
        SMG: {range: 12", shots: 2}
        LMG: {range: 36", shots: 4}
      units:
        section:
          points: 1000
          models:
            - {name: Corporal, upgrades: [{name: Arms, count: 1, any_of: [Rifle, {name: SMG, points: 1}]}]}
            - {name: Rifleman, min: 4, max: 9, points: 100, weapons: Rifle}
          upgrades: [{name: LMG, points: 10, max: 2, per_force: 3}]
      forces:
        platoon: {side: red, buy: {budget: points, from: section}}
      """;

  @ParameterizedTest
  @ValueSource(ints = {1000, 1999, 3333, 7045})
  void whatIsBoughtIsLegalAndFull(int budget) {
    for (Game game : many(scenario(LIST).set("points", "" + budget), 30)) {
      List<Value.Entry> units = list(game, "platoon");
      int left = budget - sum(units, "points");
      int guns = units.stream().mapToInt(unit -> whole(unit, "points") / 10 % 10).sum();
      assertThat(left).isBetween(0, 999);
      assertThat(guns).isLessThanOrEqualTo(3);
      for (Value.Entry unit : units) {
        int price = whole(unit, "points");
        int men = price / 100 % 10;
        assertThat(whole(unit, "models")).isEqualTo(5 + men).isBetween(5, 10);
        assertThat(price / 10 % 10).isLessThanOrEqualTo(2);
        assertThat(men == 5 || left < 100).as("no room for a man").isTrue();
        assertThat(price / 10 % 10 == 2 || guns == 3 || left < 10).as("or a gun").isTrue();
        assertThat(price % 10 == 1 || left < 1).as("or an SMG").isTrue();
      }
    }
  }

  private static GameSetup own(String line) {
    return with(scenario(LIST), "forces: {platoon: [{unit: section, " + line + "}]}");
  }

  @Test
  void aPlayersOwnListIsPricedAndPrinted() {
    Game game = own("models: {Rifleman: 6}, upgrades: [SMG]").roll();
    assertThat(sum(list(game, "platoon"), "points")).isEqualTo(1000 + 2 * 100 + 1);
    assertThat(Kits.text(Kits.kit(game, PrintOptions.USUAL), "roster-red"))
        .contains("Corporal (SMG), 6 × Rifleman (Rifle)", "Shots")
        .doesNotContain("LMG");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "models: {Rifleman: 10}|Rifleman",
        "upgrades: [LMG, LMG, LMG]|LMG",
        "upgrades: [Bazooka]|no model or upgrade called Bazooka",
        "count: 2, upgrades: [LMG, LMG]|4 of LMG"
      })
  void anIllegalOneIsRefused(String line, String words) {
    assertThatThrownBy(() -> own(line).roll()).hasMessageContaining(words);
  }

  @Test
  void pricesMayGoBySizeOrByTheMan() {
    Game game =
        scenario(
                """
        units:
          mob:
            points: {10: 90, 11-20: 200}
            models: [{name: Warrior, min: 10, max: 20}]
            upgrades: [{name: Shields, points: 2, per_model: yes}]
        forces:
          host: [mob, {unit: mob, models: {Warrior: 11}}, {unit: mob, models: {Warrior: 12}, upgrades: Shields}]
        """)
            .roll();
    assertThat(list(game, "host"))
        .map(unit -> whole(unit, "points"))
        .containsExactly(90, 200, 200 + 2 * 12);
  }

  @Test
  void aForceMayTakeAnyUnit() {
    GameSetup setup =
        scenario(
            "units: {wisp: {points: 1}, bastion: {points: 4}}\nforces: {lance: {units: wisp, any_unit: yes}}");
    assertThat(sum(list(with(setup, "forces: {lance: [bastion]}").roll(), "lance"), "points"))
        .isEqualTo(4);
  }

  @Test
  void aWorkbookGivesPrices() throws IOException {
    String text = "<c r='%s' t='inlineStr'><is><t>%s</t></is></c>";
    String relation =
        "<Relationships><Relationship Id='r1' Target='worksheets/sheet1.xml' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet'/></Relationships>";
    Map<String, String> files =
        Map.of(
            "[Content_Types].xml",
            "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>",
            "xl/_rels/workbook.xml.rels",
            relation,
            "xl/workbook.xml",
            "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets><sheet name='Shelf' sheetId='1' r:id='r1'/></sheets></workbook>",
            "xl/worksheets/sheet1.xml",
            "<worksheet><sheetData><row r='1'>"
                + text.formatted("A1", "Unit")
                + text.formatted("B1", "Points")
                + "</row><row r='2'>"
                + text.formatted("A2", "wisp")
                + "<c r='B2'><v>7.0</v></c></row></sheetData></worksheet>");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    Game game =
        scenario("units: {wisp: {points: 1}}\nforces: {lance: [wisp, wisp]}")
            .with("shelf.xlsx", bytes.toByteArray())
            .roll();
    assertThat(sum(list(game, "lance"), "points")).isEqualTo(14);
  }
}
