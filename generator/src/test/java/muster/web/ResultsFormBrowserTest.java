package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

/** What the form for results refuses, and what it carries into another scenario. */
class ResultsFormBrowserTest extends Browsing {
  @BeforeEach
  void writeScenarios() throws IOException {
    Files.writeString(
        home.resolve("boats.yaml"),
        """
        options: {room: {default: 2, min: 1, max: 4}}
        units: {boat: {tracks: {hull: 9}, hold: {capacity: room}}}
        """);
    Files.writeString(
        home.resolve("beach.yaml"),
        """
        title: Beach
        imports: boats.yaml
        sides: {navy: Navy, raiders: Raiders}
        forces: {fleet: {side: navy, label: B, units: [boat, boat], each: {cargo: 1}}}
        hands_on: {to: Crossing, forces: {ferries: fleet}, fields: [cargo]}
        """);
    Files.writeString(
        home.resolve("crossing.yaml"),
        """
        title: Crossing
        imports: boats.yaml
        sides: {fighters: Fighters, bombers: Bombers}
        forces: {ferries: {side: fighters, label: F, units: [boat], each: {cargo: capacity}}}
        rules: [{text: 'They carry ${sum(ferries.cargo)} in holds of ${room}.'}]
        """);
    Files.writeString(
        home.resolve("road.yaml"), "title: Road\nunits: {raft: {}}\nforces: {ferries: [raft]}");
  }

  private static WebElement box(String label) {
    return browser.find("[aria-label='" + label + "']");
  }

  private static void type(String label, String text) {
    box(label).clear();
    box(label).sendKeys(text);
  }

  private static void assertMarked(String name, String said) {
    assertThat(browser.count("[aria-invalid]")).isEqualTo(1);
    WebElement marked = browser.find("[aria-invalid]");
    assertThat(marked.getAccessibleName()).isEqualTo(name);
    assertThat(browser.find("[id='" + marked.getDomAttribute("aria-describedby") + "']").getText())
        .contains(said);
  }

  @Test
  void aFaultIsMarkedAtItsBoxAndTheRestGoesOnAsItWasTyped() throws IOException {
    visit("results?scenario=beach.yaml&seed=a&set.room=3", true, 390);
    assertThat(browser.find("#next").getText().strip()).isEqualTo("Crossing");
    type("B2 Hull lost", "abc");
    click("Set up the next game");
    assertMarked("B2 Hull lost", "B2 Hull lost can't be abc");

    type("B2 Hull lost", "");
    type("B1 Cargo", "-2");
    click("Get the standings");
    assertMarked("B1 Cargo", "B1 Cargo can't be -2");

    type("B1 Cargo", "");
    type("B2 Name", "Curlew");
    fill("3.7", "lots");
    fill("4.7", "2");
    click("Set up the next game");
    assertMarked("Score for Navy", "can't be lots");

    fill("3.7", "5");
    click("Set up the next game");
    click("Roll the game");
    assertThat(GameNightTest.words(browser.download(browser.button("whole kit"), "all.pdf")))
        .contains("They carry 1 in holds of 3", "Curlew", "Beach: Navy 5, Raiders 2");
  }

  @Test
  void anyScenarioCanFollowOneThatHandsNothingOn() {
    visit("results?scenario=crossing.yaml&seed=a", false, 1280);
    assertThat(browser.find("#next").getDomProperty("value")).isEqualTo("crossing.yaml");
    assertThat(browser.find("#next").getText()).contains("Beach", "Road");
  }
}
