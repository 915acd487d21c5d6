package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import muster.Games;
import muster.game.Game;
import muster.page.Page;
import muster.publish.Kit;
import muster.service.GameSetup;
import muster.service.Opening;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A sheet that is kept from an earlier game is the sheet that this game would have had. */
class KeptSheetsTest {
  /** With a folder of templates, even our own, every sheet is made afresh. */
  private static final PrintOptions AFRESH = PrintOptions.USUAL.withTemplates(Path.of("templates"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rules: ['Wind ${wind}']",
        "rules: [{when: wind > 3, text: Gale}, Calm]",
        "rules: [{rows: wind, columns: {Gust: '${number}'}}]",
        "rules: [{tables: t}]\ntables: {t: {roll: D6, modifiers: [{add: +1, when: wind > 3, text: gale}], rows: {1-3: a, 4+: b}}}",
        "rules: [{tables: t}]\ntables: {t: {roll: D2, rows: {1: a, 2: b}, note: 'At ${wind}'}}",
        "rules: [{odds: q}]\nquestions: {q: D6 >= wind}",
        "rules: [{beside: [{text: a}, {note: '${wind}'}]}]",
        "rules: ['a[^r]']\nrulings: {r: '${wind}'}",
        "rules: [a]\nsides: {red: {aim: 'Reach ${wind}'}}",
        "rules: [a]\nvictory: {scores: [{each: Hill, points: wind}]}",
        "rules: [a]\nheadline: Day ${wind}",
        "rules: [a]\ncounters: [{for_each: wind}]",
        "rules: [a]"
      })
  void whereverARollShows(String yaml) {
    assertSameAsAfresh(Games.scenario("generate: {wind: D6}\n" + yaml));
  }

  @Test
  void unrolledRulesAreLaidOutOnceAndHaveEachGamesCode() {
    List<Game> games = Games.many(Opening.named("tumbledown"), 2);
    List<Page> pages =
        games.stream()
            .map(game -> Kits.sheet(new Kit(game, PrintOptions.USUAL), "rules").pages().get(0))
            .toList();
    assertThat(pages.get(1).body()).isSameAs(pages.get(0).body());
    assertThat(pages.get(1).text())
        .contains(games.get(1).code())
        .doesNotContain(games.get(0).code());
  }

  @Test
  void anotherOptionMakesThemAgain() {
    GameSetup setup = Games.scenario("options: {turns: 6}\nrules: ['Play ${turns}']");
    new Kit(setup.roll(), PrintOptions.USUAL);
    assertThat(Kits.text(new Kit(setup.set("turns", "9").roll(), PrintOptions.USUAL), "rules"))
        .contains("Play 9");
  }

  private static void assertSameAsAfresh(GameSetup setup) {
    for (Game game : Games.many(setup, 5)) {
      assertThat(new Kit(game, PrintOptions.USUAL).sheets().stream().map(Kits::text))
          .isEqualTo(new Kit(game, AFRESH).sheets().stream().map(Kits::text).toList());
    }
  }
}
