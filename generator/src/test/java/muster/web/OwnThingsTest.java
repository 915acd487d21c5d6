package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.Map;
import muster.web.http.Query;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which side each file that a host brings goes to, and which shelf an address has. */
class OwnThingsTest extends Serving {
  static final String SKIRMISH =
      """
      title: Skirmish
      sides: {red: Red, blue: Blue}
      units:
        commander: {points: 0}
        foot: {points: 10, tracks: {hits: 3}}
        gun: {points: 30}
      generate:
        red_points: {value: 60, show: no}
        blue_points: {value: 70, show: no}
        first: {value: if red_points < blue_points then 'Red' else 'Blue', show: no}
      forces:
        red_army: {side: red, for: red, label: R, units: [commander], buy: {budget: red_points, from: [foot, gun], limits: [{of: gun, max: 0.5, per: foot}]}}
        blue_army: {side: blue, for: blue, label: B, buy: {budget: blue_points, from: [foot, gun]}}
      rules:
        - text: Red has ${red_points} and Blue has ${blue_points}, so ${first} starts.
      sheets:
        cards: {for: blue, sections: [{cards: {for_each: blue_army, size: poker}}]}
      """;
  static final String SYSTEM =
      "<gameSystem id='g' name='Old Wars'><costTypes><costType id='p' name='pts'/></costTypes><forceEntries><forceEntry id='f' name='Army'/></forceEntries></gameSystem>";
  private static final String GAME = "?scenario=skirmish.yaml&seed=a";

  static String roster(String unit, int points) {
    return """
        <roster name="Band of %1$s" gameSystemName="Old Wars"><forces><force name="Band"><selections>
        <selection name="%1$s" type="unit" number="1"><costs><cost name="pts" value="%2$s"/></costs></selection>
        </selections></force></forces></roster>
        """
        .formatted(unit, points);
  }

  static String catalogue(String unit, String inside) {
    return """
        <catalogue id='c%1$s' name='Army of %1$s' gameSystemId='g'><selectionEntries>
        <selectionEntry id='%1$s' name='%1$s' type='unit'><costs><cost name='pts' typeId='p' value='20'/></costs>%2$s</selectionEntry>
        </selectionEntries></catalogue>
        """
        .formatted(unit, inside);
  }

  @BeforeEach
  void writeScenario() throws IOException {
    Files.writeString(home.resolve("skirmish.yaml"), SKIRMISH);
  }

  /** Sends files, given as names and texts in turn. */
  private Visitor.Got bring(String address, String side, String... files) {
    Map<String, byte[]> sent = new LinkedHashMap<>();
    for (int i = 0; i < files.length; i += 2) {
      sent.put(files[i], files[i + 1].getBytes(StandardCharsets.UTF_8));
    }
    return visitor.upload(
        address.replace("/game", "/bring"),
        side.isEmpty() ? Map.of() : Map.of("side", side),
        sent,
        visitor.fromOwnPage());
  }

  private String printed(String address, String side) throws IOException {
    return GameNightTest.words(
        visitor.get(address.replace("/game", "/held/" + side + ".pdf")).bytes());
  }

  @ParameterizedTest
  @CsvSource({"'', red, blue", "red, red, blue", "blue, blue, red"})
  void twoCataloguesAndTheirSystemAreTwoArmiesThatCanBePartedAgain(
      String chosen, String first, String second) throws IOException {
    String both =
        bring(
                "/game" + GAME,
                chosen,
                "bows.cat",
                catalogue("Archers", ""),
                "wars.gst",
                SYSTEM,
                "pikes.cat",
                catalogue("Pikemen", ""))
            .header("Location");
    assertThat(printed(both, first)).contains("Archers").doesNotContain("Pikemen");
    assertThat(printed(both, second)).contains("Pikemen").doesNotContain("Archers");
    assertThat(printed(both.replace("&with.bows=yes", ""), second)).contains("Pikemen");
  }

  @Test
  void aRosterACatalogueAndASpreadsheetCanComeTogether() throws IOException {
    String game =
        bring(
                "/game" + GAME,
                "",
                "prices.csv",
                "Unit,Points\nArchers,23",
                "pikes.ros",
                roster("Pikemen", 60),
                "bows.cat",
                catalogue("Archers", ""),
                "wars.gst",
                SYSTEM)
            .header("Location");
    assertThat(game).endsWith("&with.pikes=yes&with.bows=yes&with.prices=yes");
    assertThat(printed(game, "red")).contains("Pikemen");
    assertThat(printed(game, "blue")).contains("Archers");
  }

  @Test
  void everyFileThatIsNotUsedIsNamed() {
    assertThat(
            bring(
                    "/game" + GAME,
                    "",
                    "a.ros",
                    roster("A", 9),
                    "b.ros",
                    roster("B", 9),
                    "c.ros",
                    roster("C", 9),
                    "wars.gst",
                    SYSTEM)
                .text())
        .contains("c.ros isn", "wars.gst isn", "with.a=yes&amp;with.b=yes\"")
        .doesNotContain("a.ros isn", "b.ros isn");
  }

  @Test
  void thePageForABattleIsLedBackTo() {
    String bring = "/bring" + GAME + "&from=battlefield";
    assertThat(bring(bring, "", "a.ros", roster("A", 9)).header("Location"))
        .isEqualTo("/battlefield" + GAME + "&with.a=yes");
    assertThat(bring(bring + "&with.a=yes", "red", "b.ros", roster("B", 9)).text())
        .contains("href=\"/battlefield?", "Replace it")
        .doesNotContain("href=\"/game?", "from=");
  }

  @Test
  void whatWasSaidOfAnArmysUnitsDoesNotStopAGameWithoutIt() throws IOException {
    String game =
        bring("/game" + GAME, "", "a.ros", roster("Pikemen", 9)).header("Location")
            + "&own.red::pikemen=1&figure.red::pikemen.points=8";
    assertThat(visitor.get(game.replace("&with.a=yes", "")).status()).isEqualTo(200);
    String picked = "/game" + GAME + "&pick.red_army=" + Query.encode("forces: {red_army: [foot]}");
    assertThat(printed(bring(picked, "", "a.ros", roster("Pikemen", 9)).header("Location"), "red"))
        .contains("Pikemen");
  }

  @Test
  void anEmptyListIsSentOnOnlyWhileItTakesOneAway() throws IOException {
    Files.writeString(home.resolve("skirmish.mine.host.yaml"), "forces: {red_army: [foot]}");
    String game = "/game" + GAME + "&pick.red_army=";
    assertThat(visitor.get(game).text()).doesNotContain("name=\"pick.red_army\"");
    assertThat(visitor.get(game + "&with.mine=yes").text()).contains("name=\"pick.red_army\"");
  }

  @Test
  void aShelfThatWasEditedByHandIsSaidToHaveChanged() throws IOException {
    byte[] form = "own.gun=1&keep=&seen=".getBytes(StandardCharsets.UTF_8);
    String bookmark =
        visitor.post("/figures" + GAME, form, visitor.fromOwnPage()).header("Location");
    Files.writeString(home.resolve("skirmish.shelf.host.yaml"), "owned: {gun: 0, elephant: 2}");
    assertThat(visitor.get(bookmark).text()).contains("shelf has changed", "Use Your kept shelf");
    assertThat(printed("/game" + GAME + "&with.shelf=yes", "blue"))
        .contains("Foot")
        .doesNotContain("Gun");
  }

  @Test
  void aClubTableSaysThatItUsesTheKeptShelf() throws IOException {
    byte[] add = "another=dunkirk&add=".getBytes(StandardCharsets.UTF_8);
    String before = visitor.post("/club", add, visitor.fromOwnPage()).header("Location");
    assertThat(visitor.get(before).text()).contains("Options").doesNotContain("kept shelf");
    Files.writeString(home.resolve("dunkirk.shelf.host.yaml"), "owned: {elephant: 2}");
    String after = visitor.post("/club", add, visitor.fromOwnPage()).header("Location");
    assertThat(visitor.get(after).text()).contains("Options, with your kept shelf");
  }

  @Test
  void aListOfOnlyWhatIsFreeIsAddedUp() {
    String banner =
        catalogue("Archers", "")
            .replace(
                "</selectionEntries>",
                "<selectionEntry id='b' name='Banner' type='unit'><selectionEntries><selectionEntry id='t' name='Tassel' type='upgrade'><costs><cost name='pts' typeId='p' value='5'/></costs></selectionEntry></selectionEntries></selectionEntry></selectionEntries>");
    String game =
        bring("/game" + GAME, "blue", "bows.cat", banner, "wars.gst", SYSTEM).header("Location");
    byte[] form = "0.unit=blue::banner&0.count=1".getBytes(StandardCharsets.UTF_8);
    assertThat(visitor.post(game.replace("/game", "/pick") + "&force=blue_army", form).text())
        .contains("0 of 70 points");
  }
}
