package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.Muster;
import muster.Printing;
import muster.RolledGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;

/** Game night in a real browser. */
class NightBrowserTest extends Browsing {
  private static final String GAME = "game?scenario=clash.yaml&seed=a";

  private Muster clash;

  @BeforeEach
  void writeClash() throws IOException {
    clash = Muster.open(Files.writeString(home.resolve("clash.yaml"), CLASH).toString()).seed("a");
  }

  @Test
  @Tag("firefox")
  void chooseSetRollRerollDownloadAndOpenWithoutScripts() throws IOException {
    visit("", false, 1280);
    browser.go(browser.link("Clash")::click);
    fill("set.night_turns", "99");
    fill("seed", "a");
    browser.find("#paper").sendKeys("US");
    browser.find("#units").sendKeys("C");
    click("Roll the game");
    assertThat(browser.find(".field:has([aria-invalid])").getText())
        .contains("Night turns", "from 1 to 30")
        .doesNotContain("night_turns");
    browser.complaints();
    fill("set.night_turns", "6");
    browser.go(() -> press(Keys.ENTER));
    click("Reroll Red army");
    RolledGame rerolled = clash.set("night_turns", "6").reroll("red_army").roll();
    byte[] kit = browser.download(browser.button("whole kit"), "all.pdf");
    assertThat(kit)
        .isEqualTo(
            rerolled.print(Printing.usual().paper("letter").units("cm")).files().get("all.pdf"));

    Path saved =
        Files.write(
            root.resolve("game.json"),
            browser.download(browser.button("Save the game"), "game.json"));
    restart();
    browser.driver.manage().deleteAllCookies();
    browser.go(browser.link("Open")::click);
    browser.find("#saved").sendKeys(saved.toString());
    browser.go(browser.find("#open button")::click);
    assertThat(browser.download(browser.button("whole kit"), "all.pdf")).isEqualTo(kit);
    click("Undo the last reroll");
    assertThat(browser.find("h1").getText()).contains(clash.set("night_turns", "6").roll().code());
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  @Tag("firefox")
  void enterAppliesTheFormAndRerollsNothing() {
    visit(GAME, true, 1280);
    fill("set.night_turns", "7");
    browser.go(() -> press(Keys.ENTER));
    assertThat(browser.driver.getCurrentUrl()).endsWith(GAME + "&set.night_turns=7");
  }

  @Test
  @Tag("firefox")
  void whatTheFormShowsIsWhatIsPrintedOrUncovered() throws IOException {
    visit(GAME, true, 1280);
    browser.find("#paper").sendKeys("US");
    fill("set.points", "60");
    RolledGame changed = clash.set("points", "60").roll();
    assertThat(browser.download(browser.button("whole kit"), "all.pdf"))
        .isEqualTo(changed.print(Printing.usual().paper("letter")).files().get("all.pdf"));
    assertThat(browser.find("h1").getText()).contains(changed.code());
    assertThat(browser.driver.getCurrentUrl()).doesNotContain("get=");

    fill("set.points", "70");
    click("Red only");
    assertThat(browser.find(".secret h1").getText())
        .contains(clash.set("points", "70").roll().code());
    visit("game?scenario=raid.yaml", true, 1280);
    assertThat(browser.find("#paper").getDomProperty("value")).isEqualTo("letter");
  }

  @Test
  @Tag("firefox")
  void noSecretIsOneSlipAway() {
    visit(GAME, true, 1280);
    assertThat(browser.find("#seed").isDisplayed()).isFalse();
    assertThat(browser.text()).contains("each tell every secret");
    new Actions(browser.driver).doubleClick(browser.button("Umpire only")).perform();
    assertThat(browser.driver.getCurrentUrl()).endsWith(GAME);

    click("Red only");
    assertThat(browser.takesEarlyClick(browser.find("#cover"))).isFalse();
    assertThat(browser.takesEarlyClick(browser.find(".secret .leaf"))).isFalse();
    assertThat(browser.takesEarlyClick(browser.link("Scenarios"))).as("an unguarded link").isTrue();
    assertThat(browser.driver.getCurrentUrl()).endsWith("show=red");
    assertThat(browser.driver.getPageSource())
        .contains("roster-red.png")
        .doesNotContain("blue", "umpire");

    click("Cover again");
    browser.driver.navigate().back();
    browser.awaitText("main", "Face down again");
    assertThat(browser.find(".secret img").isDisplayed()).isFalse();
    click("Back to the game");
    browser.button("Umpire only").click();
    browser.go(browser.find("#for-umpire .card-back button")::click);
    assertThat(browser.driver.getPageSource()).contains("umpire.png");
  }

  @Test
  @Tag("firefox")
  void theBrowserIsHeardToComplain() {
    visit(GAME, true, 1280);
    assertThat(browser.complaints()).isEmpty();
    complainsOf("no-such.css", "fetch('/static/no-such.css')");
    complainsOf(
        "Content Security Policy",
        "document.head.append(Object.assign(document.createElement('style'), {textContent: 'p {}'}))");
    // A second copy of the page's own script declares its names again.
    complainsOf(
        "SyntaxError",
        "document.head.append(Object.assign(document.createElement('script'), {src: '/static/night.js'}))");
  }

  private static void complainsOf(String words, String script) {
    browser.driver.executeScript(script);
    browser.await(
        words, () -> browser.complaints().stream().anyMatch(said -> said.contains(words)));
  }

  @Test
  void twoTabsAndBackEachKeepTheirOwnGame() throws IOException {
    visit(GAME, true, 1280);
    String first = browser.driver.getWindowHandle();
    browser.driver.switchTo().newWindow(WindowType.TAB).get(server.address() + GAME);
    click("New game");
    browser.driver.close();
    browser.driver.switchTo().window(first);
    click("Reroll Blue army");
    browser.driver.navigate().back();
    restart();
    assertThat(browser.download(browser.button("whole kit"), "all.pdf"))
        .isEqualTo(clash.roll().print().files().get("all.pdf"));
  }

  @Test
  void aWholeGameIsPrintedByKeyboardAlone() throws IOException {
    visit("", true, 1280);
    tabTo("Clash");
    browser.go(() -> press(Keys.ENTER));
    tabTo("Players");
    press(Keys.ENTER, Keys.TAB, "Ann", Keys.TAB, "Bob");
    tabTo("Seed");
    browser.go(() -> press("a", Keys.ENTER));
    tabTo("Download the bundle for Ann");
    press(Keys.ENTER);
    assertThat(GameNightTest.words(browser.downloaded("player-ann.pdf")))
        .contains("Ann", "R1", clash.roll().code())
        .doesNotContain("B1 ");
  }

  private static void tabTo(String name) {
    for (int presses = 0;
        !browser.driver.switchTo().activeElement().getAccessibleName().strip().equals(name);
        presses++) {
      assertThat(presses).as("presses of Tab to reach " + name).isLessThan(60);
      press(Keys.TAB);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "?",
        "game?",
        "game?show=red&",
        "page?page=rules&",
        "figures?",
        "pick?force=red_army&",
        "bring?",
        "results?",
        "club?1.scenario=clash.yaml&1.seed=a&",
        "solo?turn=2&slip=1&",
        "edit?"
      })
  void fitsAPhoneAndNamesEveryControl(String route) {
    visit(
        route + "seed=a&scenario=" + (route.startsWith("solo") ? "raid.yaml" : "clash.yaml"),
        true,
        340);
    browser.await("fonts", () -> browser.holds("document.fonts.status == 'loaded'"));
    assertThat(browser.count(".notice > .row > [href='/']")).isZero();
    assertThat(browser.holds("document.documentElement.scrollWidth <= 340")).isTrue();
    assertThat(
            browser.driver.findElements(
                By.cssSelector("input:not([type=hidden]), select, button, a")))
        .filteredOn(WebElement::isDisplayed)
        .isNotEmpty()
        .allSatisfy(control -> assertThat(control.getAccessibleName()).isNotBlank());
  }
}
