package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import muster.Muster;
import muster.game.Game;
import muster.page.Box;
import muster.page.Mark;
import muster.page.Page;
import muster.page.Paper;
import muster.publish.Kit;
import muster.publish.KitFiles;
import muster.service.Opening;
import muster.source.Diagnostic;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counters, cards, marks and words, as the standard for paper has them. */
class PublishersPaperTest {
  private static final double MM = 72 / 25.4;
  private static final String TANKS =
      """
      title: T
      sides: {red: Red}
      units: {tank: {symbol: %s, profile: {move: 9"}, tracks: {hull: 4}}}
      forces: {troop: {side: red, label: R, units: [{unit: tank, count: 2}]}}
      """;

  @TempDir Path home;

  private List<Diagnostic> check(String yaml) throws IOException {
    return Muster.check(Files.writeString(home.resolve("t.yaml"), yaml).toString());
  }

  private static List<Box> drawings(Kit kit, String sheet) {
    return Kits.sheet(kit, sheet).pages().get(0).marks().stream()
        .filter(Mark.Clipped.class::isInstance)
        .map(mark -> mark.bounds().grown(-1))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"tank", "infantry", "trawler", "castle", "icon tank"})
  void aCounterHasItsFootprintAndItsBackOnAGrid(String symbol) {
    Kit kit =
        Kits.kit(
            TANKS.formatted(symbol)
                + "counters: [{for_each: troop, size: [1\", 2\"], back: Hidden, figures: '${move}'}]");
    BundledSheetsTest.assertSound(kit);
    List<Box> counters = drawings(kit, "counters");
    assertThat(counters.get(0).width()).isCloseTo(2 * 72, within(0.1));
    assertThat(counters.get(0).height()).isCloseTo(2 * 72, within(0.1));
    assertThat(counters.get(1).x()).isCloseTo(counters.get(0).right(), within(0.01));
    assertThat(Kits.text(kit, "counters")).contains("R1", "9″", "Hidden");
    assertThat(drawings(kit, "roster-red")).hasSize(2);
  }

  @Test
  void picturesStandInProseAndAsSymbols() throws IOException {
    ImageIO.write(
        new BufferedImage(8, 4, BufferedImage.TYPE_INT_RGB), "png", home.resolve("p.png").toFile());
    assertThat(
            check(
                TANKS.formatted("{picture: {file: p.png, alt: A tank}}")
                    + "counters: troop\nrules: ['See ![A tank](p.png)']"))
        .isEmpty();
    Kit kit = new Kit(Opening.named(home.resolve("t.yaml").toString()).roll(), PrintOptions.USUAL);
    assertThat(Kits.sheet(kit, "counters").pages().get(0).all(Mark.Image.class)).hasSize(2);
    assertThat(Kits.sheet(kit, "rules").pages().get(0).all(Mark.Image.class)).hasSize(1);
    assertThat(new KitFiles(kit).withPictures().all().get("counters.png"))
        .startsWith(0x89, 'P', 'N', 'G');
  }

  @Test
  void backsLieBehindTheirCardsEvenInDuplex() throws IOException {
    Game game =
        Kits.roll(
            "title: T\nsheets: {deck: [{cards: {for_each: 2, copies: 2, size: poker, title: 'Front${number}', back: 'Back${number}'}}]}");
    Kit kit = Kits.kit(game, PrintOptions.USUAL.with(PrintOption.DUPLEX, "yes"));
    List<Page> pages = Kits.sheet(kit, "deck").pages();
    List<Mark.Text> fronts =
        pages.get(0).all(Mark.Text.class).stream()
            .filter(run -> run.text().startsWith("Front"))
            .toList();
    List<Mark.Text> backs =
        pages.get(1).all(Mark.Text.class).stream()
            .filter(run -> run.text().startsWith("Back"))
            .toList();
    assertThat(fronts).map(Mark.Text::text).containsExactly("Front1", "Front1", "Front2", "Front2");
    assertThat(fronts.get(1).x() - fronts.get(0).x()).isCloseTo(63 * MM, within(0.01));
    assertThat(fronts.get(3).y() - fronts.get(0).y()).isCloseTo(88 * MM, within(0.01));
    for (int i = 0; i < 4; i++) {
      double behind = pages.get(1).width() - backs.get(i).x() - backs.get(i).width() / 2;
      assertThat(behind - fronts.get(i).x()).isBetween(0.0, 32 * MM);
    }
    try (PDDocument pdf = Loader.loadPDF(kit.all())) {
      assertThat(pdf.getNumberOfPages()).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @CsvSource({"aboukir,scale,2", "dunkirk,german_points,3000"})
  void cutOutsNeverStopALargeGame(String scenario, String option, String value) {
    Kit kit =
        Kits.kit(
            Opening.named(scenario).seed("2").set(option, value).roll(), Kits.on(Paper.LETTER));
    assertThat(kit.leaves()).hasSizeLessThan(50);
  }

  @Test
  void aUnitsCardHasItsFiguresAndBoxes() {
    Kit kit =
        Kits.kit(
            TANKS.formatted("tank") + "sheets: {cards: [{cards: {for_each: troop, size: tarot}}]}");
    assertThat(Kits.text(kit, "cards")).contains("R2 Tank", "Move 9″");
    assertThat(Kits.sheet(kit, "cards").pages().get(0).all(Mark.TickBox.class)).hasSize(2 * 4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "units: {u: {symbol: infantri}};forces: {f: [u]}|Did you mean infantry",
        "sheets: {d: [{cards: {for_each: 1, title: A, size: huge}}]}|can't be of the size huge",
        "sheets: {d: [{cards: {for_each: 1, title: A, size: 25 x 25, sections: {rows: 30, columns: {A: a}}}}]}|too much on it",
        "counters: [{for_each: 1, size: [1\", 2ft]}]|too large for a page",
        "rules: ['![A](none.png)']|no file",
        "tables: {a: {roll: D2, rows: {1: x, 2: '${b}'}}, b: {roll: D2, rows: {1-2: y}}};rules: [{tables: a}]|printed nowhere",
        "tables: {a: {roll: D2, rows: {1: 1, 2: '${D6+D6*D6-D6+D6*D6-D6+D6*D6}'}}};rules: [{tables: a}]|too intricate"
      })
  void checkFindsWhatWouldSpoilThePaper(String yaml, String words) throws IOException {
    assertThat(check("title: T\n" + yaml.replace(';', '\n')).toString()).contains(words);
  }

  @Test
  void rowsAreSentences() {
    assertThat(
            Kits.text(
                Kits.kit(
                    """
        title: T
        options: {theme: {default: cave, choices: [cave, tomb]}}
        lists: {schools: [Ash, Brine]}
        tables:
          potion: {roll: D2, rows: {1: Red, 2: Green}}
          loot:
            roll: D3
            modifiers: [{add: +1, text: at night}]
            rows:
              1: ${if theme = cave then potion else loot}
              2: ${pick(schools)}
              3+: ${2 times potion}
        rules: [{tables: [loot, potion]}]
        """),
                "rules"))
        .contains(
            "1 roll on Potion",
            "one of Ash, Brine, at random",
            "roll 2 times on Potion",
            "Roll +1: at night")
        .doesNotContain("theme", "pick(");
  }

  @Test
  void manyRulingsAreMarkedOnceForEachSection() {
    String marks =
        IntStream.rangeClosed(1, 8)
            .mapToObj(i -> "Rule.[^r" + i + "]")
            .collect(Collectors.joining(" "));
    String rulings =
        IntStream.rangeClosed(1, 8)
            .mapToObj(i -> "r" + i + ": Ours")
            .collect(Collectors.joining(", "));
    assertThat(
            Kits.text(
                Kits.kit(
                    "title: T\nrules: [{heading: Fire, text: '"
                        + marks
                        + "'}]\nrulings: {"
                        + rulings
                        + "}"),
                "rules"))
        .contains("Fire †1–8")
        .doesNotContainPattern("Rule\\. ?†[2-8]");
  }

  @Test
  void pastedTextPrintsAsItReads() {
    Kit kit =
        Kits.kit(
            "title: T\nlook: {language: de}\nrules:\n- See [Morale](#morale), ~~two~~ three<br>shots, \"Halt\". <!-- the barn -->");
    assertThat(Kits.text(kit, "rules"))
        .contains("See Morale, two three shots, „Halt“.")
        .doesNotContain("barn");
  }

  @Test
  void aLongWordBreaksWithAHyphen() {
    String word = "Munitions&shy;versorgungs&shy;schwierig&shy;keiten";
    assertThat(
            Kits.text(
                Kits.kit(
                    "title: T\nsheets: {s: {columns: 4, sections: '" + word + " " + word + "'}}"),
                "s"))
        .containsPattern("(tions|gungs|rig)- ")
        .doesNotContain("\u00AD");
  }

  @Test
  void aWideTableRunsAcrossTheColumns() {
    String profile =
        IntStream.rangeClosed(1, 9)
            .mapToObj(i -> "figure " + i + ": Inexperienced")
            .collect(Collectors.joining(", "));
    assertThat(
            Kits.text(
                Kits.kit(
                    "title: T\nunits: {boat: {profile: {"
                        + profile
                        + "}}}\nrules: [{units: boat}]"),
                "rules"))
        .contains("Inexperienced ".repeat(9));
  }

  @ParameterizedTest
  @CsvSource({"plain,RobotoCondensed", "period,DejaVuSerif", "manual,DejaVuSansMono"})
  void eachThemeHasItsFace(String theme, String font) throws IOException {
    Kit kit =
        Kits.kit(
            Kits.convoy().replaceFirst("(?m)^look:.*\n( .*\n)*", "")
                + "\nlook: {theme: "
                + theme
                + "}\n");
    BundledSheetsTest.assertSound(kit);
    try (PDDocument pdf = Loader.loadPDF(kit.all())) {
      PDResources resources = pdf.getPage(0).getResources();
      List<String> names = new ArrayList<>();
      for (COSName name : resources.getFontNames()) {
        names.add(resources.getFont(name).getName());
      }
      assertThat(names).anyMatch(name -> name.replace("-", "").contains(font));
    }
  }
}
