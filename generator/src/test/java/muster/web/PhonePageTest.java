package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import muster.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.WebElement;

/** The page that is sent to a phone, opened from its file with no server. */
class PhonePageTest extends Browsing {
  @TempDir Path folder;

  private void open(String seed, boolean scripts) {
    Run.of("print", "tumbledown", "--seed", seed, "--html", "--out", folder.resolve(seed)).ok();
    browser.allowScripts(scripts);
    browser.size(390, 900);
    browser.driver.get(folder.resolve(seed + "/for-everyone.html").toUri().toString());
  }

  @Test
  void itKeepsItsMarksThroughAReloadAndFromOtherGames() {
    open("a", true);
    browser.find("input[type=checkbox]").click();
    browser.find("input:not([type])").sendKeys("Lame");
    browser.driver.get("about:blank");
    open("b", true);
    assertThat(browser.count("input:checked")).isZero();

    open("a", true);
    assertThat(browser.count("input:checked")).isEqualTo(1);
    assertThat(browser.find("input:not([type])").getDomProperty("value")).isEqualTo("Lame");
    browser.find("#clear").click();
    browser.driver.switchTo().alert().accept();
    browser.driver.navigate().refresh();
    assertThat(browser.count("input:checked")).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void eachNumberToReadIsALinkThatOpensOnlyItsLookup(boolean scripts) {
    open("c", scripts);
    assertThat(browser.count("a[href^='#lookup-']")).isEqualTo(12 * 3);
    assertThat(browser.text())
        .contains("Meeting a party")
        .doesNotContain("First party, of", "If hailed:");
    WebElement link = browser.find("a[href^='#lookup-']");
    String number = link.getText().replaceAll("\\D", "");
    link.click();
    assertThat(browser.count("details[open]")).isEqualTo(1);
    assertThat(browser.find("details[open]").getText())
        .startsWith(number)
        .contains("First party, of");
  }
}
