package muster.source.workbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import muster.Games;
import muster.cli.Run;
import muster.language.expr.Value;
import muster.service.GameSetup;
import muster.source.Report;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * LibreOffice 7.4 saved each of these workbooks but {@code unsaved.xlsx}, which is a script's.
 * {@code formats.csv} is its own export of what {@code formats.xlsx} shows.
 */
class WorkbookTest {
  private static final Path BOOKS = Path.of("generator/src/test/resources/workbooks");
  private static final GameSetup BOATS =
      Games.scenario(
          """
          units:
            s_boat: {name: S-boat, points: 70, profile: {turn: R, slow: 1, fast: 1, combat: 1, size: M, weapons: MG}, tracks: {hull: 60}}
            r_boat: {name: R-boat, points: 55}
          forces: {fleet: {buy: {budget: 300, from: [s_boat, r_boat], limits: [{of: s_boat, min: 1}]}}}
          """);

  @TempDir Path temp;

  private static List<Value.Entry> fleet(String book) {
    return Games.list(BOATS.with(BOOKS.resolve(book + ".xlsx")).roll(), "fleet");
  }

  private static List<List<String>> cells(String csv) throws IOException {
    try (CSVParser parser = CSVParser.parse(csv, CSVFormat.DEFAULT)) {
      return parser.stream()
          .map(row -> row.stream().map(cell -> cell.strip().replaceAll(" +", " ")).toList())
          .toList();
    }
  }

  @Test
  void everyNumberFormatShowsWhatLibreOfficeShows() throws IOException {
    byte[] book = Files.readAllBytes(BOOKS.resolve("formats.xlsx"));
    assertThat(cells(Workbook.sheets("formats.xlsx", book, new Report()).get(0).csv().text()))
        .containsExactlyElementsOf(cells(Files.readString(BOOKS.resolve("formats.csv"))));
  }

  @Test
  void figuresPrintAsTheirCellsShowThem() {
    Value.Entry boat = fleet("figures").get(0);
    assertThat(Stream.of("points", "turn", "slow", "fast", "combat", "weapons").map(boat::text))
        .containsExactly("55", "25%", "12\u00a0cm", "3+", "1/2", "MG");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hidden", "split", "merged"})
  void theOneBoatThatItsOwnerSeesIsFielded(String book) {
    assertThat(fleet(book).stream().filter(boat -> boat.text("unit").equals("s_boat")))
        .map(boat -> boat.text("points") + " " + boat.text("hull"))
        .containsExactly("75 60");
  }

  @Test
  void aMergedCellHoldsForEachOfItsRowsAndColumns() {
    assertThat(fleet("merged")).map(boat -> boat.text("points")).containsExactly("75", "75", "75");
    assertThat(fleet("merged").get(0).get("fast")).isEqualTo(fleet("merged").get(0).get("slow"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          date     | (Shelf):2:11: error | Format the column as text
          twice    | (Box 1) and in      | (Box 2)
          unsaved  | cell B2             | and save it
          filtered | a filter is hiding  | Clear the filter
          """)
  void whatCannotBeKnownIsRefused(String book, String place, String fix) {
    assertThatThrownBy(() -> fleet(book)).hasMessageContainingAll(place, fix);
  }

  @Test
  void eachSheetOfAWorkbookIsImportedAsATable() {
    Path out = temp.resolve("t.yaml");
    Run.of("import", BOOKS.resolve("tables.xlsx"), "--out", out).ok();
    assertThat(Run.of("odds", out, "weather").ok()).containsPattern("Fog .*1/3");
    assertThat(Run.of("odds", out, "loot").ok()).containsPattern("Coin .*7/12");
    assertThat(
            Run.of("import", BOOKS.resolve("date-scores.xlsx"), "--out", temp.resolve("u.yaml"))
                .failed(1))
        .contains("(Weather):2:1", "as text");
  }

  @Test
  void anotherKindOfWorkbookIsToldHowToBeSaved() {
    assertThatThrownBy(() -> BOATS.with("shelf.ods", new byte[] {'P', 'K', 3, 4}))
        .hasMessageContaining(".xlsx");
  }
}
