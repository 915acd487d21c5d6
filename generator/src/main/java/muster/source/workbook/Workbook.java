package muster.source.workbook;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.plumbing.files.FileType;
import muster.source.Decoding;
import muster.source.Limit;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.Unzipping;
import org.apache.commons.csv.CSVFormat;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Turns the sheets of an .xlsx file into CSV, row for row, so that errors can name the row. */
public final class Workbook {
  private static final String BOOK = "xl/workbook.xml";
  private static final Pattern RELATION = Pattern.compile("<Relationship(\\s[^<>]*)>");
  private static final Pattern FAILED = Pattern.compile("#(N/A|[A-Z/0]{3,6}[!?])|Err:\\d{3}");

  /** How we write a cell that holds a date, and how a CSV file has one that was typed as 1-3. */
  private static final Pattern DATE =
      Pattern.compile(
          "(?i)#\\d[\\w :]+#|\\d\\d?-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-\\d\\d");

  private final Span place;
  private final SheetShape shape;
  private final boolean uncalculated;

  /** A visible sheet that has something on it. Messages call its {@code csv} by both names. */
  public record Leaf(String name, SourceFile csv) {}

  private Workbook(Span place, SheetShape shape, boolean uncalculated) {
    this.shape = shape;
    this.place = place;
    this.uncalculated = uncalculated;
  }

  /** Whether a file is a workbook, of any program's kind. */
  public static boolean is(String fileName, byte[] bytes) {
    return FileType.OTHER_WORKBOOK.matches(fileName)
        || (FileType.WORKBOOK.matches(fileName) && Unzipping.isZip(bytes));
  }

  public static List<Leaf> sheets(String fileName, byte[] bytes, Report report) {
    Span span = Span.named(fileName);
    if (FileType.OTHER_WORKBOOK.matches(fileName)) {
      throw span.error(
          "Muster doesn't read this kind of workbook", "Use Save As, and choose .xlsx or CSV.");
    }
    Map<String, byte[]> files = Unzipping.files(bytes, span);
    // A script that writes formulas saves no values, or 0 for each, and asks for them to be worked
    // out.
    boolean uncalculated = text(files, BOOK).matches("(?s).*fullCalcOnLoad=\"(1|true)\".*");
    List<Leaf> sheets = new ArrayList<>();
    try (ReadableWorkbook book =
        new ReadableWorkbook(
            new ByteArrayInputStream(bytes),
            new ReadingOptions(files.containsKey("xl/styles.xml"), false))) {
      for (Sheet sheet : book.getSheets().toList()) {
        if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
          String name = fileName + " (" + sheet.getName() + ")";
          SheetShape shape = SheetShape.of(text(files, path(files, sheet)));
          String csv = new Workbook(Span.named(name), shape, uncalculated).csv(sheet, report);
          if (!csv.isEmpty()) {
            sheets.add(
                new Leaf(
                    sheet.getName(),
                    Decoding.decode(name, csv.getBytes(StandardCharsets.UTF_8), report)));
          }
        }
      }
    } catch (IOException
        | ExcelReaderException
        | IllegalArgumentException
        | IllegalStateException
        | IndexOutOfBoundsException
        | ArithmeticException
        | DateTimeException e) {
      throw span.error(
          "this isn't an Excel workbook that can be read",
          "Save it again as .xlsx with no password, or as CSV.");
    }
    return sheets;
  }

  /** Refuses a cell that is to be used, if a spreadsheet has spoilt what was typed in it. */
  public static void requireSound(String cell, Span span) {
    if (FAILED.matcher(cell).matches()) {
      throw span.error(
          "this cell holds a spreadsheet's error", "Mend its formula, or empty the cell.");
    } else if (DATE.matcher(cell).matches()) {
      throw span.error(
          "this cell holds a date or a time, which is what a spreadsheet makes of an entry such as 1-3",
          "Format the column as text, and type it again.");
    }
  }

  private static String text(Map<String, byte[]> files, String path) {
    return new String(files.getOrDefault(path, new byte[0]), StandardCharsets.UTF_8);
  }

  private static String path(Map<String, byte[]> files, Sheet sheet) {
    return RELATION
        .matcher(text(files, "xl/_rels/workbook.xml.rels"))
        .results()
        .filter(tag -> SheetShape.attribute(tag.group(1), "Id").equals(sheet.getId()))
        .map(tag -> SheetShape.attribute(tag.group(1), "Target"))
        .map(target -> target.startsWith("/") ? target.substring(1) : "xl/" + target)
        .findFirst()
        .orElse("");
  }

  private String csv(Sheet sheet, Report report) throws IOException {
    SortedMap<Integer, List<String>> rows = new TreeMap<>();
    Set<Integer> hidden = new HashSet<>();
    long cells = 0;
    try (Stream<Row> all = sheet.openStream()) {
      for (Iterator<Row> each = all.iterator(); each.hasNext(); ) {
        Row row = each.next();
        List<String> texts = new ArrayList<>(row.stream().map(this::shown).toList());
        while (!texts.isEmpty() && texts.get(texts.size() - 1).isEmpty()) {
          texts.remove(texts.size() - 1);
        }
        cells += texts.size();
        Limit.CELLS.check(cells, place, "Keep only what Muster needs in it.");
        if (!texts.isEmpty()) {
          rows.put(row.getRowNum() - 1, texts);
          hidden.addAll(row.isHidden() ? Set.of(row.getRowNum() - 1) : Set.of());
        }
      }
    }
    if (shape.filtered() && !hidden.isEmpty()) {
      throw place.error(
          "a filter is hiding some rows, which may or may not be wanted",
          "Clear the filter, or delete those rows, and save it again.");
    }
    shape.fill(rows);
    boolean unseen = rows.keySet().removeAll(hidden);
    StringBuilder csv = new StringBuilder();
    int next = 0;
    for (Map.Entry<Integer, List<String>> row : rows.entrySet()) {
      List<String> texts = row.getValue();
      Object[] seen =
          IntStream.range(0, texts.size())
              .filter(i -> !shape.hides(i))
              .mapToObj(texts::get)
              .toArray();
      unseen |= seen.length < texts.size();
      csv.append("\n".repeat(Math.max(0, Math.min(Limit.CELLS.most(), row.getKey() - next))));
      csv.append(CSVFormat.DEFAULT.format(seen)).append('\n');
      next = row.getKey() + 1;
      Limit.FILE_BYTES.check(csv.length(), place, "Keep only what Muster needs in it.");
    }
    if (unseen) {
      report.warning(
          "heading",
          place,
          "this sheet's hidden rows and columns are passed over",
          "To have them read, show them and save it again.");
    }
    return csv.toString();
  }

  private String shown(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    Object value = cell.getValue();
    boolean unsaved =
        (value == null && !shape.emptyResults().contains(cell.getAddress().toString()))
            || (uncalculated && String.valueOf(cell.getRawValue()).matches("0?"));
    if (cell.getType() == CellType.FORMULA && unsaved) {
      throw place.error(
          "the formula in cell " + cell.getAddress() + " has no saved value",
          "Open the file in Excel or LibreOffice, and save it.");
    } else if (value instanceof Boolean truth) {
      return truth ? "TRUE" : "FALSE";
    } else if (value instanceof BigDecimal number) {
      return shown(number, cell);
    }
    return cell.getText().replaceAll("\\s+", " ").strip();
  }

  private String shown(BigDecimal number, Cell cell) {
    String code = Objects.requireNonNullElse(cell.getDataFormatString(), "General");
    if (NumberFormat.isDate(code)) {
      String form = number.compareTo(BigDecimal.ONE) < 0 ? "'#'H:mm'#'" : "'#'d MMM u'#'";
      long seconds = number.multiply(BigDecimal.valueOf(86_400)).longValue();
      return DateTimeFormatter.ofPattern(form, Locale.ENGLISH)
          .format(LocalDateTime.of(1899, 12, 30, 0, 0).plusSeconds(seconds));
    }
    return NumberFormat.show(number, code)
        .orElseThrow(
            () ->
                place.error(
                    "Muster can't read the number format of cell "
                        + cell.getAddress()
                        + ", which is "
                        + code,
                    "Format the cell as text, and type what it should say."));
  }
}
