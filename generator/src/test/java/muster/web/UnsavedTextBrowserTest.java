package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.Test;

class UnsavedTextBrowserTest extends Editing {
  @Test
  void anUnsavedScenarioNamesNoFileToPrintItFrom() throws IOException {
    edit("");
    typeOver("", "sheets: {plan: {for: umpire, sections: [Hide.]}}");
    browser.go(browser.find("#play")::click);
    String address = browser.driver.getCurrentUrl().replaceFirst(".*\\?", "");
    assertThat(GameNightTest.words(visitor.get("/files/all.pdf?" + address).bytes()))
        .contains("To print this game again")
        .doesNotContain("my-scenario.yaml");
  }

  @Test
  void theNoticeOfSilenceGoesWhenTheServerAnswers() {
    edit("?scenario=raid.yaml");
    int port = URI.create(server.address()).getPort();
    server.close();
    typeOver("", "# more");
    click("#save");
    browser.awaitText("#news", "isn’t answering");
    start(port, PrintOptions.USUAL);
    browser.awaitText("#news", "still unsaved");
  }
}
