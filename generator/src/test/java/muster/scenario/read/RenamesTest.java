package muster.scenario.read;

import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.scenario;
import static muster.Games.whole;
import static muster.scenario.read.Reading.gist;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import muster.game.Game;
import muster.language.expr.Value;
import muster.scenario.model.Pack;
import muster.scenario.read.files.Folder;
import muster.source.Diagnostic;
import muster.source.Report;
import muster.source.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stored spelling reads without a word, and means what today's does. */
class RenamesTest {
  private static String model(String text, String... others) {
    return gist(Reading.of("title: T\n" + text, others).clean());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          units: {a: {profiles: [vet, big]}}                   | units: {a: {profile: [vet, big]}}
          units: {a: {Profiles: vet, profile: {move: 6}}}      | units: {a: {profile: [vet, {move: 6}]}}
          units: {a: {profile: {move: 6}, profiles: [v, w]}}   | units: {a: {profile: [v, w, {move: 6}]}}
          units: {a: {profile: {move: 6}, profiles: []}}       | units: {a: {profile: {move: 6}}}
          units: {a: {models: {name: m, profiles: vet}}}       | units: {a: {models: {name: m, profile: vet}}}
          units: {a: {points: 9, points by size: {2-3: 20}}}   | units: {a: {points: [9, {2-3: 20}]}}
          units: {a: {upgrades: [{name: c, one_of: [x, y]}]}}  | units: {a: {upgrades: [{name: c, any_of: [x, y], count: 1}]}}
          units: {a: {upgrades: [{name: c, one_of: []}]}}      | units: {a: {upgrades: [c]}}
          questions: {q: {columns: {Hit: D6 > 3, Mean: D6}}}   | questions: {q: {ask: {Hit: D6 > 3, Mean: D6}}}
          questions: {q: {ask: D6, columns: {}}}               | questions: {q: D6}
          counters: [{for_each: 2, footprint: [1in, 2in]}]     | counters: [{for_each: 2, size: [1in, 2in]}]
          generate: {a: {repeat: 1, place: {drawn_as: kind}}}   | generate: {a: {repeat: 1, place: {style: kind}}}
          generate: {a: {repeat: 1, place: {drawn_as: hill}}}   | generate: {a: {repeat: 1, place: {style: "${hill}"}}}
          """)
  void bothSpellingsGiveOneModel(String stored, String today) {
    assertThat(model(stored)).isEqualTo(model(today)).isNotEqualTo(model(""));
  }

  @Test
  void aPacksSeedsAreItsSeed() {
    assertThat(gist(pack("seeds: [a, b]"))).isEqualTo(gist(pack("seed: [a, b]")));
    assertThat(pack("seeds: [a, b]").scenarios().get(0).seeds()).hasSize(2);
  }

  private static Pack pack(String seeds) {
    byte[] text =
        ("title: P\nscenarios: [{scenario: s, " + seeds + "}]").getBytes(StandardCharsets.UTF_8);
    Report report = new Report();
    Folder folder = Folder.of(new Sources("p.yaml", new TreeMap<>(Map.of("p.yaml", text))));
    Pack pack = PackReader.read(folder, "p.yaml", report).orElseThrow().pack();
    assertThat(report.diagnostics()).isEmpty();
    return pack;
  }

  @Test
  void namesOfAnAuthorsOwnAreLeftAlone() {
    assertThat(model("units: {profiles: {profile: {profiles: 1}}}")).contains("profiles=Prose");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          counters: [{for_each: 2, size: 20, footprint: [1in, 2in]}]    | footprint can't go with size
          questions: {q: {columns: {Hit: D6}, ask: D6}}                 | columns can't go with ask
          units: {a: {upgrades: [{name: c, one_of: x, any_of: y}]}}     | one_of can't go with any_of
          units: {a: {upgrades: [{name: c, one_of: [x, y], count: 2}]}} | one_of can't go with count
          """)
  void spellingsThatClashAreRefusedAtTheStoredOne(String text, String message) {
    Diagnostic error = Reading.of("title: T\n" + text).only();
    assertThat(error.message()).isEqualTo(message);
    assertThat(message).startsWith(error.span().text());
  }

  @Test
  void aFaultUnderAStoredKeyIsShownOnItsOwnLine() {
    Diagnostic error =
        Reading.of("title: T\nunits:\n  a:\n    points: 9\n    points_by_size:\n      2-3: dear")
            .only();
    assertThat(error.span().line()).isEqualTo(6);
    assertThat(error.span().text()).isEqualTo("dear");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          profiles: vet, profile: {a: 1, b: 2}  | profile: {b: 3}          | profile: [vet, {a: 1, b: 3}]
          profiles: vet, profile: {a: 1}        | profile: green           | profile: [green, {a: 1}]
          profile: [v, w, {a: 1}]               | profiles: [x, y]         | profile: [x, y, {a: 1}]
          profile: [vet, {a: 1}]                | profiles: []             | profile: {a: 1}
          points: 9, points_by_size: {2: 20}    | points: 8                | points: [8, {2: 20}]
          points: [9, {2: 20}]                  | points_by_size: {3: 30}  | points: [9, {2: 20, 3: 30}]
          """)
  void aChangeKeepsWhatItDoesNotGive(String imported, String change, String result) {
    assertThat(
            model(
                "imports: p\nunits: {u (changed): {" + change + "}}",
                "p.yaml",
                "units: {u: {" + imported + "}}"))
        .isEqualTo(model("imports: p\nunits: {u: {" + result + "}}", "p.yaml", ""));
  }

  @Test
  void aChangedQuestionMayAskOneThingInPlaceOfSeveral() {
    assertThat(
            model(
                "imports: p\nquestions: {q (changed): {ask: D6}}",
                "p.yaml",
                "questions: {q: {columns: {A: D4}}}"))
        .isEqualTo(model("imports: p\nquestions: {q: D6}", "p.yaml", ""));
  }

  @Test
  void twoImportsThatSpellOneThingDifferentlyAgree() {
    Reading.of(
            "title: T\nimports: [p, q]",
            "p.yaml",
            "units: {u: {profiles: vet, name: U}}",
            "q.yaml",
            "units: {u: {profile: vet, name: U}}")
        .clean();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"points: 90, points_by_size: {11-20: 200}", "points: {10: 90, 11-20: 200}"})
  void aSizeWithNoPriceCostsWhatTheUnitDoesAsItComes(String price) {
    assertThat(list(mobs(price), "host"))
        .map(unit -> whole(unit, "points"))
        .containsExactly(90, 200, 90);
  }

  @Test
  void pricesBySizeMustHaveTheSizeThatItComesIn() {
    assertThatThrownBy(() -> mobs("points: {11-20: 200}"))
        .hasMessageContaining("comes with 10 models, and has no price");
  }

  private static Game mobs(String price) {
    return scenario(
            """
            units: {mob: {%s, models: [{name: Man, count: 10, min: 5, max: 20}]}}
            forces: {host: [mob, {unit: mob, models: {Man: 11}}, {unit: mob, models: {Man: 5}}]}
            """
                .formatted(price))
        .roll();
  }

  @Test
  void rollingTwiceMoreGivesOneFlatListUnasked() {
    String loot =
        "tables: {loot: {roll: D6, rows: {1-2: food, 3-4: maps, 5-6: '${2 times loot}'}%s}}\n"
            + "generate: {found: loot}";
    var unasked =
        many(scenario(loot.formatted("")), 40).stream()
            .map(game -> game.values().get("found"))
            .toList();
    assertThat(unasked)
        .isEqualTo(
            many(scenario(loot.formatted(", repeats: keep")), 40).stream()
                .map(game -> game.values().get("found"))
                .toList())
        .anyMatch(found -> found instanceof Value.Items list && list.items().size() > 2);
  }
}
