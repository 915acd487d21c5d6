package muster.sheet;

import static muster.Games.entries;
import static muster.Games.list;
import static muster.Games.text;
import static muster.Games.whole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.Games;
import muster.game.Game;
import muster.language.expr.Value;
import muster.publish.Kit;
import muster.service.Opening;
import org.junit.jupiter.api.Test;

/**
 * A player who follows the printed numbers reads what was rolled, and sees nothing of what is to
 * come.
 */
class LookupsTest {
  /** A game whose parties have two readings each, and counters. */
  private static final Game GAME =
      Opening.named("generator/src/test/resources/format1/kits/tumbledown").roll();

  private static final Kit KIT = Kits.kit(GAME, PrintOptions.USUAL);

  @Test
  void eachNumberLeadsToItsOwnPartyWhoseMenHaveCounters() {
    String index = Kits.text(KIT, "schedule");
    String pages = Kits.text(KIT, "slips");
    for (Value.Entry party : list(GAME, "arrivals")) {
      Matcher sent =
          Pattern.compile(text(party, "label") + " If met, read (\\d+); if hailed, read (\\d+)")
              .matcher(index);
      assertThat(sent.find()).isTrue();
      for (int reading = 1; reading <= 2; reading++) {
        boolean british = text(party, reading == 1 ? "side" : "side_if_hailed").equals("british");
        List<Value.Entry> men = entries(party.get(british ? "if_british" : "if_argentine"));
        assertThat(pages)
            .contains(" " + sent.group(reading) + (british ? " Brit." : " Arg."))
            .doesNotContain(" " + sent.group(reading) + "abcd".charAt(men.size()) + " ");
        for (int man = 0; man < men.size(); man++) {
          String label = sent.group(reading) + "abc".charAt(man);
          assertThat(pages).contains(" " + label + " " + text(men.get(man), "grade"));
          assertThat(Kits.text(KIT, "counters-umpire")).contains(" " + label + " ");
        }
      }
    }
  }

  @Test
  void theLookupsNameNoTurnOrPartyAndHaveDecoys() {
    String pages = Kits.text(KIT, "slips").replace(GAME.code(), "");
    assertThat(pages).doesNotContainPattern("\\bP\\d|(?i)turn \\d");
    assertThat(pages.split("Light: ")).hasSize(1 + 12 + 6);
    assertThat(Kits.names(KIT)).doesNotContain("umpire");
    assertThat(Kits.text(KIT, "schedule")).doesNotContain("Brit.", "Arg.", "gloom");
  }

  @Test
  void aNumberTellsNothingOfItsTurn() {
    List<Integer> firsts =
        Games.many(Games.scenario("lookups: {news: {for_each: 4, readings: {read: Quiet}}}"), 400)
            .stream()
            .map(game -> whole(list(game, "news").get(0), "read"))
            .toList();
    for (int number = 1; number <= 4; number++) {
      assertThat(Collections.frequency(firsts, number)).isBetween(65, 135);
    }
  }

  @Test
  void lookupsThatNoSectionPrintsHaveASheetWithAnIndex() {
    Kit kit =
        Kits.kit(
            "title: T\nlookups: {rooms: {for_each: \"['Hall', 'Cellar']\", title: '${it}', readings: {enter: 'Dust ${number}'}}}");
    Matcher sent = Pattern.compile("Cellar (\\d)").matcher(Kits.text(kit, "lookups"));
    assertThat(sent.find()).isTrue();
    assertThat(Kits.text(kit, "lookups")).contains(sent.group(1) + " Dust 2");
  }

  @Test
  void secretLookupsAreRefusedOnAPublicSheet() {
    assertThatThrownBy(
            () ->
                Kits.kit(
                    "title: T\ngenerate: {traps: {for: umpire, value: 3 times D6}}\nlookups: {news: {for_each: traps, readings: {read: '${it}'}}}\nrules: [{lookups: news}]"))
        .hasMessageContaining("secret");
  }

  @Test
  void aScheduleWithNoRowsHasNothingToUnfold() {
    String yaml =
        """
    title: T
    generate:
      waves: {for: umpire, repeat: 0, each: {turn: D6}}
    sheets:
      log:
        for: umpire
        sections:
          - {heading: Waves, rows: waves, fold_by: turn}
    """;
    assertThat(Kits.kit(yaml).sealed()).isEmpty();
  }
}
