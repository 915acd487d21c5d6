package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import muster.source.Limit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** What is typed in the editor stays as it was meant, and each slip has a button that mends it. */
class EditorTypingBrowserTest extends Editing {
  private String starter;

  @BeforeEach
  void write() {
    visit("edit", true, 1280);
    browser.awaitText("#verdict", "No problems");
    starter = text();
  }

  private static void setText(String text) {
    browser.driver.executeScript(
        "document.querySelector('.CodeMirror').CodeMirror.setValue(arguments[0])", text);
  }

  @Test
  void enterMakesANewLineAndIndentsUnderAKey() {
    typeOver("", "map:", Keys.ENTER, "width: 72 in");
    browser.awaitText(".CodeMirror-hints", "infantry");
    assertThat(browser.find(".CodeMirror-hint").getCssValue("background-color"))
        .as("unmarked")
        .isEqualTo("rgba(0, 0, 0, 0)");
    press(Keys.ENTER, "note: |", Keys.ENTER, "Like so:", Keys.ENTER, "end");
    assertThat(text())
        .isEqualTo(starter + "map:\n  width: 72 in\n  note: |\n    Like so:\n    end");

    typeOver("today: weather", "lasts: turn");
    browser.awaitText(".CodeMirror-hints", "turns");
    press(Keys.ENTER, "asked: turn");
    browser.awaitText(".CodeMirror-hints", "turns");
    control(Keys.SPACE);
    press(Keys.ENTER);
    assertThat(text()).contains("  lasts: turn\n  asked: turns\n\n");
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void aSlipIsOneErrorWhoseButtonGivesBackTheText() {
    String rows = "      1-3: Miss\n      4-5: One hit\n      6: Two hits";
    String table = "  shooting:\n    roll: D6\n    rows:\n" + rows;
    String[][] slips = {
      {"- guns", " guns", "Change to - guns"},
      {"6\", range", "6\" range", "Change to 6\","},
      {"\ntables:", "\ntable:", "Change to tables"},
      {"4-5: Rain", "3-5: Rain", "Change to 4-5"},
      {rows, rows.indent(-2).stripTrailing(), "Fix the spaces"},
      {table, table.indent(-2).stripTrailing(), "Fix the spaces"},
      {"default: 6", "usual: 6", "Change to default"},
      {"today: weather", "today:weather", "Fix the spaces"}
    };
    for (String[] slip : slips) {
      setText(starter.replace(slip[0], slip[1]));
      browser.awaitText("#verdict", "1 error");
      assertThat(browser.find("#problems .fix").getText()).isEqualTo(slip[2]);
      click("#problems .fix");
      browser.awaitText("#verdict", "No problems");
      assertThat(text()).isEqualTo(starter);
    }

    setText(starter.replaceFirst(" roll: D6", "roll: D6").replace("hits: 5}}", "hits: 5}"));
    browser.awaitText(
        "#problems", "Line " + starter.substring(0, starter.indexOf("roll: D6")).lines().count());
    click("#problems .fix");
    browser.awaitText("#problems", "never closed");
    assertThat(text()).isEqualTo(starter.replace("hits: 5}}", "hits: 5}"));
  }

  @Test
  void theCursorStaysInSightWhenProblemsAreListed() {
    typeOver("", Keys.ENTER, "terrain here");
    browser.awaitText("#verdict", "error");
    assertThat(
            browser.holds(
                "(cm => cm.cursorCoords(null, 'window').bottom <= cm.getWrapperElement().getBoundingClientRect().bottom)(document.querySelector('.CodeMirror').CodeMirror)"))
        .isTrue();
  }

  @Test
  void aDraftOpensThoughItsFileHasGone() throws IOException {
    Files.writeString(home.resolve("raid.yaml"), SKY);
    edit("?scenario=raid.yaml");
    typeOver("Rain", "Hail");
    browser.awaitText("#kept", "kept in this browser");
    edit("");
    Files.move(home.resolve("raid.yaml"), home.resolve("other.yaml"));
    click("#drafts");
    browser.go(() -> answer("listing", "Open"));
    browser.awaitText("#news", "raid.yaml has gone");
    assertThat(text()).isEqualTo(SKY.replace("Rain", "Hail"));
    click("#save");
    answer("naming", "Save");
    awaitSaved();
    assertThat(home.resolve("raid.yaml")).hasContent(SKY.replace("Rain", "Hail"));
    assertThat(home.resolve("other.yaml")).hasContent(SKY);
  }

  private static void addRecipe(String title) {
    click("#add-recipe");
    awaitDialog("choosing")
        .findElement(By.xpath(".//option[starts-with(., '" + title + "')]"))
        .click();
    answer("choosing", "Add to my scenario");
  }

  @Test
  void aRecipeTakesTheScenariosSidesOrIsRefused() {
    addRecipe("Victory points");
    browser.awaitText("#news", "Red is your Attackers");
    assertThat(text()).contains("rescuers: {side: attackers").doesNotContain("Red", "Blue");
    addRecipe("Hexes");
    awaitInText("9 hexes");
    String before = text();
    addRecipe("Dug in");
    browser.awaitText("#news.failed", "runs off a table");
    assertThat(text()).isEqualTo(before);
  }

  @Test
  void aSecondLogoReplacesTheFirstAndTheManualHidesItsComments() throws IOException {
    for (String name : List.of("first", "second")) {
      click("#add-picture");
      assertThat(awaitDialog("picturing").getText())
          .contains(
              Limit.PICTURE_BYTES.most() / 1_000_000 + " MB",
              Limit.PICTURE_PIXELS.most() / 1_000_000 + " million pixels");
      browser
          .find("#picture-file")
          .sendKeys(
              Files.write(root.resolve(name + ".png"), EditorFilesTest.png(name.length()))
                  .toString());
      click("#picture-use [value=logo]");
      browser.find("#picture-words").sendKeys(name, Keys.ENTER);
      awaitInText("logo: {file: pictures/" + name + ".png");
    }
    assertThat(text()).doesNotContain("first.png");
    assertThat(browser.find("#news").getText()).contains("old logo").doesNotContain("is kept");

    click("#show-manual");
    click("#chapter [value='keys.md']");
    browser.awaitText("#manual h1", "ey");
    assertThat(browser.find("#manual").getText()).contains("generate").doesNotContain("<!--");
  }
}
