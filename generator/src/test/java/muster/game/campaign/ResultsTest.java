package muster.game.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import muster.Games;
import muster.cli.Run;
import muster.game.Game;
import muster.scenario.model.Name;
import muster.scenario.semantics.FieldedUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Results stay true to their game, their sides and what the host wrote. */
class ResultsTest {
  private static final String DAY =
      """
      title: Day %s
      imports: [common.yaml]
      options: {turns: 6, wagons: {default: 0, min: 0, max: 9}}
      sides: %s
      units:
        battalion: {name: Battalion, profile: {move: 6"}, tracks: {hits: 6}}
      forces:
        column:
          label: F
          units: [{unit: battalion, name: 1er Léger}, {unit: battalion, name: 1/2}, {unit: battalion, name: '=3'}]
          each: {flour: 2}
      hands_on: {to: Later, forces: {column: column}, fields: [flour]%s}
      rules: ['Play ${turns} turns with ${wagons} wagons, in ${weather}.']
      """;
  private static final String[] USUAL = {
    "french=7", "allies=1", "F1 Hits lost=2", "F3=no", "wagons=3"
  };

  @TempDir Path home;
  private PrintedKit first;

  @BeforeEach
  void printTheFirstDay() throws IOException {
    Files.writeString(home.resolve("common.yaml"), "options: {weather: sun}");
    first =
        PrintedKit.print(
            home.resolve("1"),
            day(1, "{french: French, allies: Allies}"),
            "--seed",
            "a",
            "--set",
            "weather=rain",
            "--set",
            "turns=9",
            "--player",
            "Ann=french",
            "--player",
            "Bob=allies");
  }

  private Path day(int number, String sides) throws IOException {
    return Files.writeString(
        home.resolve("day-" + number + ".yaml"),
        DAY.formatted(number, sides, number == 1 ? ", options: {wagons: Wagons saved}" : ""));
  }

  private Run second() throws IOException {
    return PrintedKit.run(
        home.resolve("2"),
        day(2, "{allies: Allies, french: French}"),
        "--seed",
        "b",
        "--after",
        first.folder());
  }

  private PrintedKit secondKit() throws IOException {
    second().ok();
    return new PrintedKit(home.resolve("2"));
  }

  @Test
  void aScoreStaysWithItsSideWhateverItsPlaceOrLaterName() throws IOException {
    first.fill(USUAL);
    PrintedKit second = secondKit().fill("allies=2", "french=4");
    assertThat(second.text("rules")).contains("French 7, Allies 1");
    PrintedKit third =
        PrintedKit.print(
            home.resolve("3"),
            day(3, "{british: British, french: French}"),
            "--after",
            second.folder());
    assertThat(third.text("rules"))
        .contains("Running score: French " + (7 + 4) + ", Allies (Bob, then British) " + (1 + 2));
    assertThat(third.text("player-bob")).contains(third.game().code() + " · Bob");
    assertThat(third.text("rules")).contains("Play 6 turns with 3 wagons, in rain");
  }

  @Test
  void inALeagueAScoreStaysWithItsPlayer() throws IOException {
    first.fill(USUAL);
    PrintedKit second =
        PrintedKit.print(
            home.resolve("2"),
            "crossroads",
            "--after",
            first.folder(),
            "--player",
            "Cy=red",
            "--player",
            "Ann=blue",
            "--short");
    second.fill("red=9", "blue=5");
    assertThat(PrintedKit.print(home.resolve("3"), "--after", second.folder()).text("campaign"))
        .contains("The victor, on points: Ann", "Ann 1 0 1 12", "Cy 1 0 0 9", "Bob 0 0 1 1");
  }

  @Test
  void whatASpreadsheetDoesToTheFormChangesNothing() throws IOException {
    first.fill(USUAL);
    String clean = Files.readString(first.form(), Charset.forName("windows-1252"));
    Game expected = secondKit().game();
    assertThat(expected.units(Name.of("column")))
        .map(FieldedUnit::name)
        .containsExactly("1er Léger", "1/2");
    List<String> sorted = clean.lines().sorted(String.CASE_INSENSITIVE_ORDER).toList();
    List<byte[]> saves =
        new ArrayList<>(
            Stream.of(
                    String.join("\n", sorted),
                    "Our results\n\n" + clean.replace(';', '\t'),
                    clean
                        .replace(";7\r", ";7,00\r")
                        .replace(";yes;", ";TRUE;")
                        .replace(";no;", ";FALSE;"),
                    clean.replace("'1/2", "01-Feb"),
                    clean.replace("'1/2", "01. Feb"),
                    clean.replace("'1/2", "46054"),
                    clean.replace("é", "?"),
                    clean.replace(";yes;0;2;", ";yes;;;").replace("'1/2", ""),
                    clean.toUpperCase(Locale.ROOT).replace("1ER LÉGER", "1er Léger"),
                    clean.replaceAll("(?m)^game.*\\R", ""))
                .map(text -> text.getBytes(StandardCharsets.UTF_8))
                .toList());
    saves.add(clean.getBytes(StandardCharsets.UTF_16));
    saves.add(clean.replace('é', 'Ž').getBytes(Charset.forName("windows-1252")));
    for (byte[] saved : saves) {
      Files.write(first.form(), saved);
      Game game = secondKit().game();
      assertThat(game.values())
          .as(new String(saved, StandardCharsets.UTF_8))
          .isEqualTo(expected.values());
      assertThat(game.options()).isEqualTo(expected.options());
      assertThat(secondKit().text("rules")).contains("French 7, Allies 1");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "french Flour=7 | 5 | 7 is in a column that this row doesn't use",
        "french Unit=7 | 5 | 7 is in a column that this row doesn't use",
        "F2 Value=3 | 3 | 3 is in a column that this row doesn't use",
        "french=1.000 | 5 | a score can't be 1.000",
        "F2 Flour=full | 3 | F2 Flour can't be full",
        "F2 Hits lost=7 | 3 | can't have lost 7",
        "F2=maybe | 3 | whether F2 goes on isn't clear",
        "F2 Unit=Battery | 3 | results of another game",
        "F1 Name=#NAME? | 2 | a spreadsheet's error",
        "wagons=many | 7 | wagons can't be many",
        "winner=Prussia | 8 | French, Allies, Draw",
        "game Label=Game 1 code ZZZZ | 9 | results of another game"
      })
  void aBadCellIsAnErrorAtItsRow(String answer, int row, String words) throws IOException {
    first.fill("allies=1", answer);
    assertThat(second().failed(1)).contains("results.csv:" + row + ":", words);
    assertThat(home.resolve("2")).doesNotExist();
  }

  @Test
  void aFormThatOpenedInOneColumnIsAnErrorAtTheRowThatWasFilledIn() throws IOException {
    Files.write(
        first.form(),
        Files.readAllLines(first.form()).stream()
            .map(line -> line + (line.startsWith("score,french") ? ";7" : ";"))
            .toList());
    assertThat(second().failed(1)).contains("results.csv:5:", "Text to Columns");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{us: Us}", "{us: Us, them: Them}"})
  void nobodyIsVictorOrBeatenUntilSomeGameHasAResult(String sides) throws IOException {
    Path raid =
        Files.writeString(
            home.resolve("raid.yaml"),
            "title: Raid\nsides: "
                + sides
                + "\nvictory: {scores: [{side: us, each: Bridge, points: 1}]}");
    PrintedKit kit = PrintedKit.print(home.resolve("a"), raid).fill("us=3");
    assertThat(PrintedKit.print(home.resolve("b"), "--after", kit.folder()).text("campaign"))
        .contains("No winner was given")
        .doesNotContain("The victor", "is lost");
  }

  @Test
  void aFieldCalledValueGoesOnLikeAnyOther() throws IOException {
    Path loot =
        Files.writeString(
            home.resolve("loot.yaml"),
            Files.readString(home.resolve("day-1.yaml")).replace("flour", "value"));
    PrintedKit kit =
        PrintedKit.print(home.resolve("a"), loot).fill("french=1", "allies=0", "F2 Value=5");
    assertThat(PrintedKit.print(home.resolve("b"), loot, "--after", kit.folder()).units("column"))
        .map(unit -> Games.whole(unit.entry(), "value"))
        .containsExactly(2, 5, 2);
  }

  @Test
  void anEmptyScoreIsNotNought() throws IOException {
    first.fill("allies=1");
    assertThat(second().err()).contains("results.csv:5:", "no score for French");
    assertThat(secondKit().text("rules"))
        .contains("Day 1: Allies 1.")
        .doesNotContain("French 0", "won");
  }

  @Test
  void resultsCountOnceEvenInOneFolderWithOneSeed() throws IOException {
    Object[] again = {home.resolve("day-1.yaml"), "--seed", "a", "--after", first.folder()};

    assertThat(PrintedKit.run(first.folder(), again).failed(1)).contains("hasn't been filled in");
    byte[] filled = Files.readAllBytes(first.fill(USUAL).form());
    PrintedKit.print(first.folder(), again);
    assertThat(first.folder().resolve("earlier/game-1-results.csv")).hasBinaryContent(filled);
    assertThat(PrintedKit.run(first.folder(), again).failed(1)).contains("hasn't been filled in");
    Files.write(first.form(), filled);
    assertThat(PrintedKit.run(first.folder(), again).failed(1)).contains("results of another game");
    assertThat(
            PrintedKit.print(
                    home.resolve("end"), "--after", first.folder().resolve("earlier/game-1.json"))
                .text("campaign"))
        .contains("Ann 1 0 0 7");
  }

  @Test
  void theShelfGoesOnEvenPastAGameThatHasNoUseForIt() throws IOException {
    Path raid =
        Files.writeString(
            home.resolve("raid.yaml"),
            """
            title: Raid
            sides: {red: Red}
            units: {tank: {points: 50}, company: {points: 10}}
            forces: {band: {side: red, buy: {budget: 200, from: [tank, company], weights: {tank: 99}}}}
            """);
    Path shelf = Files.writeString(home.resolve("shelf.csv"), "Unit,Owned\nTank,0");
    PrintedKit one = PrintedKit.print(home.resolve("a"), raid, "--with", shelf).fill("red=1");
    PrintedKit two =
        PrintedKit.print(home.resolve("b"), home.resolve("day-1.yaml"), "--after", one.folder())
            .fill(USUAL);
    assertThat(PrintedKit.print(home.resolve("c"), raid, "--after", two.folder()).units("band"))
        .hasSize(200 / 10);
  }

  @Test
  void theSlipAsksForEachScoreAndNamesNoFile() throws IOException {
    assertThat(
            PrintedKit.print(home.resolve("slip"), first.folder(), "--only", "onward")
                .text("onward"))
        .contains("Score for French", "Score for Allies", "results form")
        .doesNotContain("--after", "results.");
    assertThat(first.folder().resolve("results.html")).content().contains("aria-label=\"F1 Name\"");
    Path pack =
        Files.writeString(home.resolve("pack.yaml"), "title: Days\nscenarios: [day-1.yaml]");
    Run.of("pack", pack, "--out", home.resolve("book")).ok();
    assertThat(new PrintedKit(home.resolve("book")).text("insert"))
        .contains("Score for French")
        .doesNotContain("results.");
  }
}
