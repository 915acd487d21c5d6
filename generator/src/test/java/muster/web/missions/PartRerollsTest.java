package muster.web.missions;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import muster.service.hosting.MissionGame;
import muster.sheet.PrintOptions;
import muster.web.http.Query;
import muster.web.library.KitCache;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is pressed, and in whatever order, only what was asked for changes. */
class PartRerollsTest {
  private static final List<String> ARMIES = List.of("red_army", "blue_army");
  private static final List<String> PARTS =
      List.of("mission", "ground", "landscape", "red_army", "blue_army");

  @TempDir Path home;

  private static Object part(MissionGame game, String key) {
    return key.equals("landscape")
        ? game.game().board().zones()
        : ARMIES.contains(key) ? game.units(key) : game.chosen(key);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void whatIsKeptStaysAndTheGameStillPrints(int seed) {
    KitCache games = new KitCache(home, PrintOptions.USUAL);
    Random random = new Random(seed);
    Query address = Query.parse("scenario=battle&seed=s" + seed);
    for (int press = 0; press < 12; press++) {
      MissionGame before = new MissionGame(games.roll(games.choices(address)));
      String asked = PARTS.get(random.nextInt(PARTS.size()));
      boolean all = random.nextInt(3) == 0;
      Set<String> kept = new TreeSet<>(Set.of(ARMIES.get(random.nextInt(2))));
      PARTS.stream().filter(part -> random.nextInt(4) == 0).forEach(kept::add);
      if (!all) {
        kept.removeAll(
            ARMIES.contains(asked) ? Set.of(asked) : Set.copyOf(List.of(asked, "landscape")));
      }
      PartRerolls parts = new PartRerolls(games, address, kept);
      address = all ? parts.allButKept() : parts.again(asked);
      MissionGame after = new MissionGame(games.roll(games.choices(address)));

      Set<String> same = new HashSet<>(kept);
      if (!all) {
        assertThat(part(after, asked))
            .as("%s in %s", asked, address)
            .isNotEqualTo(part(before, asked));
        same.addAll(asked.equals("mission") ? Set.of("ground") : PARTS);
        same.removeAll(
            ARMIES.contains(asked) ? Set.of(asked) : Set.copyOf(List.of(asked, "landscape")));
      }
      for (String key : same) {
        assertThat(part(after, key))
            .as("%s after %s in %s", key, all ? "all" : asked, address)
            .isEqualTo(part(before, key));
      }
    }
    assertThat(games.at(address).kit().leaves()).hasSizeBetween(4, 6);
  }
}
