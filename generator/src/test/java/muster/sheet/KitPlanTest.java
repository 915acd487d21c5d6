package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Objects;
import muster.publish.Kit;
import muster.scenario.model.Audience;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KitPlanTest {
  private static final String RULES = "title: T\nrules: [Move then fire.]\n";
  private static final String FORCES =
      RULES
          + """
          sides: {red: Red, blue: Blue, green: Green}
          units: {foot: {tracks: {men: 5}}}
          forces:
            a: {side: red, units: [foot]}
            b: {side: blue, units: [foot]}
            c: {side: green, units: [foot]}
          """;

  @Test
  void rulesAlonePrintOneSheet() {
    assertThat(Kits.names(Kits.kit(RULES))).containsExactly("rules");
  }

  @Test
  void threeSidesGetThreeRostersAndRecords() {
    assertThat(Kits.names(Kits.kit(FORCES)))
        .containsExactly(
            "rules",
            "roster-red",
            "record-red",
            "roster-blue",
            "record-blue",
            "roster-green",
            "record-green");
  }

  @Test
  void anAuthorAddsToReplacesRetitlesAndDrops() {
    Kit kit =
        Kits.kit(
            FORCES
                + """
                sheets:
                  roster-red: {title: Muster roll, sections: [Added words]}
                  record-red: {replace: yes, sections: [Only this]}
                  record-blue: {when: no}
                  supply log: {for: green, sections: [Rations]}
                """);
    assertThat(Kits.names(kit)).contains("supply-log").doesNotContain("record-blue");
    assertThat(Kits.text(kit, "roster-red")).contains("Muster roll", "Foot", "Added words");
    assertThat(Kits.text(kit, "record-red")).contains("Only this").containsOnlyOnce("Foot");
    assertThat(Kits.sheet(kit, "supply-log").holder()).isEqualTo(new Audience("green"));
  }

  @Test
  void whatIsRolledAndNotNamedIsPrintedForThoseWhoMaySeeIt() {
    Kit kit =
        Kits.kit(
            FORCES
                + """
                generate:
                  wind: {text: 'Zephyr ${D6}'}
                  working: {show: no, text: 'Scribble ${D6}'}
                  waves: {repeat: 3, each: {size: D6, word: {text: Breaker}}}
                  plan: {for: red, text: 'Pincer ${D6}'}
                  trap: {for: umpire, text: 'Quicksand ${D6}'}
                """);
    Map<String, String> places =
        Map.of(
            "Zephyr", "briefing", "Breaker", "setup", "Pincer", "setup-red", "Quicksand", "umpire");
    for (PrintedSheet sheet : kit.sheets()) {
      places.forEach(
          (word, name) ->
              assertThat(Kits.text(sheet).contains(word))
                  .as(word + " on " + sheet.name())
                  .isEqualTo(sheet.parts().contains(name)));
      assertThat(Kits.text(sheet)).doesNotContain("Scribble");
    }
    assertThat(Kits.names(kit)).containsAll(places.values());
  }

  @Test
  void aForceHiddenFromItsOwnSideGoesToTheUmpire() {
    Kit kit =
        Kits.kit(FORCES + "  d: {side: red, for: umpire, units: [{unit: foot, name: Blucher}]}\n");
    assertThat(kit.sheets().stream().filter(sheet -> Kits.text(sheet).contains("Blucher")))
        .extracting(PrintedSheet::name)
        .containsExactly("umpire");
  }

  @Test
  void theSeedAloneHasAPageOnlyOnRequest() {
    String yaml = FORCES + "generate: {x: {for: red, value: D6}}\nsheets: {umpire: {when: no}}";
    assertThat(Kits.kit(yaml).sheets())
        .map(Kits::text)
        .noneMatch(text -> text.contains("marzipan"));
    assertThat(Kits.text(Kits.kit(yaml, "umpire"), "umpire")).contains("--seed marzipan");
  }

  @Test
  void theBriefingMovesToItsOwnSheetWhenThePageIsFull() {
    String briefing = "briefing: " + "The fleet sails at dawn. ".repeat(150) + "\n";
    assertThat(Kits.kit(briefing + RULES).sheets())
        .map(PrintedSheet::name)
        .containsExactly("rules");
    String full =
        "title: T\nrules:\n" + ("  - " + "Move and then fire. ".repeat(25) + "\n").repeat(20);
    assertThat(Kits.kit(briefing + full).sheets())
        .map(PrintedSheet::name)
        .containsExactly("rules", "briefing");
  }

  @Test
  void picksByNameFamilyOrHolder() {
    assertThat(Kits.kit(FORCES, "roster").sheets())
        .map(PrintedSheet::name)
        .containsExactly("roster-red", "roster-blue", "roster-green");
    assertThat(Kits.names(Kits.kit(FORCES, "Blue", "rules.pdf")))
        .containsExactly("rules", "roster-blue", "record-blue");
    assertThatThrownBy(() -> Kits.kit(FORCES, "roster-rde"))
        .hasMessageContaining("Did you mean roster-red?");
  }

  @Test
  void refusesNamesThatWouldShareAFile() {
    assertThatThrownBy(() -> Kits.kit(RULES + "sheets: {all: [x]}"))
        .hasMessageContaining("all.pdf");
    assertThatThrownBy(() -> Kits.kit(RULES + "sheets: {log: [{rows: 200}], log_2: [{rows: 200}]}"))
        .hasMessageContaining("log-2.pdf");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for: red   | for: blue           |                                    | counters-red counters-blue
          label: X   | for: blue           |                                    | counters counters-blue
          for: red   | label: "${hidden}"  |                                    | counters-red counters-umpire
          for: red   | for: blue           | sheets: {counters: {title: Chits}} | counters-umpire
          for: red   | for: red            | sheets: {counters_red: {for: red}} | counters-red counters-red-more
          """)
  void secretCountersAreNamedForTheirHolder(
      String first, String second, String more, String files) {
    String yaml =
        """
        title: T
        sides: {red: Red, blue: Blue}
        generate: {hidden: {value: D6, for: umpire}}
        counters: [{for_each: 1, %s}, {for_each: 2, %s}]
        %s
        """
            .formatted(first, second, Objects.toString(more, ""));
    assertThat(Kits.names(Kits.kit(yaml, "counters"))).containsExactly(files.split(" "));
  }
}
