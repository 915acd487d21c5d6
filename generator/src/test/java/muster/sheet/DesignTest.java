package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import muster.game.Game;
import muster.page.Mark;
import muster.page.Page;
import muster.publish.Kit;
import muster.scenario.model.Audience;
import muster.scenario.semantics.Colours;
import muster.sheet.template.TemplateNames;
import muster.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a reader of the kit would notice. */
class DesignTest {
  private static final String TABLE = "map: {width: 48\", depth: 36\"}\n";

  @Test
  void daggersCountUpAsTheyAreMet() {
    Kit kit =
        Kits.kit(
            """
    title: T
    rulings: {last: {ruling: Unmarked.}, second: {ruling: Boats.}, first: {ruling: Night.}}
    rules: ['Row.[^second] Rest.[^first]']
    briefing: {situation: 'Dark.[^first]'}
    """);
    assertThat(Kits.text(kit, "rules"))
        .containsSubsequence("Dark.", "†1", "Row.", "†2", "Rest.", "†1");
    assertThat(Kits.text(kit, "notes")).contains("†1 Night. †2 Boats. †3 Unmarked.");
  }

  @Test
  void zonesAndPatchesAreGivenAsOneWouldMeasureThem() {
    String text =
        Kits.text(
            Kits.kit(
                """
    title: T
    map:
      width: 48"
      depth: 36"
      entry_points: {count: 4, label: E}
      zones:
        dunes: {edge: south, from: 4", to: 10"}
        exit: {edge: east, style: edge}
        farm: {x: [6", 12"], y: [30", 36"]}
    generate:
      wood: {label: W, place: {at: [20", 15"], shape: patch, size: [5", 8"]}}
    """),
            "map");
    assertThat(text)
        .contains(
            "A band 4–10″ from the south edge",
            "The east edge",
            "6–12″ from W, 0–6″ from N",
            "5 × 8″ d4",
            "E4");
  }

  @Test
  void aSideHasTheColourThatItIsGivenOrNamedAfter() {
    List<Integer> colours =
        Colours.ofSides(
            Kits.checked(
                    "{title: T, sides: {rebels: Rebels, blue_army: Blue, french: {colour: '#204060'}, red: Red}}")
                .scenario());
    assertThat(colours.get(2)).isEqualTo(0x204060);
    assertThat(colours.get(1) & 255).isGreaterThan(2 * (colours.get(1) >> 16));
    assertThat(colours.get(3) >> 16).isGreaterThan(2 * (colours.get(3) & 255));
    assertThat(colours).doesNotHaveDuplicates();
  }

  @Test
  void threeSidesGetTheirSheetsAndASecretForceItsOwnCounters() {
    Kit kit =
        Kits.kit(
            "title: T\n"
                + TABLE
                + """
    sides: {a: {colour: '#204060'}, b: B, c: C}
    units: {foot: {name: Kaiserliche Leibgardegrenadierkompanie, tracks: {men: 4}}}
    forces:
      one: {side: a, for: a, label: A, units: [foot], each: {grudge: {value: 7717, show: no}}}
      two: {side: b, units: [foot]}
      three: {side: c, units: [foot]}
    """);
    BundledSheetsTest.assertSound(kit);
    assertThat(Kits.names(kit))
        .contains("roster-a", "roster-b", "roster-c", "record-a", "record-b", "record-c");
    PrintedSheet counters = Kits.sheet(kit, "counters-a");
    assertThat(counters.holder()).isEqualTo(new Audience("a"));
    assertThat(Kits.text(kit, "counters")).doesNotContain("A1");
    assertThat(Kits.text(counters)).containsPattern("Leibg\\w*\\.").doesNotContain("…");
    assertThat(counters.pages().get(0).all(Mark.Text.class))
        .filteredOn(run -> run.text().equals("A1"))
        .last()
        .extracting(Mark.Text::colour)
        .isEqualTo(0x204060);
    assertThat(Kits.text(kit, "roster-a") + Kits.text(kit, "record-a"))
        .doesNotContain("Grudge", "7717", "7,717");
  }

  @Test
  void aSideWithNothingHasNoRosterAndOnlyItsOwnSecretOnAMap() {
    Kit kit =
        Kits.kit(
            "title: T\n"
                + TABLE
                + """
    sides: {a: A, b: B}
    generate:
      cache: {for: a, label: ZQ, place: {at: [20", 15"]}}
    """);
    assertThat(Kits.names(kit)).contains("map", "map-a").doesNotContain("roster-b", "rules");
    assertThat(Kits.text(kit, "map-a")).contains("ZQ");
    assertThat(Kits.text(kit, "map")).doesNotContain("ZQ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{ask: D100}", "{given: {bonus: [0, 100]}, ask: D100 + bonus}"})
  void dozensOfOutcomesArePrintedInBandsThatAddUp(String question) {
    String text =
        Kits.text(
            Kits.kit("title: T\nrules: [{odds: q}]\nquestions: {q: " + question + "}"), "rules");
    double[] shares =
        Pattern.compile("([\\d.]+)%")
            .matcher(text)
            .results()
            .mapToDouble(found -> Double.parseDouble(found.group(1)))
            .toArray();
    assertThat(shares.length).isBetween(5, 40);
    assertThat(Arrays.stream(shares).sum()).isEqualTo(question.contains("given") ? 200 : 100);
  }

  @Test
  void aSticksMarksAreNamedWhereTheyStand() {
    Page page =
        Kits.sheet(
                Kits.kit(
                    "title: T\naids: [{title: Gun, length: 6\", marks: {Short: 2\", Long: 5\"}}]"),
                "counters")
            .pages()
            .get(0);
    List<Mark.Text> marks =
        page.all(Mark.Text.class).stream()
            .filter(run -> run.text().matches("Short 2″|Long 5″"))
            .toList();
    assertThat(marks.get(1).bounds().right() - marks.get(0).bounds().right())
        .isBetween(3 * 72 - 0.1, 3 * 72 + 0.1);
  }

  @Test
  void spareRoomIsNotPadded() {
    String yaml =
        "title: T\nsides: {a: {aim: Win}}\ntables: {shot: {roll: D6, rows: {1-5: Wide, 6: Bullseye}}}\nrules: [{tables: shot}]\n";
    assertThat(Kits.text(Kits.kit(yaml), "roster-a"))
        .contains("Win")
        .doesNotContain("Bullseye", "Notes");
  }

  @Test
  void aLandscapeSheetIsOnItsSide() {
    Kit kit =
        Kits.kit(
            "title: T\nsheets: {log: {landscape: yes, sections: [{rows: 60, columns: {Turn: ___, Event: ______}}]}}");
    BundledSheetsTest.assertSound(kit);
    assertThat(Kits.sheet(kit, "log").pages())
        .hasSizeGreaterThan(1)
        .allMatch(page -> page.width() > page.height() && page.text().contains("Event"));
  }

  @ParameterizedTest
  @CsvSource({
    "rooster.ftl, roster.ftl",
    "Rules.FTL, rules.ftl",
    "rules.ftl.txt, rules.ftl",
    "roster-redd.ftl, roster-red.ftl"
  })
  void aMisnamedTemplateIsAnError(String file, String meant, @TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve(file), "");
    Files.writeString(folder.resolve("notes.ftl"), "<#include 'mine.ftl'>");
    Files.writeString(folder.resolve("mine.ftl"), "");
    assertThatThrownBy(
            () ->
                TemplateNames.check(
                    folder, List.of(Kits.checked("{title: T, sides: {red: Red}}").scenario())))
        .isInstanceOfSatisfying(InputException.class, e -> assertThat(e.diagnostics()).hasSize(1))
        .hasMessageContainingAll(file, meant);
  }

  @Test
  void threadsPrintTheSameBytes() {
    Game game = Kits.roll(Kits.convoy());
    List<byte[]> kits =
        IntStream.range(0, 4)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> Kits.kit(game, PrintOptions.USUAL).all(),
                        task -> new Thread(task).start()))
            .toList()
            .stream()
            .map(CompletableFuture::join)
            .toList();
    byte[] alone = Kits.kit(game, PrintOptions.USUAL).all();
    assertThat(kits).allSatisfy(bytes -> assertThat(bytes).isEqualTo(alone));
  }
}
