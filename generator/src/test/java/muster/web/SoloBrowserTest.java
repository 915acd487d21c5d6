package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Solo play in a real browser. */
class SoloBrowserTest extends Browsing {
  private static final String GAME = "?scenario=tumbledown&seed=a&set.turns=30";

  @Test
  void revealsOneTurnAtATimeByKeyboard() {
    visit("game?scenario=raid.yaml&seed=a", false, 1280);
    click("Play solo");
    for (int turn = 1; turn <= 3; turn++) {
      assertThat(browser.driver.getPageSource()).doesNotContain("wave-" + (2 * turn - 1));
      browser.await("the button to have the focus", () -> browser.count("[rel=next]:focus") == 1);
      browser.go(() -> press(Keys.ENTER));
      assertThat(browser.find(".now").getText()).contains("wave-" + (2 * turn - 1));
    }
    click("Slip 2");
    assertThat(browser.text()).contains("last turn", "inside-2").doesNotContain("inside-1");
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  @Tag("firefox")
  void aDoubleTapIsOneTurnAndThePlaceIsKept() {
    visit("solo" + GAME, true, 390);
    assertThat(browser.count(".slips a")).isZero();
    click("Reveal the first turn");
    assertThat(browser.takesEarlyClick(browser.find("[rel=next]"))).isFalse();
    assertThat(browser.text()).contains("1 of 30", "P2").doesNotContain("P3");
    browser.go(browser.find(".slips a")::click);

    click("Rules");
    assertThat(browser.count(".words h2")).isGreaterThan(3);
    assertThat(browser.count(".words table")).isPositive();
    click("Back to play");
    click("The sheets");
    restart();
    click("Play solo");
    browser.driver.navigate().refresh();
    assertThat(browser.text()).contains("1 of 30");
    assertThat(browser.count(".slips .seen")).isOne();

    browser.button("Start again…").click();
    browser.go(browser.find(".restart a")::click);
    assertThat(browser.text()).contains("0 of 30");
  }

  @Test
  void theLastOfManySlipsOpensInView() {
    visit("solo" + GAME + "&turn=30", true, 390);
    browser.awaitSteady();
    browser.go(browser.find(".slips li:last-child a")::click);
    assertThat(
            browser.holds(
                "(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector('.inside').getBoundingClientRect())"))
        .isTrue();
  }
}
