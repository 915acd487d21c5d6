package muster.game.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.Games;
import muster.cli.Run;
import muster.game.Game;
import muster.page.Mark;
import muster.page.layout.PageChecks;
import muster.publish.Kit;
import muster.scenario.model.Name;
import muster.scenario.semantics.FieldedUnit;
import muster.service.Opening;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A campaign of an author's own, from its checks to its victor. */
class CampaignTest {
  private static final String FIGHT =
      """
      title: Fight
      options: {size: 100, first: {default: nobody, choices: [nobody, red, blue]}}
      sides: {red: Red, blue: Blue}
      units:
        foot: {points: 10, profile: {move: 6", save: 5+}, tracks: {hits: 6}}
      forces:
        reds: {side: red, label: R, buy: {budget: size, from: foot}}
        blues: {side: blue, for: blue, label: B, units: [{unit: foot, count: 4}]}
      rules: ['${first} moves first.']
      """;
  private static final String WAR =
      """
      title: War
      between:
        carry: [reds, blues]
        repair: half
        replace: 50%
        promote:
          Tried: {after: 1, with: {hits: +1, move: +1"}}
          Proven: {after: 2, with: {hits: +1, save: 4+}}
      scenarios:
        - title: Ford
          scenario: games/fight.yaml
          next: {red wins by 5: Rout, either side wins: [Town, Pass], draw: Ford}
        - {title: Town, scenario: games/fight.yaml, options: {first: loser}, next: Rout}
        - {title: Pass, scenario: games/fight.yaml, options: {size: 70}, next: Rout}
        - {title: Rout, scenario: games/fight.yaml, note: Zanzibar.}
      """;

  @TempDir Path home;

  private Path write(String campaign) throws IOException {
    Files.writeString(Files.createDirectories(home.resolve("games")).resolve("fight.yaml"), FIGHT);
    return Files.writeString(home.resolve("war.yaml"), campaign);
  }

  /** Its files are then deleted, since the saved game has them. */
  private PrintedKit start() throws IOException {
    PrintedKit kit =
        PrintedKit.print(home.resolve("1"), write(WAR), "--seed", "walrus", "--player", "Ann=red");
    Files.delete(home.resolve("war.yaml"));
    Files.delete(home.resolve("games/fight.yaml"));
    return kit;
  }

  private PrintedKit after(PrintedKit kit, String out) {
    return PrintedKit.print(home.resolve(out), "--after", kit.folder());
  }

  @Test
  void survivorsAreRepairedPromotedAndMadeUp() throws IOException {
    PrintedKit second =
        after(
            start()
                .fill(
                    "red=3",
                    "blue=1",
                    "next=town",
                    "R1 Hits lost=5",
                    "R1 Name=Buffs",
                    "R2=no",
                    "R3=no",
                    "R4=no",
                    "R5=no",
                    "blues=no"),
            "2");
    assertThat(second.text("rules")).containsIgnoringCase("Blue moves first");
    assertThat(second.text("campaign")).contains("80 of the 100 points");
    assertThat(second.units("reds"))
        .map(FieldedUnit::label)
        .containsExactly("R1", "R6", "R7", "R8", "R9", "R10", "R11", "R12");
    assertThat(second.units("blues")).map(FieldedUnit::label).containsExactly("B5", "B6");
    FieldedUnit buffs = second.units("reds").get(0);
    assertThat(buffs.name()).isEqualTo("Buffs (Tried)");
    assertThat(buffs.lost(Name.of("hits"))).isEqualTo(2);
    assertThat(buffs.entry().text("move")).isEqualTo("7\"");

    List<FieldedUnit> third =
        after(second.fill("red=0", "blue=1", "R1 Name=Diehards"), "3").units("reds");
    assertThat(third).hasSize(10);
    assertThat(third)
        .map(FieldedUnit::name)
        .startsWith("Diehards (Proven)", "Proven Foot")
        .endsWith("Tried Foot", "", "");
    assertThat(third)
        .map(unit -> Games.whole(unit.entry(), "hits"))
        .containsExactly(8, 8, 8, 8, 8, 8, 7, 7, 6, 6);
    assertThat(third.get(0).entry().text("save")).isEqualTo("4+");
    assertThat(third.get(0).entry().text("move")).isEqualTo("7\"");
  }

  @Test
  void unitsThatAGameHasNoRoomForWaitForTheNext() throws IOException {
    PrintedKit small =
        after(
            start()
                .fill(
                    "red=3",
                    "blue=1",
                    "next=Pass",
                    "R4 Hits lost=4",
                    "R1 Name=Buffs",
                    "R1 Hits lost=5"),
            "2");
    assertThat(small.units("reds"))
        .hasSize(7)
        .map(FieldedUnit::label)
        .contains("R1")
        .doesNotContain("R4");
    assertThat(small.text("campaign")).containsPattern("In reserve[^.]*R4");
    assertThat(after(small.fill("red=1", "blue=0"), "3").units("reds"))
        .map(FieldedUnit::label)
        .containsExactlyInAnyOrderElementsOf(
            IntStream.rangeClosed(1, 10).mapToObj(i -> "R" + i).toList());
  }

  @Test
  void aDrawIsPlayedAgainOnNewDiceAndNothingToComeIsGivenAway() throws IOException {
    PrintedKit first = start().fill("red=2", "blue=2");
    PrintedKit second = after(first, "2");
    assertThat(second.entry()).isEqualTo("Ford");
    assertThat(second.game().recipe().seed()).isNotEqualTo(first.game().recipe().seed());
    assertThat(second.text("campaign"))
        .contains("Red Ann 0 1 0 2", "R1 Tried")
        .doesNotContain("B1", "Zanzibar");
    assertThat(second.text("all")).doesNotContain("walrus", "Zanzibar");
    assertThat(after(second.fill("red=9", "blue=4"), "3").text("campaign"))
        .contains("game 3: Rout", "Zanzibar");
  }

  @Test
  void aCorrectionGivesTheCorrectedCampaignAndDestroysNothing() throws IOException {
    PrintedKit first = start().fill("red=3", "blue=1", "next=Town");
    PrintedKit second = after(first, "2").fill("red=0", "blue=8");
    byte[] played = Files.readAllBytes(second.form());

    after(first.fill("red=4", "blue=1", "next=Town"), "2");
    assertThat(second.form()).hasBinaryContent(played);
    assertThat(after(second, "3").text("campaign")).contains("Red Ann 1 0 1 4", "Blue 1 0 1 9");

    assertThat(after(first.fill("red=9", "blue=1"), "2").entry()).isEqualTo("Rout");
    assertThat(second.folder().resolve("earlier/game-2-results.csv")).hasBinaryContent(played);
    assertThat(PrintedKit.run(home.resolve("3"), "--after", second.folder()).failed(1))
        .contains("hasn't been filled in");

    after(second.fill("winner=ann"), "2");
    assertThat(second.text("campaign")).contains("The victor: Red (Ann)", "Red Ann 2 0 0 9");
    assertThat(second.entry()).isEqualTo("Rout");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "red=3,blue=1 | the next game hasn't been chosen",
        "red=3,blue=1,next=Rout | give Town or Pass",
        "red=3,blue=1,next=Town,R1 Hits lost=9 | R1 has 6 hits, so it can't have lost 9",
        "red=3 | this doesn't say who won",
        "winner=red,next=Town | depends on a score"
      })
  void aResultThatPicksNoGameIsAnErrorAtItsRow(String answers, String words) throws IOException {
    PrintedKit first = start().fill(answers.split(","));
    assertThat(PrintedKit.run(home.resolve("2"), "--after", first.folder()).failed(1))
        .contains(words)
        .containsPattern("results.csv:\\d+:");
  }

  @Test
  void severalPlayersMayShareASecretForce() throws IOException {
    PrintedKit first =
        PrintedKit.print(
            home.resolve("1"), write(WAR), "--player", "Bob=blue", "--player", "Cy=Blue");
    assertThat(after(first.fill("red=2", "blue=2"), "2").text("campaign"))
        .contains("Blue Bob, Cy 0 1 0 2");
  }

  @Test
  void replacementsKeepToTheShelf() throws IOException {
    Path shelf = Files.writeString(home.resolve("shelf.yaml"), "owned: {foot: 14}");
    Files.writeString(
        home.resolve("even.yaml"),
        FIGHT.replace("units: [{unit: foot, count: 4}]", "buy: {budget: 200 - size, from: foot}"));
    Path war =
        write(WAR.replace("games/fight.yaml", "even.yaml").replace("first: loser", "size: 130"));
    PrintedKit first = PrintedKit.print(home.resolve("1"), war, "--with", shelf);
    PrintedKit second = after(first.fill("red=1", "blue=0", "next=Town", "R1=no"), "2");
    assertThat(second.game().figures()).allMatch(models -> models.shortfall() == 0);
  }

  @Test
  void aMendedFileTakesOver() throws IOException {
    PrintedKit first = start().fill("red=2", "blue=2");
    assertThat(
            PrintedKit.print(
                    home.resolve("2"),
                    write(WAR.replace("draw: Ford", "draw: Pass")),
                    "--after",
                    first.folder())
                .entry())
        .isEqualTo("Pass");
    assertThat(PrintedKit.run(home.resolve("3"), "evacuation", "--after", first.folder()).failed(1))
        .contains("is not a game of");
  }

  @Test
  void aSoloCampaignCanBeLost() throws IOException {
    Files.writeString(home.resolve("patrol.yaml"), "title: Patrol\nsides: {us: Us}\nrules: [Go.]");
    PrintedKit first =
        PrintedKit.print(
            home.resolve("1"),
            write(
                "title: Tour\nscenarios: [{scenario: patrol.yaml, next: {us wins: Patrol, otherwise: end}}]"));
    assertThat(after(first.fill("winner=defeat"), "2").text("campaign"))
        .contains("The campaign is lost");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[Town, Pass] | Town | no result leads to Pass",
        ", draw: Ford | '' | nothing follows Ford if it is a draw",
        "either side wins | blue wins | nothing follows Ford if red wins, at 1 to 0",
        "note: Zanzibar. | next: Town | the campaign can't end",
        "note: Zanzibar. | next: {red wins: Town, blue wins: Town, draw: Town, otherwise: end} | the campaign can't end",
        "draw: Ford | draw: Ford, blue wins: Rout | never the first to hold",
        "red wins by 5: Rout, either side wins | either side wins: Rout, red wins by 5 | no result leads to Town",
        "draw: Ford | draw: Frod | Did you mean Ford?",
        "draw: Ford | draw: [] | this result leads nowhere",
        "red wins by 5 | rde wins | no side called rde",
        "red wins by 5 | red > blue | isn't a result that Muster knows",
        "Rout, scenario: games/fight.yaml | Rout, scenario: frontier | Give a YAML file beside the pack",
        "title: Pass | title: Town | another entry of this campaign",
        "repair: half | repair: 2 | a share is needed here",
        "carry: [reds | carry: [redz | Did you mean reds?",
        "save: 4+ | saev: 4+ | Did you mean save?",
        "first: loser | size: loser | option size can't be red",
        "options: {size: 70} | sides: {red: green} | the first game has no side called green"
      })
  void checkFindsWhatIsWrong(String was, String now, String words) throws IOException {
    assertThat(Run.of("check", write(WAR), "--strict").ok()).contains("no problems");
    Path faulty = write(WAR.replace(was, now));
    assertThat(Run.of("check", faulty, "--strict").failed(1))
        .contains(words)
        .containsPattern("war.yaml:\\d+:\\d+");
  }

  @Test
  void checkFindsSurvivorsThatTheNextGameCannotField() throws IOException {
    Files.writeString(home.resolve("sea.yaml"), FIGHT.replace("foot", "ship"));
    assertThat(
            Run.of(
                    "check",
                    write(
                        WAR.replace(
                            "Rout, scenario: games/fight.yaml", "Rout, scenario: sea.yaml")))
                .failed(1))
        .contains("carrying Town into Rout");
  }

  @Test
  void aScenarioThatTriesToBranchIsSentToPacks() throws IOException {
    assertThat(Run.of("check", write(FIGHT + "hands_on: {to: {red wins: Rout}}")).failed(1))
        .contains("in a pack", "next: {red wins: Rout}");
  }

  @Test
  void theBookHasTheTree() throws IOException {
    Run.of("pack", write(WAR), "--booklet", "--out", home.resolve("book")).ok();
    for (String book : List.of("players", "booklet")) {
      assertThat(new PrintedKit(home.resolve("book")).text(book))
          .contains(
              "A win by 5 or more for Red: Rout",
              "Town or Pass, as the winner chooses",
              "50% of their damage");
    }
  }

  @Test
  void aLargeTreeRunsOnToMorePagesAndLosesNoGame() throws IOException {
    String entries =
        IntStream.range(0, 40)
            .mapToObj(
                i ->
                    "  - {title: Place %s, scenario: games/fight.yaml, next: {red wins: %s, blue wins: Place %s, draw: end}}\n"
                        .formatted(i, "Place " + (i + 1) % 40, i * 7 % 40))
            .collect(Collectors.joining());
    Game game = Opening.named(write("title: Long\nscenarios:\n" + entries).toString()).roll();
    Kit kit = new Kit(game, PrintOptions.USUAL.withOnly(List.of("campaign")));
    kit.sheets().get(0).pages().forEach(PageChecks::assertSound);
    assertThat(
            kit.sheets().get(0).pages().stream()
                .flatMap(page -> page.all(Mark.Text.class).stream())
                .map(Mark.Text::text)
                .filter(text -> text.startsWith("Place")))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 40).mapToObj(i -> "Place " + i).toList());
  }
}
