package muster.bundled;

import static muster.Games.apart;
import static muster.Games.count;
import static muster.Games.inches;
import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.sum;
import static muster.Games.text;
import static muster.Games.whole;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import muster.Games;
import muster.game.Game;
import muster.language.expr.Value;
import muster.page.Paper;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.sheet.Kits;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The bundled set-ups make sense over a thousand seeds, by sums that share nothing with the placer.
 */
@Tag("slow")
class SetUpsTest {
  private static final int SEEDS = 1000;

  @Test
  void theMarinesAreDugInAmongRocksAndEmptyFoxholes() {
    for (Game game : many(Opening.named("tumbledown"), SEEDS)) {
      List<Value.Entry> holes = list(game, "foxholes");
      List<Value.Entry> squad = list(game, "squad");
      assertThat(squad).allMatch(man -> holes.stream().anyMatch(hole -> apart(man, hole) < 0.75));
      assertThat(holes)
          .filteredOn(hole -> squad.stream().noneMatch(man -> apart(man, hole) < 0.75))
          .hasSize(13)
          .filteredOn(hole -> apart(hole, squad.get(0)) <= 8)
          .hasSizeGreaterThanOrEqualTo(3);
      assertThat(list(game, "boulders")).hasSize(4).allMatch(rock -> apart(rock, squad.get(0)) < 6);
      assertCoverLeadsFromEveryEdge(game, squad);
    }
  }

  /** No step is over 8" from middle to middle, which is about 5" of open ground between rocks. */
  private static void assertCoverLeadsFromEveryEdge(Game game, List<Value.Entry> squad) {
    List<Value.Entry> waiting = new ArrayList<>();
    List.of("rocks", "boulders", "foxholes").forEach(kind -> waiting.addAll(list(game, kind)));
    List<Value.Entry> reached = new ArrayList<>(squad);
    for (int i = 0; i < reached.size(); i++) {
      Value.Entry from = reached.get(i);
      waiting.removeIf(cover -> apart(cover, from) <= 8 && reached.add(cover));
    }
    for (String way : List.of("x", "y")) {
      assertThat(reached)
          .anyMatch(cover -> inches(cover, way) < 6)
          .anyMatch(cover -> inches(cover, way) > 30);
    }
  }

  @Test
  void everySentryWatchesWaterOfHisOwnAndAShipLiesInMidHarbour() {
    for (Game game : many(Opening.named("hancock"), SEEDS)) {
      List<Value.Entry> targets = list(game, "targets");
      List<Value.Entry> patrol =
          list(game, "sentries").stream()
              .filter(man -> text(man, "type").equals("Patrolman"))
              .toList();
      assertThat(list(game, "sentries")).allMatch(sentry -> overWater(sentry) >= 0.5);
      assertThat(patrol)
          .allMatch(man -> targets.stream().anyMatch(target -> apart(man, target) < 9))
          .allMatch(
              man -> patrol.stream().allMatch(other -> other == man || apart(man, other) > 9));
      assertThat(targets)
          .filteredOn(ship -> inches(ship, "x") < 58 && Math.abs(inches(ship, "y") - 24) < 8)
          .hasSizeBetween(1, 2);
    }
  }

  /** Of the points of a fine square grid that lie in a sentry's arc, the share on no quay. */
  private static double overWater(Value.Entry sentry) {
    double facing = Math.toRadians(whole(sentry, "facing"));
    double fromX = inches(sentry, "x");
    double fromY = inches(sentry, "y");
    int seen = 0;
    int wet = 0;
    for (double left = 0.1; left < 6; left += 0.2) {
      for (double right = 0.1; Math.hypot(left, right) <= 6; right += 0.2) {
        double x =
            fromX + left * Math.sin(facing - Math.PI / 4) + right * Math.sin(facing + Math.PI / 4);
        double y =
            fromY + left * Math.cos(facing - Math.PI / 4) + right * Math.cos(facing + Math.PI / 4);
        seen++;
        wet += x >= 0 && x <= 65 && Math.abs(y - 24) <= (x < 16 ? 24 : 20) ? 1 : 0;
      }
    }
    return (double) wet / seen;
  }

  @ParameterizedTest
  @CsvSource({"0, 96", "4, 72"})
  void theFrenchLineTheDunesInFrontOfEveryObjective(int extra, int width) {
    for (Game game :
        many(
            Opening.named("aboukir")
                .set("extra_french", "" + extra)
                .set("table_width", width + "in"),
            SEEDS)) {
      List<Value.Entry> french = list(game, "defenders");
      List<Value.Entry> line = french.stream().filter(unit -> inches(unit, "y") > 8).toList();
      // The dunes lie from 4" to 10", and a unit is 1" deep.
      assertThat(french).hasSize(10 + extra).allMatch(unit -> inches(unit, "y") <= 9.5);
      assertThat(line)
          .map(unit -> text(unit, "type"))
          .containsOnly("Battalion", "Battery")
          .hasSize(6);
      assertThat(list(game, "objectives"))
          .allMatch(
              site ->
                  line.stream()
                      .anyMatch(
                          unit ->
                              text(unit, "type").equals("Battalion") && apart(unit, site) <= 6));
      List<Value.Entry> guns =
          line.stream().filter(unit -> text(unit, "type").equals("Battery")).toList();
      assertThat(apart(guns.get(0), guns.get(1))).isGreaterThan(18);
      assertThat(french)
          .filteredOn(unit -> text(unit, "type").equals("Dragoons"))
          .allMatch(unit -> inches(unit, "y") < 4);
      assertThat(list(game, "boat_plan"))
          .filteredOn(unit -> text(unit, "type").equals("Leader"))
          .noneMatch(leader -> List.of("B1", "B11").contains(text(leader, "carrier")));
    }
  }

  @Test
  void oneNamedBattalionHasItsOwnFigures() {
    Game game =
        Games.with(
                Opening.named("aboukir"),
                "units: {Battalion: {profile: {fire: 2, melee: 4}}, Coldstream Guards: {profile: {melee: 5}}}")
            .roll();
    assertThat(list(game, "landing_force"))
        .filteredOn(unit -> text(unit, "name").endsWith("Guards"))
        .map(unit -> text(unit, "fire") + "/" + text(unit, "melee"))
        .containsExactly("2/5", "2/4");
  }

  /** A Little Ship arrives on turn 6, backs off on turn 8, and takes as long to get home. */
  @ParameterizedTest
  @CsvSource({
    "turns, 14, ''",
    "turns, 13, needs about 14 turns",
    "german_points, 1000, lopsided",
    "infantry, 900, ''"
  })
  void dunkirkWarnsOfAGameThatIsNotWorthPlaying(String option, String value, String warning) {
    for (Game game : many(Opening.named("dunkirk").set(option, value), 20)) {
      assertThat(game.warnings())
          .filteredOn(one -> one.code().equals("game"))
          .hasSize(warning.isEmpty() ? 0 : 1)
          .allMatch(one -> one.message().contains(warning));
    }
  }

  @Test
  void theSizeOfTheBritishFleetIsOnNoPublicSheet() {
    GameSetup setup = Opening.named("dunkirk").seed("a").set("german_points", "1000");
    Game game = setup.roll();
    assertThat(Kits.text(Kits.kit(game, Kits.on(Paper.A4, "rules")), "rules"))
        .doesNotContain(list(game, "british_fleet").size() + " VP");
  }

  @Test
  void dunkirksUsualGameIsAContestForTheLittleShips() {
    int little = 0;
    int laden = 0;
    int unspent = 0;

    for (Game game : many(Opening.named("dunkirk"), 200)) {
      List<Value.Entry> fleet = list(game, "british_fleet");
      List<Value.Entry> plan = list(game, "loading_plan");
      assertThat(game.warnings()).isEmpty();
      assertThat(Math.abs(2 * whole(game.values().get("combat_points")) - fleet.size()))
          .isLessThanOrEqualTo(4);
      assertThat(plan).noneMatch(lot -> text(lot, "carrier").isEmpty());
      int budget = whole(game.values().get("german_points"));
      unspent += budget - sum(list(game, "german_fleet"), "points") > budget / 8 ? 1 : 0;

      for (Value.Entry ship : fleet) {
        List<String> beaches =
            plan.stream()
                .filter(lot -> lot.get("carrier").equals(ship.get("label")))
                .map(lot -> text(lot, "beach"))
                .distinct()
                .toList();
        assertThat(beaches).hasSizeLessThanOrEqualTo(1);
        assertThat(
                beaches.size()
                            + count(fleet, "type", "Tanker")
                            + count(fleet, "type", "Merchantman")
                        == 1
                    && List.of("Tanker", "Merchantman").contains(text(ship, "type")))
            .as("the only big ship sails empty")
            .isFalse();
        little += text(ship, "type").equals("Little Ship") ? 1 : 0;
        laden += text(ship, "type").equals("Little Ship") ? beaches.size() : 0;
      }
      assertThat(game.value("pier_beach").shown())
          .isEqualTo(game.value("german_edge").shown().equals("west") ? "La Panne" : "Malo");
    }
    assertThat(laden).isGreaterThan(little * 4 / 5);
    assertThat(unspent).as("German fleets well under their budget").isLessThan(200 / 20);
  }

  @Test
  void aDunkirkBudgetThatIsFarTooSmallIsWarnedOf() {
    Game game = Opening.named("dunkirk").set("infantry", "900").set("german_points", "300").roll();
    assertThat(game.warnings()).anyMatch(one -> one.message().contains("lopsided"));
  }

  @ParameterizedTest
  @CsvSource({"opposed, 12, 8", "solo, 15, 12"})
  void aSoloRaiderNeedsMore(String play, int win, int draw) {
    Game game = Opening.named("hancock").set("play", play).roll();
    assertThat(Kits.text(Kits.kit(game, Kits.on(Paper.A4, "rules")), "rules"))
        .contains("win with " + win + " and draw with " + draw);
  }
}
