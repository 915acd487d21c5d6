package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Players with no umpire, or no opponent, get all that their game needs. */
class NoUmpireBrowserTest extends Browsing {
  private static final String GAME = "game?scenario=search.yaml&seed=a";
  private static final String SEARCH =
      """
      title: Search
      options: {play: {default: opposed, choices: [opposed, solo]}, turns: 4}
      sides: {red: Red, blue: Blue}
      units: {man: {name: Man, tracks: {wounds: 3}}}
      forces:
        reds: {side: red, label: R, units: [{unit: man, count: 2}]}
        blues: {side: blue, label: B, units: [{unit: man, count: 2}]}
      generate:
        houses: {for: umpire, show: no, repeat: 2, each: {loot: D6}}
        ruse: {value: "'Quagmire'", for: blue}
      lookups:
        finds: {for_each: 2, readings: {search: 'Marzipan ${houses[number].loot}'}}
      rulings:
        doors: {question: 'Are doors locked?', ruling: Never on Sundays.}
      rules: ['Open the door,[^doors] and read ${finds[1].search}.']
      hands_on: {to: Sequel, forces: {reds: reds}}
      """;

  @BeforeEach
  void write() throws IOException {
    Files.writeString(home.resolve("search.yaml"), SEARCH);
  }

  private static String downloaded(String button, String file) throws IOException {
    return GameNightTest.words(browser.download(browser.button(button), file));
  }

  @Test
  void eachPlayerHasTheNotesAndTheLookupsLieFaceDown() throws IOException {
    visit(GAME + "&player.red=Bob&player.blue=Ann", false, 1280);
    for (String name : List.of("Bob", "Ann")) {
      assertThat(downloaded("bundle for " + name, ".pdf"))
          .contains(name, "†1", "Never on Sundays")
          .doesNotContain("Marzipan");
    }
    browser.button("Face down…").click();
    assertThat(downloaded("bundle for Face down", "player-face-down.pdf"))
        .contains("Marzipan")
        .doesNotContain("Open the door");
    for (String enough : List.of("&player.umpire=Gil", "&set.play=solo")) {
      assertThat(visitor.get("/" + GAME + "&player.red=Bob" + enough).text())
          .contains("player-bob")
          .doesNotContain("player-face-down");
    }
  }

  @Test
  void theHandoutsHaveEverySideAndTheSlipForTheNextGame() throws IOException {
    String club = "?1.scenario=search.yaml&1.seed=a&1.player.red=";
    visit("club" + club + "Bob", true, 1280);
    String handouts = downloaded("Download the handouts", "handouts.pdf");
    assertThat(handouts)
        .contains("1A Bob Red", "1B Blue Blue", "1C Face down")
        .containsSubsequence("Quagmire", "Marzipan")
        .contains("On to Sequel");
    assertThat(downloaded("players’ insert", "players-insert.pdf"))
        .contains("Open the door")
        .doesNotContain("Quagmire", "Marzipan");
    assertThat(
            GameNightTest.words(
                visitor.get("/club/handouts.pdf" + club + "Bob&1.set.play=solo").bytes()))
        .contains("Marzipan", "On to Sequel")
        .doesNotContain("1B");
    assertThat(GameNightTest.words(visitor.get("/club/handouts.pdf" + club + "Blue").bytes()))
        .contains("1A Blue Red", "1B Blue 2 Blue");
  }

  @Test
  void aSoloPlayersPhonePageIsWholeAndSaysIfItForgets() throws IOException {
    visit(GAME + "&set.play=solo", true, 390);
    Path file =
        Files.write(
            root.resolve("solo.html"), browser.download(browser.button("Phone page"), ".html"));
    browser.driver.get(file.toUri().toString());
    browser.find("a[href^='#lookup-']").click();
    assertThat(browser.find("details[open]").getText()).contains("Marzipan");
    browser.find("input[type=checkbox]").click();
    browser.driver.navigate().refresh();
    assertThat(browser.count("input:checked")).isOne();
    assertThat(browser.text()).doesNotContain("can’t keep");

    browser.driver.executeScript("Storage.prototype.setItem = () => { throw new Error('full'); }");
    browser.find("input[type=checkbox]").click();
    assertThat(browser.text()).contains("can’t keep");
    browser.allowScripts(false);
    browser.driver.navigate().refresh();
    assertThat(browser.text()).contains("can’t keep", "Open the door");
  }

  @Test
  void theSoloPlaceBelongsToTheGameWhateverItsAddress() throws IOException {
    String raid = "?scenario=raid.yaml&seed=a";
    visit("solo" + raid + "&turn=2", false, 1280);
    visit("solo" + raid + "&player.red=Bob", false, 1280);
    assertThat(browser.text()).contains("2 of 3");
    String opened =
        visitor.upload(visitor.get("/files/game.json" + raid).bytes()).header("location");
    visit(opened.replace("/game", "solo"), false, 1280);
    assertThat(browser.text()).contains("2 of 3");
    String older =
        visitor
            .get("/solo" + raid + "&turn=2")
            .header("set-cookie")
            .replaceFirst("=([^;]*).*", "0a1b2c=$1");
    assertThat(visitor.get("/solo" + raid, "Cookie", older).text()).contains("2 of 3");
    visit("solo" + raid + "b", false, 1280);
    assertThat(browser.text()).contains("0 of 3");
  }
}
