package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Writing a scenario in a real browser. */
class EditorBrowserTest extends Editing {
  @BeforeEach
  void writeScenario() throws IOException {
    Files.writeString(home.resolve("raid.yaml"), SKY);
    visit("manual/limits.md", true, 1280);
  }

  /** The words of the PDF of the game that Print has led to. */
  private String printed() throws IOException {
    browser.await("the game", () -> browser.driver.getCurrentUrl().contains("/game?"));
    String query = URI.create(browser.driver.getCurrentUrl()).getRawQuery();
    try (PDDocument pdf = Loader.loadPDF(visitor.get("/files/all.pdf?" + query).bytes())) {
      return new PDFTextStripper().getText(pdf);
    }
  }

  @Test
  void fromAnEmptyFolderToAPdf() throws IOException {
    Files.delete(home.resolve("raid.yaml"));
    Path picture = Files.write(root.resolve("The Bay.png"), EditorFilesTest.png(8));
    browser.go(browser.link("Write")::click);
    browser.awaitText("#verdict", "No problems");
    typeOver("My scenario", "Noel's Ford");

    doubleClick("#add-recipe");
    awaitDialog("choosing");
    press(Keys.ARROW_DOWN);
    answer("choosing", "Add to my scenario");
    awaitInText("Roll twice more");
    click("#add-picture");
    awaitDialog("picturing");
    browser.find("#picture-file").sendKeys(picture.toString());
    browser.find("#picture-words").sendKeys("The bay's mouth", Keys.ENTER);
    awaitInText("pictures/the-bay.png");

    doubleClick("#save");
    awaitDialog("naming");
    browser.find("#file-name").sendKeys(Keys.ENTER);
    awaitSaved();
    assertThat(home.resolve("noels-ford.yaml")).hasContent(text());
    click("#play");
    assertThat(printed()).contains("s Ford", "In the barn you find");
    assertThat(browser.driver.getCurrentUrl()).contains("scenario=noels-ford.yaml");
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void anErrorKeepsThePageButIsNeverPrinted() throws IOException {
    edit("?scenario=raid.yaml");
    awaitPage();
    String good = browser.find("#picture").getDomAttribute("src");
    typeOver("3-6", "4-6");
    browser.awaitText("#verdict", "1 error");
    reload();
    assertThat(browser.find("#problems").getText()).contains("Line 4", "no row for 3");
    assertThat(browser.find("#picture").getDomAttribute("src")).isEqualTo(good);
    assertThat(browser.find("#stale").isDisplayed()).isTrue();
    click("#play");
    browser.awaitText("#news", "can’t be printed");

    typeOver("", Keys.ENTER, "3: Hail");
    click("#play");
    assertThat(printed()).contains("Hail");
    browser.driver.navigate().back();
    browser.awaitText("#verdict", "No problems");
    click("#show-odds");
    browser.awaitText("#odds", "Hail 16.7% 1/6");
    assertThat(
            new String(
                browser.download(browser.find("#download"), "raid.yaml"), StandardCharsets.UTF_8))
        .endsWith("      4-6: Sun\n      3: Hail");
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void aFixIsShownExactlyAndAppliedOnce() throws IOException {
    Files.writeString(home.resolve("raid.yaml"), SKY.replace("    roll", "     roll"));
    edit("?scenario=raid.yaml");
    assertThat(browser.find("#problems code").getText()).isEqualTo("    roll: D6");
    doubleClick("#problems .fix");
    browser.awaitText("#verdict", "No problems");
    assertThat(text()).isEqualTo(SKY);

    typeOver("sky}", "ski}");
    browser.awaitText("#problems", "Change to sky");
    click(".remark .fix");
    browser.awaitText("#verdict", "No problems");
    assertThat(text()).isEqualTo(SKY);
  }

  @Test
  void keysChoicesAndNamesAreCompletedAndExplained() {
    edit("?scenario=raid.yaml");
    typeOver("D6", "D6");
    browser.awaitText("#explained", "roll — The dice.");
    press(Keys.ENTER, "cha");
    browser.awaitText(".CodeMirror-hints", "Whether each row's chance is printed");
    press(Keys.DOWN, Keys.ENTER, "n");
    browser.awaitText(".CodeMirror-hints", "no");
    press("o");
    browser.await("the offers to close", () -> browser.count(".CodeMirror-hints") == 0);
    press(Keys.ENTER, "note: Hi");
    awaitInText("    roll: D6\n    chances: no\n    note: Hi\n");

    typeOver("sky}", "s");
    browser.awaitText(".CodeMirror-hints", "Your name for a table");
    press(Keys.TAB, ", hea");
    browser.awaitText(".CodeMirror-hints", "heading");
    press(Keys.DOWN, Keys.ENTER, "Sky}");
    awaitInText("rules: [{tables: sky, heading: Sky}]");
    press(Keys.ESCAPE, Keys.TAB);
    assertThat(browser.count(".CodeMirror :focus")).isZero();

    click("#show-manual");
    browser.awaitText("#manual", "How the text works");
    browser.link("Your first scenario").click();
    browser.awaitText("#manual h1", "Your first scenario");
    assertThat(browser.driver.getCurrentUrl()).endsWith("/edit?scenario=raid.yaml");
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void aCopyOfABundledScenarioCarriesItsChangedImport() throws IOException {
    edit("?scenario=dunkirk");
    click("#files button + button");
    typeOver("name: ", "name: Renamed ");
    String part = text();
    reload();
    browser.awaitText("#files", "parts/evacuation-ships.yaml •");
    control("s");
    assertThat(awaitDialog("naming").getText()).contains("parts/evacuation-ships.yaml");
    press("mine", Keys.ENTER);
    awaitSaved();
    assertThat(home.resolve("parts/evacuation-ships.yaml")).hasContent(part);
    assertThat(Files.readString(home.resolve("mine.yaml")))
        .contains("imports: parts/evacuation-ships.yaml");
  }

  @Test
  void aLongNameFitsAPhone() throws IOException {
    String name = "a".repeat(90) + ".yaml";
    Files.writeString(home.resolve("b" + name), "rules: x");
    Files.writeString(home.resolve(name), "title: T\nimports: b" + name);
    visit("edit?scenario=" + name, true, 390);
    browser.awaitText("#files", "baaa");
    assertThat(browser.holds("document.documentElement.scrollWidth <= innerWidth")).isTrue();
  }
}
