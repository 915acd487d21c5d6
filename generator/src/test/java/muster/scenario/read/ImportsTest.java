package muster.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Side;
import muster.scenario.read.files.Folder;
import muster.source.Diagnostic;
import muster.source.Limit;
import muster.source.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportsTest {
  @Test
  void theImporterWinsAndListsRunOn() {
    Scenario scenario =
        Reading.of(
                "title: Mine\nimports: parts/a\nsides: {red: Ours, green: G}\nrules: [own]",
                "parts/a.yaml",
                "title: Theirs\ncredit: Them\nimports: [b.yaml]\nsides: {Red: Theirs, blue: B}\nrules: [a]",
                "parts/b.yaml",
                "rules: [b]")
            .clean();
    assertThat(scenario.title()).isEqualTo("Mine");
    assertThat(scenario.credit()).isEqualTo("Them");
    assertThat(scenario.sides().values()).extracting(Side::name).containsExactly("Ours", "B", "G");
    assertThat(scenario.rules()).extracting(s -> s.text().typed()).containsExactly("b", "a", "own");
  }

  @Test
  void aFileImportedTwiceCountsOnceAndMayBeOverriddenOnOneSide() {
    Scenario scenario =
        Reading.of(
                "title: T\nimports: [a, b, ./c]",
                "a.yaml",
                "imports: c\nsides: {red: A}",
                "b.yaml",
                "imports: c",
                "c.yaml",
                "sides: {red: C}\nrules: [c]")
            .clean();
    assertThat(scenario.rules()).hasSize(1);
    assertThat(scenario.sides().get(Name.of("red")).name()).isEqualTo("A");
  }

  @Test
  void twoImportsMustAgreeUnlessTheImporterSettlesIt() {
    String[] parts = {
      "a.yaml", "sides: {red: A, blue: B}", "b.yaml", "sides:\n  red: Other\n  blue: 'B'"
    };
    Diagnostic clash = Reading.of("title: T\nimports: [a, b]", parts).only();
    assertThat(clash.span()).hasToString("b.yaml:2:3");
    assertThat(clash.message()).contains("red", "a.yaml:1:9");
    assertThat(Reading.of("title: T\nimports: [a, b]\nsides: {red: Mine}", parts).diagnostics())
        .isEmpty();
  }

  @Test
  void aCircleIsRefused() {
    assertThat(Reading.of("title: T\nimports: a", "a.yaml", "imports: s").only().message())
        .contains("s.yaml imports a.yaml imports s.yaml");
  }

  @Test
  void importsGoAsDeepAsTheLimitAndNoDeeper() {
    int most = Limit.IMPORT_DEPTH.most();
    List<String> files = new ArrayList<>();
    for (int i = 0; i <= most; i++) {
      files.addAll(List.of("f" + i + ".yaml", i < most ? "imports: f" + (i + 1) : "about: end"));
    }
    String[] chain = files.toArray(String[]::new);
    assertThat(Reading.of("title: T\nimports: f1", chain).clean().about()).isEqualTo("end");
    assertThat(Reading.of("title: T\nimports: f0", chain).only().message())
        .contains(Limit.IMPORT_DEPTH.past());
  }

  @Test
  void picturesAndFontsAreKeptUnderTheirPathsFromTheTop() {
    Reading reading =
        Reading.of(
            "title: T\nimports: parts/a\nlook: {font: .\\f.ttf}",
            "parts/a.yaml",
            "rules: {picture: {file: ../art/p.png, alt: A map}}",
            "art/p.png",
            "png",
            "f.ttf",
            "ttf",
            "unused.png",
            "");
    assertThat(reading.clean().rules().get(0).picture().file().text()).isEqualTo("art/p.png");
    assertThat(reading.scenario().look().font().text()).isEqualTo("f.ttf");
    assertThat(reading.loaded().orElseThrow().sources().files())
        .containsOnlyKeys("s.yaml", "parts/a.yaml", "art/p.png", "f.ttf");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "imports: lnading|lnading|there is no file lnading.yaml",
        "imports: ../x|../x|outside",
        "look: {font: /f.ttf}|/f.ttf|outside",
        "look: {logo: {file: p.png, alt: A}}|p.png|there is no file p.png"
      })
  void aFileThatCannotBeHadIsReportedWhereItIsNamed(String line, String place, String cause) {
    Diagnostic error = Reading.of("title: T\n" + line).only();
    assertThat(error.span().text()).isEqualTo(place);
    assertThat(error.message()).contains(cause);
  }

  @Test
  void aBundledFileIsImportedFromAnyFolderAndTravelsWithTheSources() throws IOException {
    assertThat(SchemaTest.bundled()).isNotEmpty();
    for (Path file : SchemaTest.bundled()) {
      String name = file.getFileName().toString();
      Reading reading = Reading.of("title: Mine\nimports: sub/a", "sub/a.yaml", "imports: " + name);
      assertThat(Reading.gist(reading.clean().rules()))
          .isEqualTo(Reading.gist(Reading.of(Folder.bundled(), name).clean().rules()));
      Sources saved = reading.loaded().orElseThrow().sources();
      Folder kept = Folder.of(saved).with("(bundled)/" + name, "about: As it was saved");
      assertThat(saved.files()).containsKey("(bundled)/" + name);
      assertThat(Reading.of(kept, "s.yaml").clean().about()).isEqualTo("As it was saved");
    }
  }
}
