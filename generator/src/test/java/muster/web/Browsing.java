package muster.web;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Gives the tests of a class one real browser. */
@Tag("slow")
abstract class Browsing extends Serving {
  @TempDir static Path downloads;
  static Chromium browser;

  @BeforeAll
  static void open() throws IOException {
    browser = new Chromium(downloads);
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void showKey() {
    browser.driver.get(server.addressWithKey().replace("?", "manual/limits.md?"));
  }

  void visit(String path, boolean scripts, int width) {
    browser.driver.get("about:blank");
    browser.complaints();
    browser.allowScripts(scripts);
    browser.size(width, 900);
    browser.driver.get(server.address() + path);
  }

  static void fill(String field, String value) {
    WebElement box = browser.find("[name='" + field + "']");
    box.clear();
    box.sendKeys(value);
  }

  /** Presses a button that leads to another page. */
  static void click(String words) {
    browser.go(browser.button(words)::click);
  }

  void restart() {
    int port = URI.create(server.address()).getPort();
    server.close();
    start(port, PrintOptions.USUAL);
  }

  @AfterEach
  void forgetCookies() {
    browser.driver.manage().deleteAllCookies();
  }

  static void press(CharSequence... keys) {
    new Actions(browser.driver).sendKeys(keys).perform();
  }
}
