package muster.scenario.catalogue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.benchmark.MadeUpCatalogue;
import org.junit.jupiter.api.io.TempDir;

/** A folder for a test's own catalogues. */
abstract class CatalogueFolderFixture {
  @TempDir Path temp;

  Path file(String name, String text) throws IOException {
    return Files.writeString(temp.resolve(name), text);
  }

  /** A catalogue that draws all its units from a library beside it. */
  Path catalogue() throws IOException {
    file("game.gst", MadeUpCatalogue.system());
    file("other.cat", "not even XML");
    file(
        "library.cat",
        MadeUpCatalogue.army(12, 1).replace("id='cat'", "id='library' library='true'"));
    return file(
        "army.cat",
        """
        <catalogue id="army" name="Ruritania" gameSystemId="sys"><catalogueLinks>
        <catalogueLink id="l" name="Library" targetId="library" importRootEntries="true"/>
        </catalogueLinks></catalogue>""");
  }
}
