package muster.scenario.read.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.Links;
import muster.scenario.model.Scenario;
import muster.scenario.read.Reading;
import muster.source.Limit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FolderTest {
  @TempDir Path top;

  private Folder games() throws IOException {
    Files.createDirectories(top.resolve("games/sub dir"));
    Files.writeString(top.resolve("other.yaml"), "title: Other");
    Files.writeString(top.resolve("games/sub dir/raid.yaml"), "title: Raid");
    return Folder.on(top.resolve("games"), "games/");
  }

  @Test
  void readsInsideAndNamesFilesWithItsPrefix() throws IOException {
    assertThat(Reading.of(games(), "sub dir/raid.yaml").clean().span().file().name())
        .isEqualTo("games/sub dir/raid.yaml");
  }

  @Test
  void aNameIsFoundHoweverItsAccentsAreStored() throws IOException {
    assumeTrue(OS.WINDOWS.isCurrentOs() || "UTF-8".equals(System.getProperty("native.encoding")));
    Folder games = games();
    Path decomposed = Files.createDirectory(top.resolve("games/e\u0301te\u0301"));
    Files.writeString(decomposed.resolve("cafe\u0301.yaml"), "title: Apart");
    Files.writeString(decomposed.resolve("thé.yaml"), "title: Joined");
    assertThat(games.has("été/café.yaml")).isTrue();
    assertThat(Reading.of(games, "été/café.yaml").clean().title()).isEqualTo("Apart");
    assertThat(Reading.of(games, "été/the\u0301.yaml").clean().title()).isEqualTo("Joined");
    assertThat(games.has("été/cafe.yaml")).isFalse();
  }

  @Test
  void nothingLeadsOut() throws IOException {
    Folder games = games();
    Links.make(top.resolve("games/link.yaml"), top.resolve("other.yaml"));
    Links.make(top.resolve("games/up"), top);
    for (String path :
        List.of(
            "../other.yaml", top.resolve("other.yaml").toString(), "link.yaml", "up/other.yaml")) {
      assertThat(Reading.of(games, path).only().message())
          .contains("outside the scenario's folder");
    }
    assertThat(Folder.bundled().has("../load/Folder.class")).isFalse();
  }

  @Test
  void saysWhyAFileCannotBeRead() throws IOException {
    Folder games = games();
    Files.write(top.resolve("games/big.yaml"), new byte[Limit.FILE_BYTES.most() + 1]);
    assertThat(Reading.of(games, "sub dir").only().message()).contains("is a folder");
    assertThat(Reading.of(games, "big.yaml").only().message()).contains(Limit.FILE_BYTES.past());
    assertThat(Reading.of(games, "sub dir/Raid.yml").only().hint())
        .isEqualTo("Did you mean raid.yaml?");
  }

  @Test
  void anUnsavedTextLiesOverTheFolder() throws IOException {
    Folder edited = games().with("new.yaml", "imports: sub dir/raid\nabout: Unsaved");
    Scenario scenario = Reading.of(edited, "new.yaml").clean();
    assertThat(List.of(scenario.title(), scenario.about())).containsExactly("Raid", "Unsaved");
  }
}
