package muster.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import muster.sheet.PrintOptions;

/**
 * Takes the README's picture, or with a folder, one of every view at two widths. See
 * docs/testing.md.
 */
public final class Screenshots {
  private static final String GAME = "scenario=tumbledown&seed=friday";
  private static final String FLEETS = "scenario=dunkirk&seed=friday";
  private static final Map<String, String> VIEWS =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("gallery", ""),
              Map.entry("battlefield", "battlefield?scenario=battle&seed=friday"),
              Map.entry("campaign", "campaign?scenario=frontier&seed=friday"),
              Map.entry("form", "game?scenario=aboukir"),
              Map.entry("fault", "game?scenario=hancock&seed=friday&set.turns=99"),
              Map.entry(
                  "game",
                  "game?" + FLEETS + "&player.british=Ann&set.turns=8&reroll.german_fleet=1"),
              Map.entry("sides", "game?scenario=crossroads&seed=friday"),
              Map.entry("secrets", "game?scenario=hancock&seed=friday&show=commandos"),
              Map.entry("page", "page?" + GAME + "&page=rules"),
              Map.entry("solo", "solo?" + GAME + "&turn=4&slip=7"),
              Map.entry("figures", "figures?" + FLEETS),
              Map.entry("pick", "pick?" + FLEETS + "&force=british_fleet"),
              Map.entry("bring", "bring?" + FLEETS),
              Map.entry("results", "results?" + FLEETS),
              Map.entry(
                  "club",
                  "club?1.scenario=hancock&1.seed=a&1.player.garrison=Di&2.scenario=dunkirk&2.seed=b"),
              Map.entry("gone", "game?scenario=saved." + "0".repeat(20))));

  private Screenshots() {}

  public static void main(String[] args) throws IOException {
    Path empty = Files.createTempDirectory("muster");
    try (Server server = Server.start(0, empty, PrintOptions.USUAL, System.err::println);
        Chromium browser = new Chromium(empty)) {
      browser.driver.get(server.addressWithKey());
      if (args.length == 0) {
        browser.driver.get(server.address() + "battlefield?scenario=battle&seed=friday");
        browser.size(1280, 790);
        browser.awaitPictures();
        Files.write(Path.of("docs/images/serve.png"), browser.screenshot());
      } else {
        Path folder = Files.createDirectories(Path.of(args[0]));
        everyView(server, browser, folder, 1280, 800);
        everyView(server, browser, folder, 390, 740);
      }
    } finally {
      Files.delete(empty);
    }
  }

  private static void everyView(Server server, Chromium browser, Path folder, int width, int height)
      throws IOException {
    for (Map.Entry<String, String> view : VIEWS.entrySet()) {
      browser.size(width, height);
      browser.driver.get(server.address() + view.getValue());
      whole(browser, width, folder.resolve(width + "-" + view.getKey() + ".png"));
    }
  }

  private static void whole(Chromium browser, int width, Path file) throws IOException {
    browser.awaitPictures();
    Number height =
        (Number) browser.driver.executeScript("return document.documentElement.scrollHeight");
    browser.size(width, height.intValue());
    Files.write(file, browser.screenshot());
  }
}
