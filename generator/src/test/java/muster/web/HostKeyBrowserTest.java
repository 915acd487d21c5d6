package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class HostKeyBrowserTest extends Browsing {
  @Test
  @Tag("firefox")
  void aBookmarkHasNoKeyAndOutlastsARestartInTheHostsBrowserAlone() {
    browser.driver.manage().deleteAllCookies();
    visit("game?scenario=raid.yaml&seed=1", true, 1280);
    assertThat(browser.text()).contains("needs Muster’s key");
    browser.driver.get(server.addressWithKey());
    assertThat(browser.driver.getCurrentUrl()).isEqualTo(server.address());
    restart();
    visit("game?scenario=raid.yaml&seed=1", true, 1280);
    assertThat(browser.text()).contains("Download the whole kit");
  }
}
