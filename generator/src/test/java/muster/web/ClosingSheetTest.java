package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sheet that ends a campaign tells how things stand after its last game. */
class ClosingSheetTest {
  @Test
  void itHasNoRecordOfShipsAsTheyWereBeforeThatGame(@TempDir Path dir) throws IOException {
    // This seed leaves room under the standings for the record of the convoy.
    Run.of("print", "evacuation", "--seed", "b", "--out", dir.resolve("1")).ok();
    for (int game = 1; game <= 2; game++) {
      Path form = dir.resolve(game + "/results.csv");
      String scored = Files.readString(form).replaceAll("(?m)^score,.*,", "$03");
      Files.writeString(form, game == 1 ? scored : scored.replaceFirst(",yes,", ",no,"));
      Run.of("print", "--after", form.getParent(), "--out", dir.resolve("" + (game + 1))).ok();
    }
    assertThat(GameNightTest.words(Files.readAllBytes(dir.resolve("3/campaign.pdf"))))
        .contains("Lost: B1")
        .doesNotContain("Hull");
  }
}
