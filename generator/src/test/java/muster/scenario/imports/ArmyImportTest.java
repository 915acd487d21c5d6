package muster.scenario.imports;

import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.sum;
import static muster.Games.text;
import static muster.Games.whole;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import muster.benchmark.MadeUpCatalogue;
import muster.cli.Run;
import muster.game.Game;
import muster.game.save.SavedGame;
import muster.language.expr.Value;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.source.Limit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rosters and catalogues, from the file to a rolled game. */
class ArmyImportTest {
  /** Costs stand at every depth, and are already for all of a selection's number. */
  private static final String ROSTER =
      """
      <roster name="Friday ${list}" gameSystemName="Mud and Bayonets">
      <costs><cost name=" pts" value="135.0"/></costs>
      <forces><force name="Platoon" catalogueName="Ruritania"><selections>
      <selection name="Doctrine" type="upgrade" number="1"/>
      <selection name="Section" type="unit" number="1"><costs><cost name=" pts" value="5"/></costs>
        <selections><selection name="Rifleman" type="model" number="6"><costs><cost name=" pts" value="60"/></costs>
          <selections><selection name="Grenade" type="upgrade" number="6"><costs><cost name=" pts" value="12"/></costs>
          </selection></selections></selection></selections></selection></selections>
      <forces><force name="Support"><selections>
      <selection name="Pz.Kpfw. IV" type="upgrade" number="1"><costs><cost name=" pts" value="58"/></costs></selection>
      </selections></force></forces></force></forces></roster>
      """;

  @TempDir Path temp;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(temp.resolve(name), text);
  }

  private Path zip(String name, String text) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(temp.resolve(name)))) {
      out.putNextEntry(new ZipEntry("inside"));
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
    return temp.resolve(name);
  }

  private Path out() {
    return temp.resolve("out.yaml");
  }

  private Run importing(Object... files) {
    return Run.of(Stream.concat(Stream.of("import", "--out", out()), Stream.of(files)).toArray());
  }

  private GameSetup imported(Object... files) {
    importing(files).ok();
    Run.of("check", "--strict", out()).ok();
    return Opening.named(out().toString()).seed("a");
  }

  private Path system() throws IOException {
    return file("game.gst", MadeUpCatalogue.system());
  }

  @Test
  void aRosterKeepsItsUnitsAndItsTotal() throws IOException {
    List<Value.Entry> units = list(imported(zip("a.rosz", ROSTER)).roll(), "friday_list_force");
    assertThat(units).map(unit -> text(unit, "type")).containsExactly("Section", "Pz.Kpfw. IV");
    assertThat(units).map(unit -> whole(unit, "points")).containsExactly(5 + 60 + 12, 58);
    assertThat(whole(units.get(0), "models")).isEqualTo(6);
  }

  @Test
  void twoRostersMakeTwoSides() throws IOException {
    String json =
        """
        {"roster": {"name": "Foe", "costs": [{"name": "pts", "value": 40}], "forces": [{"selections":
          [{"name": "Scout", "type": "model", "number": 2, "costs": [{"name": "pts", "value": 40}]}]}]}}""";
    Game game = imported(file("a.ros", ROSTER), file("b.json", json)).roll();
    assertThat(sum(list(game, "friday_list_force"), "points")).isEqualTo(135);
    assertThat(sum(list(game, "foe_force"), "points")).isEqualTo(40);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void everyRolledForceKeepsTheCataloguesLimits(int seed) throws IOException {
    GameSetup setup = imported(system(), zip("army.catz", MadeUpCatalogue.army(9, seed)));
    int budget = 250 * (seed + 1);
    for (Game game : many(setup.set("points", "" + budget), 25)) {
      List<Value.Entry> units = list(game, "ruritania_force");
      int[] kinds = new int[3];
      for (Value.Entry unit : units) {
        int n = Integer.parseInt(text(unit, "type").substring("Unit ".length()));
        kinds[n % 3]++;
        assertThat(whole(unit, "models")).isBetween(2, 3 + n % 5);
      }
      assertThat(kinds[0]).isBetween(1, 2);
      assertThat(kinds[1]).isBetween(2, 6);
      assertThat(kinds[2]).isBetween(0, 1);
      assertThat(units.stream().collect(Collectors.groupingBy(unit -> text(unit, "type"))).values())
          .allMatch(same -> same.size() <= 2);
      assertThat(sum(units, "points")).isBetween(budget - 85, budget);
    }
  }

  @Test
  void anyArmyPlaysInAnyScenarioAndItsGameOpensWithoutIt() throws IOException {
    imported(system(), file("a.cat", MadeUpCatalogue.army(9, 1)));
    Path roster = file("mine.ros", ROSTER);
    Path kit = temp.resolve("kit");
    Run.of("print", "crossroads", "--with", out(), "--with", "blue=" + roster, "--out", kit).ok();
    Files.delete(roster);
    Files.delete(out());
    Game game = Opening.named(kit.resolve("game.json").toString()).roll();
    assertThat(list(game, "blue_army"))
        .map(unit -> text(unit, "type"))
        .containsExactly("Commander", "Section", "Pz.Kpfw. IV");
    assertThat(list(game, "red_army").stream().skip(1))
        .isNotEmpty()
        .allMatch(unit -> text(unit, "type").startsWith("Unit "));
    assertThat(sum(list(game, "red_army"), "points"))
        .isLessThanOrEqualTo(whole(game.values().get("red_points")));
  }

  @Test
  void aGameOpensHoweverLargeItsArmies() throws IOException {
    imported(system(), file("a.cat", MadeUpCatalogue.army(9, 1)));
    String notes = ("# " + "é ".repeat(30) + "\n").repeat(Limit.FILE_BYTES.most() / 120);
    Path large = file("large.yaml", notes + Files.readString(out()));
    Game game = Opening.named("crossroads").seed("a").with(large).with(large).roll();
    Path saved = file("game.json", SavedGame.write(game));
    assertThat(Opening.named(saved.toString()).roll().code()).isEqualTo(game.code());
  }

  @Test
  void itNeverOverwrites() throws IOException {
    file("out.yaml", "mine");
    assertThat(importing(file("a.ros", ROSTER)).failed(1)).contains("never overwrites");
    assertThat(out()).hasContent("mine");
  }

  @Test
  void badFilesSayWhatToDo() throws IOException {
    String army = MadeUpCatalogue.army(3, 1);
    refused("stops short", file("cut.ros", ROSTER.substring(0, 400)));
    refused("isn't a BattleScribe file", file("words.cat", "Dear Sir"));
    refused("DTD", file("dtd.ros", "<!DOCTYPE roster [<!ENTITY a 'b'>]>" + ROSTER));
    refused("game system", file("alone.cat", army));
    refused(
        "Allies",
        system(),
        file(
            "linked.cat",
            army.replace(
                "</catalogue>",
                "<catalogueLinks><catalogueLink name='Allies' targetId='x'/></catalogueLinks></catalogue>")));
    refused(
        "in a circle",
        system(),
        file("circle.cat", army.replace("targetId=\"lmg\"", "targetId=\"u0\"")));
    refused("past the limit", zip("large.rosz", " ".repeat(30_000_000)));
    byte[] zipped = Files.readAllBytes(zip("whole.rosz", ROSTER));
    refused(
        "again", Files.write(temp.resolve("half.rosz"), Arrays.copyOf(zipped, zipped.length / 2)));
  }

  private void refused(String words, Object... files) {
    assertThat(importing(files).failed(1)).contains(words);
    assertThat(out()).doesNotExist();
  }
}
