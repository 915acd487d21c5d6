package muster.scenario.read.csv;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.MathContext;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.source.Limit;
import muster.source.Span;
import muster.source.Unzipping;
import org.apache.commons.csv.CSVFormat;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** Turns the sheets of an .xlsx file into CSV, row for row, so that errors can name the row. */
public final class Workbook {
  private Workbook() {}

  /** Each sheet that has anything on it, by the name that messages call it. */
  public static Map<String, String> sheets(String fileName, byte[] bytes) {
    Span span = Span.named(fileName);
    Unzipping.files(bytes, span);
    Map<String, String> sheets = new LinkedHashMap<>();
    try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
      for (Sheet sheet : book.getSheets().toList()) {
        String csv = csv(sheet, span);
        if (!csv.isEmpty()) {
          sheets.put(fileName + " (" + sheet.getName() + ")", csv);
        }
      }
    } catch (IOException
        | ExcelReaderException
        | IllegalArgumentException
        | IllegalStateException
        | IndexOutOfBoundsException e) {
      throw span.error(
          "this isn't an Excel workbook that can be read",
          "Save it again as .xlsx with no password, or as CSV.");
    }
    return sheets;
  }

  private static String csv(Sheet sheet, Span span) throws IOException {
    StringBuilder csv = new StringBuilder();
    int last = 0;
    try (Stream<Row> rows = sheet.openStream()) {
      for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
        Row row = each.next();
        List<String> cells = row.stream().map(Workbook::text).toList();
        if (!cells.stream().allMatch(String::isEmpty)) {
          int skipped = Math.max(0, Math.min(Limit.CELLS.most(), row.getRowNum() - last - 1));
          csv.append("\n".repeat(skipped) + CSVFormat.DEFAULT.format(cells.toArray()) + "\n");
          last = row.getRowNum();
          Limit.FILE_BYTES.check(csv.length(), span, "Keep only what Muster needs in it.");
        }
      }
    }
    return csv.toString();
  }

  private static String text(@Nullable Cell cell) {
    if (cell != null && cell.getType() == CellType.NUMBER) {
      return cell.asNumber().round(MathContext.DECIMAL64).stripTrailingZeros().toPlainString();
    }
    return cell == null ? "" : cell.getText().replaceAll("\\s+", " ");
  }
}
