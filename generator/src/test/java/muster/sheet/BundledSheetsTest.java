package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.language.expr.Expect;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.page.Page;
import muster.page.Paper;
import muster.page.layout.PageChecks;
import muster.publish.Kit;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.sheets.Section;
import muster.scenario.read.files.Folder;
import muster.scenario.rules.CheckedScenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every bundled scenario prints whole and sound, over seeds, papers and print options. */
@Tag("slow")
class BundledSheetsTest {
  private static final int SEEDS = Integer.getInteger("muster.seeds", 4);
  private static final int MOST_PAGES = 10;
  private static final Pattern WORD = Pattern.compile("\\p{L}{4,}");

  static List<String> scenarios() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("scenarios"))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".yaml"))
          .sorted()
          .toList();
    }
  }

  static void assertSound(Kit kit) {
    kit.sheets().forEach(sheet -> sheet.pages().forEach(PageChecks::assertSound));
  }

  private static Game roll(CheckedScenario scenario, int seed) {
    return Kits.roll(scenario, "seed-" + seed, HostFacts.NONE);
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void printsWholeOnBothPapers(String name) {
    CheckedScenario scenario = Kits.checked(Folder.bundled(), name);
    for (int seed = 0; seed < SEEDS; seed++) {
      Game game = roll(scenario, seed);
      for (Paper paper : List.of(Paper.A4, Paper.LETTER)) {
        Kit kit = Kits.kit(game, Kits.on(paper));
        assertSound(kit);
        assertWhole(game, kit);
        assertThat(kit.sheets().stream().mapToInt(sheet -> sheet.pages().size()).sum())
            .as("pages of %s, seed %d, on %s", name, seed, paper)
            .isLessThanOrEqualTo(MOST_PAGES);
        for (PrintedSheet sheet : kit.sheets()) {
          boolean knowsAll = sheet.name().equals("slips");
          for (Page page : sheet.pages()) {
            assertThat(page.text()).contains(game.code()).doesNotContain("**", "${", "[^");
            assertThat(page.text().contains(game.recipe().seed()))
                .as(sheet.name())
                .isEqualTo(knowsAll);
          }
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void printsLargeInCentimetresAtHalfScale(String name) {
    Game game = roll(Kits.checked(Folder.bundled(), name), 0);
    Kit kit =
        Kits.kit(
            game,
            Kits.on(Paper.LETTER)
                .with(PrintOption.UNITS, "cm")
                .with(PrintOption.SCALE, "1/2")
                .with(PrintOption.LOW_INK, "low")
                .with(PrintOption.LARGE_PRINT, "yes"));
    assertSound(kit);
    assertWhole(game, kit);
    kit.sheets().stream()
        .filter(sheet -> !sheet.name().startsWith("counters"))
        .forEach(
            sheet ->
                assertThat(Kits.text(sheet)).as(sheet.name()).doesNotContainPattern("\\d[″\"]"));
  }

  /** The author's words are all on the paper, in order, and so is each unit's name. */
  private static void assertWhole(Game game, Kit kit) {
    Scenario scenario = game.scenario();
    for (Section section : scenario.rules()) {
      if (section.when() == null) {
        assertInOrder(Kits.text(kit, "rules"), section.heading(), section.text(), section.note());
      }
    }
    scenario
        .rulings()
        .values()
        .forEach(
            ruling -> assertInOrder(Kits.text(kit, "notes"), ruling.question(), ruling.ruling()));
    String all =
        kit.sheets().stream().map(Kits::text).collect(Collectors.joining()).replace(" ", "");
    for (Name force : scenario.forces().keySet()) {
      for (Value unit : Expect.items(game.values().get(force.key()))) {
        assertThat(all).contains(((Value.Entry) unit).get("name").shown().replace(" ", ""));
      }
    }
  }

  private static void assertInOrder(String printed, Prose... parts) {
    String[] words =
        Stream.of(parts)
            .filter(Objects::nonNull)
            .flatMap(prose -> prose.words().stream())
            .map(run -> run.replaceAll("\\[\\^.*?]|inch(es)?|feet|foot", ""))
            .flatMap(run -> WORD.matcher(run).results().map(found -> found.group()))
            .toArray(String[]::new);
    int at = 0;
    for (String word : words) {
      at = printed.toLowerCase(Locale.ROOT).indexOf(word.toLowerCase(Locale.ROOT), at);
      assertThat(at).as("%s, in %s", word, List.of(words)).isNotNegative();
    }
  }
}
