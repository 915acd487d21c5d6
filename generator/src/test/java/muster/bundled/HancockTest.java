package muster.bundled;

import static muster.Games.apart;
import static muster.Games.count;
import static muster.Games.inches;
import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.scenario;
import static muster.Games.text;
import static muster.Games.whole;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.game.Game;
import muster.language.expr.Value;
import muster.service.GameSetup;
import muster.service.Opening;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HancockTest {
  @ParameterizedTest
  @CsvSource({"4, 4, 72, 48", "1, 1, 60, 42", "8, 6, 72, 48", "3, 6, 120, 72", "4, 4, 60, 42"})
  void theHarbourIsAlwaysLegal(int kayaks, int ships, int width, int depth) {
    GameSetup setup =
        Opening.named("hancock")
            .set("kayaks", "" + kayaks)
            .set("ships", "" + ships)
            .set("table_width", width + "in")
            .set("table_depth", depth + "in");
    Set<Double> starts = new HashSet<>();
    for (Game game : many(setup, 150)) {
      List<Value.Entry> targets = list(game, "targets");
      List<Value.Entry> sentries = list(game, "sentries");
      Value.Entry start = (Value.Entry) game.values().get("start");
      starts.add(inches(start, "y"));
      assertThat(list(game, "kayaks"))
          .hasSize(kayaks)
          .allMatch(kayak -> whole(kayak, "crew") == 2 && whole(kayak, "mines") == 8);
      assertThat(targets)
          .hasSize(ships + 1)
          .allMatch(target -> count(sentries, "post", text(target, "label")) == 1);
      assertThat(count(sentries, "type", "Patrolman")).isEqualTo(4);
      assertThat(sentries).allMatch(sentry -> apart(sentry, start) > 6);
      assertThat(list(game, "boats")).allMatch(boat -> apart(boat, start) > 12);
      List<Value.Entry> berthed = targets.subList(0, ships - 1);
      for (Value.Entry a : berthed) {
        // Freighters are 7" long and lie east to west.
        assertThat(berthed)
            .allMatch(
                b ->
                    a == b
                        || Math.abs(inches(a, "x") - inches(b, "x")) >= 7
                        || Math.abs(inches(a, "y") - inches(b, "y")) >= 1.25);
      }
      assertThat(game.warnings()).isEmpty();
    }
    assertThat(starts).containsExactlyInAnyOrder(depth / 4.0, depth / 2.0, depth * 3 / 4.0);
  }

  @ParameterizedTest
  @CsvSource({"0, Unharmed", "6, Minor", "8, Listing", "20, Sunk"})
  void theDesignersOwnGameReadsTheSame(int damage, String state) {
    Game game =
        scenario("imports: hancock.yaml\ngenerate: {read: 'damage[" + damage + "].state'}").roll();
    assertThat(game.values().get("read").shown()).isEqualTo(state);
  }
}
