package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.imageio.ImageIO;
import muster.cli.Run;
import muster.game.ground.Feature;
import muster.language.geometry.Point;
import muster.page.Mark;
import muster.page.Page;
import muster.page.Paper;
import muster.publish.Kit;
import muster.publish.KitFiles;
import muster.service.Opening;
import muster.source.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattlefieldSheetsTest {
  private static final String BATTLE =
      """
      title: Test
      options: {turns: 8}
      sides: {red: {}, blue: {}}
      units: {foot: {symbol: infantry, tracks: {hits: 3}}}
      forces:
        column:
          side: red
          units:
            - {unit: foot, name: 29th Foot, place: {at: [20", 6"], size: [4", 1"], facing: north}}
            - {unit: foot, name: 36th Foot, arrives: {turn: 5, at: [high_road, north]}}
        ambush:
          side: blue
          for: blue
          units: [{unit: foot, name: Voltigeurs, arrives: {turn: 7, at: [0, 12"]}}]
      map:
        width: 72"
        depth: 48"
        zones:
          river: {title: Long Water, style: river, line: [[0, 30"], [36", 30"], [72", 30"]]}
          high_road: {style: road, line: [[40", 0], [40", 20"], [40", 48"]]}
          wood_1: {style: woods, corners: [[50", 4"], [52", 14"], [62", 12"], [60", 3"]]}
          wood_2: {style: woods, at: [10", 42"], size: 6"}
      """;

  @TempDir Path temp;

  @Test
  void anArrivalIsOnTheMapTheTrackAndTheRoster() {
    Kit kit = Kits.kit(BATTLE);
    assertThat(Kits.text(kit, "map"))
        .contains("29th Foot", "36th Foot", "TURN 5", "Turn of arrival");
    assertThat(Kits.text(kit, "record-red")).contains("4 5* 6 7 8");
    assertThat(Kits.text(kit, "roster-red")).contains("Arrives on turn", "5 High road");
    assertThat(Kits.text(kit, "record-blue"))
        .contains("5* 6 7* 8", "Turn 5, Red: 36th Foot (High road, north)");
    assertThat(kit.game.board().placed())
        .filteredOn(unit -> unit.turn() == 5)
        .extracting(Feature::at)
        .containsExactly(new Point(40, 48));
  }

  @Test
  void aSecretArrivalIsOnlyOnItsHoldersSheets() {
    assertThat(Kits.kit(BATTLE).sheets())
        .filteredOn(sheet -> List.of("everyone", "red").contains(sheet.holder().key()))
        .hasSizeGreaterThan(2)
        .allSatisfy(
            sheet -> assertThat(Kits.text(sheet)).doesNotContain("Voltigeurs", "TURN 7", "7*"));
  }

  @Test
  void anArrivalAfterTheLastTurnIsPointedOut() {
    assertThat(Kits.roll(BATTLE.replace("turn: 5", "turn: 9")).warnings())
        .extracting(Diagnostic::message)
        .containsExactly("these arrive on turn 9, but the game has 8 turns");
  }

  @Test
  void theKeyAndTheTerrainListHaveOnlyWhatIsThere() {
    Kit kit = Kits.kit(BATTLE, "map");
    assertThat(Kits.text(kit, "map"))
        .contains("Long Water", "Terrain to bring: 2 × Wood · Bridge · River (72″) · Road (48″)")
        .doesNotContain("Wood 1", "Hill", "Ford", "Corners");
    assertThat(kit.warnings()).isEmpty();
  }

  @Test
  void theTerrainListIsScaledOnce() {
    Kit kit = Kits.kit(Kits.roll(BATTLE), Kits.on(Paper.A4, "map").with(PrintOption.SCALE, "0.5"));
    assertThat(Kits.text(kit, "map")).contains("River (36″) · Road (24″)");
  }

  @Test
  void aCurvedFeatureIsListedByItsSquaresIfItsAuthorAsks() {
    assertThat(
            Kits.text(Kits.kit(BATTLE.replace("wood_1: {", "wood_1: {show: yes, "), "map"), "map"))
        .contains("Squares e3–f4");
  }

  @Test
  void aTurnedCompassNamesTheEdgesAsTheyLie() {
    String yaml =
        "title: T\nmap: {width: 4ft, depth: 4ft, north: west, zones: {camp: {edge: north, to: 6\"}}}";
    assertThat(Kits.text(Kits.kit(yaml, "map"), "map"))
        .contains("from the top edge")
        .doesNotContain("north");
  }

  @Test
  void anAuthorsPictureCoversTheTable() throws IOException {
    ImageIO.write(
        new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB),
        "png",
        temp.resolve("ground.png").toFile());
    Path file =
        Files.writeString(
            temp.resolve("a.yaml"), BATTLE.replace("  zones:", "  picture: ground.png\n  zones:"));
    Page page =
        Kits.sheet(
                Kits.kit(Opening.named(file.toString()).seed("a").roll(), PrintOptions.USUAL),
                "map")
            .pages()
            .get(0);
    assertThat(page.all(Mark.Image.class))
        .singleElement()
        .satisfies(
            image -> {
              assertThat(image.bounds().width())
                  .isGreaterThan(500)
                  .isCloseTo(1.5 * image.bounds().height(), within(0.1));
            });
  }

  @Test
  void theWorkedExampleIsASmallVectorPageWithEveryNameOnTheMap() {
    Kit kit = Kits.kit(Opening.named("rolica").seed("a").roll(), Kits.on(Paper.A4, "map"));
    Page page = Kits.sheet(kit, "map").pages().get(0);
    assertThat(page.all(Mark.Image.class)).isEmpty();
    assertThat(new KitFiles(kit).all().get("map.pdf").length).isLessThan(500_000);
    // A name with no room would be listed with its position.
    assertThat(page.text())
        .doesNotContain("″, ")
        .contains(kit.game.board().placed().stream().map(Feature::name).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {style: river, line: [[0, 6"]]}                                  | a line needs two points
      {style: woods, corners: [[0, 0], [9", 9"], [9", 0], [0, 9"]]}    | sides cross
      {style: road, line: [[0, 6"], [80", 6"]]}                        | runs off a table
      {style: church, at: [6", 60"]}                                   | runs off a table
      {style: road, width: 0, line: [[0, 6"], [9", 6"]]}               | can't be 0
      {style: road, line: [[6", 6"], [6", 6"]]}                        | points are the same
      {style: woods, level: 2, at: [6", 6"], size: 3"}                 | only a hill
      {style: arrow, at: [6", 6"]}                                     | an arrow needs a line
      {style: canal, line: [[0, 6"], [9", 6"]]}                        | Did you mean river?
      {style: church, at: [6", 6"], facing: NNW}                       | such as 338
      """)
  void badGroundIsAnErrorAtItsLine(String zone, String message) throws IOException {
    Path file =
        Files.writeString(
            temp.resolve("a.yaml"),
            "title: T\nmap:\n  width: 72\"\n  depth: 48\"\n  zones:\n    bad: " + zone);
    assertThat(Run.of("check", file).failed(1)).contains("a.yaml:6:", message);
    assertThat(Run.of("print", file, "--out", temp.resolve("out")).failed(1))
        .contains("a.yaml:6:", message);
    assertThat(temp.resolve("out")).doesNotExist();
  }

  @Test
  void twoUnitsOnOneSpotAreBothNamed() {
    assertThatThrownBy(
            () ->
                Kits.roll(
                    BATTLE.replace(
                        "arrives: {turn: 5, at: [high_road, north]}",
                        "place: {at: [21\", 6\"], size: 1\"}")))
        .hasMessageContaining("clear of C1 (29th Foot)");
  }

  @Test
  void severalTurnsAtOneWayInShareADiscWithATimetable() {
    String later =
        "      - {unit: foot, name: 40th Foot, arrives: {turn: 6, at: [high_road, north]}}\n  ambush:";
    assertThat(Kits.text(Kits.kit(BATTLE.replace("  ambush:", later), "map"), "map"))
        .containsOnlyOnce("TURN")
        .contains("TURN 5–6", "Turn 5: 36th Foot", "Turn 6: 40th Foot");
  }

  @Test
  void aLabelMovesTheNameOfItsFeature() {
    Page page =
        Kits.sheet(
                Kits.kit(
                    BATTLE + "    name: {title: Long Water, style: label, at: [20\", 15\"]}",
                    "map"),
                "map")
            .pages()
            .get(0);
    Function<String, List<Mark.Text>> find =
        words ->
            page.all(Mark.Text.class).stream().filter(text -> text.text().equals(words)).toList();
    // It is below the figure for 24", where the river is above that.
    double middle = find.apply("24″").stream().mapToDouble(Mark.Text::y).min().orElseThrow();
    assertThat(find.apply("Long Water")).singleElement().matches(name -> name.y() > middle);
  }
}
