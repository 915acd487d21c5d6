package muster.scenario.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import muster.cli.Run;
import muster.sheet.Kits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** One table, in each form that people keep it in. */
class TableImportTest {
  @TempDir Path temp;

  static Stream<Arguments> forms() {
    return Stream.of(
        Arguments.of("loot.txt", "Loot (D6)\r\n1–3 Nothing\r\n4-5. A coin\r\n6: A ${key}\r\n"),
        Arguments.of("loot.csv", "D6;Result\n1-3;Nothing\n4-5;A coin\n6;A ${key}\n"),
        Arguments.of("loot.csv", ",D6,Result,\n,1-3,Nothing,\n,4-5,A coin,\n,6,A ${key},\n"),
        Arguments.of(
            "loot.md",
            "# Loot\n\n| d6 | Find |\n|---|---|\n| 1-3 | Nothing |\n| 4-5 | A coin |\n| 6 | A ${key} |\n"),
        Arguments.of(
            "foundry.json",
            """
            {"name": "Loot", "formula": "1d7", "results": [{"text": "Nothing", "range": [1, 3]},
             {"text": "<p>A coin</p>", "range": [4, 5]}, {"text": "A ${key}", "range": [6, 6]}]}"""),
        Arguments.of(
            "datasworn.json",
            """
            {"datasworn_version": "0.1.0", "oracles": {"finds": {"name": "Finds", "contents": {"loot":
             {"_id": "a/loot", "type": "oracle_rollable", "name": "Loot", "dice": "1d6", "rows": [{"min": 1, "max": 3, "text": "Nothing"},
              {"min": 4, "max": 5, "text": "A [coin](id:a/b)"}, {"min": 6, "max": 6, "text": "A ${key}"}]}}}}}"""));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void eachGivesTheSameOdds(String name, String text) throws IOException {
    Path out = temp.resolve("out.yaml");
    Run.of("import", Files.writeString(temp.resolve(name), text), "--out", out).ok();
    Run.of("check", "--strict", out).ok();
    assertThat(Run.of("odds", out, "loot").ok())
        .containsPattern("Nothing .*1/2")
        .containsPattern("A coin .*1/3")
        .containsPattern("key.*1/6");
    assertThat(Kits.text(Kits.kit(Files.readString(out)), "loot-tables")).contains("A ${key}");
  }

  @Test
  void gapsAndOverlapsAreReported() throws IOException {
    Path file = Files.writeString(temp.resolve("t.txt"), "D8\n1-3 Rain\n3-4 Fog\n6-8 Sun\n");
    assertThat(Run.of("import", file, "--out", temp.resolve("t.yaml")).err())
        .containsPattern("error: .*3")
        .containsPattern("error: .*5");
  }

  @Test
  void aStatedDieIsKept() throws IOException {
    Path file =
        Files.writeString(temp.resolve("t.txt"), "Weather (D6)\n1-2 Clear\n3-4 Rain\n5 Fog\n");
    assertThat(Run.of("import", file, "--out", temp.resolve("t.yaml")).err())
        .contains("has no row for 6");
    assertThat(temp.resolve("t.yaml")).content().contains("roll: D6");
  }

  @Test
  void aWholeRowWithNoScoreIsRefused() throws IOException {
    Path file =
        Files.writeString(
            temp.resolve("t.csv"), "D6,Unit,Men\n1-3,Rifles,5\n,Mortar,2\n4-6,Gun,3\n");
    assertThat(Run.of("import", file, "--out", temp.resolve("t.yaml")).failed(1))
        .contains("t.csv:3:1", "no score");
  }

  @Test
  void aCompendiumHasATableOnEachLine() throws IOException {
    String line =
        "{\"name\": \"%s\", \"results\": [{\"text\": \"A\", \"weight\": 1}, {\"text\": \"B\"}]}\n";
    Path file =
        Files.writeString(temp.resolve("t.db"), line.formatted("One") + line.formatted("Two"));
    assertThat(Run.of("import", file, "--out", temp.resolve("t.yaml")).ok())
        .contains("2 tables, 4 rows");
  }

  @Test
  void aFileWithNoTableIsRefused() throws IOException {
    Path file = Files.writeString(temp.resolve("t.txt"), "Dear Sir,\nThank you.\n");
    assertThat(Run.of("import", file, "--out", temp.resolve("t.yaml")).failed(1)).contains("table");
    assertThat(temp.resolve("t.yaml")).doesNotExist();
  }
}
