package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A host's armies, lists and shelf reach the game that they are meant for, and no other. */
class OwnThingsBrowserTest extends Browsing {
  private static final String GAME = "game?scenario=skirmish.yaml&seed=a";

  @BeforeEach
  void writeScenario() throws IOException {
    Files.writeString(home.resolve("skirmish.yaml"), OwnThingsTest.SKIRMISH);
  }

  private static void own(String button) {
    if (browser.count("#own[open]") == 0) {
      browser.button("Your own things").click();
    }
    click(button);
  }

  private void choose(String box, String name, String text) throws IOException {
    browser.find(box).sendKeys(Files.writeString(root.resolve(name), text).toString());
  }

  private void add(String name, String text) throws IOException {
    own("Add a file");
    choose("#files", name, text);
    click("Add it");
  }

  private String printed(String file) throws IOException {
    String query = URI.create(browser.driver.getCurrentUrl()).getRawQuery();
    return GameNightTest.words(visitor.get("/held/" + file + "?" + query).bytes())
        .replaceAll("\\s+", " ");
  }

  private static String things() {
    return browser.find("#own").getText().replaceAll("\\s+", " ");
  }

  @Test
  void twoRostersGoToTwoSidesWhoseRealPointsArePrinted() throws IOException {
    visit(GAME, true, 1280);
    own("Add a file");
    choose("#files", "pikes.ros", OwnThingsTest.roster("Pikemen", 170));
    choose("#files", "bows.ros", OwnThingsTest.roster("Bowmen", 130));
    click("Add it");
    assertThat(things())
        .contains("pikes In use for Red", "bows In use for Blue")
        .doesNotContain("Rolled");
    assertThat(printed("red.pdf")).contains("Pikemen").doesNotContain("Bowmen");
    assertThat(printed("blue.pdf")).contains("Bowmen");
    assertThat(printed("everyone.pdf")).contains("Red has 170 and Blue has 130, so Blue starts");
  }

  @Test
  void aSecondArmyIsForTheOtherSideAndAThirdAsksFirst() throws IOException {
    visit(GAME, false, 1280);
    add("pikes.ros", OwnThingsTest.roster("Pikemen", 70));
    add("bows.ros", OwnThingsTest.roster("Bowmen", 70));
    assertThat(things()).contains("pikes In use for Red", "bows In use for Blue");
    add("slings.ros", OwnThingsTest.roster("Slingers", 70));
    assertThat(browser.text()).contains("Red already has an army: pikes");
    click("Replace it");
    assertThat(things())
        .contains("pikes Not in use", "slings In use for Red", "bows In use for Blue");
  }

  @Test
  void aListIsPickedWithinTheShelfKeepsItsCommanderAndGivesWayToAFile() throws IOException {
    visit(GAME + "&own.foot=2", true, 1280);
    own("Pick Red army by hand");
    assertThat(browser.find(".limits").getText()).contains("At most 1 Gun for every 2 Foot");
    fill("0.count", "3");
    browser.awaitText("#tally", "30 of");
    assertThat(browser.find(".limits .broken").getText()).endsWith("2 Foot owned");
    fill("0.count", "2");
    fill("1.count", "1");
    click("Use this force");
    assertThat(printed("red.pdf")).contains("R1 Commander", "R4").doesNotContain("R5");

    click("Roll Red army instead");
    add("mine.csv", "Force,Unit,Count,Name\nred_army,foot,1,Old Faithful\n");
    assertThat(printed("red.pdf")).contains("R1 Commander", "Old Faithful").doesNotContain("R3");
  }

  @Test
  void aKeptShelfNeedsNoArmyAndLeavesABookmarkAlone() throws IOException {
    visit(GAME, true, 1280);
    add("pikes.ros", OwnThingsTest.roster("Pikemen", 70));
    own("Enter prices and profiles");
    fill("own.red::pikemen", "2");
    fill("own.gun", "0");
    fill("figure.foot.hits", "300");
    click("Keep for next time");
    String bookmark = browser.driver.getCurrentUrl();
    String blue = printed("blue.pdf");
    assertThat(blue).contains("/ 300");

    visit("game?scenario=skirmish.yaml", true, 1280);
    click("Roll the game");
    assertThat(printed("red.pdf")).contains("Foot").doesNotContain("Gun");
    own("Enter prices and profiles");
    fill("own.foot", "2");
    click("Keep for next time");
    assertThat(home.resolve("skirmish.shelf.host.yaml")).content().contains("pikemen");

    browser.driver.get(bookmark);
    assertThat(things()).contains("Your shelf as it was In use", "Your kept shelf Not in use");
    assertThat(printed("blue.pdf")).isEqualTo(blue);
  }

  @Test
  void anImportIsNamedForItsArmyAndOptionsWithOneNameCanBePicked() throws IOException {
    String pistol =
        "<selectionEntryGroup id='g%1$s' name='Arms %1$s'><selectionEntries><selectionEntry id='u%1$s' name='Pistol' type='upgrade'/></selectionEntries></selectionEntryGroup>";
    visit("", true, 1280);
    choose("#foreign", "game.gst", OwnThingsTest.SYSTEM);
    choose(
        "#foreign",
        "army.cat",
        OwnThingsTest.catalogue(
            "Archers",
            "<selectionEntryGroups>"
                + pistol.formatted(1)
                + pistol.formatted(2)
                + "</selectionEntryGroups>"));
    browser.go(browser.find("#import button")::click);
    click("Set up a game");
    assertThat(browser.find("h1").getText()).isEqualTo("Army of Archers");
    own("by hand");
    assertThat(browser.count("[name$='Pistol']")).isEqualTo(1);
    fill("0.count", "1");
    browser.awaitText("#tally", "20 of");
    click("Use this force");
    assertThat(things()).contains("Your own list");

    visit("", true, 1280);
    choose("#foreign", "pikes.ros", OwnThingsTest.roster("Pikemen", 70));
    browser.go(browser.find("#import button")::click);
    click("Set up a game");
    assertThat(browser.find("h1").getText()).isEqualTo("Band of Pikemen");
    assertThat(browser.find(".lead").getText()).isEqualTo("Old Wars");
  }
}
