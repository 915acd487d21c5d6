package muster.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import muster.service.GameSetup;
import muster.service.Opening;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A part is called idle only if new dice would leave it as it is. */
class IdleRerollsTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "if lead > 0 then 1 else D1000 | true",
        "if lead = 0 then 1 else D1000 | false",
        "if lead > 0 then tide else D1000 | true",
        "{value: D1000, when: lead = 0} | true",
        "{repeat: 2, each: {size: if number > 2 then D1000 else 1}} | true",
        "{repeat: 3, each: {size: if number > 2 then D1000 else 1}} | false",
        "if lead > 0 then pick(1 to 1000) else 1 | false"
      })
  void onlyAPartThatThrewNoDieIsIdle(String part, boolean idle) throws IOException {
    String yaml = "title: Ford\noptions: {lead: 1}\ngenerate:\n  tide: D1000\n  part: " + part;
    GameSetup setup =
        Opening.named(Files.writeString(home.resolve("ford.yaml"), yaml).toString()).seed("a");
    Game game = setup.roll();
    assertThat(Rerolls.isIdle(game, "part")).isEqualTo(idle);
    assertThat(Objects.equals(setup.reroll("part").roll().value("part"), game.value("part")))
        .isEqualTo(idle);
  }
}
