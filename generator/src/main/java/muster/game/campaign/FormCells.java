package muster.game.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.read.csv.Spreadsheet;
import muster.source.Decoding;
import muster.source.Report;
import muster.source.Span;

/** Matches the cells of a results.csv with the boxes of its form, for a page to fill in or mark. */
public final class FormCells {
  private FormCells() {}

  /**
   * The row and column of a place in what {@link ResultsSheet#csv} wrote; empty if it is in no
   * cell.
   */
  public static List<Integer> cellAt(Span span) {
    Spreadsheet sheet =
        span.file().name().equals(ResultsSheet.FILE) ? Spreadsheet.find(span.file()) : null;
    List<List<Written>> rows = sheet == null ? List.of() : sheet.rows();
    for (int row = 0; row < rows.size(); row++) {
      int column =
          rows.get(row).stream().map(cell -> cell.span().start()).toList().indexOf(span.start());
      if (column >= 0) {
        return List.of(row + 1, column);
      }
    }
    return List.of();
  }

  /** A form's rows, with what a results.csv says in them. A unit that it lacks doesn't go on. */
  public static List<List<ResultsSheet.Cell>> rows(ResultsSheet form, byte[] csv) {
    Spreadsheet sheet = Spreadsheet.find(Decoding.decode(ResultsSheet.FILE, csv, new Report()));
    List<List<ResultsSheet.Cell>> rows = new ArrayList<>(form.rows());
    List<Name> headings =
        sheet == null
            ? List.of()
            : sheet.headings().stream().map(cell -> Name.of(cell.text())).toList();
    List<Integer> columns =
        rows.get(0).stream().map(cell -> headings.indexOf(Name.of(cell.text()))).toList();
    for (int at = 1; sheet != null && at < rows.size(); at++) {
      List<ResultsSheet.Cell> row = rows.get(at);
      List<String> said =
          sheet.rows().stream()
              .map(
                  cells ->
                      columns.stream()
                          .map(
                              i ->
                                  i < 0 || i >= cells.size()
                                      ? ""
                                      : cells.get(i).text().replaceFirst("^'", ""))
                          .toList())
              .filter(
                  cells ->
                      cells.subList(0, 2).equals(List.of(row.get(0).shown(), row.get(1).shown())))
              .findFirst()
              .orElse(List.of());
      rows.set(
          at,
          IntStream.range(0, row.size())
              .mapToObj(i -> row.get(i).stored(said.isEmpty() ? null : said.get(i)))
              .toList());
    }
    return rows;
  }
}
