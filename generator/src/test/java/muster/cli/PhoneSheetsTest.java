package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhoneSheetsTest {
  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"countersign", "password"})
  void aPhoneLacksOnlyTheCounters(String sheet) throws IOException {
    String scenario =
        """
        title: Picket
        counters: [{for_each: 2, caption: Lantern}]
        sheets: {%s: [{heading: Challenge, text: Answer with Marengo.}]}
        """;
    Path file = Files.writeString(home.resolve("picket.yaml"), scenario.formatted(sheet));
    Path out = home.resolve("out");
    Main.run(
        List.of("print", file.toString(), "--html", "--out", out.toString()),
        new Terminal(OutputStream.nullOutputStream(), System.err, false));
    assertThat(Files.readString(out.resolve("for-everyone.html")))
        .contains("Answer with Marengo.")
        .doesNotContain("Lantern");
  }
}
