package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import muster.Muster;
import muster.service.FolderWriter;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the forms make of a host's choices, and what they may write. */
class HostFormsTest extends Serving {
  private static final String GAME = "?scenario=clash.yaml&seed=a";
  private static final byte[] SHELF = bytes("unit,owned\ngun,1\n");

  @BeforeEach
  void writeClash() throws IOException {
    Files.writeString(home.resolve("clash.yaml"), CLASH);
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private String printed(String address) throws IOException {
    return GameNightTest.words(visitor.get(address.replace("/game", "/files/all.pdf")).bytes());
  }

  @Test
  void onlyWarningsThatTellASecretAreCovered() {
    assertThat(visitor.get("/game" + GAME + "&set.night_turns=2").text())
        .contains("Use “Night turns: 5”, or raise “Night turns”.", "1 warning for the umpire")
        .doesNotContain("--set", "restless");
    assertThat(visitor.get("/game" + GAME + "&set.night_turns=2&show=umpire").text())
        .contains("restless");
    assertThat(visitor.get("/game" + GAME + "&set.night_turns=2&show=red").text())
        .doesNotContain("restless");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          warnings: [{when: fog > 0, text: 'Mind the ${fog}.'}]                  | Mind the    | true
          warnings: [{when: fog > 0, text: 'Mind the ${spy}.'}]                  | Mind the    | false
          warnings: [{when: fog > 0 or spy > 0, text: Mind the gap.}]            | Mind the    | false
          forces: {old_guard: {buy: {budget: 1, from: [foot]}}}                  | “Old guard” | true
          forces: {old_guard: {for: umpire, buy: {budget: 1, from: [foot]}}}     | nothing for | false
          """)
  void aWarningIsForTheUmpireUnlessItIsKnownToTellNoSecret(String line, String words, boolean open)
      throws IOException {
    Files.writeString(
        home.resolve("spy.yaml"),
        """
        title: Spy
        units: {foot: {points: 10}}
        generate: {fog: D6, spy: {value: D6, for: umpire}}
        """
            + line);
    String game = "/game?scenario=spy.yaml&seed=a";
    assertThat(visitor.get(game).text().contains(words)).isEqualTo(open);
    assertThat(visitor.get(game + "&show=umpire").text().contains(words)).isEqualTo(!open);
  }

  @ParameterizedTest
  @CsvSource({
    "set.night_turns=99, Option “Night turns” can",
    "reroll.red_army=1, “Red army”",
    "set.scale=0.5&scale=0.5, leave out “Scale"
  })
  void keysAndFlagsAreGivenTheFormsLabels(String query, String said) {
    assertThat(visitor.get("/game" + GAME + "&" + query).text()).contains(said);
  }

  @Test
  void onlyPartsThatAHostKnowsCanBeRerolled() {
    assertThat(visitor.get("/game" + GAME).text())
        .contains("Reroll Red army", "Reroll Traitor")
        .doesNotContain("Reroll Sum", "Reroll Fog");
    assertThat(visitor.get("/game" + GAME + "&set.night_turns=25").text()).contains("Reroll Fog");
  }

  @ParameterizedTest
  @CsvSource({
    "seed=a&set.night_turns=9&set.points=5, set.points, at least 2 Foot",
    "seed=%F0%9F%8E%B2, seed, letters and digits",
    "seed=a&player.red=Ann%20(Moore), player.red, no group called Moore",
    "seed=a&player.red=Ann%20(Moore, player.red, in brackets"
  })
  void aGameThatFailsIsExplainedByItsFieldWithANewRollAtHand(
      String query, String field, String said) {
    assertThat(visitor.get("/game?scenario=clash.yaml&" + query).text())
        .containsPattern("id=\"" + field + "-fault\">[^<]*" + said)
        .containsOnlyOnce("aria-invalid")
        .contains("New game")
        .doesNotContain("clash.yaml, line");
  }

  @ParameterizedTest
  @ValueSource(strings = {".5", "1/2", "0.5"})
  void aScenariosOwnScaleIsTheOnlyOne(String half) throws IOException {
    assertThat(visitor.get("/game" + GAME).text())
        .contains("name=\"set.scale\"")
        .doesNotContain("name=\"scale\"");
    assertThat(printed("/game" + GAME + "&set.scale=" + half)).containsPattern("Move 5[\"″]");
    assertThat(printed("/game?scenario=raid.yaml&seed=a&scale=" + half))
        .containsPattern("Move 5[\"″]");
  }

  @Test
  void anOpenedGamesFactsCanBeTakenAway() throws IOException {
    String address =
        visitor
            .upload(
                visitor
                    .get(
                        "/files/kit.zip"
                            + GAME
                            + "&own.gun=0&figure.foot.move=slowly&player.red=Ann")
                    .bytes())
            .header("Location");
    assertThat(printed(address)).contains("slowly");
    String emptied =
        visitor
            .get(address.replace("/game", "/roll") + "&own.gun=&figure.foot.move=&player.red=")
            .header("Location");
    assertThat(printed(emptied)).doesNotContain("slowly");
    assertThat(visitor.get(emptied.replace("/game", "/files/game.json")).text())
        .contains("\"host\": \"{}\\n\"");
  }

  @Test
  void aFileThatIsNoSavedGameIsNotQuoted() {
    Visitor.Got page = visitor.upload(bytes("GIF89a\u0001\u0002 raw-bytes"));
    assertThat(page.status()).isEqualTo(400);
    assertThat(page.text()).contains("won’t open").doesNotContain("raw-bytes", "GIF89a");
  }

  @Test
  void aFreshFormStartsFromTheBrowsersLanguageAndShowsTheHostsDefaults() {
    String letter = "value=\"letter\" selected";
    assertThat(visitor.get("/game?scenario=raid.yaml", "Accept-Language", "en-US,en").text())
        .contains(letter);
    assertThat(visitor.get("/game?scenario=raid.yaml", "Accept-Language", "en-GB,en-US").text())
        .doesNotContain(letter);
    assertThat(visitor.get("/game?scenario=raid.yaml&seed=a", "Accept-Language", "en-US").text())
        .doesNotContain(letter);
    server.close();
    start(PrintOptions.USUAL.with(PrintOption.PAPER, "letter"));
    assertThat(visitor.get("/game" + GAME).text()).contains(letter);
    assertThat(visitor.get("/roll" + GAME + "&paper=a4").header("Location")).endsWith("&paper=a4");
  }

  @Test
  void aSlipOfALaterTurnStaysShut() {
    String game = "/solo?scenario=tumbledown&seed=a&slip=3&turn=";
    assertThat(visitor.get(game + 1).text()).doesNotContain("class=\"inside\"", "P3");
    assertThat(visitor.get(game + 2).text()).contains("class=\"inside\"", "P3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://example.org/", "//example.org", "/edit", "/files/../x"})
  void aFormLeadsOnlyToItsOwnGame(String then) {
    assertThat(visitor.get("/roll" + GAME + "&then=" + then).header("Location"))
        .isEqualTo("/game" + GAME);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/import?", "/bring", "/results", "/figures"})
  void writingNeedsOneOfOurOwnPages(String route) {
    String address = route.endsWith("?") ? route : route + GAME;
    Map<String, byte[]> files = Map.of("shelf.csv", SHELF);
    assertThat(visitor.upload(address, Map.of(), files).status()).isEqualTo(403);
    assertThat(visitor.upload(address, Map.of(), files, "Origin", "http://localhost:1").status())
        .isEqualTo(403);
    assertThat(home.toFile().list()).containsExactlyInAnyOrder("raid.yaml", "clash.yaml");
  }

  @Test
  void anUploadsNameNeitherLeavesTheFolderNorReplacesAFile() throws IOException {
    byte[] table = bytes("Loot (D6)\n1-3 Nothing\n4-6 A coin\n");
    for (int twice = 0; twice < 2; twice++) {
      visitor.upload("/import", Map.of(), Map.of("../raid.txt", table), visitor.fromOwnPage());
      visitor.upload(
          "/bring" + GAME, Map.of(), Map.of("..\\shelf.csv", SHELF), visitor.fromOwnPage());
    }
    assertThat(home.toFile().list())
        .containsExactlyInAnyOrder(
            "raid.yaml", "raid-2.yaml", "clash.yaml", "clash.my-shelf.host.yaml");
    assertThat(home.resolve("raid.yaml")).hasContent(RAID);
    assertThat(root.toFile().list()).containsExactly("home");
  }

  @Test
  void aKeptShelfIsNotReplacedUnseenAndIsAFileForTheCommandLine() throws IOException {
    Path shelf = Files.writeString(home.resolve("clash.shelf.host.yaml"), "owned: {foot: 9}");
    Visitor.Got asked =
        visitor.post("/figures" + GAME, bytes("own.gun=1&keep=&seen="), visitor.fromOwnPage());
    assertThat(asked.status()).isEqualTo(409);
    assertThat(shelf).hasContent("owned: {foot: 9}");
    String seen = FolderWriter.version(Files.readAllBytes(shelf));
    assertThat(asked.text()).contains(seen);
    String address =
        visitor
            .post("/figures" + GAME, bytes("own.gun=1&keep=&seen=" + seen), visitor.fromOwnPage())
            .header("Location");
    assertThat(address).contains(GAME + "&with.shelf-v");
    assertThat(visitor.get(address).text())
        .contains(Muster.open(home + "/clash.yaml").seed("a").with(shelf).roll().code());
    Files.delete(shelf);
    assertThat(visitor.get(address).text()).contains("clash.shelf.host.yaml, which isn");
  }

  @Test
  void onlyAPackInTheFolderIsPublished() throws IOException {
    Files.writeString(home.resolve("ours.yaml"), "title: Our pack\nscenarios: [raid.yaml]");
    Files.writeString(root.resolve("theirs.yaml"), "title: Their pack\nscenarios: [hancock]");
    assertThat(visitor.get("/club").text()).contains("pack=ours.yaml", "pack=collection");
    assertThat(GameNightTest.words(visitor.get("/club/pack.pdf?pack=ours.yaml").bytes()))
        .contains("Our pack");
    assertThat(GameNightTest.words(visitor.get("/club/insert.pdf?pack=ours.yaml").bytes()))
        .contains("wave-1");
    assertThat(visitor.get("/club/pack.pdf?pack=../theirs.yaml").status()).isEqualTo(404);
  }
}
