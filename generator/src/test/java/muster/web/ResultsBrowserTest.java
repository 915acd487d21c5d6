package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.cli.Run;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** A campaign's results, entered on the kit's own page and on the server's. */
class ResultsBrowserTest extends Browsing {
  private Path firstGame() {
    Path kit = root.resolve("game-1");
    Run.of("print", "frontier", "--seed", "a", "--short", "--out", kit).ok();
    return kit;
  }

  private static WebElement field(String label) {
    return browser.driver.findElement(
        By.xpath("//*[@id=//label[starts-with(., '" + label + "')]/@for]"));
  }

  private static void enter(String red, String blue) {
    field("Score for Red").sendKeys(red);
    field("Score for Blue").sendKeys(blue);
    browser.find("[aria-label='R1 Goes on']").click();
    browser.find("[aria-label='R2 Name']").sendKeys("1/5");
  }

  @Test
  void theKitsPageSavesAFormThatTheNextGameReads() throws IOException {
    Path kit = firstGame();
    visit("", true, 390);
    browser.driver.get(kit.resolve("results.html").toUri().toString());
    browser.button("Save results.csv").click();
    assertThat(browser.find("[role=alert]").getText()).contains("Give the scores");
    enter("12", "7");
    field("Next game").sendKeys("The Heights");
    assertThat(browser.holds("document.documentElement.scrollWidth <= 390")).isTrue();
    Files.write(
        kit.resolve("results.csv"),
        browser.download(browser.button("Save results.csv"), "results.csv"));
    assertThat(kit.resolve("results.csv")).content().contains("'1/5");
    Run.of("print", "--after", kit, "--out", root.resolve("game-2")).ok();
    assertThat(GameNightTest.words(Files.readAllBytes(root.resolve("game-2/campaign.pdf"))))
        .contains("game 2: The Heights", "Red 12, Blue 7", "Lost: R1 ", "R2 1/5");
  }

  @Test
  void anOpenedCampaignGoesOnInTheBrowser() throws IOException {
    Path kit = firstGame();
    visit("", true, 1280);

    browser.find("#saved").sendKeys(kit.resolve("game.json").toString());
    browser.go(browser.find("#open button")::click);
    browser.button("Results…").click();
    click("Enter the results");
    enter("3", "9");
    click("Save the results");
    assertThat(browser.text()).contains("hasn't been chosen");
    field("Next game").sendKeys("The River");
    click("Save the results");
    assertThat(
            GameNightTest.words(browser.download(browser.button("Download to print"), "all.pdf")))
        .contains("game 2: The River", "Red 3, Blue 9", "Lost: R1 ", "R2 1/5");
  }
}
