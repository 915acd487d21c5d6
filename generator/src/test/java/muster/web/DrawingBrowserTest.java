package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** Drawing a map with a mouse or a finger. */
class DrawingBrowserTest extends Editing {
  private static final String FIELD =
      """
      title: Field
      sides: {red: Red}
      units: {foot: {name: Foot}}
      forces:
        column: {side: red, units: [foot]}
      map:
        width: 48"
        depth: 36"
        zones:
          # Keep this.
          mill: {style: mill, at: [40", 30"]}  # And this.
      """;

  private void draw(String text, int width) throws IOException {
    Files.writeString(home.resolve("field.yaml"), text);
    visit("", true, width);
    edit("?scenario=field.yaml");
    click("#draw");
    awaitStroke();
  }

  private static void awaitStroke() {
    browser.await("the stroke", () -> browser.count("#drawing[aria-busy=false]") == 1);
  }

  private static void pick(String menu, String words) {
    browser.find(menu).findElement(By.xpath(".//option[starts-with(., '" + words + "')]")).click();
  }

  /** Presses at the first point on the table, and lets go at the last. */
  private static void stroke(PointerInput.Kind kind, double... points) {
    List<?> box =
        (List<?>)
            browser.driver.executeScript(
                "const map = document.getElementById('canvas'); map.scrollIntoView({block: 'nearest'});"
                    + "const box = map.getBoundingClientRect(); return [box.left, box.bottom, box.width / 48]");
    double[] at = box.stream().mapToDouble(figure -> ((Number) figure).doubleValue()).toArray();
    PointerInput pointer = new PointerInput(kind, kind.name());
    Sequence moves = new Sequence(pointer, 0);
    for (int i = 0; i < points.length; i += 2) {
      moves.addAction(
          pointer.createPointerMove(
              Duration.ZERO,
              PointerInput.Origin.viewport(),
              (int) Math.round(at[0] + points[i] * at[2]),
              (int) Math.round(at[1] - points[i + 1] * at[2])));
      if (i == 0) {
        moves.addAction(pointer.createPointerDown(0));
      }
    }
    browser.driver.perform(List.of(moves.addAction(pointer.createPointerUp(0))));
    awaitStroke();
  }

  /** The figures after some words in the text, to the nearest inch. */
  private static List<Long> figures(String after) {
    String line =
        text().substring(text().indexOf(after) + after.length()).lines().findFirst().orElseThrow();
    return Pattern.compile("\\d[\\d.]*")
        .matcher(line)
        .results()
        .map(found -> Math.round(Double.parseDouble(found.group())))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"MOUSE, 1280", "TOUCH, 390"})
  void featuresAreDrawnAndDraggedAndOneUndoServesBoth(PointerInput.Kind kind, int width)
      throws IOException {
    draw(FIELD, width);
    pick("#kind", "River");
    stroke(kind, 0.3, 10);
    stroke(kind, 24, 16);
    stroke(kind, 47.7, 12);
    click("#finish");
    awaitInText("style: river");
    assertThat(text()).startsWith(FIELD);
    assertThat(figures("river, line:")).containsExactly(0L, 10L, 24L, 16L, 48L, 12L);
    String drawn = text();
    String picture = browser.find("#ground-picture").getDomAttribute("src");

    stroke(kind, 24, 16, 24, 20, 26, 24);
    assertThat(figures("river, line:")).containsExactly(0L, 10L, 26L, 24L, 48L, 12L);
    assertThat(browser.find("#ground-picture").getDomAttribute("src")).isNotEqualTo(picture);
    stroke(kind, 40, 30);
    stroke(kind, 40, 30, 35, 30, 10, 28);
    assertThat(figures("mill, at:")).containsExactly(10L, 28L);
    assertThat(text()).contains("# Keep this.", "# And this.");

    click("#undo");
    awaitInText("[40\", 30\"]");
    typeOver("");
    control("z");
    assertThat(text()).isEqualTo(drawn);
    assertThat(browser.holds("document.documentElement.scrollWidth <= " + width)).isTrue();
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  @Tag("firefox")
  void aUnitIsPlacedAndTurnedAndAStrokeThatWouldBreakTheTextIsRefused() throws IOException {
    draw(FIELD, 1280);
    pick("#unit", "Foot (1 to place)");
    stroke(PointerInput.Kind.MOUSE, 20, 8);
    assertThat(text()).contains("facing: north");
    double handle = 8 + 0.75 + 22 * 48.0 / browser.find("#canvas").getSize().width;
    stroke(PointerInput.Kind.MOUSE, 20, handle, 25, 9, 30, 8);
    assertThat(figures("at:")).containsExactly(20L, 8L, 4L, 2L, 90L);

    String before = text();
    pick("#kind", "Field");
    for (double[] corner : new double[][] {{5, 20}, {15, 30}, {15, 20}, {5, 30}}) {
      stroke(PointerInput.Kind.MOUSE, corner);
    }
    click("#finish");
    browser.awaitText("#news", "nothing has changed");
    assertThat(text()).isEqualTo(before);

    typeOver("depth", "deep", Keys.ESCAPE);
    browser.awaitText("#unsound", "no errors");
  }

  @ParameterizedTest
  @CsvSource({"MOUSE, 1280", "TOUCH, 390"})
  void theFirstPageLeadsToAMapOnWhichAZoneIsDraggedOut(PointerInput.Kind kind, int width) {
    visit("", true, width);
    browser.go(browser.link("Draw a map")::click);
    browser.await("the question", () -> browser.find("#table-size").isDisplayed());
    pick("#table-size", "4 by 3");
    click("#start-map");
    awaitInText("depth");
    awaitStroke();
    pick("#kind", "Deployment zone");
    stroke(kind, 6.2, 0.3, 20, 5, 41.8, 9.2);
    awaitInText("outline");
    assertThat(text())
        .contains("{title: Red zone, style: outline, side: red, x: [6\", 42\"], y: [0, 9\"]}");
    awaitStroke();
    pick("#piece-side", "Blue");
    awaitInText("{title: Blue zone, style: outline, side: blue");

    awaitStroke();
    for (int unit = 1; unit <= 2; unit++) {
      pick("#unit", "New Cavalry");
      stroke(kind, 10 * unit, 14);
    }
    click("#dismiss");
    awaitStroke();
    assertThat(text())
        .containsOnlyOnce("      - {unit: cavalry, place: {at: [10\", 14\"]")
        .doesNotContain("20\"");

    pick("#kind", "Woods");
    stroke(kind, 24, 24);
    pick("#kind", "Road");
    awaitInText("style: woods");
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void aMapIsStartedFromALandscapeOverAPictureAndPrinted() throws IOException {
    Path scan = root.resolve("scan.png");
    ImageIO.write(new BufferedImage(60, 40, BufferedImage.TYPE_INT_RGB), "png", scan.toFile());
    draw("title: Field\nrules: [Fight.]\n", 1280);
    click("#start-map");
    browser.await("the countries", () -> browser.count("#country option") > 0);
    click("#roll-landscape");
    awaitInText("style: ");
    awaitStroke();
    String first = text();
    click("#roll-landscape");
    browser.await("another", () -> !text().equals(first) && text().contains("style: "));
    assertThat(text())
        .doesNotContain(
            first.lines().filter(line -> line.contains("corners")).findFirst().orElseThrow());

    browser.find("#trace").sendKeys(scan.toString());
    awaitDialog("cropping");
    Dimension shown = browser.find("#crop").getSize();
    new Actions(browser.driver)
        .moveToElement(browser.find("#crop"))
        .clickAndHold()
        .moveByOffset(shown.width / 4, shown.height / 4)
        .release()
        .perform();
    answer("cropping", "Trace it");
    awaitInText("picture: pictures/scan.png");
    assertThat(ImageIO.read(home.resolve("pictures/scan.png").toFile()).getWidth())
        .isBetween(15, 16);
    click("#play");
    browser.go(() -> answer("traced", "Take it out"));
    String kit = GameNightTest.words(browser.download(browser.button("whole kit"), "all.pdf"));
    assertThat(kit).contains("Terrain");
  }
}
