package muster.publish.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.Muster;
import muster.ScenarioPack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The book is for reading, and may hold a campaign. */
class BookTest {
  private static final String WAR =
      """
      title: Little War
      introduction: Two days on the moor.
      scenarios:
        - {scenario: open, title: First Day, next: Second Day}
        - {scenario: open, title: Second Day, note: Rain all night.}
      """;

  @TempDir Path home;

  @Test
  void aCampaignInAPackHasItsTreeAndAChapterForEachGame() throws IOException {
    Files.writeString(home.resolve("war.yaml"), WAR);
    Path out =
        Packs.publish(Packs.write(home, "title: T\nscenarios: [raid, war]"), home.resolve("out"));
    List<String> book = Packs.pages(out.resolve("pack.pdf"));
    assertThat(book)
        .filteredOn(page -> page.contains("Two days on the moor"))
        .singleElement()
        .asString()
        .contains("Little War", "First Day", "Second Day");
    assertThat(book).anyMatch(page -> page.contains("Rain all night"));
    assertThat(book).filteredOn(page -> page.contains("Wind ")).hasSize(1);
    assertThat(Packs.pages(out.resolve("insert.pdf")))
        .filteredOn(page -> page.contains("Wind "))
        .hasSize(2);
  }

  @Test
  void aCampaignTakesNoKeysOfAScenario() throws IOException {
    Files.writeString(home.resolve("war.yaml"), WAR);
    assertThat(
            Muster.check(
                Packs.write(home, "title: T\nscenarios: [{scenario: war, seed: a}]").toString()))
        .singleElement()
        .asString()
        .contains("club.yaml:2:", "takes only its name");
  }

  @Tag("slow")
  @Test
  void theCollectionHasEveryGameAndNoForms() throws IOException {
    Path out =
        Packs.publish(Path.of("collection"), home.resolve("out"), ScenarioPack.Extra.BOOKLET);
    assertThat(Packs.text(out.resolve("pack.pdf")))
        .contains(
            "Roliça", "A different battle every time", "How the campaign runs", "The Last Field")
        .doesNotContain("check this ruler", "Your aim", "Read a look-up only", "Design: Designed");
    assertThat(Packs.text(out.resolve("insert.pdf")))
        .contains("check this ruler", "Your aim", "Read a look-up only");
  }
}
