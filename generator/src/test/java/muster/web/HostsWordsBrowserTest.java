package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import muster.Muster;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What the game page tells a host, who has only that page to act on. */
class HostsWordsBrowserTest extends Browsing {
  private static final String GAME = "game?scenario=ford.yaml&seed=a";
  private static final String FORD =
      """
      title: Ford
      options:
        lead: {default: 1, min: 0, max: 3}
        width: {default: 72", min: 50", max: 100"}
        pace: {default: 1, min: 0.25, max: 2}
      sides: {red: Red, blue: Blue}
      units: {foot: {name: Foot, points: 10}}
      forces:
        band: {side: red, buy: {budget: 30, from: [foot]}}
      generate:
        starter: if lead > 0 then 1 else D1000
        tide: {title: High water, value: D1000}
        half: {value: tide - 1, show: no}
        depth: {title: The ford, value: half * 2}
        reef: {title: Hidden rocks, value: tide + D6, for: umpire}
      map:
        width: width
        depth: 36"
        zones:
          shallows: {at: [10", 10"], size: (1 + tide / 100 exactly) * 1"}
      rules: ['Move ${pace}. ${starter} starts.']
      """;

  @BeforeEach
  void write() throws IOException {
    Files.writeString(home.resolve("ford.yaml"), FORD);
    Files.writeString(home.resolve("clash.yaml"), CLASH);
  }

  @Test
  void onlyWhatRolledDiceHasAButtonAndARerollSpeaksOfTitles() {
    visit(GAME, true, 1280);
    assertThat(browser.count("[name=again][value=starter]")).isZero();
    click("Reroll High water");
    assertThat(browser.text())
        .contains(
            "Rerolling “High water” also changed: “The ford”, the map.",
            "may have changed: “Hidden rocks”.");
    assertThat(visitor.get("/" + GAME + "&set.lead=0").text()).contains("Reroll Starter");
    assertThat(visitor.get("/" + GAME + "&reroll.starter=1").text())
        .contains("No dice are rolled for “Starter”", "Undo")
        .doesNotContain("another try");
  }

  @Test
  void aButtonStaysWhereItsAbsenceWouldTellASecret() throws IOException {
    Files.writeString(
        home.resolve("ford.yaml"),
        FORD.replace(
            "starter: if lead > 0 then 1 else D1000",
            "starter: {value: if reef > 0 then 1 else D6, for: everyone}"));
    assertThat(visitor.get("/" + GAME).text()).contains("Reroll Starter");
  }

  @Test
  void metresAndDecimalCommasAreReadAndFaultsCanBeMendedOnThePage() {
    visit(GAME + "&units=cm", true, 1280);
    fill("set.width", "2.4m");
    fill("set.pace", "0,5");
    click("Apply changes");
    assertThat(browser.find("h1").getText())
        .contains(
            Muster.open(home.resolve("ford.yaml").toString())
                .seed("a")
                .set("width", "240cm")
                .set("pace", "0.5")
                .roll()
                .code());

    fill("set.width", "3 m");
    click("Apply changes");
    // An inch is 2.54 cm.
    assertThat(browser.find(".fault").getText()).contains("from 127 cm to 254 cm");
    assertThat(browser.find(".field:has(.fault)").getText()).doesNotContain("\"");

    visit(GAME + "&player.red=%E7%8E%8B", true, 1280);
    assertThat(browser.find("#players .fault").getText())
        .contains("王", "Latin")
        .doesNotContain("extra_fonts");
    assertThat(
            visitor.get("/club/handouts.pdf?1.scenario=ford.yaml&1.seed=a&title=%E7%8E%8B").text())
        .contains("Latin")
        .doesNotContain("extra_fonts");
  }

  @Test
  void anEmptyForceIsToldOfAtTheGameAndAtItsTable() throws IOException {
    visit(GAME + "&own.foot=0", true, 1280);
    assertThat(browser.text()).contains("30 points buy nothing").doesNotContain("for the umpire");

    Files.writeString(
        home.resolve("ford.yaml"), FORD.replace("{side: red, buy", "{side: red, for: red, buy"));
    visit(
        "club?1.scenario=clash.yaml&1.seed=a&2.scenario=ford.yaml&2.seed=a&2.own.foot=0",
        true,
        1280);
    assertThat(browser.count("#table-1 .warning")).isZero();
    assertThat(browser.find("#table-2").getText())
        .contains("can't be played as it is", "for the umpire")
        .doesNotContain("30 points");
    String code = browser.find("#table-2 header a").getText().replace("See game ", "");
    visit(browser.find("#table-2 header a").getDomAttribute("href").substring(1), true, 1280);
    assertThat(browser.text())
        .contains("Game " + code, "can't be played as it is")
        .doesNotContain("30 points");
  }

  @Test
  void aBrokenRuleIsShownOnlyIfItTellsNoSecret() throws IOException {
    Files.writeString(
        home.resolve("ford.yaml"),
        FORD + "always: {A full band: count(band) = 3, A quiet reef: count(band) = 3 or reef < 0}");
    assertThat(visitor.get("/" + GAME + "&own.foot=1").text())
        .contains("A full band", "1 warning for the umpire")
        .doesNotContain("A quiet reef");
  }

  @Test
  void aTotalSaysThatMusterIsNotAnsweringOnlyWhenItIsNot() throws IOException {
    visit("pick?force=red_army&scenario=clash.yaml&seed=a", true, 1280);
    Files.delete(home.resolve("clash.yaml"));
    fill("0.count", "1");
    browser.awaitText("#tally", "There is no scenario");
    assertThat(browser.text()).doesNotContain("answering");
    server.close();
    press(Keys.BACK_SPACE);
    browser.awaitText("#tally", "isn’t answering");
    start(PrintOptions.USUAL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/battlefield", "/campaign"})
  void theFormLeadsOnToOtherPagesOfItsGame(String route) {
    assertThat(visitor.get("/roll?scenario=ford.yaml&seed=a&then=" + route).header("location"))
        .isEqualTo(route + "?scenario=ford.yaml&seed=a");
  }
}
