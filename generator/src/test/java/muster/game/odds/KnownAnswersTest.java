package muster.game.odds;

import static muster.game.odds.Asking.chance;
import static muster.game.odds.Asking.exact;
import static muster.game.odds.Asking.mean;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import muster.language.dice.Fraction;
import muster.language.expr.Value;
import muster.scenario.read.files.Folder;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Figures worked out from the designers' rules, asked of the bundled scenarios themselves. */
class KnownAnswersTest {
  private static final Map<String, GameSetup> OPENED = new HashMap<>();

  private static GameSetup open(String scenario) {
    return OPENED.computeIfAbsent(scenario, Opening::named);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tumbledown | party_side(1) = british                              | 1/2
          tumbledown | party_side(2) = british                              | 2/3
          tumbledown | party_side(3) = british                              | 5/6
          tumbledown | arrivals[1].side = british                           | 11/18
          tumbledown | arrivals[24].side_if_hailed = british                | 1/2
          tumbledown | next_light(4)[lit] != lit | 1/2
          tumbledown | next_light(4)[lit] = lit and next_light(5)[lit] != lit | 1/4
          tumbledown | all(next_light(it)[lit] = lit for each 4 to 5) and next_light(6)[lit] != lit | 1/8
          tumbledown | all(next_light(it)[lit] = lit for each 4 to 6) and next_light(7)[lit] != lit | 1/8
          tumbledown | count(squad where grade = 'Green 2') = 3             | 1/27
          hancock    | damage[sum(2 times blast)].fate = unharmed           | 1/36
          hancock    | damage[0].state = 'Unharmed'                         | 1
          hancock    | damage[6].state = 'Minor'                            | 1
          hancock    | damage[8].state = 'Listing'                          | 1
          hancock    | damage[20].fate = sunk                               | 1
          dunkirk    | combat_points = 2                                    | 1/6
          dunkirk    | combat_points = 7                                    | 1/6
          """)
  void chances(String scenario, String test, String expected) {
    assertThat(chance(open(scenario), test)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tumbledown | party_size                                           | 5/3
          tumbledown | sum((take(1, arrivals) where side = british).size)   | 10/9
          tumbledown | sum((arrivals where side = british).size)            | 80/3
          dunkirk    | combat_points                                        | 9/2
          """)
  void means(String scenario, String expression, String expected) {
    assertThat(mean(open(scenario), expression)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tumbledown | hailing      | 0 | 1/2 2/3 5/6
          tumbledown | hailing      | 1 | 1/2 1/2 1/2
          hancock    | fixed        | 0 | 4/5
          hancock    | killing      | 0 | 1/6 11/36 671/1296 1288991/1679616
          hancock    | mines_needed | 0 | 5/36 91/216 473/648 259/288
          hancock    | mines_needed | 1 | 0 13/72
          hancock    | mines_needed | 2 | 25/36 10/27
          aboukir    | landing      | 0 | 77/7776 11947/20736
          aboukir    | landing      | 1 | 2401/11664 9828775/10077696
          aboukir    | forts        | 0 | 5/6 25/36 125/216
          """)
  void questions(String scenario, String question, int column, String first) {
    Answer answer = ((Topic.Asked) open(scenario).odds().about(question)).answer();
    assertThat(answer.games()).isZero();
    assertThat(
            answer.lines().stream()
                .map(line -> line.findings().get(column).chance().amount().toString()))
        .startsWith(first.split(" ", -1));
  }

  @Test
  void thirtyFiveBritishCoverNineteenGamesInTwenty() {
    Finding men = exact(open("tumbledown"), "sum((arrivals where side = british).size)");
    assertThat(men.values().get(men.covering(Fraction.of(95, 100)))).isEqualTo(Value.of(35));
  }

  @Test
  void aWholeScheduleIsSampledInFewerGames() {
    Finding schedules = open("tumbledown").odds().of(Asking.parse("arrivals"));
    assertThat(schedules.games()).isBetween(100, 2_000);
  }

  @Test
  void sixtyTurnsAreStillExact() {
    assertThat(
            mean(
                open("tumbledown").set("turns", "60"), "sum((arrivals where side = british).size)"))
        .isEqualTo("400/3");
  }

  @Test
  void survivorsAreWorthTheirCombatPoints() {
    GameSetup survivors =
        open("dunkirk").set("infantry", "65").set("armoured_cars", "1").set("medium_tanks", "1");
    assertThat(chance(survivors, "combat_points = 6")).isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tumbledown | 4\\+: british     | 4-6: british | table party_side has no row for 7 or 8
          hancock    | (?m)^ +0: \\{.*$ | # no row     | table damage has no row for 0
          """)
  void theDesignersOwnGapsAreFound(String scenario, String row, String asDesigned, String message) {
    String file = scenario + ".yaml";
    String yaml =
        new String(
            Folder.bundled().read(file, Limit.FILE_BYTES, Span.NOWHERE), StandardCharsets.UTF_8);
    assertThatThrownBy(
            () ->
                Opening.scenario(
                    Folder.bundled().with(file, yaml.replaceFirst(row, asDesigned)), file))
        .isInstanceOfSatisfying(
            InputException.class,
            e -> assertThat(e.diagnostics()).map(Diagnostic::message).containsExactly(message));
  }
}
