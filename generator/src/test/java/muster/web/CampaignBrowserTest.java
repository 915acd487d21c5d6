package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import muster.cli.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** A campaign from the first page to its last game, with no command. */
class CampaignBrowserTest extends Browsing {
  @BeforeEach
  void write() throws IOException {
    Files.writeString(
        home.resolve("duel.yaml"),
        "title: Duel\nsides: {red: Red, blue: Blue}\nunits: {foot: {tracks: {hits: 4}}}\nforces: {band: {side: red, label: R, units: [{unit: foot, count: 3}]}}\ngenerate: {wind: D1000}\nrules: ['The wind is ${wind}.']");
    Files.writeString(
        home.resolve("war.yaml"),
        """
        title: The War
        between: {carry: [band]}
        scenarios:
          - {title: The Ford, scenario: duel, next: {red wins: The Pursuit, blue wins: The Stand, draw: end}}
          - {title: The Pursuit, scenario: duel}
          - {title: The Stand, scenario: duel}
        """);
  }

  private static WebElement field(String label) {
    return browser.driver.findElement(
        By.xpath("//*[@id=//label[starts-with(., '" + label + "')]/@for]"));
  }

  private static void score(int red, int blue) {
    Map.of("Red", red, "Blue", blue)
        .forEach(
            (side, points) ->
                fill(field("Score for " + side).getDomAttribute("name"), "" + points));
    click("Save the results");
  }

  private void begin(boolean scripts, int width) {
    visit("", scripts, width);
    click("Set up The War");
    fill("player.red", "Ann");
    click("More set-up");
    click("Use it in the campaign");
    click("Start the campaign");
  }

  @Test
  void itIsPlayedToItsEndThroughARestartAndACorrection() throws IOException {
    begin(true, 1280);
    String bookmark = browser.driver.getCurrentUrl();
    assertThat(browser.find("#tree").getDomAttribute("alt"))
        .contains("The Ford", "The Pursuit", "The Stand");
    click("Enter the results");
    browser.find("[aria-label='R1 Goes on']").click();
    browser.find("[aria-label='R2 Name']").sendKeys("1/5");
    score(9, 4);
    assertThat(browser.find("#now h2").getText()).contains("The Pursuit");

    click("Correct the last result");
    assertThat(field("Score for Red").getDomProperty("value")).isEqualTo("9");
    score(3, 4);
    restart();
    browser.driver.get(bookmark);
    browser.awaitPictures();
    assertThat(browser.find("#now h2").getText()).contains("The Stand");
    assertThat(browser.find("#standings tbody").getText())
        .isEqualTo("Blue 1 0 0 4\nRed Ann 0 0 1 3");
    byte[] kit = browser.download(browser.button("Download to print"), "all.pdf");
    assertThat(GameNightTest.words(kit)).contains("Lost: R1", "1/5");
    Run.of(
            "print",
            "--after",
            home.resolve("campaigns/the-war-ann/game-1"),
            "--out",
            root.resolve("same"))
        .ok();
    assertThat(GameNightTest.words(Files.readAllBytes(root.resolve("same/all.pdf"))))
        .isEqualTo(GameNightTest.words(kit));

    click("Enter the results");
    score(0, 2);
    assertThat(browser.find("#now h2").getText()).contains("Blue");
    assertThat(
            GameNightTest.words(browser.download(browser.button("closing sheet"), "campaign.pdf")))
        .contains("Red 0, Blue 2");

    // The second game has been played, so the first can't be entered again behind its back.
    browser.driver.get(bookmark.replace("/campaign?", "/results?"));
    score(7, 0);
    assertThat(browser.text()).contains("has been played");
    assertThat(home.resolve("campaigns/the-war-ann/game-1/results.csv"))
        .content()
        .doesNotContain(",7");
  }

  @Test
  void aRerolledGameIsTheCampaignsOnlyOnceItIsKept() {
    begin(false, 390);
    String kept = browser.find("#now .code").getText();
    click("See the sheets");
    click("Reroll Wind");
    String rerolled = browser.find("h1 .code").getText().replace("Game ", "");
    assertThat(rerolled).isNotEqualTo(kept);
    click("Use it in the campaign");
    click("Keep this version");
    visit("", false, 390);
    click("Open the-war-ann");
    assertThat(browser.find("#now .code").getText()).isEqualTo(rerolled);

    click("Enter the results");
    score(5, 1);
    click("Correct the last result");
    score(5, 5);
    assertThat(browser.text()).contains("closing sheet");
    assertThat(browser.holds("document.documentElement.scrollWidth <= 390")).isTrue();
  }
}
