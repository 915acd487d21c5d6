package muster.plumbing.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import muster.publish.OutputFolder;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Windows' refusals are imitated here. .ci/try-windows holds a file under Wine. */
class SafeWriterTest {
  @TempDir Path kit;
  @TempDir Path stage;

  @Test
  void aBriefHoldIsOutwaited() throws IOException {
    AtomicInteger tries = new AtomicInteger();
    reprint((from, to) -> to.endsWith("all.pdf") && tries.incrementAndGet() < 4);
    assertThat(kit.toFile().list()).containsOnly("rules.pdf", "new.pdf", "all.pdf");
    assertThat(kit.resolve("all.pdf")).hasContent("new");
  }

  @Test
  @Tag("slow")
  void aHeldFileIsNamedAndTheOldKitIsLeftWhole() {
    assertThatThrownBy(() -> reprint((from, to) -> to.endsWith("all.pdf")))
        .hasMessageContainingAll("all.pdf: error", "open in another program", "as it was");
    assertThat(kit.toFile().list()).containsOnly("rules.pdf", "gone.pdf", "all.pdf");
    assertThat(kit.toFile().listFiles()).allSatisfy(file -> assertThat(file).hasContent("old"));
  }

  @Test
  @Tag("slow")
  void whatCannotBePutBackIsNamed() {
    assertThatThrownBy(
            () -> reprint((from, to) -> to.endsWith("all.pdf") || to.endsWith("gone.pdf")))
        .hasMessageContaining("couldn't be put back: gone.pdf")
        .hasMessageNotContaining("as it was");
  }

  @Test
  void aNewFileNeverReplacesAnother() throws IOException {
    Path mine = Files.writeString(kit.resolve("a.yaml"), "mine");
    try (SafeWriter writer = SafeWriter.beside(mine)) {
      Path fresh = writer.draft(mine, new byte[1]);
      assertThatThrownBy(() -> writer.putNew(fresh, mine)).isInstanceOf(RefusedChange.class);
    }
    assertThat(mine).hasContent("mine");
    assertThat(kit.toFile().list()).containsOnly("a.yaml");
  }

  @Test
  void onlyTheStageOfARunThatHasEndedIsSweptAway() throws IOException {
    String running = ".a.muster-new-" + ProcessHandle.current().pid() + "-0";
    Files.createDirectory(kit.resolve(running));
    Files.createDirectories(kit.resolve(".a.muster-new-999999999-0/half"));
    SafeWriter.beside(kit.resolve("a")).close();
    assertThat(kit.toFile().list()).containsOnly(running);
  }

  private void reprint(BiPredicate<Path, Path> refused) throws IOException {
    for (String name : new String[] {"rules.pdf", "gone.pdf", "all.pdf"}) {
      Files.writeString(kit.resolve(name), "old");
    }
    SafeWriter.Mover mover =
        (from, to) -> {
          if (refused.test(from, to)) {
            throw new AccessDeniedException(to.toString());
          }
          SafeWriter.Mover.ATOMIC.move(from, to);
        };
    try (SafeWriter writer = new SafeWriter(stage, mover)) {
      writer.remove(kit.resolve("gone.pdf"));
      for (String name : new String[] {"rules.pdf", "new.pdf", "all.pdf"}) {
        writer.put(Files.writeString(writer.staged(name), "new"), kit.resolve(name));
      }
    } catch (RefusedChange e) {
      throw OutputFolder.unwritable(e.file, e);
    }
  }
}
