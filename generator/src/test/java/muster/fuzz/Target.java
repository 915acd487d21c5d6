package muster.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import muster.Muster;
import muster.game.save.SavedGame;
import muster.language.dice.Scores;
import muster.language.expr.Literals;
import muster.page.Page;
import muster.page.Paper;
import muster.page.layout.Artwork;
import muster.page.layout.PageChecks;
import muster.page.layout.PageStyle;
import muster.page.layout.Typesetter;
import muster.page.markup.LayoutException;
import muster.page.markup.MarkupReader;
import muster.page.pdf.Fonts;
import muster.page.pdf.Pdf;
import muster.page.pdf.Publication;
import muster.publish.Kit;
import muster.scenario.imports.ImportFixturesTest;
import muster.scenario.imports.Importer;
import muster.scenario.read.files.Folder;
import muster.scenario.read.yaml.YamlFile;
import muster.service.Checking;
import muster.service.GameFile;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.source.Decoding;
import muster.source.InputException;
import muster.source.Report;

/** What Jazzer can be aimed at. Each takes any bytes, and throws only for a bug of ours. */
public enum Target {
  EXPRESSION(
      "2d6+1",
      "4D6 keep highest 3 >= 10D6cs>=5",
      "(D3)D6! reroll 1s",
      "(D3 + 2)\" + 15cm * 50%",
      "sum(it * 2 for each 1 to 5 where it > 3) / 2 rounded up",
      "if not 1 in [1, 'a'] then join(draw(2, 3 times D66), ' and ') else boxes(3, 1)",
      "(D6 until it > 5) mod max(1, DAv) + 1,500",
      "first(unique(shuffle([7, 8]) - 7) sorted by it)"),
  RANGE("1-3", "1, 2 or 3", "10 or more", "≤3", "96-00", "-2 to +1", "3-"),
  PROSE(
      "Move **6\"**, 1½\" or 3D6+3 inches; 6-12\" by 72 × 48\", 3ft 6in, 15cm",
      "- [ ] one ___ `6\"` ${1 + 1}\n  1. *two* [a](https://example.org)\n\n> three\n\n# Four\n\n| a | b |\n|---|---|\n| 1 | 2 |"),
  SCENARIO,
  WITH,
  SAVED,
  MARKUP,
  IMPORT;

  static final Path FIXTURES = Path.of("generator/src/test/resources/format1");

  private static final Folder FOLDER = Folder.on(FIXTURES, "");

  /** Opened when first needed. */
  private static final class Everything {
    static final GameSetup OPEN = Opening.scenario(FOLDER, "everything.yaml").seed("fuzz");
  }

  private final List<String> samples;

  Target(String... samples) {
    this.samples = List.of(samples);
  }

  /**
   * Jazzer instruments each class as it loads, which would count against the first input's time.
   */
  public static void fuzzerInitialize() throws IOException {
    for (String sample : valueOf(System.getProperty("target").toUpperCase(Locale.ROOT)).samples()) {
      fuzzerTestOneInput(sample.getBytes(StandardCharsets.UTF_8));
    }
  }

  /** Jazzer's way in. */
  public static void fuzzerTestOneInput(byte[] input) {
    valueOf(System.getProperty("target").toUpperCase(Locale.ROOT)).accepts(input);
  }

  /** Writes a target's samples into a folder, for Jazzer to start from. */
  public static void main(String[] args) throws IOException {
    List<String> samples = valueOf(args[0].toUpperCase(Locale.ROOT)).samples();
    for (int i = 0; i < samples.size(); i++) {
      Files.writeString(
          Files.createDirectories(Path.of(args[1])).resolve("sample-" + i), samples.get(i));
    }
  }

  List<String> samples() throws IOException {
    return switch (this) {
      case SCENARIO ->
          List.of(
              fixture("everything.yaml"),
              "title: T\ngenerate:\n  a: {repeat: 3, each: {b: D6}}\n",
              "title: T\ntables:\n  t: {roll: D6, rows: {1-5: a, 6: '${t}'}}\ngenerate: {a: t}\n",
              "title: T\nunits: {u: {points: 2}}\nforces:\n  f: {buy: {budget: 9, from: u}}\n");
      case WITH ->
          List.of(
              fixture("club.yaml"),
              fixture("shelf.csv"),
              "Title\noption;value\nturns;3\nodds;0,5\n",
              "force,unit,count,name,wounds lost\npatrol,soldier,1,Bob,1\n");
      case SAVED ->
          List.of(
              SavedGame.write(
                  Opening.scenario(
                          FOLDER.with(
                              "s.yaml", "title: T\noptions: {n: 2}\ngenerate: {a: n times D6}"),
                          "s.yaml")
                      .seed("1")
                      .set("n", "3")
                      .reroll("a")
                      .roll()),
              Muster.open("hancock").seed("1").set("kayaks", "1").roll().json());
      case MARKUP ->
          Stream.of(
                  Files.readString(FIXTURES.resolveSibling("muster/page/sampler.xml")).split("\n"))
              .filter(line -> line.matches("<(?!sheet|columns|/).*"))
              .distinct()
              .toList();
      case IMPORT -> {
        List<String> texts = new ArrayList<>();
        for (Path source : ImportFixturesTest.sources()) {
          texts.add(Files.readString(source));
        }
        yield texts;
      }
      default -> samples;
    };
  }

  /** False if the input is refused, as it may well be. */
  boolean accepts(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    try {
      switch (this) {
        case EXPRESSION ->
            Outcome.showsAndReopens(scenario("generate:\n  v: |2\n" + text.indent(4)).roll());
        case RANGE -> range(text);
        case PROSE ->
            new Kit(
                    scenario("rules:\n- text: |2\n" + text.indent(4)).roll(),
                    PrintOptions.USUAL.with(PrintOption.UNITS, "cm").with(PrintOption.SCALE, "2/3"))
                .sheets()
                .forEach(sheet -> sheet.pages().forEach(PageChecks::assertSound));
        case SCENARIO ->
            Outcome.showsAndReopens(
                Opening.scenario(FOLDER.with("fuzz.yaml", text), "fuzz.yaml").seed("fuzz").roll());
        case WITH ->
            Outcome.showsAndReopens(
                Everything.OPEN.with(text.contains(":") ? "host.yaml" : "host.csv", input).roll());
        case SAVED -> Outcome.showsAndReopens(new GameFile("game.json", input).open().roll());
        case MARKUP -> markup(text);
        case IMPORT -> imported(input);
      }
      return true;
    } catch (InputException e) {
      Outcome.explained(e);
      return false;
    } catch (LayoutException e) {
      assertThat(this).as(e.getMessage()).isEqualTo(MARKUP);
      return false;
    }
  }

  private static GameSetup scenario(String yaml) {
    return Opening.scenario(FOLDER.with("fuzz.yaml", "title: T\n" + yaml), "fuzz.yaml")
        .seed("fuzz");
  }

  /** Scores read back as they are written out. */
  private static void range(String text) {
    Literals.parse(text).ifPresent(value -> assertThat(value.shown()).isNotNull());
    Scores.parse(text)
        .ifPresent(scores -> assertThat(Scores.parse(scores.toString())).contains(scores));
  }

  /** The scenario may have faults, such as a gap in a table, but it is always good YAML. */
  private static void imported(byte[] file) {
    // Only a name tells a spreadsheet from pasted lines.
    String name = file.length > 0 && file[0] == 'D' ? "a.csv" : "a.txt";
    String yaml = Importer.of(Map.of(name, file), List.of()).yaml();
    Report report = new Report();
    byte[] bytes = yaml.getBytes(StandardCharsets.UTF_8);
    report.attempt(() -> YamlFile.read(Decoding.decode("a.yaml", bytes, report), report));
    assertThat(report.diagnostics()).as(yaml).isEmpty();
    Checking.of(Opening.scenario(FOLDER.with("fuzz.yaml", yaml), "fuzz.yaml"));
  }

  private static void markup(String body) {
    List<Page> pages =
        new Typesetter(Fonts.standard(), PageStyle.on(Paper.A4))
            .set(MarkupReader.sheet("<sheet title='T'>" + body + "</sheet>"), Artwork.NONE);
    assertThat(Pdf.write(new Publication("T", "en", pages), Fonts.standard())).isNotEmpty();
  }

  private static String fixture(String name) throws IOException {
    return Files.readString(FIXTURES.resolve(name));
  }
}
