package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import muster.Muster;
import muster.cli.Run;
import muster.game.Game;
import muster.page.Mark;
import muster.page.Page;
import muster.publish.Kit;
import muster.scenario.read.files.Folder;
import muster.service.Opening;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With no flag, paper keeps its secrets, can be used, and can be printed again. */
class RightPaperTest {
  private static final String ORDERS =
      """
      title: Bridge
      sides: {red: Red, blue: Blue}
      tables: {charge: {roll: D2, rows: {1: 'Damp[^damp]', 2: Dry}}}
      rules: ['Blue must cross.[^cross]']
      sheets:
        orders: {for: red, sections: ['You may blow it.[^mined] Then run.[^cross]', {tables: charge}]}
      rulings: {mined: The bridge is mined., damp: The powder fails., cross: On foot.}
      """;

  private static final String DECK =
      """
      title: Events
      lists: {events: [Storm, Calm, Fog, Rain, Snow]}
      sheets:
        events: [{cards: {for_each: events, size: %s, title: '${it}', back: Event, sections: Play it.}}]
      """;

  @TempDir Path temp;

  private Path print(String yaml, Object... flags) throws IOException {
    Path file = Files.writeString(temp.resolve("game.yaml"), yaml);
    run(
        Stream.concat(
            Stream.of("print", file, "--seed", "a", "--out", temp.resolve("kit")),
            Stream.of(flags)));
    return temp.resolve("kit");
  }

  private static void run(Stream<Object> words) {
    Run.of(words.toArray()).ok();
  }

  private static String text(Path file) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      return new PDFTextStripper().getText(pdf).replaceAll("[\\s\u00a0]+", " ");
    }
  }

  @Test
  void aRulingPrintsOnlyForThoseWhoseSheetsMarkIt() throws IOException {
    Path kit = print(ORDERS);
    assertThat(text(kit.resolve("rules.pdf")))
        .contains("On foot")
        .doesNotContain("mined", "powder");
    assertThat(text(kit.resolve("orders.pdf")))
        .contains("†2 The bridge is mined", "†3 The powder fails")
        .doesNotContain("On foot");
    assertThat(text(print(ORDERS + "accept: [secret mined]").resolve("rules.pdf")))
        .contains("mined");
  }

  @Test
  void aRulingThatOnlyASecretUnitOrRulingMarksIsSecretToo() throws IOException {
    Path kit =
        print(
            """
            title: T
            sides: {red: Red, blue: Blue}
            special_rules: {sapper: 'May blow it.[^mined]', brave: 'Stands.[^stand]'}
            units: {squad: {special: [sapper]}, guard: {special: [brave]}}
            forces: {hidden: {side: red, for: red, units: [squad]}, open: {side: blue, units: [guard]}}
            rulings: {mined: 'It is mined.[^fuse]', fuse: The fuse is short., stand: Always.}
            """);
    assertThat(text(kit.resolve("notes.pdf"))).contains("Always").doesNotContain("mined", "fuse");
    assertThat(text(kit.resolve("roster-red.pdf"))).contains("It is mined", "The fuse is short");
  }

  @Test
  void publicSheetsAloneDoNotCarryASecretSheetsText() throws IOException {
    try (PDDocument pdf =
        Loader.loadPDF(print(ORDERS, "--only", "rules").resolve("all.pdf").toFile())) {
      assertThat(
              pdf.getDocumentCatalog().getNames() == null
                  ? null
                  : pdf.getDocumentCatalog().getNames().getEmbeddedFiles())
          .isNull();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          map: {width: 24" + 6" * tanks, depth: 48"} | tanks is a secret
          always: {Few tanks: tanks < 0}             | breaks the rule: Few tanks
          """)
  void aGameThatLeaksOrIsWrongIsNotPrinted(String line, String cause) throws IOException {
    Path file =
        Files.writeString(
            temp.resolve("game.yaml"),
            "title: T\nsides: {red: Red}\ngenerate: {tanks: {value: D6, for: red}}\n" + line);
    assertThat(Run.of("print", file, "--out", temp.resolve("kit")).failed(1))
        .contains("game.yaml:4:", cause);
    assertThat(temp.resolve("kit")).doesNotExist();
    assertThat(Run.of("check", file).failed(1)).contains(cause);
  }

  @Test
  void aSizeIsConvertedWholeWhateverFollows() throws IOException {
    String rules =
        "title: T\nrules: ['Each is 4\"x2\" Infantry.', 'Use a 6\"x4\" Bunker.', 'A 6\" x 4\" gun pit.', 'Take 2x4\"x2\" Stands.', '1.5\"X3\" Cavalry', '2\"x 40mm', 'D6\"x2\" Crater']";
    assertThat(text(print(rules, "--units", "cm").resolve("rules.pdf")))
        .contains(
            "10 cm × 5.1 cm Infantry",
            "15 cm × 10 cm Bunker",
            "15 cm x 10 cm gun pit",
            "2x10 cm × 5.1 cm Stands",
            "3.8 cm × 7.6 cm",
            "5.1 cm × 40mm",
            "D6 × 2.5 cm × 5.1 cm Crater");
  }

  @Test
  void aSavedGameAndTheLineOnItsPagePrintAsItDid() throws IOException {
    Path kit =
        print(
            "title: T\nrules: [Move 6\".]", "--paper", "letter", "--units", "cm", "--large-print");
    byte[] first = Files.readAllBytes(kit.resolve("all.pdf"));
    assertThat(text(kit.resolve("rules.pdf")))
        .contains("game.yaml --seed a --paper letter --units cm --large-print");
    Run.of("print", kit.resolve("game.json"), "--out", kit).ok();
    assertThat(kit.resolve("all.pdf")).hasBinaryContent(first);
    assertThat(Muster.open(kit.resolve("game.json")).roll().print().files().get("all.pdf"))
        .isEqualTo(first);
    Run.of(
            "print",
            kit.resolve("game.json"),
            "--out",
            kit,
            "--no-large-print",
            "--units",
            "as-written")
        .ok();
    assertThat(text(kit.resolve("rules.pdf")))
        .contains("6″", "--seed a --paper letter")
        .doesNotContain("--units", "--large-print");
  }

  @ParameterizedTest
  @ValueSource(strings = {"poker", "tarot", "mini", "150 x 100 mm"})
  void backsNeedNoSecondSideUnlessItIsAskedFor(String size) {
    Game game =
        Opening.scenario(Folder.bundled().with("d.yaml", DECK.formatted(size)), "d.yaml")
            .seed("a")
            .roll();
    PrintOptions deck = PrintOptions.USUAL.withOnly(List.of("events"));
    List<Page> pages = new Kit(game, deck).leaves().stream().map(Kit.Leaf::page).toList();
    assertThat(pages).noneMatch(Page::isBacks);
    assertThat(
            pages.stream()
                .flatMap(page -> page.all(Mark.Text.class).stream())
                .filter(run -> run.text().equals("Event")))
        .hasSize(5);
    assertThat(pages.get(0).text().contains("Fold each back")).isEqualTo(!size.startsWith("150"));
    assertThat(new Kit(game, deck.with(PrintOption.DUPLEX, "yes")).leaves().get(1).page().isBacks())
        .isTrue();
  }

  @Test
  void anIphonesPictureIsNamed() throws IOException {
    Files.write(
        temp.resolve("photo.heic"),
        "\0\0\0\u001cftypheic\0\0\0\0".getBytes(StandardCharsets.ISO_8859_1));
    Path file =
        Files.writeString(
            temp.resolve("game.yaml"),
            "title: T\nrules: [{picture: {file: photo.heic, alt: A table}}]");
    assertThat(Run.of("check", file).failed(1)).contains("HEIC", "Export it as a JPEG");
  }
}
