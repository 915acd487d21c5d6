package muster.scenario.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import muster.cli.Run;
import muster.scenario.read.yaml.TextEntry;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each file in {@code resources/imports} has a YAML file beside it. That holds the parts of the
 * scenario that it must become, and a {@code # says:} line for each thing that must be reported.
 */
public class ImportFixturesTest {
  private static final String SAYS = "# says: ";

  @TempDir Path temp;

  public static List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("generator/src/test/resources/imports"))) {
      return files.filter(file -> !file.toString().endsWith(".yaml")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("sources")
  void eachBecomesWhatItsFixtureSays(Path source) throws IOException {
    String wanted = Files.readString(Path.of(source.toString().replaceFirst("\\w+$", "yaml")));
    Path out = temp.resolve("out.yaml");
    Run.of("import", source, "--out", out).ok();
    Run.of("check", out).ok();
    String written = Files.readString(out);
    assertThat(TextEntry.in(wanted)).isNotEmpty();
    for (TextEntry part : TextEntry.in(wanted)) {
      assertThat(TextEntry.in(written))
          .withFailMessage("%s must give%n%s%nbut gave%n%s", source, part.text(), written)
          .anyMatch(
              made ->
                  made.key().equals(part.key())
                      && made.pair().value().saysSameAs(part.pair().value()));
    }
    wanted
        .lines()
        .filter(line -> line.startsWith(SAYS))
        .forEach(line -> assertThat(written).contains(line.substring(SAYS.length())));
  }
}
