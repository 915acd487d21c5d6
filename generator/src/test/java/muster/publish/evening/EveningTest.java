package muster.publish.evening;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.Games;
import muster.cli.Run;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Seating;
import muster.language.expr.Value;
import muster.page.Paper;
import muster.service.GameSetup;
import muster.service.Opening;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Named players, handouts, phones and campaigns. */
class EveningTest {
  private static final String GAME =
      """
      title: Feud
      options: {turns: 5}
      sides: {red: Red, blue: Blue}
      units:
        chief: {points: 0, tags: leader, profile: {move: 4}, tracks: {wounds: 3}}
        man: {points: 7, profile: {move: 4}, tracks: {wounds: 2}}
      forces:
        reds:
          side: red
          for: red
          label: R
          units: [{unit: chief, count: 2}, {unit: man, count: D6 + 3}]
          each: {move: move - 1}
        blues: {side: blue, label: B, units: [{unit: man, count: 2, group: Left}, {unit: man, count: 3, group: Right}]}
      generate:
        plot: {value: "'Marzipan'", for: red}
        ruse: {value: "'Quagmire'", for: blue}
        fate: {value: "'Zanzibar'", for: umpire}
      rules: [Fight.]
      hands_on: {to: Feud, forces: {reds: reds}}
      """;

  @TempDir Path home;

  private Path scenario() throws IOException {
    return Files.writeString(home.resolve("feud.yaml"), GAME);
  }

  private Run print(String out, Object... more) throws IOException {
    return Run.of(
        Stream.concat(
                Stream.of("print", scenario(), "--seed", "walrus", "--out", home.resolve(out)),
                Stream.of(more))
            .toArray());
  }

  private static String text(Path pdf, int lastPage) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      PDFTextStripper words = new PDFTextStripper();
      words.setEndPage(lastPage);
      return words.getText(document).replaceAll("[\\s\u00a0]+", " ");
    }
  }

  private Game saved(String kit) {
    return Opening.named(home.resolve(kit).toString()).roll();
  }

  @Test
  void everyUnitHasOnePlayerAndLeadersAreSpread() throws IOException {
    GameSetup setup = Opening.named(scenario().toString());
    for (int seed = 0; seed < 40; seed++) {
      int players = 1 + seed % 4;
      Game game =
          setup
              .seed("s" + seed)
              .seating(IntStream.range(0, players).mapToObj(i -> "P" + i + "=red").toList())
              .roll();
      List<Seat> seats = Seating.of(game);
      List<Value.Entry> units = Games.list(game, "reds");
      assertThat(game.values()).isEqualTo(setup.seed("s" + seed).roll().values());
      assertThat(units)
          .allMatch(unit -> seats.stream().filter(seat -> !seat.isAnothers(unit)).count() == 1);
      List<List<Value.Entry>> shares =
          seats.stream()
              .map(seat -> units.stream().filter(unit -> !seat.isAnothers(unit)).toList())
              .toList();
      assertThat(shares)
          .filteredOn(share -> Games.count(share, "unit", "chief") > 0)
          .hasSize(Math.min(2, players));
      IntSummaryStatistics points =
          shares.stream().mapToInt(share -> Games.sum(share, "points")).summaryStatistics();
      assertThat(points.getMax() - points.getMin()).isLessThanOrEqualTo(7);
    }
  }

  @Test
  void noBundleOrPageHasAnothersSecretOrTheSeed() throws IOException {
    print(
            "kit",
            "--html",
            "--player",
            "<i>Ann=red",
            "--player",
            "Bob=blue:Right",
            "--player",
            "Cy=blue")
        .ok();
    Path kit = home.resolve("kit");
    for (String red :
        List.of(
            text(kit.resolve("player-i-ann.pdf"), 99),
            Files.readString(kit.resolve("for-red.html")))) {
      assertThat(red)
          .contains("Marzipan", "Fight.")
          .doesNotContain("Quagmire", "Zanzibar", "walrus");
    }
    for (String bob :
        List.of(
            text(kit.resolve("player-bob.pdf"), 99),
            Files.readString(kit.resolve("player-bob.html")))) {
      assertThat(bob)
          .contains("Bob", "Quagmire", "B5")
          .doesNotContain("Marzipan", "Zanzibar", "walrus", "Left");
    }
    assertThat(Files.readString(kit.resolve("player-i-ann.html")))
        .contains("&lt;i&gt;Ann", "type=\"checkbox\"")
        .doesNotContain("<script src", "http");
    assertThat(Seating.of(saved("kit"))).map(Seat::name).containsExactly("<i>Ann", "Bob", "Cy");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Ann=green|no side called green",
        "Ann|names no side",
        "Ann=red ann=blue|two players are called",
        "Ann=blue:Rear|no group called Rear",
        "a=blue:Left b=blue:Left|two players have",
        "a=blue:Left,Right b=blue|no unit is left",
        "a=blue b=blue c=blue d=blue e=blue f=blue|can't share 5 units"
      })
  void badPlayersWriteNothing(String players, String words) throws IOException {
    assertThat(
            print(
                    "kit",
                    Stream.of(players.split(" "))
                        .flatMap(one -> Stream.of("--player", one))
                        .toArray())
                .failed(1))
        .contains(words);
    assertThat(home.resolve("kit")).doesNotExist();
  }

  @Test
  void theHostsPageIsTheSameWhateverTheSecrets() throws IOException {
    scenario();
    Set<String> first = new HashSet<>();
    for (int seed = 0; seed < 4; seed++) {
      Path pack =
          Files.writeString(
              home.resolve("night.yaml"),
              "title: Night\nscenarios: [{scenario: feud, seed: k"
                  + seed
                  + ", games: 2, players: {red: [Ann, Al], blue: Bob}}]");
      Run.of("pack", pack, "--handouts", "--out", home.resolve("out")).ok();
      first.add(text(home.resolve("out/handouts.pdf"), 1));
    }
    assertThat(first).singleElement().asString().contains("1B Al Red", "2C Bob Blue", "10 × Man");
    assertThat(text(home.resolve("out/handouts.pdf"), 999).split("Fight\\.", -1))
        .hasSize(2 * 3 + 1);
  }

  @Test
  void aCampaignRemembers() throws IOException {
    print("one", "--player", "Ann=red", "--paper", "letter").ok();
    assertThat(print("two", "--after", home.resolve("one")).failed(1))
        .contains("hasn't been filled in");
    for (String kit : List.of("one", "two")) {
      Path results = home.resolve(kit + "/results.csv");
      Files.writeString(
          results,
          Files.readString(results)
              .replace("R1,Chief,,yes", "R1,Chief,,no")
              .replace("R2,Chief,,yes,0", "R2,Chief,,yes,2")
              .replaceAll("(?m)^score,red,.*,", "$04")
              .replaceAll("(?m)^score,blue,.*,", "$00"));
      print(kit.equals("one") ? "two" : "three", "--after", home.resolve(kit)).ok();
    }
    Value.Entry chief = Games.list(saved("three"), "reds").get(0);
    assertThat(Games.text(chief, "label")).isEqualTo("R2");
    assertThat(Games.whole(chief, "move")).isEqualTo(4 - 3);
    assertThat(Games.whole((Value.Entry) chief.get("lost"), "wounds")).isEqualTo(2);
    assertThat(text(home.resolve("three/player-ann.pdf"), 9))
        .contains("Lost: R1 Chief", "Running score: Red 8, Blue 0");
    try (PDDocument pdf = Loader.loadPDF(home.resolve("three/rules.pdf").toFile())) {
      assertThat(pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(8.5f * 72);
    }
    Path stranger =
        Files.writeString(home.resolve("r.csv"), "Force,Label,Unit,Name,Goes on\nreds,R99,,,yes");
    assertThat(print("four", "--after", home.resolve("one"), "--results", stranger).failed(1))
        .contains("r.csv:2", "there was no R99");
  }

  @ParameterizedTest
  @ValueSource(strings = {"with", "had"})
  void aGivenFigureFeedsTheNextChangeToo(String key) throws IOException {
    Path list =
        Files.writeString(
            home.resolve("list.yaml"), "forces: {reds: [{unit: chief, " + key + ": {move: 9}}]}");
    print("two", "--with", list).ok();
    assertThat(Games.list(saved("two"), "reds"))
        .map(unit -> Games.whole(unit, "move"))
        .containsExactly(9 - 1);
  }

  @Test
  void aShortKitHasAllThatPlayNeedsWhateverItsAuthorLists() throws IOException {
    Path file =
        Files.writeString(
            home.resolve("s.yaml"),
            GAME + "counters: [{for_each: 2, label: Smoke}]\nshort: [rules, counters]");
    Run.of("print", file, "--short", "--out", home.resolve("kit")).ok();
    assertThat(text(home.resolve("kit/all.pdf"), 99))
        .contains("Fight.", "Marzipan", "Quagmire", "B5", "Smoke");
    assertThat(
            Run.of("check", Files.writeString(home.resolve("s.yaml"), GAME + "short: [rulse]"))
                .failed(1))
        .contains("no sheet called rulse");
  }

  @Test
  void defaultsHoldUnlessAFlagSaysOtherwise() throws IOException {
    String usual = System.setProperty("muster.config", home.toString());
    try {
      Run.of("defaults", "--paper", "letter").ok();
      print("letter").ok();
      print("a4", "--paper", "a4").ok();
    } finally {
      System.setProperty("muster.config", Objects.requireNonNullElse(usual, ""));
    }
    for (Paper paper : List.of(Paper.LETTER, Paper.A4)) {
      try (PDDocument pdf =
          Loader.loadPDF(
              home.resolve(paper.name().toLowerCase(Locale.ROOT) + "/rules.pdf").toFile())) {
        assertThat(pdf.getPage(0).getMediaBox().getWidth())
            .isCloseTo((float) paper.width(), within(0.1f));
      }
    }
  }
}
