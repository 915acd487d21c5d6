package muster.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/**
 * Takes a picture of every view and dialog of the editor, into target/screenshots. It runs only
 * when named: {@code mvn test -Dtest=EditorScreenshots}.
 */
class EditorScreenshots extends Editing {
  private int width;

  @ParameterizedTest
  @CsvSource({"1280, 800", "390, 800"})
  void everyView(int wide, int high) throws IOException {
    width = wide;
    browser.size(wide, high);
    edit("");
    awaitPage();
    take("new");
    click("#draw");
    click("#start-map");
    click("#roll-landscape");
    awaitInText("zones");
    take("map");
    click("#show-pages");
    typeOver("credit: By you", "credit: By you", Keys.ENTER, "s");
    browser.awaitText(".CodeMirror-hints", "subtitle");
    take("completing");
    press(Keys.ESCAPE, "ubtitel: A river crossing");
    browser.awaitText("#problems", "Change to");
    take("fix");
    click(".remark .fix");
    click("#add-recipe");
    take("recipes");
    answer("choosing", "Add to my scenario");
    browser.awaitText("#news", "added");
    take("added");
    click("#news button");
    for (String button : new String[] {"add-picture", "discard", "save"}) {
      click("#" + button);
      take(button);
      press(Keys.ESCAPE);
    }
    click("#save");
    press("raid", Keys.ENTER);
    awaitDialog("comparing");
    take("compare");

    edit("?scenario=dunkirk");
    click("#drafts");
    take("drafts");
    press(Keys.ESCAPE);
    click("#files button + button");
    awaitPage();
    take("import");
    edit("?scenario=tumbledown");
    click("#show-odds");
    browser.awaitText("#odds", "%");
    browser.driver.executeScript("document.querySelector('.previewing').scrollIntoView()");
    take("odds");
    click("#show-manual");
    browser.awaitText("#manual", "Saving");
    take("manual-beside");
    browser.driver.get(server.address() + "manual/format.md");
    take("manual");
  }

  private void take(String view) throws IOException {
    Path folder = Files.createDirectories(Path.of("target/screenshots"));
    Files.write(folder.resolve(width + "-editor-" + view + ".png"), browser.screenshot());
  }
}
