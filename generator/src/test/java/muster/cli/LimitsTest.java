package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import muster.source.Limit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** docs/limits.md lists every limit, and the command line enforces each by name. */
@Tag("slow")
class LimitsTest {
  @TempDir Path temp;

  @Test
  void theDocsListEveryLimit() throws IOException {
    assertThat(
            Files.readAllLines(Path.of("docs/limits.md")).stream()
                .takeWhile(line -> !line.startsWith("##"))
                .filter(line -> line.matches("\\| \\d.*"))
                .map(
                    row ->
                        row.replaceFirst("\\| (\\S+) \\| (.*?) \\|.*", "past the limit of $1 $2")))
        .containsExactlyInAnyOrderElementsOf(Stream.of(Limit.values()).map(Limit::past).toList());
  }

  /** TemplatesTest stops a slow template, with a shorter wait. */
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "TEMPLATE_SECONDS")
  void passingOneIsRefusedByName(Limit limit) throws IOException {
    Run run = past(limit, limit.most() + 1);
    assertThat(run.status()).as(run.err()).isIn(1, 2);
    // A few messages give the range that is allowed, in their own words.
    boolean ranged =
        Set.of(Limit.SEED, Limit.GAMES, Limit.SAMPLES, Limit.TABLE_SIDE, Limit.LEVELS)
            .contains(limit);
    assertThat(ranged ? run.err().replace(",", "") : run.err())
        .contains(ranged ? "to " + limit.most() : limit.past());
    assertThat(temp.resolve("out")).doesNotExist();
  }

  /** Each of these is small as typed, and would take years or gigabytes to work out. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "generate:\n  a: 10000 times (10000 times 1)",
        "generate:\n  a: count(10000 times shuffle(1 to 10000))",
        "generate:\n  a: {repeat: 100, each: {all: earlier}}",
        "generate:\n  a: {repeat: 10000, each: {last: previous}}",
        "generate:\n  a: {repeat: 45, start: {t: \"''\"}, each: {t: {text: '${previous.t}${previous.t}'}}}",
        "generate:\n  a: {repeat: 45, start: {t: 1}, each: {t: [previous.t, previous.t]}}",
        "generate:\n  a: 1 to 10000\n  b: reverse(a)\n  c: 500 times count(a - b)",
        "generate:\n  a: 100 times (1000 times boxes(500))",
        "units: {u: {}}\nforces:\n  f: [{unit: u, count: 2000, each: {all: earlier}}]",
        "rules:\n- {rows: 10000, columns: {A: '${1 to 10000}'}}",
        "rules:\n- cards: {for_each: 10000, title: A, sections: [{cards: {for_each: 10000, title: B}}]}",
        "rules:\n- cards: {for_each: 10000, title: A, sections: [{rows: 10000, columns: {A: a}}]}",
        "counters: [10000, 10000, 10000, 10000, 10000, 10000]"
      })
  void growthIsStopped(String yaml) throws IOException {
    assertThat(scenario(yaml).failed(1)).contains("past the limit of");
  }

  @Test
  void valuesThatShareTheirPartsAreCheckedQuickly() throws IOException {
    String doubling =
        lines(
            60,
            i ->
                "  a%d: {each: {x: a%d, y: a%2$d}}\n  b%1$d: {each: {x: b%2$d, y: b%2$d}}"
                    .formatted(i + 1, i));
    assertThat(
            scenario(
                    "generate:\n  a0: 1\n  b0: 1\n" + doubling + "  c: if D2 = 1 then a60 else b60")
                .failed(1))
        .contains(Limit.PARTS.past());
  }

  @Test
  void longChainsOfLongSumsNeverCrash() throws IOException {
    Run run =
        scenario(
            "generate:\n"
                + lines(190, i -> "  a%d: a%d".formatted(i, i + 1) + " + 1".repeat(190))
                + "  a190: D6");
    assertThat(run.status()).as(run.err()).isIn(0, 1);
  }

  @Test
  void aLongListOfNamesIsFine() throws IOException {
    scenario(
            "names:\n  all:\n"
                + lines(50_000, i -> "  - Man " + i)
                + "units: {u: {}}\nforces:\n  f: {names: all, units: [{unit: u, count: 30}]}\ngenerate:\n  a: 20 times pick(all)")
        .ok();
  }

  private Run past(Limit limit, int n) throws IOException {
    return switch (limit) {
      case FILE_BYTES -> scenario("# more\n".repeat(n / 7));
      case SAVED_BYTES -> print(Files.write(temp.resolve("game.json"), new byte[n]));
      case IMPORT_BYTES -> Run.of("import", Files.write(temp.resolve("a.cat"), new byte[n]));
      case IMPORT_PARTS ->
          Run.of("import", file("a.ros", "<roster>" + "<a/>".repeat(n) + "</roster>"));
      case NESTING -> value("(".repeat(n) + "1" + ")".repeat(n));
      case NODES ->
          scenario(
              "lists:\n  a0: &a0 [x]\n"
                  + lines(30, i -> "  a%d: &a%1$d [*a%d, *a%2$d, *a%2$d]".formatted(i + 1, i)));
      case IMPORT_DEPTH -> {
        for (int i = 0; i <= n; i++) {
          file("p" + i + ".yaml", "imports: p" + (i + 1));
        }
        yield scenario("imports: p0");
      }
      case CELLS ->
          print("hancock", "--with", file("shelf.csv", "unit,owned\n" + "a,1\n".repeat(n / 2 + 1)));
      case MAP_POINTS -> zone("style: river, line: [" + "[1ft, 0], ".repeat(n) + "]");
      case MAP_LENGTH -> zone("style: river, line: [" + "[0, 0], [6ft, 4ft], ".repeat(n) + "]");
      case LEVELS -> zone("style: hill, at: [3ft, 2ft], size: 2ft, level: " + n);
      case PLACEHOLDERS -> scenario("rules:\n- a" + "${1}".repeat(n));
      case FILES -> pictures(n, 1);
      case SCENARIO_BYTES -> pictures(2, n / 2);
      case UNSCALED_BYTES -> photographs(3, n / 3);
      case PICTURE_BYTES -> pictures(1, n);
      case PICTURE_PIXELS -> {
        ImageIO.write(
            new BufferedImage(n / 1000 + 1, 1000, BufferedImage.TYPE_BYTE_BINARY),
            "png",
            temp.resolve("p.png").toFile());
        yield scenario("rules: [{picture: {file: p.png, alt: A}}]");
      }
      case PROBLEMS -> scenario(lines(2 * n, i -> "key" + i + ": 1"));
      case SIGNS -> value("1" + " + 1".repeat(n));
      case CHAIN -> scenario("generate:\n  a0: 1\n" + lines(n, i -> "  a" + (i + 1) + ": a" + i));
      case EXPLOSIONS -> value("D6!" + n);
      case REROLLS -> value("10D100 until it = 1000");
      case PARTS -> value(n / 5000 + 1 + " times (1 to 5000)");
      case DICE -> value(n + "D6");
      case SCORE -> value("D6ro" + n);
      case FACES -> value("D" + n);
      case DIGITS -> value("9".repeat(n));
      case TABLE_DEPTH ->
          scenario(
              "generate: {a: t0}\ntables:\n"
                  + lines(n, i -> "  t%d: {roll: D2, rows: {1-2: '${t%d}'}}".formatted(i, i + 1))
                  + "  t"
                  + n
                  + ": {roll: D2, rows: {1-2: end}}");
      case REPEATS -> value(n + " times 1");
      case STEPS -> value("10000 times sum(10000 times 1)");
      case TEXT -> scenario("rules:\n- " + "a ".repeat(n));
      case BOXES -> value("boxes(" + n + ")");
      case POINTS ->
          scenario("units: {u: {points: 1}}\nforces:\n  f: {buy: {from: u, budget: " + n + "}}");
      case UNITS -> scenario("units: {u: {}}\nforces:\n  f: [{unit: u, count: " + n + "}]");
      case TABLE_SIDE -> scenario("map: {width: " + n + "cm, depth: 1ft}");
      case MARKDOWN -> scenario("rules:\n- text: |\n    " + "> ".repeat(3 * n) + "deep");
      case COLUMNS -> template("<table><row>" + "<cell/>".repeat(n) + "</row></table>");
      case ELEMENTS -> template("<#list 1.." + n + " as i><br/></#list>");
      case SEED -> print("hancock", "--seed", "a".repeat(n));
      case GAMES -> print("hancock", "--count", n);
      case SAMPLES -> Run.of("stats", "hancock", "--count", n);
      case COUNTERS -> scenario("counters: " + n);
      case PACK_GAMES ->
          Run.of(
              "pack",
              file(
                  "p.yaml",
                  "title: P\nscenarios: [{scenario: hancock, games: 1}, {scenario: aboukir, games: "
                      + (n - 1)
                      + "}]"),
              "--out",
              temp.resolve("out"));
      case PAGES ->
          scenario("sheets:\n" + lines(n, i -> "  s" + i + ": {landscape: yes, sections: Text}"));
      case TEMPLATE_SECONDS -> template("<#list 1.. as i></#list>");
      case TEMPLATE_OUTPUT -> template("<#list 1.. as i>" + "a".repeat(1000) + "</#list>");
    };
  }

  private Run pictures(int count, int bytes) throws IOException {
    for (int i = 0; i < count; i++) {
      Files.write(temp.resolve(i + ".png"), new byte[bytes]);
    }
    return scenario("rules:\n" + lines(count, i -> "- picture: {file: " + i + ".png, alt: A}"));
  }

  /** Small pictures, with much after their ends. */
  private Run photographs(int count, int bytes) throws IOException {
    for (int i = 0; i < count; i++) {
      Path file = temp.resolve(i + ".png");
      ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
      Files.write(file, new byte[bytes], StandardOpenOption.APPEND);
    }
    return scenario("rules:\n" + lines(count, i -> "- picture: {file: " + i + ".png, alt: A}"));
  }

  private Run template(String body) throws IOException {
    file("rules.ftl", "<sheet title='T'>" + body + "</sheet>");
    return print(file("s.yaml", "title: T\nrules: [Text]"), "--templates", temp);
  }

  private Run value(String expression) throws IOException {
    return scenario("generate:\n  a: " + expression);
  }

  private Run scenario(String yaml) throws IOException {
    return print(file("s.yaml", "title: T\n" + yaml));
  }

  private Run print(Object... args) {
    return Run.of(
        Stream.concat(Stream.of("print", "--out", temp.resolve("out")), Stream.of(args)).toArray());
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(temp.resolve(name), text);
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  private Run zone(String keys) throws IOException {
    return scenario("map: {width: 6ft, depth: 4ft, zones: {a: {" + keys + "}}}");
  }
}
