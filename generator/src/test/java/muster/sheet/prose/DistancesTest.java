package muster.sheet.prose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import muster.language.dice.Fraction;
import muster.language.expr.Measure;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Scenario;
import muster.scenario.semantics.Labels;
import muster.sheet.Kits;
import muster.source.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DistancesTest {
  private static final Scenario SCENARIO = Kits.checked("title: T").scenario();

  /** As it is printed, with a question mark in front if anything is left in doubt. */
  private static String set(String typed, Measure units, Fraction scale) {
    Wording wording =
        new Wording(SCENARIO, List.of(), new Distances(units, scale), new Labels(Map.of()), false);
    String printed =
        wording.inline(new Prose.Filled(List.of(typed), List.of(), Span.NOWHERE)).plain();
    return (wording.doubts.isEmpty() ? "" : "? ") + printed.replace('\u00a0', ' ');
  }

  private static String halved(String typed) {
    return set(typed, null, Fraction.of(1, 2));
  }

  private static String unchanged(String typed) {
    return set(typed, null, Fraction.ONE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4 x 4.7\" guns",
        "2 x 21\" torpedo tubes",
        "7.5cm PaK 40",
        "It has a 5\" gun.",
        "Up to 3 foot units may move.",
        "The 28 Foot is a regiment.",
        "a 3-inch mortar",
        "six-inch guns",
        "2x 6\" howitzers",
        "4\" and 6\" guns",
        "an 8.8 cm FlaK 36",
        "15cm sFH 18",
        "3\" Stokes mortar",
        "5\"/38 DP guns",
        "Armour: 3\"",
        "4\" of armour",
        "calibre 4.5\"",
        "bombing from 10,000 feet",
        "a 72ft MTB",
        "2 foot and 1 horse",
        "D3 foot units",
        "5 in the bag",
        "six 0.5in machine guns",
        "eight .303\" Brownings",
        "4 foot, 2 horse",
        "6-8\" main armament",
        "`12\"` is its name"
      })
  void whatIsNoDistanceIsLeftInSilence(String typed) {
    assertThat(halved(typed)).isEqualTo(unchanged(typed));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "6 Zoll weit",
        "12 pouces",
        "2W6 Zoll",
        "30 Zentimeter",
        "Armament: 2 x 6\"",
        "Within 6\" guns may fire",
        "a 24\" gun range",
        "It carries a 4.7\".",
        "a 4\" Vickers",
        "1 - 6\" forward",
        "Turn 1-6\" only",
        "Lose 2 and 12\" of ground",
        "Take 3 foot.",
        "Move that many inches.",
        "8 x 15\", 12 x 6\"",
        "Guns of 6\" or more",
        "a giant 12 feet tall",
        "Short (in)",
        "2D6 (max 9)\"",
        "Roll 2D6 - 6\"",
        "Move 6 in.",
        "12\"/24",
        "6\"+2",
        "3/8\"",
        "6\" - D6",
        "a 1.8m table",
        "twenty-four inches"
      })
  void whatIsDoubtfulIsLeftWithAWarning(String typed) {
    assertThat(halved(typed)).isEqualTo("? " + unchanged(typed));
    assertThat(unchanged(typed)).doesNotStartWith("?");
  }

  /**
   * Whatever words and signs are thrown together, the line keeps its emphasis and loses no word.
   */
  @Test
  void onlyNumbersAndUnitsChange() {
    List<String> parts =
        List.of(
            "6|12|1/2|D6|2D6|(D6+1)|\"|\"|'|cm| foot|x| x |-| - |+|/|, | or | to | by |**|. | |ZZ |Turn "
                .split("\\|"));
    Random random = new Random(1);
    for (int i = 0; i < 5_000; i++) {
      String typed =
          random.ints(9, 0, parts.size()).mapToObj(parts::get).collect(Collectors.joining());
      assertThat(halved(typed).replaceAll("[^ZTyD]", ""))
          .as(typed)
          .isEqualTo(typed.replaceAll("[^ZTyD]", ""));
    }
  }

  /** An inch is 2.54 cm; from 10 cm up, a tape is read to the whole centimetre. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Move 6".                        | Move 15 cm.
          6”, 6″, 6'' or 6in              | 15 cm, 15 cm, 15 cm or 15 cm
          He is 6'2" tall                 | He is 188 cm tall
          6 inches, 1 inch                | 15 cm, 2.5 cm
          3ft, 3' and 3 feet              | 91 cm, 91 cm and 91 cm
          6-12" or 6–12"                  | 15–30 cm or 15–30 cm
          6 to 12"                        | 15 to 30 cm
          between 6 and 12"               | between 15 and 30 cm
          score 2 and 12" more            | score 2 and 30 cm more
          a 12-inch move                  | a 30 cm move
          Turn 9 - 6" back                | Turn 9 - 15 cm back
          72 × 48", 6x4ft                 | 183 × 122 cm, 183 × 122 cm
          6/12/24"                        | 15/30/61 cm
          1/2", 1½", 1 1/2", 7.5"         | 1.3 cm, 3.8 cm, 3.8 cm, 19 cm
          3D6"                            | 3D6 × 2.5 cm
          D6 inches                       | D6 × 2.5 cm
          3D6+3"                          | (3D6+3) × 2.5 cm
          (2D6+1)"                        | (2D6+1) × 2.5 cm
          D6×10"                          | D6×25 cm
          15cm stays                      | 15cm stays
          28mm, 10 yards, 30 m, 5 metres  | 28mm, 10 yards, 30 m, 5 metres
          roll a 6 in the fire phase      | roll a 6 in the fire phase
          a 6-inch gun, 3 infantry        | a 6-inch gun, 3 infantry
          Say "roll a 6" and move 4".     | Say “roll a 6” and move 10 cm.
          Say "move 6" now".              | Say “move 15 cm now”.
          It is 'plan 9', in '82          | It is ‘plan 9’, in ’82
          the 6's, the men's              | the 6’s, the men’s
          """)
  void convertsToCentimetres(String typed, String printed) {
    assertThat(set(typed, Measure.CENTIMETRES, Fraction.ONE)).isEqualTo(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Turn 1 - 6" move.         | Turn 1 - 3″ move.
          Move D6/2".               | Move (D6/2) × 0.5″.
          Ranges are 6, 12 or 24".  | Ranges are 3, 6 or 12″.
          Bases are 2"x1".          | Bases are 1″ × 0.5″.
          The table is 6'x4'.       | The table is 36″ × 24″.
          a 6 by 4 foot table       | a 36 by 24″ table
          Move 6"+D6.               | Move (6+D6) × 0.5″.
          6" + 2D6, or 12" at a run | (6 + 2D6) × 0.5″, or 6″ at a run
          D6"+2"                    | D6 × 0.5″+1″
          Within 6" +1 to hit       | Within 3″ +1 to hit
          At 6" + D6 hits           | At 3″ + D6 hits
          Make a 12-inch move.      | Make a 6-inch move.
          Fly 20+".                 | Fly 10+″.
          six inches away           | 3″ away
          The table is 6 by 4 feet. | The table is 36 by 24″.
          a 6- or 12-inch move      | a 3- or 6-inch move
          half an inch              | 0.25″
          2DAv" or 4D6kh3"          | 2DAv × 0.5″ or (4D6kh3) × 0.5″
          Bolter 24" S4             | Bolter 12″ S4
          7-12"                     | 3.5–6″
          Foot move 6, horse 12"    | ? Foot move 6, horse 6″
          3ft 6in                   | 21″
          On a 5 or 6, 12" more     | On a 5 or 6, 6″ more
          Armour 3, 12" range       | Armour 3, 6″ range
          Roll D6, 4" on a 6        | Roll D6, 2″ on a 6
          Range 24", 4" gun         | Range 12″, 4″ gun
          0-6, 6-12 or 12-24"       | 0–3, 3–6 or 6–12″
          D6 or 2D6"                | D6 × 0.5″ or 2D6 × 0.5″
          Rifle (24")               | Rifle (12″)
          **6**" and *2 or 4*"      | 3″ and 1 or 2″
          30" and 3"   | 15″ and 1.5″
          25cm         | 12.5 cm
          2,5 cm       | 1.25 cm
          1,200 cm     | 600 cm
          3ft          | 18″
          3D6+3"       | (3D6+3) × 0.5″
          """)
  void scalesExactly(String typed, String printed) {
    assertThat(set(typed, null, Fraction.of(1, 2))).isEqualTo(printed);
  }

  @Test
  void convertsToInchesAndLeavesFeetAlone() {
    assertThat(set("127cm on a 6ft table", Measure.INCHES, Fraction.ONE))
        .isEqualTo("50″ on a 6ft table");
  }

  @Test
  void setsOnlyRisingRangesWithADash() {
    assertThat(set("4-6, D6-1, 3-1, 1940-05-26, 6\"", null, Fraction.ONE))
        .isEqualTo("4–6, D6-1, 3-1, 1940-05-26, 6″");
  }

  @Test
  void wordsAValueAsItDoesTheSameDistanceInProse() {
    Distances distances = new Distances(Measure.CENTIMETRES, Fraction.of(2, 3));
    for (int inches = 1; inches <= 200; inches++) {
      String shown = distances.show(new Value.Distance(Fraction.of(inches), Measure.INCHES));
      assertThat(shown).isEqualTo(distances.convert(inches + "″", (words, sure) -> {}));
      assertThat(Double.parseDouble(shown.replace("\u00a0cm", "")))
          .isBetween(inches * 2.54 * 2 / 3 - 0.5, inches * 2.54 * 2 / 3 + 0.5);
    }
  }
}
