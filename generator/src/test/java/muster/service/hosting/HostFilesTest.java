package muster.service.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.scenario.read.files.Folder;
import muster.service.GameSetup;
import muster.service.HostFolder;
import muster.service.Opening;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostFilesTest {
  @Test
  void aShelfStoredUnderAnAccentedNameIsStillFound(@TempDir Path dir) throws IOException {
    assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode('é'));
    GameSetup setup =
        Opening.scenario(Folder.bundled().with("Café Noël.yaml", "title: T"), "Café Noël.yaml");
    HostFiles files = new HostFiles(new HostFolder(dir));
    assertThat(files.file(setup, HostFiles.SHELF)).isEqualTo("cafe-noel.shelf.host.yaml");
    Files.writeString(dir.resolve("café-noël.shelf.host.yaml"), "{}");
    assertThat(files.shelf(setup)).isPresent();
    assertThat(files.find(setup, HostFiles.SHELF)).isPresent();
  }
}
