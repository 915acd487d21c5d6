package muster.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.roll.Generator;
import muster.page.Page;
import muster.page.Paper;
import muster.publish.Kit;
import muster.scenario.model.host.HostFacts;
import muster.scenario.read.HostReader;
import muster.scenario.read.files.Folder;
import muster.scenario.rules.CheckedScenario;
import muster.service.Opening;

/** Rolls and prints scenarios for tests. */
public final class Kits {
  private Kits() {}

  /** The scenario that uses nearly everything. */
  public static String convoy() {
    try (InputStream in = Kits.class.getResourceAsStream("convoy.yaml")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static CheckedScenario checked(Folder folder, String file) {
    return Opening.scenario(folder, file).recipe().scenario();
  }

  public static CheckedScenario checked(String yaml) {
    return checked(Folder.bundled().with("test.yaml", yaml), "test.yaml");
  }

  public static Game roll(CheckedScenario scenario, String seed, HostFacts host) {
    return Generator.roll(new Recipe(scenario, seed, host));
  }

  public static Game roll(String yaml) {
    return roll(checked(yaml), "marzipan", HostFacts.NONE);
  }

  public static HostFacts host(String yaml) {
    return HostReader.read("host.yaml", yaml.getBytes(StandardCharsets.UTF_8)).facts();
  }

  public static PrintOptions on(Paper paper, String... only) {
    return PrintOptions.USUAL.with(PrintOption.PAPER, paper.name()).withOnly(List.of(only));
  }

  public static Kit kit(Game game, PrintOptions options) {
    return new Kit(game, options);
  }

  public static Kit kit(String yaml, String... only) {
    return kit(roll(yaml), on(Paper.A4, only));
  }

  public static List<String> names(Kit kit) {
    return kit.sheets().stream().flatMap(sheet -> sheet.parts().stream()).toList();
  }

  public static PrintedSheet sheet(Kit kit, String name) {
    return kit.sheets().stream()
        .filter(sheet -> sheet.parts().contains(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no sheet " + name + " among " + names(kit)));
  }

  /** A sheet's words, with one plain space between each and the next. */
  public static String text(PrintedSheet sheet) {
    return sheet.pages().stream()
        .map(Page::text)
        .collect(Collectors.joining(" "))
        .replaceAll("[\\s\u00a0]+", " ");
  }

  public static String text(Kit kit, String name) {
    return text(sheet(kit, name));
  }
}
