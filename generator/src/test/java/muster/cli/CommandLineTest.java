package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import muster.Muster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "prnt hancock | 2 | Did you mean print?",
        "print | 2 | print needs SCENARIO",
        "print hancock --see 1 | 2 | Did you mean --seed?",
        "print hancock --seed 1 --seed 2 | 2 | given twice",
        "print hancock --seed --duplex | 2 | --seed needs a value",
        "print hancock ––seed 1 | 2 | long dash",
        "print hancock --paper a3 | 2 | Choose a4 or letter",
        "print hancock --scale 0 | 2 | from 0.1 to 10",
        "print hancock --count 0 | 2 | from 1 to",
        "print hancock turns=12 | 2 | --set turns=12",
        "print hancock --set turns | 2 | NAME=VALUE",
        "print hancok | 1 | Did you mean hancock?",
        "print hancock --set trns=12 | 1 | Did you mean turns?",
        "print hancock --set turns=99 | 1 | from 10 to 60",
        "print hancock --set turns=12.5 | 1 | a whole number",
        "print hancock --only rulez | 1 | Did you mean rules?",
        "print hancock --with nowhere.csv | 1 | no such file",
        "print hancock --reroll most | 1 | rolls no dice of its own",
        "print hancock --reroll sentrys | 1 | Did you mean sentries?"
      })
  void aBadCallSaysWhyAndWritesNothing(String line, int status, String expected) {
    Run run = Run.of((Object[]) (line + " --out " + temp.resolve("kit")).split(" "));
    assertThat(run.failed(status)).contains(expected);
    assertThat(run.out()).isEmpty();
    assertThat(temp).isEmptyDirectory();
  }

  @Test
  void everyCommandHasHelpWithExamples() {
    for (Command command : Command.all()) {
      assertThat(Run.of("--help").ok()).contains(command.summary());
      assertThat(Run.of(command.name(), "--help").ok())
          .contains("Examples:\n  muster " + command.name());
    }
  }

  @Test
  void aSavedGameReprintsTheSameBytesAloneAndInAnyLocale() throws IOException {
    Path source = temp.resolve("mine.yaml");
    Run.of("new", temp.resolve("mine"), "--from", "dunkirk").ok();
    Path shelf = Files.writeString(temp.resolve("shelf.yaml"), "owned: {tanker: 1}\ninfantry: 65");
    String said =
        Run.of(
                "print",
                source,
                "--seed",
                "Iñigo 7",
                "--with",
                shelf,
                "--reroll",
                "german_fleet",
                "--out",
                temp.resolve("a"))
            .ok();
    assertThat(said)
        .contains(
            "rules.pdf",
            "roster-british.pdf",
            "Seed: Iñigo 7",
            "To reprint: muster print " + temp.resolve("a/game.json"));
    Files.delete(source);
    Files.delete(shelf);
    Files.writeString(temp.resolve("parts/evacuation-ships.yaml"), "changed");
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
      Run.of("print", temp.resolve("a/game.json"), "--out", temp.resolve("b")).ok();
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
    Run.of("print", temp.resolve("a/all.pdf"), "--out", temp.resolve("c")).ok();
    for (String file : temp.resolve("a").toFile().list()) {
      assertThat(temp.resolve("b").resolve(file))
          .hasSameBinaryContentAs(temp.resolve("a").resolve(file));
      assertThat(temp.resolve("c").resolve(file))
          .hasSameBinaryContentAs(temp.resolve("a").resolve(file));
    }
    assertThat(Run.of("print", temp.resolve("a/rules.pdf")).failed(1))
        .contains("Only a kit's all.pdf");
  }

  @Test
  void aDamagedSavedGameIsExplained() throws IOException {
    String saved = Muster.open("hancock").seed("1").roll().saved();
    assertThat(rolled(saved.substring(0, saved.length() / 2))).contains("cut off");
    assertThat(rolled(saved.replaceFirst("\"muster\": 2", "\"muster\": 3")))
        .contains("newer Muster");
    assertThat(rolled(saved.replaceFirst("\"crew\": 2", "\"crew\": \"two\"")))
        .contains("\"values.kayaks[0].crew\" should be a number");
    assertThat(rolled("[1]")).contains("isn't a saved game");
  }

  @Test
  void eachGameOfACountIsTheGameOfItsOwnSeed() throws IOException {
    List<String> lines =
        Run.of(
                "roll",
                "hancock",
                "--seed",
                "s",
                "--set",
                "table_width=5ft",
                "--count",
                5,
                "--format",
                "json")
            .ok()
            .lines()
            .toList();
    assertThat(lines).hasSize(5).doesNotHaveDuplicates();
    String third =
        Run.of("roll", "hancock", "--seed", "s-3", "--set", "table_width=5ft", "--format", "json")
            .ok();
    assertThat(lines.get(2))
        .startsWith("{\"muster\":1,\"scenario\":\"hancock\",\"seed\":\"s-3\",\"options\":{")
        .isEqualToIgnoringWhitespace(third);
    assertThat(
            Run.of(
                    "roll",
                    Files.writeString(temp.resolve("third.json"), lines.get(2)),
                    "--format",
                    "json")
                .ok())
        .isEqualTo(third);
    Run.of(
            "print",
            "hancock",
            "--seed",
            "s",
            "--count",
            2,
            "--only",
            "rules",
            "--out",
            temp.resolve("many"))
        .ok();
    assertThat(temp.resolve("many").toFile().list())
        .containsExactlyInAnyOrder("hancock-s-1", "hancock-s-2");
  }

  @Test
  void textStaysTextInCsv() throws IOException {
    Path file =
        Files.writeString(
            temp.resolve("t.yaml"),
            "title: T\nunits: {u: {name: '=1+1'}}\nforces: {f: [u]}\ngenerate:\n  n: -2\n  t: {text: 'a, \"b\"'}");
    assertThat(Run.of("roll", file, "--seed", "@s", "--format", "csv").ok().lines())
        .satisfiesExactly(
            header ->
                assertThat(header)
                    .startsWith("game seed,value name,list row,result,label,name,type,"),
            unit -> assertThat(unit).startsWith("'@s,f,1,,F1,,'=1+1,"),
            number -> assertThat(number).startsWith("'@s,n,,-2,"),
            text -> assertThat(text).startsWith("'@s,t,,\"a, \"\"b\"\"\","));
  }

  @Test
  void aClosedPipeEndsQuietly() {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(
            Main.run(
                List.of("roll", "dunkirk", "--count", "100000"), new Terminal(closed, err, false)))
        .isZero();
    assertThat(err.size()).isZero();
  }

  @Test
  void aNewScenarioIsCleanAndIsNeverOverwritten() throws IOException {
    Run.of("new", temp.resolve("bob's bridge")).ok();
    Path file = temp.resolve("bob's bridge.yaml");
    assertThat(Run.of("check", "--strict", file).ok()).contains("no problems");
    assertThat(Muster.open(file).title()).isEqualTo("Bob's bridge");
    assertThat(temp.resolve("muster.schema.json")).hasContent(Run.of("schema").ok());
    Files.writeString(file, "mine");
    assertThat(Run.of("new", file).failed(1)).contains("never overwrites");
    assertThat(file).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tumbledown | 4\\+: british | 4-6: british | table party_side has no row for 7 or 8",
        "hancock | (?m)^ +0: \\{state.*\\n | | table damage has no row for 0"
      })
  void theDesignersGapsAreFoundWhenPutBack(
      String scenario, String ours, String theirs, String expected) throws IOException {
    String text =
        Files.readString(Path.of("scenarios", scenario + ".yaml"))
            .replaceFirst(ours, theirs == null ? "" : theirs);
    assertThat(Run.of("check", Files.writeString(temp.resolve("gap.yaml"), text)).failed(1))
        .contains("error: " + expected + "\n");
  }

  private String rolled(String saved) throws IOException {
    return Run.of("roll", Files.writeString(temp.resolve("game.json"), saved)).failed(1);
  }
}
