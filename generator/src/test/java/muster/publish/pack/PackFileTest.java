package muster.publish.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import muster.Links;
import muster.Muster;
import muster.ScenarioPack;
import muster.source.Diagnostic;
import muster.source.InputException;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackFileTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          scenarios: []                                         | has no scenarios
          scenarios: [dunkrik]                                  | Did you mean dunkirk?
          scenarios: [../outside.yaml]                          | outside the pack's folder
          scenarios: [link.yaml]                                | outside
          scenarios: [{scenario: open, with: ../outside.yaml}]  | outside the pack's folder
          scenarios: [open], templates: ..                      | outside the pack's folder
          scenarios: [open], templates: linked                  | outside the pack's folder
          scenarios: [open], templates: none                    | no folder none
          scenarios: [open], paper: a3                          | paper can't be a3
          scenarios: [open], subtitle: 漢                       | extra_fonts
          scenarios: [open], cover: {file: open.yaml, alt: x}   | not a PNG or a JPEG
          scenarios: [{scenario: open, games: 0}]               | can't have 0 games
          scenarios: [{scenario: open, seed: [a, a]}]           | here twice
          scenarios: [{scenario: open, seed: [a, b], games: 2}]   | can't go with games
          scenarios: [{scenario: open, options: {speed: 1}}]    | in the pack's scenario open
          """)
  void checkFindsAFault(String keys, String message) throws IOException {
    Path inside = home.resolve("pack");
    Path pack = Packs.write(inside, "{title: T, " + keys + "}");
    Links.make(
        inside.resolve("link.yaml"),
        Files.writeString(home.resolve("outside.yaml"), "title: Private"));
    Links.make(inside.resolve("linked"), home);
    assertThat(Muster.check(pack.toString()))
        .filteredOn(Diagnostic::isError)
        .singleElement()
        .asString()
        .contains(message, "club.yaml:1:");
  }

  @Test
  void everyFaultyScenarioIsNamedAndTheLastOutputStays() throws IOException {
    Path pack = Packs.write(home, "title: T\nscenarios: [raid, open]");
    Map<String, String> good = Packs.files(Packs.publish(pack, home.resolve("out")));
    Files.writeString(home.resolve("raid.yaml"), "title: Raid\nrules: ['${nothing}']");
    Files.writeString(home.resolve("open.yaml"), "title: Open\nrules: [漢]");
    assertThatThrownBy(() -> Packs.publish(pack, home.resolve("out")))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(
            "raid.yaml:2:", "scenario raid (", "open.yaml:2:", "scenario open (");
    assertThat(Packs.files(home.resolve("out")).equals(good)).isTrue();
  }

  @Test
  void scenariosKeepTheirOwnFontsAndEachIsEmbeddedOnce() throws IOException {
    Path pack = Packs.write(home, "title: T\nscenarios: [a, open, b]");
    try (InputStream font =
        Objects.requireNonNull(
            getClass()
                .getResourceAsStream(
                    "/net/sf/jasperreports/fonts/dejavu/DejaVuSansCondensed-Bold.ttf"))) {
      Files.copy(font, home.resolve("own.ttf"));
    }
    for (String name : List.of("a", "b")) {
      Files.writeString(
          home.resolve(name + ".yaml"),
          "title: " + name + "\nlook: {font: own.ttf}\nrules: [Words " + name + "]");
    }
    try (PDDocument book =
        Loader.loadPDF(Packs.publish(pack, home.resolve("out")).resolve("pack.pdf").toFile())) {
      PDResources shared = book.getPage(0).getResources();
      List<String> fonts = new ArrayList<>();
      for (COSName name : shared.getFontNames()) {
        fonts.add(shared.getFont(name).getName().replaceFirst(".*\\+", ""));
      }
      assertThat(fonts)
          .doesNotHaveDuplicates()
          .contains("DejaVuSansCondensed-Bold", "RobotoCondensed-Regular");
      assertThat(book.getPages())
          .allMatch(
              page ->
                  page.getResources()
                      .getCOSObject()
                      .getItem(COSName.FONT)
                      .equals(shared.getCOSObject().getItem(COSName.FONT)));
    }
  }

  @Test
  void aPacksOwnTemplatesAreUsed() throws IOException {
    Path pack = Packs.write(home, "title: T\ntemplates: look\nscenarios: [open]");
    Files.writeString(
        Files.createDirectories(home.resolve("look/pack")).resolve("cover.ftl"),
        "<sheet title='${pack.title}'>Only ${scenarios[0].title}</sheet>");
    assertThat(Packs.pages(Packs.publish(pack, home.resolve("out")).resolve("pack.pdf")).get(0))
        .contains("Only Open Field");
  }

  @Test
  void blankSheetsShowNoRollButHowToMakeEach() throws IOException {
    Path out =
        Packs.publish(
            Packs.write(home, "title: T\nscenarios: [{scenario: raid, blank: yes}]"),
            home.resolve("out"));
    assertThat(Packs.text(out.resolve("players-insert.pdf")))
        .contains("The tide is", "7000 + D100", "Gunboat: how many: D3", "Drizzle", "Haze", "Hull")
        .doesNotContainPattern("tide is 7")
        .doesNotContain("Zanzibar", "Quagmire");
    assertThat(Packs.text(out.resolve("insert.pdf")))
        .contains("Zanzibar again", "Quagmire again")
        .doesNotContain("--seed");
  }

  @Test
  void whatATableOrASectionTakesFromARollIsLeftToPlayers() throws IOException {
    Path pack = Packs.write(home, "title: T\nscenarios: [{scenario: odd, blank: yes}]");
    Files.writeString(
        home.resolve("odd.yaml"),
        """
        title: Odd
        map: {width: (D3+3)ft, depth: 4ft, zones: {ridge: {edge: north, to: 6"}}}
        tables:
          mood:
            roll: D6
            modifiers: [{add: +1, when: boost > 1, text: keen}, {add: -2, when: boost = 1, text: tired}]
            rows: {3 or less: Low, 4+: High}
        generate: {boost: D3, today: mood}
        rules: [{heading: Rally, when: boost = 3, tables: mood}]
        """);
    assertThat(Packs.text(Packs.publish(pack, home.resolve("out")).resolve("insert.pdf")))
        .contains("Only if boost is 3", "+1 keen", "−2 tired", "(D3+3)ft × 4 ft", "Ridge: along");
  }

  @Test
  void anAuthorsOwnDirectionsBringNoInnerNamesWithThem() throws IOException {
    Path pack = Packs.write(home, "title: T\nscenarios: [{scenario: worded, blank: yes}]");
    Files.writeString(
        home.resolve("worded.yaml"),
        """
        title: Worded
        options:
          xtra: {about: Further boats, default: 2}
          reach: {about: Yards to the shore, default: 30}
        generate:
          fudge: {value: 3, show: no}
          boats: {value: D6 + xtra + fudge, by_hand: 'Roll D6+3, and add any further boats.'}
          doubled: {value: 2 * boats, show: no, by_hand: ""}
          gap: D6 + reach
        rules: [{heading: Rowing, text: Row.}]
        """);
    assertThat(Packs.text(Packs.publish(pack, home.resolve("out")).resolve("insert.pdf")))
        .contains("Further boats: 2", "Roll D6+3", "Reach: 30", "D6 + reach")
        .doesNotContainIgnoringCase("xtra", "fudge", "doubled");
  }

  @Test
  void everyBundledScenarioHasBlankSheetsUnlessItRollsALandscape() throws IOException {
    assertThat(
            Muster.check(
                Packs.write(home, "title: T\nscenarios: [{scenario: battle, blank: yes}]")
                    .toString()))
        .singleElement()
        .asString()
        .contains("a landscape can't be rolled by hand");
    String all =
        Muster.bundled().stream()
            .filter(name -> !name.equals("battle"))
            .map(name -> "{scenario: " + name + ", blank: yes}")
            .collect(Collectors.joining(", "));
    assertThat(Muster.check(Packs.write(home, "title: T\nscenarios: [" + all + "]").toString()))
        .isEmpty();
  }

  @Test
  void theBundledPackHasEveryScenarioAndNoProblem() throws IOException {
    assertThat(ScenarioPack.bundled()).contains("collection");
    assertThat(Files.readString(Path.of("scenarios/packs/collection.yaml")))
        .contains(Muster.bundled());
    assertThat(Muster.check("collection")).isEmpty();
  }
}
