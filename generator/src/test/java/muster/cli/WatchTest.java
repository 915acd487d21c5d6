package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class WatchTest {
  private static final int PATIENCE = 6_000;

  @TempDir Path home;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private int rounds;

  /** Saves a file, and gives what the next round says. */
  private String save(String file, String text) throws Exception {
    Files.writeString(home.resolve(file), text);
    return nextRound();
  }

  private String nextRound() throws InterruptedException {
    rounds++;
    String[] told = {};
    for (int i = 0; i < PATIENCE && told.length <= rounds; i++) {
      Thread.sleep(10);
      told = err.toString(StandardCharsets.UTF_8).split("Watching for changes", -1);
    }
    assertThat(told).hasSize(rounds + 1);
    return told[rounds - 1];
  }

  private String game() throws IOException {
    return Files.readString(home.resolve("kit/game.json"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"game.json", "game.json.txt", "ALL.PDF", "kit.zip"})
  @Timeout(60)
  void aSavedGameIsNotWatched(String name) {
    assertThat(Run.of("print", home.resolve(name), "--watch").failed(2))
        .contains("a saved game never changes");
  }

  @Test
  void reprintsWithOneSeedWhateverChangesAndOutlivesFaults() throws Exception {
    Files.createDirectory(home.resolve("look"));
    Files.writeString(home.resolve("mine.yaml"), "options: {turns: 5}");
    Files.writeString(
        home.resolve("raid.yaml"), "title: Raid\nimports: later.yaml\noptions: {turns: 4}");
    List<String> args =
        List.of(
            "print",
            home.resolve("raid.yaml").toString(),
            "--watch",
            "--out",
            home.resolve("kit").toString(),
            "--with",
            home.resolve("mine.yaml").toString(),
            "--templates",
            home.resolve("look").toString());
    Thread watching = new Thread(() -> Main.run(args, new Terminal(out, err, false)));
    watching.start();
    try {
      assertThat(nextRound()).contains("there is no file");
      assertThat(save("later.yaml", "rules: [Advance]")).doesNotContain("error");
      assertThat(save("later.yaml", "rules: ['${nothing}']")).contains("later.yaml:1:");
      assertThat(game()).contains("Advance");
      save("later.yaml", "rules: [Withdraw]");
      assertThat(game()).contains("Withdraw");
      save("mine.yaml", "options: {turns: 4321}");
      assertThat(game()).contains("4321");
      assertThat(save("look/rules.ftl", "${''?left_pad(1000000000)}"))
          .contains("used up the memory");
      assertThat(save("look/rules.ftl", "<sheet title='Mended'>Words</sheet>"))
          .doesNotContain("error");
    } finally {
      watching.interrupt();
      watching.join();
    }
    List<String> seeds =
        out.toString(StandardCharsets.UTF_8)
            .lines()
            .filter(line -> line.startsWith("Seed:"))
            .toList();
    assertThat(seeds).hasSize(4).containsOnly(seeds.get(0));
    assertThat(out.toString(StandardCharsets.UTF_8)).contains("Mended");
  }
}
