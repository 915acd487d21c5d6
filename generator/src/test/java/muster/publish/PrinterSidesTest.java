package muster.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import muster.cli.Run;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each PDF asks of a printer that would otherwise choose for itself. */
class PrinterSidesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "print game.yaml, all.pdf, Simplex",
    "print game.yaml --duplex, all.pdf, DuplexFlipLongEdge",
    "print game.yaml --duplex, rules.pdf, Simplex",
    "print game.yaml --duplex --player Ann=red, player-ann.pdf, DuplexFlipLongEdge",
    "pack pack.yaml, pack.pdf, Simplex",
    "pack pack.yaml --duplex, players.pdf, DuplexFlipLongEdge",
    "pack pack.yaml --booklet, booklet.pdf, DuplexFlipShortEdge",
    "pack pack.yaml --booklet, insert.pdf, Simplex",
    "pack pack.yaml --booklet --duplex, insert.pdf, DuplexFlipLongEdge",
    "pack pack.yaml --handouts, handouts.pdf, Simplex",
    "pack pack.yaml --handouts --duplex, handouts.pdf, DuplexFlipLongEdge"
  })
  void onlyWhatIsPaddedOrFoldedIsPrintedOnBothSides(String command, String file, String sides)
      throws IOException {
    Files.writeString(
        folder.resolve("game.yaml"),
        "title: Raid\nsides: {red: Red}\nunits: {scout: {tracks: {hits: 2}}}\nforces: {patrol: {side: red, units: [scout]}}\nrules: [{text: Move.}]");
    Files.writeString(folder.resolve("pack.yaml"), "title: Night\nscenarios: [game.yaml]");
    Run.of(
            Stream.of((command + " --out out").split(" "))
                .map(word -> word.matches(".*yaml|out") ? folder.resolve(word) : word)
                .toArray())
        .ok();
    try (PDDocument pdf = Loader.loadPDF(folder.resolve("out").resolve(file).toFile())) {
      assertThat(pdf.getDocumentCatalog().getViewerPreferences().getDuplex()).isEqualTo(sides);
    }
  }
}
