package muster.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.Links;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitFolderTest {
  @TempDir Path out;

  @Test
  void aSeedKeepsItsPlainNameWhereThatIsFreeOrItsOwn() throws IOException {
    assertThat(KitFolder.in(out, "raid", "Friday")).hasFileName("raid-Friday");
    Files.createDirectory(out.resolve("raid-Friday"));
    assertThat(KitFolder.in(out, "raid", "Friday")).hasFileName("raid-Friday");
  }

  @Test
  void seedsThatMakeOneNameGetAFolderEach() {
    Path accented = KitFolder.in(out, "raid", "Café Noël");
    assertThat(accented.getFileName().toString()).matches("raid-cafe-noel-\\p{XDigit}{6}");
    assertThat(KitFolder.in(out, "raid", "Cafe Noel")).isNotEqualTo(accented);
  }

  @Test
  void whereCaseIsIgnoredTheSecondSeedGetsAFolderOfItsOwn() throws IOException {
    Path first = Files.createDirectory(out.resolve("raid-friday"));
    if (!Files.exists(out.resolve("raid-Friday"))) {
      Links.make(out.resolve("raid-Friday"), first);
    }
    assertThat(KitFolder.in(out, "raid", "Friday").getFileName().toString())
        .matches("raid-Friday-\\p{XDigit}{6}");
    assertThat(KitFolder.in(out, "raid", "friday")).isEqualTo(first);
  }
}
