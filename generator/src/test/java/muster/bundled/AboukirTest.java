package muster.bundled;

import static muster.Games.apart;
import static muster.Games.count;
import static muster.Games.inches;
import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.scenario;
import static muster.Games.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.Games;
import muster.game.Game;
import muster.language.expr.Value;
import muster.service.GameSetup;
import muster.service.Opening;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AboukirTest {
  @ParameterizedTest
  @CsvSource({"96, 60, 2, 0, yes", "72, 60, 6, 6, yes", "72, 60, 2, 3, no", "192, 96, 0, 0, no"})
  void theLandingIsAlwaysLegal(int width, int depth, int cutters, int extra, String even) {
    GameSetup setup =
        Opening.named("aboukir")
            .set("table_width", width + "\"")
            .set("table_depth", depth + "\"")
            .set("cutters", "" + cutters)
            .set("extra_british", "" + extra)
            .set("even_start", even);
    for (Game game : many(setup, 100)) {
      List<Value.Entry> craft = list(game, "craft");
      assertThat(count(craft, "type", "Landing boat")).isEqualTo(11 + extra);
      assertThat(count(craft, "type", "Cutter")).isEqualTo(cutters);
      for (Value.Entry vessel : craft) {
        // The waterline is 20" from the south edge. A boat is 3" long, and a cutter lies 1" wide.
        boolean boat = text(vessel, "type").equals("Landing boat");
        assertThat(inches(vessel, "from_shore"))
            .isGreaterThan(boat ? 30 : 36)
            .isEqualTo(inches(vessel, "y") - (boat ? 21.5 : 20.5));
        assertThat(inches(vessel, "x")).isBetween(0.5, width - 0.5);
        assertThat(craft).allMatch(other -> other == vessel || apart(other, vessel) >= 2);
        List<Value.Entry> aboard =
            list(game, "boat_plan").stream()
                .filter(unit -> unit.get("carrier").equals(vessel.get("label")))
                .toList();
        assertThat(aboard.size() - count(aboard, "type", "Leader")).isEqualTo(boat ? 1 : 0);
        assertThat(aboard).allMatch(unit -> unit.get("group").equals(vessel.get("group")));
      }
      assertThat(list(game, "boat_plan"))
          .hasSize(14 + extra)
          .noneMatch(unit -> text(unit, "carrier").isEmpty());
      assertThat(list(game, "defenders")).allMatch(unit -> inches(unit, "y") + 1 <= 20 - 6);
      assertThat(game.warnings()).isEmpty();
    }
  }

  @Test
  void theLandingRulesServeAnotherBeach() {
    Game game =
        scenario(
                """
        imports: parts/landing.yaml
        sides: {raiders: Raiders}
        units: {marines: {tags: infantry}}
        forces:
          landing_force: {side: raiders, units: {unit: marines, count: 3, group: First}}
        """)
            .roll();
    assertThat(count(list(game, "craft"), "type", "Landing boat")).isEqualTo(3);
    assertThat(list(game, "boat_plan"))
        .map(unit -> text(unit, "carrier"))
        .containsExactlyInAnyOrder("B1", "B2", "B3");
  }

  @Test
  void aHostsOwnFrenchAreDrawnUpOnTheDunes() {
    Game game =
        Games.with(
                Opening.named("aboukir").seed("a"),
                "forces: {defenders: [leader, {unit: battalion, count: 5}, battery]}")
            .roll();
    assertThat(game.warnings()).isEmpty();
    assertThat(list(game, "defenders")).filteredOn(unit -> inches(unit, "y") == 9).hasSize(4 + 1);
  }
}
