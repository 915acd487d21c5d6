package muster.game.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.cli.Run;
import muster.game.Game;
import muster.scenario.model.Name;
import muster.scenario.semantics.FieldedUnit;
import muster.service.Opening;
import org.apache.commons.csv.CSVFormat;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/** A kit's folder, with its form as a host would fill it in and a spreadsheet would save it. */
record PrintedKit(Path folder) {
  static PrintedKit print(Path folder, Object... words) {
    run(folder, words).ok();
    return new PrintedKit(folder);
  }

  static Run run(Path folder, Object... words) {
    return Run.of(Stream.concat(Stream.of("print", "--out", folder), Stream.of(words)).toArray());
  }

  Game game() {
    return Opening.named(folder.toString()).roll();
  }

  List<FieldedUnit> units(String force) {
    return game().units(Name.of(force));
  }

  boolean isClosing() {
    return !Files.exists(folder.resolve("game.json"));
  }

  String entry() {
    return game().recipe().hosting().stage().orElseThrow().name().typed();
  }

  String text(String pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(folder.resolve(pdf + ".pdf").toFile())) {
      return new PDFTextStripper().getText(document).replaceAll("[\\s\u00a0]+", " ");
    }
  }

  Path form() {
    return folder.resolve("results.csv");
  }

  /** The empty form. */
  List<List<String>> rows() {
    return new ArrayList<>(
        ResultsSheet.of(game()).rows().stream()
            .<List<String>>map(
                row -> new ArrayList<>(row.stream().map(ResultsSheet.Cell::text).toList()))
            .toList());
  }

  /**
   * Each answer is {@code key=value}. The key is a side, an option, winner or next; or a label or a
   * force, for whether it goes on; or a label and a heading, as in {@code R1 Hits lost}.
   */
  PrintedKit fill(String... answers) throws IOException {
    List<List<String>> rows = rows();
    for (String answer : answers) {
      String[] parts = answer.split("=", 2);
      String[] key = parts[0].split(" ", 2);
      List<List<String>> meant =
          rows.stream().filter(row -> row.subList(0, 2).contains(key[0])).toList();
      assertThat(meant).as(answer).isNotEmpty();
      for (List<String> row : meant) {
        row.set(
            key.length > 1
                ? rows.get(0).indexOf(key[1])
                : row.get(4).isEmpty() ? row.size() - 1 : 4,
            parts[1]);
      }
    }
    return save(rows);
  }

  /** As Excel does in much of Europe: with semicolons, in Windows-1252. */
  PrintedKit save(List<List<String>> rows) throws IOException {
    CSVFormat excel = CSVFormat.EXCEL.builder().setDelimiter(';').get();
    Files.write(
        form(),
        rows.stream().map(row -> excel.format(row.toArray()) + "\r").toList(),
        Charset.forName("windows-1252"));
    return this;
  }
}
