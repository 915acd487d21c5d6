package muster.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.Links;
import muster.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
  @TempDir Path temp;

  @Test
  void theLastKitsOtherSheetsGoAndTheUsersFilesStay() throws IOException {
    Path kit = temp.resolve("a/kit");
    write(kit, "one", "rules.pdf", "old.pdf", "deep/old.pdf");
    Files.writeString(kit.resolve("mine.pdf"), "mine");
    write(kit, "two", "rules.pdf", "new.pdf");
    assertThat(contents(kit))
        .isEqualTo(Map.of("rules.pdf", "two", "new.pdf", "two", "mine.pdf", "mine"));
    assertThat(kit.resolve("deep")).doesNotExist();
  }

  @Test
  void aFileOfTheUsersInTheWayStopsEverything() throws IOException {
    write(temp, "one", "rules.pdf");
    Files.writeString(temp.resolve("map.pdf"), "mine");
    assertThatThrownBy(() -> write(temp, "two", "rules.pdf", "map.pdf"))
        .hasMessageContainingAll("map.pdf", "didn't write this");
    assertThat(contents(temp)).isEqualTo(Map.of("rules.pdf", "one", "map.pdf", "mine"));
  }

  @Test
  void aFormIsReplacedUntilItIsFilledIn() throws IOException {
    write(temp, "one", "results.yaml");
    write(temp, "two", "results.yaml");
    assertThat(temp.resolve("results.yaml")).hasContent("two");
    Files.writeString(temp.resolve("results.yaml"), "filled in");
    write(temp, "three", "results.yaml");
    write(temp, "four", "rules.pdf");
    assertThat(temp.resolve("results.yaml")).hasContent("filled in");
  }

  @Test
  void aRunThatFailsHalfWayLeavesTheOldKitWhole() throws IOException {
    write(temp, "one", "a.pdf", "e.pdf");
    Files.writeString(temp.resolve("blocked"), "mine");
    assertThatThrownBy(() -> write(temp, "two", "b.pdf", "e.pdf", "blocked/c.pdf"))
        .isInstanceOf(InputException.class);
    assertThat(contents(temp)).isEqualTo(Map.of("a.pdf", "one", "e.pdf", "one", "blocked", "mine"));
    write(temp, "three", "d.pdf");
    assertThat(contents(temp)).isEqualTo(Map.of("d.pdf", "three", "blocked", "mine"));
  }

  @Test
  void aListThatLeadsOutOfTheFolderIsIgnored() throws IOException {
    Path kit = Files.createDirectory(temp.resolve("kit"));
    Path outside = Files.writeString(temp.resolve("outside"), "mine");
    Links.make(kit.resolve("link"), temp);
    Files.writeString(
        kit.resolve(".muster-files"),
        "- ../outside\n- " + outside + "\n- link/outside\n- x/../../outside\n");
    write(kit, "one", "a.pdf");
    assertThat(outside).hasContent("mine");
  }

  @Test
  void runsAtOnceLeaveOneWholeKit() throws IOException {
    Path kit = temp.resolve("kit");
    IntStream.range(0, 40)
        .parallel()
        .forEach(run -> write(kit, "" + run, "a.pdf", "b.pdf", run + ".pdf"));
    String winner = contents(kit).get("a.pdf");
    assertThat(contents(kit))
        .isEqualTo(Map.of("a.pdf", winner, "b.pdf", winner, winner + ".pdf", winner));
    assertThat(temp.toFile().list()).containsExactly("kit");
  }

  private static void write(Path folder, String content, String... names) {
    Map<String, FileContent> files = new LinkedHashMap<>();
    Stream.of(names)
        .forEach(name -> files.put(name, FileContent.of(content.getBytes(StandardCharsets.UTF_8))));
    OutputFolder.write(folder, files, Set.of("results.yaml"), new EarlierGame(null, false));
  }

  private static Map<String, String> contents(Path folder) throws IOException {
    Map<String, String> contents = new HashMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path :
          paths
              .filter(Files::isRegularFile)
              .filter(file -> !file.getFileName().toString().startsWith(".muster-"))
              .toList()) {
        contents.put(folder.relativize(path).toString(), Files.readString(path));
      }
    }
    return contents;
  }
}
