package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;

/** What Back, Forward, a reload and a slip of the hand can show, in a real browser. */
class CoveredPagesBrowserTest extends Browsing {
  private static final String GAME = "game?scenario=clash.yaml&seed=a";

  @BeforeEach
  void writeClash() throws IOException {
    Files.writeString(home.resolve("clash.yaml"), CLASH);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void afterBackTheFormIsThatOfTheGameShown(boolean scripts) throws IOException {
    visit(GAME, scripts, 1280);
    browser.find("#paper").sendKeys("US");
    fill("set.points", "60");
    click("Apply changes");
    browser.driver.navigate().back();
    browser.await("the first game", () -> browser.driver.getCurrentUrl().endsWith(GAME));
    assertThat(browser.find("#paper").getDomProperty("value")).isEqualTo("a4");
    assertThat(browser.find("[name='set.points']").getDomProperty("value")).isEqualTo("100");
    assertThat(browser.download(browser.button("whole kit"), "all.pdf"))
        .isEqualTo(visitor.get("/files/all.pdf?scenario=clash.yaml&seed=a").bytes());
  }

  @Test
  void aSecretGrowsInItsOwnPageAndOnlyAClickUncoversIt() {
    visit(GAME, true, 1280);
    click("Red only");
    browser.awaitSteady();
    browser.go(browser.find(".secret .leaf")::click);
    String address = browser.driver.getCurrentUrl();
    WebElement picture = browser.find(".secret img");
    int width = picture.getSize().width;
    picture.click();
    assertThat(picture.getSize().width).isGreaterThan(width);
    assertThat(browser.driver.getCurrentUrl()).isEqualTo(address);
    assertThat(browser.count("a[href*='.png']")).isZero();

    browser.driver.navigate().back();
    isCovered();
    browser.driver.navigate().refresh();
    isCovered();
    browser.driver.navigate().forward();
    isCovered();

    browser.button("Uncover").click();
    assertThat(browser.find(".secret img").isDisplayed()).isTrue();
  }

  private static void isCovered() {
    browser.awaitText("main", "Face down again");
    assertThat(browser.find(".secret img").isDisplayed()).isFalse();
  }

  @Test
  void theUmpiresFilesComeOnlyAfterAQuestion() throws IOException {
    visit(GAME + "&player.red=Ann&player.umpire=Gil", false, 1280);
    assertThat(
            browser.driver.findElements(
                By.cssSelector("[value*='umpire.pdf'], [value*='player-gil']")))
        .hasSize(3)
        .noneMatch(WebElement::isDisplayed);
    browser.button("the sheets for Umpire").click();
    assertThat(browser.find(".ask[open]").getText()).contains("if you aren’t playing");
    assertThat(GameNightTest.words(browser.download(browser.button("Download them"), "umpire.pdf")))
        .contains("Traitor");
    browser.button("Gil…").click();
    assertThat(
            GameNightTest.words(
                browser.download(browser.button("bundle for Gil"), "player-gil.pdf")))
        .contains("Traitor");
  }

  @ParameterizedTest
  @ValueSource(ints = {320, 700, 1280})
  void theHeaderAndEveryQuestionFitTheScreen(int width) {
    visit(GAME + "&set.night_turns=2&player.red=Ann", true, width);
    browser.await("fonts", () -> browser.holds("document.fonts.status == 'loaded'"));
    assertThat(
            browser.holds(
                """
        document.querySelector('.brand').getBoundingClientRect().right + 8
          <= document.querySelector('.top nav').getBoundingClientRect().left
        && document.querySelector('.brand').scrollWidth <= document.querySelector('.brand').clientWidth
        && document.documentElement.scrollWidth <= innerWidth"""))
        .isTrue();
    List<WebElement> questions = browser.driver.findElements(By.cssSelector(".ask > summary"));
    assertThat(questions).map(WebElement::getText).contains("Read…", "More", "Face down…");
    for (WebElement question : questions) {
      question.sendKeys(Keys.ENTER);
      Rectangle box = browser.find(".ask[open] > div").getRect();
      Rectangle button = question.getRect();
      assertThat(box.x).as(question.getText()).isBetween(0, width - box.width);
      assertThat(box.y - button.y - button.height).as(question.getText()).isBetween(0, 16);
    }
  }
}
