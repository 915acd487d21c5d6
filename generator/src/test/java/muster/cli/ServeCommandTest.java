package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@DisabledOnOs(OS.WINDOWS)
class ServeCommandTest {
  @Test
  @Timeout(120)
  void openStartsTheBrowserAtTheAddressThatIsServedWithAKeyOfItsOwn(@TempDir Path folder)
      throws Exception {
    Path browser =
        Files.writeString(
            folder.resolve("browser"), "#!/bin/sh\necho \"$1\" >asked.new && mv asked.new asked\n");
    assertThat(browser.toFile().setExecutable(true)).isTrue();
    ProcessBuilder serve =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dmuster.config=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "serve",
                "--open",
                "--port",
                "0")
            .directory(folder.toFile());
    serve.environment().put("BROWSER", browser.toString());
    Process server = serve.start();
    try {
      String shown =
          server
              .inputReader()
              .lines()
              .filter(line -> line.contains("http"))
              .findFirst()
              .orElseThrow()
              .strip();
      while (!Files.exists(folder.resolve("asked"))) {
        Thread.sleep(50);
      }
      assertThat(shown).matches("http://127.0.0.1:\\d+/\\?key=\\w{32}");
      assertThat(Files.readString(folder.resolve("asked")).strip())
          .startsWith(shown.replaceFirst("=.*", "="))
          .isNotEqualTo(shown);
    } finally {
      server.destroy();
    }
  }
}
