package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.Games;
import muster.Muster;
import muster.game.Game;
import muster.page.Mark;
import muster.page.Paper;
import muster.publish.Kit;
import muster.service.GameSetup;
import muster.service.Opening;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small sheets share pages, a short kit is whole, and nothing is asked for twice. */
class FewPagesTest {
  private static final int SEEDS = Integer.getInteger("muster.seeds", 3);
  private static final PrintOptions SHORT = PrintOptions.USUAL.with(PrintOption.SHORT, "yes");
  private static final String ARMIES =
      """
      title: T
      options: {turns: 6}
      sides: {red: {aim: Take the mill}, blue: {aim: Keep the mill}}
      units:
        foot: {profile: {morale: ___}, tracks: {hits: 4}}
        horse: {profile: {morale: ___}, tracks: {hits: 3}}
      forces:
        reds: {side: red, for: red, label: R, units: [{unit: foot, count: 3}, {unit: horse, count: 2}]}
        blues: {side: blue, for: blue, label: B, units: [{unit: foot, count: 2}]}
      map: {width: 3ft, depth: 2ft, zones: {old_mill: {style: mill, at: [9", 9"]}}}
      rules: ['Fight.[^fair]']
      rulings: {fair: Fairly.}
      victory: {scores: [{side: red, each: Mill taken, points: 3}, {side: blue, each: Turn held, points: 1}]}
      sheets: {password: {for: red, sections: Marzipan}}
      """;

  @Test
  void aPlayersOnePageHasTheirAimForceBoxesTurnsScoreAndMap() {
    PrintedSheet page = Kits.sheet(Kits.kit(ARMIES), "roster-red");
    assertThat(page.pages()).hasSize(1);
    assertThat(page.parts()).contains("record-red", "password", "map-red");
    assertThat(Kits.text(page))
        .contains("Take the mill", "Turn 1 2 3 4 5 6", "Mill taken", "Old mill", "Marzipan")
        .doesNotContain("Turn held", "B1")
        .containsOnlyOnce("Morale");
    assertThat(page.pages().get(0).all(Mark.TickBox.class)).hasSize(3 * 4 + 2 * 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"record-red", "password", "map-red", "briefing", "notes", "umpire"})
  void aSheetThatSharesAPageIsStillPrintedByName(String name) {
    assertThat(Kits.kit(ARMIES, name).sheets())
        .singleElement()
        .extracting(PrintedSheet::name)
        .isEqualTo(name);
  }

  @Test
  void aShortKitKeepsASheetThatItsAuthorForgotAndMarksNoMissingNote() {
    Kit kit = Kits.kit(Kits.roll(ARMIES + "short: [rules]"), SHORT);
    assertThat(kit.sheets())
        .map(PrintedSheet::name)
        .containsExactly("rules", "roster-red", "roster-blue");
    assertThat(Kits.text(kit, "roster-red")).contains("Marzipan", "Old mill");
    assertThat(Kits.text(kit, "roster-blue"))
        .contains("Terrain to bring")
        .doesNotContain("Marzipan");
    assertThat(kit.sheets())
        .map(Kits::text)
        .noneMatch(text -> text.contains("†") || text.contains("Fairly"));
  }

  @Test
  void aFigureIsAskedForOnceForEachTypeEvenOnCards() {
    String cards =
        ARMIES.replace(
            "password: {for: red, sections: Marzipan}",
            "roster-red: {when: no}, record-red: {when: no}, deck: {for: red, sections: [{cards: {for_each: reds, size: poker}}]}");
    assertThat(Kits.text(Kits.kit(cards), "deck").split("Morale")).hasSize(1 + 2);
  }

  @Test
  void aSoloPlayerIsToldOfNoSecret() {
    Kit kit =
        Kits.kit(
            ARMIES.replace(
                "turns: 6", "turns: 6, play: {default: solo, choices: [solo, opposed]}"));
    assertThat(kit.sheets()).map(Kits::text).noneMatch(text -> text.contains("Secret"));
    assertThat(Kits.sheet(kit, "roster-red").secret()).isTrue();
  }

  static Stream<String> games() {
    return Stream.concat(
        Muster.bundled().stream().map(name -> name + " "),
        Stream.of("hancock solo", "tumbledown opposed"));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("games")
  void aBundledGameIsShortAndLeavesNoPageHalfEmpty(String which) {
    String[] words = which.split(" ", -1);
    GameSetup setup =
        words[1].isEmpty()
            ? Opening.named(words[0])
            : Opening.named(words[0]).set("play", words[1]);
    for (Game game : Games.many(setup, SEEDS)) {
      for (Paper paper : List.of(Paper.A4, Paper.LETTER)) {
        String about = which + ", seed " + game.recipe().seed() + " on " + paper;
        Kit brief = Kits.kit(game, SHORT.with(PrintOption.PAPER, paper.name()));
        assertThat(brief.leaves())
            .as(about)
            .hasSizeLessThanOrEqualTo(game.scenario().lookups().isEmpty() ? 3 : 4);
        assertThat(brief.sheets())
            .map(Kits::text)
            .as(about)
            .noneMatch(
                text ->
                    Pattern.compile(
                            "†|(?i)onward slip|\\b(raid|contact) log|record sheet|the notes")
                        .matcher(text)
                        .find());
        BundledSheetsTest.assertSound(brief);
      }
      for (Kit.Leaf leaf : Kits.kit(game, PrintOptions.USUAL).leaves()) {
        double foot =
            leaf.page().body().marks().stream()
                .mapToDouble(mark -> mark.bounds().bottom())
                .max()
                .orElseThrow();
        assertThat(foot)
            .as("%s, seed %s, %s", which, game.recipe().seed(), leaf.name())
            .isGreaterThan(leaf.page().height() / 2);
      }
    }
  }
}
