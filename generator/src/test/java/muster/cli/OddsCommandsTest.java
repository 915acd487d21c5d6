package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that weigh a scenario up: odds, stats and check --deep. */
class OddsCommandsTest {
  private static final String SKIRMISH =
      """
      title: Skirmish
      options:
        extra: {default: 0, min: 0, max: 3}
      sides: {red: Red, blue: Blue}
      units:
        foot: {points: 10}
        horse: {points: 30}
        gun: {points: 50}
      tables:
        weather: {roll: D6, rows: {1-2: Rain, 3-6: Clear}}
      forces:
        reds:
          side: red
          units:
            - {unit: foot, count: D4 + extra}
            - {unit: gun, when: extra > 3}
        blues:
          side: blue
          units: [horse]
      generate:
        sky: weather
      always:
        Red has at most six: count(reds) <= 6
      """;

  @TempDir Path folder;

  private record Run(int status, String out, String err) {
    String json() {
      return out.replaceAll("\\s", "");
    }
  }

  private static Run run(String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Main.run(List.of(args), new Terminal(out, err, false));
    return new Run(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  private String file(String yaml) throws IOException {
    return Files.writeString(folder.resolve("skirmish.yaml"), yaml).toString();
  }

  @Test
  void diceHaveFractionsRunningTotalsAndAMean() {
    assertThat(run("odds", "2D6").out)
        .containsPattern("7 +1/6 +16.67% +58.33% +58.33% +#{30}\n")
        .endsWith("Mean 7\n");
    assertThat(run("odds", "2D6", "+", "1").out).endsWith("Mean 8\n");
  }

  @Test
  void aComparisonIsTrueOrFalseInJson() {
    assertThat(run("odds", "D6 >= 5", "--format", "json").json())
        .contains(
            "\"outcomes\":[{\"value\":true,\"chance\":\"1/3\"},{\"value\":false,\"chance\":\"2/3\"}]");
  }

  @Test
  void anEstimateIsNeverCalledAChance() {
    assertThat(run("odds", "100D10000 > 500000", "--format", "json").json())
        .contains("\"exact\":false", "\"estimate\":", "\"error\":")
        .doesNotContain("\"chance\"");
  }

  @Test
  void aScenarioIsAskedWithItsOptions() throws IOException {
    String file = file(SKIRMISH);
    assertThat(run("odds", file).out).containsPattern("1-2 +Rain +33.33% +1/3");
    assertThat(run("odds", file, "weather", "--format", "json").json())
        .contains("{\"row\":\"3-6\",\"value\":\"Clear\",\"chance\":\"2/3\"}");
    assertThat(run("odds", file, "sum(reds.points)", "--set", "extra=2").out).endsWith("Mean 45\n");
    assertThat(run("odds", file, "skye").err).contains("Did you mean sky?");
  }

  @Test
  void wrongCallsAreRefused() {
    assertThat(run("odds", "D0").status).isEqualTo(1);
    assertThat(run("odds", "D6", "--set", "turns=2").status).isEqualTo(2);
    assertThat(run("odds", "tumbeldown").err).contains("Did you mean tumbledown?");
  }

  @Test
  void statsFindTheSpreadTheAbsentUnitAndTheLopsidedSeeds() throws IOException {
    String file = file(SKIRMISH);
    assertThat(run("stats", file, "--count", "200").out)
        .containsPattern("Red: points +10 +[23]0 +2\\d(\\.\\d)? +± [\\d.]+ +40 +40\n")
        .contains("Never appeared: Gun");
    // One foot against the horse is further from the usual shares than four are.
    assertThat(run("stats", file, "--count", "200", "--format", "json").json())
        .contains("\"never_seen\":[\"Gun\"]", "\"sides\":{\"Red\":10,\"Blue\":30}")
        .doesNotContain("\"Red\":40");
  }

  @Test
  void statsMakeOnePage() throws IOException {
    Path out = folder.resolve("stats");
    assertThat(run("stats", file(SKIRMISH), "--count", "50", "--out", out.toString()).status)
        .isZero();
    try (PDDocument pdf = Loader.loadPDF(out.resolve("stats.pdf").toFile())) {
      assertThat(pdf.getNumberOfPages()).isOne();
      assertThat(new PDFTextStripper().getText(pdf)).contains("Red: points", "Never appeared");
    }
  }

  @Test
  void deepGivesTheFlagsThatBreakAnAssertion() throws IOException {
    String file = file(SKIRMISH);
    assertThat(run("check", file, "--strict").status).isZero();
    Run deep = run("check", file, "--deep");
    assertThat(deep.status).isEqualTo(1);
    assertThat(deep.err).contains("error: this game breaks the rule: Red has at most six");
    Matcher flags = Pattern.compile("--seed (\\d+) --set (extra=3)").matcher(deep.err);
    assertThat(flags.find()).isTrue();
    assertThat(run("roll", file, "--seed", flags.group(1), "--set", flags.group(2)).err)
        .contains("Red has at most six");
  }

  @Test
  void deepFindsASheetThatOverflowsAtAnOptionsLimit() throws IOException {
    String file =
        file(
            """
            title: Wordy
            options:
              orders: {default: 1, min: 1, max: 900}
            rules:
              - heading: Orders
                text: ${join(orders times 'Hold the ridge until you are relieved.', ' ')}
            """);
    Run deep = run("check", file, "--deep");
    assertThat(deep.status).isEqualTo(1);
    assertThat(deep.err).contains("--set orders=900 --paper a4");
  }
}
