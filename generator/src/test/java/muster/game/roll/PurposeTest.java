package muster.game.roll;

import static muster.Games.apart;
import static muster.Games.inches;
import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.scenario;
import static muster.Games.text;
import static muster.Games.whole;
import static muster.Games.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.ground.Feature;
import muster.game.odds.Asking;
import muster.game.save.SavedGame;
import muster.language.expr.Value;
import muster.service.GameFile;
import muster.service.GameSetup;
import muster.sheet.Kits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each purpose holds in every game, by sums that share nothing with the placer. */
class PurposeTest {
  private static final String TABLE =
      """
      sides: {red: Red, blue: Blue}
      units: {man: {}, chief: {tags: leader}}
      map:
        width: 48"
        depth: 36"
        zones: {home: {edge: south, to: 12"}, away: {edge: north, to: 12"}, well: {at: [40", 30"]}}
      """;

  private static String pits(int pits, String men) {
    return TABLE
        + "generate: {pits: {repeat: "
        + pits
        + ", label: P, place: {size: 2\", apart: 1\"}}}\nforces: {men: "
        + men
        + "}";
  }

  @Test
  void eachPieceOfCoverTakesNoMoreThanItHolds() {
    for (Game game :
        many(
            scenario(
                pits(3, "{units: {unit: man, count: 6}, place: {cover: {in: pits, holds: 2}}}")),
            40)) {
      for (Value.Entry pit : list(game, "pits")) {
        assertThat(list(game, "men"))
            .filteredOn(man -> apart(man, pit) <= 1)
            .hasSize(2)
            .allMatch(man -> man.get("cover").equals(pit.get("label")));
      }
    }
  }

  @Test
  void theChoosyGetTheOnlyCoverThatSuitsThem() {
    String men =
        "{units: [{unit: man, count: 3}, chief], place: {cover: pits, near: {to: 'if unit = chief then pits[2] else map', within: 0}}}";
    for (Game game : many(scenario(pits(4, men)), 40)) {
      assertThat(list(game, "men"))
          .map(man -> text(man, "cover"))
          .endsWith("P2")
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void moreMenThanCoverNamesTheLimits() {
    assertThatThrownBy(
            () -> scenario(pits(2, "{units: {unit: man, count: 3}, place: {cover: pits}}")).roll())
        .hasMessageContainingAll(
            "test.yaml:9:", "no cover left", "in pits", "only 2 of 2 pieces", "3 to place");
  }

  @Test
  void aUnitThatIsLeftOutStaysInItsForce() {
    Game game =
        scenario(
                pits(2, "{units: {unit: man, count: 3}, place: {cover: pits, leave_out: yes}}")
                    + "\nalways: {on: 'distance(men, pits) = 0'}")
            .roll();
    assertThat(list(game, "men"))
        .hasSize(3)
        .filteredOn(man -> man.get("x") instanceof Value.Blank)
        .hasSize(1);
    assertThat(game.warnings()).isEmpty();
  }

  @Test
  void brigadesStandInLineWithinCommandOfTheirOwnLeaders() {
    String forces =
        """
        forces:
          reds:
            side: red
            units: [{unit: chief, group: A}, {unit: man, count: 3, group: A}, {unit: chief, group: B}, {unit: man, count: 3, group: B}]
            place: {in: home, size: [3", 1"], apart: 1", formation: line, command: {of: leader, within: 6"}, facing: enemy}
          blues:
            side: blue
            units: {unit: man, count: 5}
            place: {in: away, size: [3", 1"], apart: 1", formation: {in: column, abreast: 2}, facing: enemy}
        """;
    for (Game game : many(scenario(TABLE + forces), 60)) {
      for (List<Value.Entry> brigade :
          List.of(list(game, "reds").subList(0, 4), list(game, "reds").subList(4, 8))) {
        assertThat(brigade)
            .allMatch(
                unit ->
                    apart(unit, brigade.get(0)) <= 6
                        && whole(unit, "facing") == 0
                        && inches(unit, "y") <= 11.5);
        assertThat(brigade.subList(1, 4))
            .map(
                unit ->
                    List.of(
                        (double) (float) (inches(unit, "x") - inches(brigade.get(1), "x")),
                        inches(unit, "y") - inches(brigade.get(1), "y")))
            .containsExactly(List.of(0.0, 0.0), List.of(4.0, 0.0), List.of(8.0, 0.0));
      }
      List<Value.Entry> column = list(game, "blues");
      assertThat(column)
          .allMatch(unit -> whole(unit, "facing") == 180)
          .map(unit -> inches(unit, "y") - inches(column.get(0), "y"))
          .containsExactly(0.0, 0.0, 2.0, 2.0, 4.0);
    }
  }

  @Test
  void aLineTooLongForItsLeaderIsRefused() {
    assertThatThrownBy(
            () ->
                scenario(
                        TABLE
                            + "forces: {men: {units: [chief, {unit: man, count: 5}], place: {in: home, size: [4\", 1\"], facing: north, formation: line, command: {of: chief, within: 6\"}}}}")
                    .roll())
        .hasMessageContainingAll("line of 5", "within 6\" of a leader");
  }

  @Test
  void aFacingPointsAtItsMark() {
    for (Game game :
        many(
            scenario(
                TABLE
                    + "generate: {guns: {repeat: 5, place: {in: home, size: [1\", 2\"], facing: well}}}"),
            20)) {
      assertThat(list(game, "guns"))
          .allMatch(
              gun ->
                  Math.abs(
                          Math.IEEEremainder(
                              whole(gun, "facing")
                                  - Math.toDegrees(
                                      Math.atan2(40 - inches(gun, "x"), 30 - inches(gun, "y"))),
                              360))
                      <= 2.5 + 1e-9);
    }
  }

  @Test
  void eachHalfHasItsShareOfPiecesAndGround() {
    String terrain =
        "generate:\n  woods: {repeat: 3, place: {size: 6\", fair_to: [north, south]}}\n  hills: {repeat: 3, place: {size: 6\", fair_to: [north, south]}}";
    for (Game game : many(scenario(TABLE + terrain), 40)) {
      List<Long> north =
          Stream.of("woods", "hills")
              .map(
                  kind ->
                      list(game, kind).stream().filter(piece -> inches(piece, "y") > 18).count())
              .toList();
      assertThat(north).containsExactlyInAnyOrder(1L, 2L);
    }
  }

  @Test
  void aWoodTouchesOneEdgeOrTheOtherButNotBoth() {
    String wood =
        "generate: {wood: {repeat: 1, place: {size: 8\", near: {%s: [west, east], within: 0}}}}";
    assertThat(many(scenario(TABLE + wood.formatted("any")), 12))
        .map(game -> inches(list(game, "wood").get(0), "x"))
        .containsOnly(4.0, 44.0);
    assertThatThrownBy(scenario(TABLE + wood.formatted("to"))::roll)
        .hasMessageContaining("write any in place of to");
  }

  @Test
  void whatWontFitIsLeftOutAndWhatFitsIsNot() {
    for (Game game :
        many(
            scenario(
                "map: {width: 24\", depth: 24\"}\ngenerate: {woods: {repeat: 2, each: {across: D6 * 4}, place: {size: across * 1\", apart: 2\", leave_out: yes}}}"),
            40)) {
      List<Value.Entry> woods = list(game, "woods");
      assertThat(woods).hasSizeBetween(1, 2);
      if (woods.size() == 2) {
        assertThat(apart(woods.get(0), woods.get(1)))
            .isGreaterThanOrEqualTo(
                (whole(woods.get(0), "across") + whole(woods.get(1), "across")) / 2.0 + 2);
      }
    }
    assertThat(
            list(
                scenario(
                        TABLE
                            + "generate: {woods: {repeat: 5, place: {size: 4\", leave_out: yes}}}")
                    .roll(),
                "woods"))
        .hasSize(5);
  }

  @Test
  void cornersAreOpposite() {
    Game game =
        scenario(
                "map: {width: 48\", depth: 36\", zones: {a: {corner: north-east, to: 12\"}, b: {corner: opposite(north east)}}}\ngenerate: {gap: 'distance(a, b)'}")
            .roll();
    assertThat(game.values().get("gap").shown()).isEqualTo("43.27\""); // 36 by 24
  }

  @Test
  void theTableGrowsWithTheForceThatIsOnIt() {
    for (Game game :
        many(
            scenario(
                "units: {walker: {}}\nforces: {lance: {units: {unit: walker, count: D6}, place: {in: home}, reroll_until: count(lance) > 2}}\ngenerate: {spare: count(lance)}\nmap: {width: 25\" + 5\" * spare, depth: 30\", zones: {home: {edge: east, to: 1\"}}}"),
            20)) {
      int walkers = list(game, "lance").size();
      assertThat(game.board().width()).isEqualTo(25 + 5.0 * walkers);
      assertThat(list(game, "lance"))
          .hasSizeGreaterThan(2)
          .allMatch(walker -> inches(walker, "x") >= 24 + 5 * walkers);
      assertThat(game.board().placed()).hasSize(walkers);
      assertThat(game.figures().get(0).needed()).isEqualTo(walkers);
    }
    assertThatThrownBy(
            () -> scenario("map: {width: 2 * home.x, depth: 30\", zones: {home: {edge: east}}}"))
        .hasMessageContaining("depends on itself");
  }

  @ParameterizedTest
  @CsvSource({"square, squares", "hex, hexes"})
  void aFullGridHasOneManInEachCell(String option, String unit) {
    Game game =
        scenario(
                "options: {%s: 4cm}\nmap: {width: 3 %s, depth: 2 %s}\ngenerate: {men: {repeat: 6, place: {in: map}}, reach: 2 %s = 8cm}"
                    .formatted(option, unit, unit, unit))
            .roll();
    assertThat(list(game, "men"))
        .map(man -> text(man, "cell"))
        .containsExactlyInAnyOrder("A1", "A2", "B1", "B2", "C1", "C2");
    assertThat(game.values().get("reach").shown()).isEqualTo("yes");
  }

  @Test
  void aMapInBaseWidthsIsPrintedInThem() {
    String page =
        Kits.text(
            Kits.kit(
                "title: T\noptions: {base_width: 40mm}\nmap: {width: 20 BW, depth: 15 base widths}\ngenerate: {camp: {label: C, place: {at: [3 BW, 8cm]}}}"),
            "map");
    assertThat(page).contains("20 BW", "C Camp b7").doesNotContain("cm");
  }

  @Test
  void theHostsOwnPiecesAreUsedOnceEach() {
    GameSetup setup =
        scenario(TABLE + "generate: {copses: {repeat: 4, place: {size: 2\", style: woods}}}");
    for (GameSetup own :
        List.of(
            with(setup, "terrain: {woods: [8\", {size: 6 x 9\", count: 2}]}"),
            setup.with(
                "own.csv",
                "Terrain,Size,Qty\nCopses,8in,1\nCopses,6x9in,2"
                    .getBytes(StandardCharsets.UTF_8)))) {
      Game game =
          new GameFile("game.json", SavedGame.write(own.roll()).getBytes(StandardCharsets.UTF_8))
              .open()
              .roll();
      assertThat(game.board().placed())
          .map(Feature::size)
          .containsExactlyInAnyOrder(List.of(8.0), List.of(6.0, 9.0), List.of(6.0, 9.0));
      assertThat(game.warnings()).singleElement().asString().contains("only 3 of the 4");
    }
    assertThatThrownBy(() -> with(setup, "terrain: {woods: 3}").roll())
        .hasMessageContaining("{count: 3}");
  }

  @Test
  void rollingAgainKeepsAFirstTryThatPassesAndStopsAtItsBound() {
    List<Game> plain = many(scenario("generate: {wind: D6}"), 60);
    List<Game> tested = many(scenario("generate: {wind: {value: D6, reroll_until: it > 3}}"), 60);
    for (int i = 0; i < plain.size(); i++) {
      int first = whole(plain.get(i).values().get("wind"));
      assertThat(whole(tested.get(i).values().get("wind")))
          .isGreaterThan(3)
          .matches(wind -> first <= 3 || wind == first);
    }
    assertThatThrownBy(
            () ->
                scenario("generate: {wind: {value: D6, reroll_until: {test: wind > 6, tries: 7}}}")
                    .roll())
        .hasMessageContaining("in 7 tries");
    assertThat(
            scenario("generate: {wind: {value: D6, reroll_until: it > 3}}")
                .odds()
                .of(Asking.parse("wind"))
                .values())
        .containsOnly(Value.of(4), Value.of(5), Value.of(6));
  }
}
