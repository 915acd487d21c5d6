package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.scenario.semantics.Labels;
import muster.service.Opening;
import muster.sheet.content.Reprint;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No game is lost by printing, and each can be had again. */
class KeptGamesTest {
  private static final String RAID =
      """
      title: Raid
      options: {motto: Onward}
      units: {boat: {points: 1}}
      forces: {escort: [{unit: boat, count: tide}]}
      generate:
        tide: D1000 mod 50 + 1
        calm: D1
        reef: {value: tide + D6, for: umpire}
      rules: ['${tide} ${calm} ${motto}']
      """;

  @TempDir Path temp;
  private Path scenario;
  private Path kit;

  @BeforeEach
  void write() throws IOException {
    scenario = Files.writeString(temp.resolve("raid.yaml"), RAID);
    kit = temp.resolve("kit");
  }

  private List<String> files() {
    return List.of(kit.toFile().list());
  }

  @Test
  void aDifferentGameIsKeptAndNamed() throws IOException {
    Run.of("print", scenario, "--seed", "a", "--out", kit).ok();
    String first = Files.readString(kit.resolve("game.json"));
    Path kept = kit.resolve("earlier/game-1.json");
    assertThat(Run.of("print", kit.resolve("game.json"), "--reroll", "tide", "--out", kit).ok())
        .contains("kept as " + kept);
    String second = Files.readString(kit.resolve("game.json"));
    Run.of("stats", scenario, "--count", "10", "--format", "pdf", "--out", kit).ok();
    assertThat(kept).hasContent(first);
    assertThat(kit.resolve("earlier/game-2.json")).hasContent(second);
    Run.of("print", kept, "--out", kit).ok();
    assertThat(kit.resolve("game.json")).hasContent(first);
  }

  @Test
  void theSameGameKeepsItsOtherSheetsAndNeedsNoCopy() throws IOException {
    Run.of("print", scenario, "--seed", "a", "--out", kit).ok();
    List<String> all = files();
    Files.writeString(scenario, RAID + "subtitle: Reworded\n");
    assertThat(Run.of("print", scenario, "--seed", "a", "--only", "rules", "--out", kit).ok())
        .doesNotContain("kept");
    assertThat(files()).containsAll(all).contains("umpire.pdf").doesNotContain("earlier");
    Run.of("print", scenario, "--seed", "b", "--only", "rules", "--out", kit).ok();
    assertThat(files()).contains("earlier").doesNotContain("umpire.pdf");
  }

  @Test
  void aRerollSaysWhatCameOfItAndTellsNoSecret() {
    assertThat(Run.of("roll", scenario, "--seed", "a", "--reroll", "calm").err())
        .contains("the same calm as before");
    assertThat(Run.of("roll", scenario, "--seed", "a", "--reroll", "tide").err())
        .contains("also changed: escort.", "may have changed: reef.");
    for (int seed = 0; seed < 30; seed++) {
      assertThat(Run.of("roll", scenario, "--seed", seed, "--reroll", "reef").err())
          .isEqualTo("Rerolling reef changed nothing else.\n");
    }
  }

  /** The line is read off the umpire's page, and split into words by a real shell. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "two  spaces",
        "it's   \"odd\"",
        "-1",
        "a\u00a0b",
        "a\u2011b",
        "$HOME!",
        "x\u200by",
        "4-6 \"in\"",
        "Bob's, 2 > 1",
        "-a b"
      })
  @DisabledOnOs(OS.WINDOWS)
  void everyReprintLineReprintsItsGame(String text) throws IOException {
    Run.of(
            "print",
            scenario,
            "--seed=" + text,
            "--set",
            "motto=so " + text,
            "--reroll",
            "tide",
            "--out",
            kit)
        .ok();
    String page;
    try (PDDocument pdf = Loader.loadPDF(kit.resolve("umpire.pdf").toFile())) {
      page = new PDFTextStripper().getText(pdf);
    }
    String line =
        page.lines()
            .filter(each -> each.contains("muster print "))
            .findFirst()
            .orElseThrow()
            .replaceFirst(".*muster print ", "")
            .replaceFirst("(--reroll tide|game.json).*", "$1");
    Path script = Files.writeString(temp.resolve("words.sh"), "printf '%s\\n' " + line);
    String words =
        new String(
            new ProcessBuilder("sh", script.toString()).start().getInputStream().readAllBytes(),
            StandardCharsets.UTF_8);
    Stream<Object> args =
        words
            .lines()
            .map(
                word ->
                    word.equals("raid.yaml")
                        ? scenario
                        : word.equals("game.json") ? kit.resolve(word) : word);
    assertThat(Run.of(Stream.concat(Stream.of("roll", "--format", "json"), args).toArray()).ok())
        .isEqualTo(Run.of("roll", kit.resolve("game.json"), "--format", "json").ok());
  }

  @ParameterizedTest
  @ValueSource(strings = {"100%", "$5", "a&b", "6\" gun"})
  void aSeedThatShellsQuoteDifferentlyIsReprintedFromTheSavedGame(String seed) {
    assertThat(
            Reprint.of(
                Opening.named(scenario.toString()).seed(seed).recipe(),
                Map.of(),
                new Labels(Map.of())))
        .endsWith("muster print game.json");
  }

  @Test
  void theResultNamesThePaper() {
    assertThat(Run.of("print", scenario, "--out", kit).ok()).contains("on A4 paper");
    assertThat(Run.of("print", scenario, "--paper", "letter", "--count", 1, "--out", kit).ok())
        .contains("on US Letter paper");
  }

  @Test
  void aGameSavedWithAnOlderScenarioIsReprintedFromItsFile() throws IOException {
    Path older = Files.writeString(temp.resolve("crossroads.yaml"), RAID);
    Run.of("print", older, "--seed", "a", "--out", kit).ok();
    assertThat(Reprint.of(Opening.named(kit.toString()).recipe(), Map.of(), new Labels(Map.of())))
        .endsWith("muster print game.json");
  }
}
