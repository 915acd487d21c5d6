package muster.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import muster.scenario.read.FileKind;
import muster.scenario.read.files.Folder;
import muster.service.editing.Example;
import muster.source.Diagnostic;
import muster.source.Fix;
import muster.source.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the editor does to a text: fixes, recipes, and telling our files from others. */
class EditingTest {
  private static final String STARTER =
      new String(Starter.forBrowser("a.yaml").files().get("a.yaml"), StandardCharsets.UTF_8);

  private static List<Diagnostic> errors(String text) {
    Report report = new Report();
    report.attempt(
        () ->
            report.addAll(
                Checking.of(Opening.scenario(Folder.bundled().with("a.yaml", text), "a.yaml"))));
    return report.diagnostics().stream().filter(Diagnostic::isError).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "title:|titel:",
        "credit:|author:",
        "side: attackers|side: atackers",
        "${today}**|${tooday}**",
        "tables: shooting|tables: shoting",
        "- guns|- gnus",
        "    side: defenders|     side: defenders",
        "      4-5: One|    4-5: One",
        "credit: By|credit:By",
        "  today: weather|\ttoday: weather"
      })
  void theFirstFixGivesBackWhatWasMeant(String meant, String typed) {
    String text = STARTER.replace(meant, typed);
    Fix fix =
        errors(text).stream().flatMap(error -> error.fixes().stream()).findFirst().orElseThrow();
    assertThat(
            text.substring(0, fix.span().start()) + fix.text() + text.substring(fix.span().end()))
        .isEqualTo(STARTER);
  }

  static List<Example> recipes() {
    assertThat(Example.all()).hasSizeGreaterThan(20);
    return Example.all();
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("recipes")
  void everyRecipeJoinsTheStarterAndLeavesItsLines(Example recipe) {
    String text = Example.add(STARTER, recipe.text()).text();
    assertThat(errors(text)).as(text).isEmpty();
    assertThat(
            TableChances.of(
                    Opening.scenario(Folder.bundled().with("a.yaml", text), "a.yaml").seed("a"))
                .tables())
        .hasSizeGreaterThan(1);
    assertThat(text.lines().toList())
        .containsSubsequence(STARTER.lines().toList())
        .hasSizeGreaterThan((int) STARTER.lines().count() + 1);
  }

  @Test
  void anAdditionFitsHoweverTheTextIsLaidOut() {
    Example.Added added =
        Example.add(
            """
            title: Mine
            sides: {red: Red, "blue": 'Blue, dark'}
            generate:
                # The wind.
                wind: D6

            # Read this.
            rules: Move.
            victory: Win.""",
            "title: Other\nsides: {red: Reds, blue: Blue, green: Green}\ngenerate: {wind: D8}\nrules: ['${wind}']\nvictory: Lose.\n");
    assertThat(added.text())
        .isEqualTo(
            """
            title: Mine
            sides:
              red: Red
              "blue": 'Blue, dark'
              green: Green
            generate:
                # The wind.
                wind: D6
                wind_2: D8

            # Read this.
            rules:
              - Move.
              - '${wind_2}'
            victory: Win.
            """);
    assertThat(String.join("\n", added.notes())).contains("wind_2", "Reds is your Red", "victory");
    assertThatThrownBy(() -> Example.add("title: [", "rules: x")).hasMessageContaining("Mend");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "title: A|SCENARIO",
        "titel: A|SCENARIO",
        "title A;rules: x|SCENARIO",
        "muster: 1; title: A;rules: x|SCENARIO",
        "name: A;rules: x;units:|SCENARIO",
        "{title: A}|SCENARIO",
        "title: Blog;theme: plain;plugins: []|TITLED",
        "units:;  tank: {}|PART",
        "# Nothing yet|PART",
        "title: A;scenarios: [b]|OTHER",
        "name: CI;on: push;jobs: {}|OTHER",
        "file: x|OTHER",
        "- a list|OTHER"
      })
  void aFileIsKnownByItsKeys(String lines, FileKind kind) {
    byte[] bytes = lines.replace(';', '\n').getBytes(StandardCharsets.UTF_8);
    assertThat(FileKind.of("a.yaml", bytes)).isEqualTo(kind);
    assertThat(FileKind.of("a.host.yaml", bytes)).isEqualTo(FileKind.OTHER);
  }
}
