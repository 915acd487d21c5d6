package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import muster.Muster;
import muster.source.Span;
import muster.source.Unzipping;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/** A game in one click, and its parts kept, rerolled and chosen. */
class BattlefieldBrowserTest extends Browsing {

  private static String part(String key) {
    return browser.find("#part-" + key + (key.endsWith("army") ? " .units" : " b")).getText();
  }

  private byte[] map() {
    return visitor.get(browser.find("#map").getDomAttribute("src").replace("1100", "520")).bytes();
  }

  private static void keep(String key) {
    browser.find("[name='keep." + key + "']").click();
  }

  private static void choose(String label) {
    browser.go(browser.driver.findElement(By.xpath("//button[b='" + label + "']"))::click);
  }

  private byte[] kit() {
    return visitor
        .get(
            "/files/all.pdf?"
                + browser.find("#map").getDomAttribute("src").replaceAll(".*\\?|&pixels.*", ""))
        .bytes();
  }

  @Test
  void oneClickGivesTheGameThatTheCommandPrints() throws IOException {
    visit("", false, 390);
    browser.go(browser.find("#one-click")::click);
    String seed = browser.driver.getCurrentUrl().replaceFirst(".*seed=", "");
    assertThat(browser.download(browser.button("Download to print"), "all.pdf"))
        .isEqualTo(Muster.open("battle").seed(seed).roll().print().files().get("all.pdf"));
    assertThat(browser.find("#map").getSize().width).isGreaterThan(340);
    assertThat(
            Unzipping.files(
                browser.download(browser.button("virtual tabletop"), "tabletop.zip"), Span.NOWHERE))
        .containsKeys(
            "tabletop/map.png",
            "tabletop/map.dd2vtt",
            "tabletop/sheets.pdf",
            "tabletop/for-red/sheets.pdf");
  }

  @Test
  void aRerollChangesItsOwnPartAndLeavesWhatIsKept() throws IOException {
    visit("battlefield?scenario=battle&seed=friday", true, 1280);
    List<String> parts = List.of("mission", "ground", "red_army", "blue_army");
    for (String label : List.of("Country", "Red", "Table")) {
      List<String> before = parts.stream().map(BattlefieldBrowserTest::part).toList();
      byte[] table = map();
      click("Reroll " + label);
      assertThat(parts.stream().filter(key -> !part(key).equals(before.get(parts.indexOf(key)))))
          .isEqualTo(
              Map.of("Country", List.of("ground"), "Red", List.of("red_army"), "Table", List.of())
                  .get(label));
      assertThat(label.equals("Red") || !Arrays.equals(map(), table)).isTrue();
    }
    String red = part("red_army");
    String blue = part("blue_army");
    String mission = part("mission");
    keep("red_army");
    keep("landscape");
    click("New battle");
    assertThat(List.of(part("mission"), part("red_army"))).containsExactly(mission, red);
    assertThat(part("blue_army")).isNotEqualTo(blue);

    click("Reroll Mission");
    assertThat(browser.find("[role=alert]").getText()).contains("keeping the table");
    assertThat(part("mission")).isEqualTo(mission);

    // Its odds are 150 to 100, for which neither army was bought.
    keep("landscape");
    choose("Last stand");
    assertThat(List.of(part("mission"), part("red_army"))).containsExactly("Last stand", red);
    assertThat(GameNightTest.words(kit())).doesNotContain("too strong");
    blue = part("blue_army");
    keep("blue_army");
    choose("Meeting");
    assertThat(List.of(part("red_army"), part("blue_army"))).containsExactly(red, blue);
    assertThat(List.of(browser.text(), GameNightTest.words(kit())))
        .allMatch(words -> words.contains("points too strong"));
    click("Reroll Red");
    assertThat(part("blue_army")).isEqualTo(blue);
    assertThat(browser.text()).doesNotContain("too strong");
    browser.button("Options and paper").click();
    browser.find("[name='set.period']").sendKeys("Ww2");
    click("Apply changes");
    assertThat(List.of(part("red_army"), part("blue_army")))
        .allMatch(army -> army.contains("Rifle"));
  }

  @Test
  void twoRostersAreDroppedInAndStayThroughANewGame() throws IOException {
    visit("battlefield?scenario=battle&seed=friday", true, 1280);
    for (String unit : List.of("Pikemen", "Bowmen")) {
      browser
          .find("#files")
          .sendKeys(
              Files.writeString(root.resolve(unit + ".ros"), OwnThingsTest.roster(unit, 500))
                  .toString());
    }
    keep("mission");
    String mission = part("mission");
    click("Use these armies");
    click("New battle");
    assertThat(part("mission")).isEqualTo(mission);
    assertThat(List.of(part("red_army"), part("blue_army"))).containsExactly("Pikemen", "Bowmen");
    assertThat(GameNightTest.words(kit())).contains("Pikemen", "Bowmen", "Your own rules");
    visit("", true, 1280);
    browser.go(browser.find("#remembered a")::click);
    click("Leave out bowmen");
    assertThat(browser.text()).contains("Pikemen").doesNotContain("Bowmen");
  }

  @Test
  void aCountryThatTheKeptMissionCannotHaveIsRefusedWithTheReason() {
    visit("battlefield?scenario=battle&seed=friday", true, 1280);
    choose("River crossing");
    choose("Desert");
    assertThat(browser.find("[role=alert]").getText())
        .contains("Desert doesn't go with River crossing");
    assertThat(part("mission")).isEqualTo("River crossing");
    keep("mission");
    choose("Desert");
    assertThat(part("ground")).isEqualTo("Desert");
  }
}
