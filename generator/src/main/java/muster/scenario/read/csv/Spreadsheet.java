package muster.scenario.read.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.scenario.model.Written;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.Limit;
import muster.source.Origin;
import muster.source.SourceFile;
import muster.source.Span;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * A spreadsheet saved as text, with the place of every cell.
 *
 * @param rows those below the headings, without empty ones
 * @param above any rows before the headings
 * @param problem what stopped the rows from being read to the end, if anything did
 */
public record Spreadsheet(
    List<Written> headings,
    List<List<Written>> rows,
    List<List<Written>> above,
    char separator,
    @Nullable Diagnostic problem) {
  private static final int MOST_TITLE_ROWS = 30;

  /**
   * Finds the separator and the headings together: the pair that gives the most known headings.
   * Null if no row will do.
   */
  public static @Nullable Spreadsheet find(SourceFile typed) {
    String text = typed.text();
    SourceFile file = new SourceFile(typed.name(), text, Origin.SPREADSHEET);
    boolean declared = text.matches("(?is)sep=[^\n\"].*");
    String separators = declared ? text.substring(4, 5) : ",;\t|";
    int best = 0;
    char separator = ',';
    int start = 0;
    int at = 0;
    for (int line = 0; line <= MOST_TITLE_ROWS && at < text.length(); line++) {
      int end = file.lineEnd(at);
      for (int i = 0; i < separators.length(); i++) {
        char candidate = separators.charAt(i);
        int known = known(read(file, at, end, candidate).headings);
        if (known > best) {
          best = known;
          separator = candidate;
          start = at;
        }
      }
      at = end + 1;
    }
    if (best == 0) {
      return null;
    }
    Spreadsheet top = read(file, 0, start, separator);
    Spreadsheet rest = read(file, start, text.length(), separator);
    List<List<Written>> above = new ArrayList<>(top.rows);
    above.addAll(0, top.headings.isEmpty() ? List.of() : List.of(top.headings));
    return new Spreadsheet(rest.headings, rest.rows, above, separator, rest.problem);
  }

  private static int known(List<Written> row) {
    Set<Heading> found = EnumSet.noneOf(Heading.class);
    for (Written cell : row) {
      Heading heading = Heading.of(cell.text());
      Optional.ofNullable(heading == null ? Heading.loosely(cell.text()) : heading)
          .ifPresent(found::add);
    }
    boolean usable =
        found.contains(Heading.TERRAIN)
            || found.contains(Heading.UNIT)
            || (found.contains(Heading.NAME) && found.size() > 1)
            || (found.contains(Heading.OPTION) && found.contains(Heading.VALUE));
    long filled = row.stream().filter(cell -> !cell.text().isEmpty()).count();
    return usable && filled > 1 ? found.size() : 0;
  }

  private static Spreadsheet read(SourceFile file, int start, int end, char separator) {
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true).get();
    List<List<Written>> rows = new ArrayList<>();
    Diagnostic problem = null;
    int reached = start;
    int cells = 0;
    try (CSVParser parser = CSVParser.parse(file.text().substring(start, end), format)) {
      for (CSVRecord record : parser) {
        Span at = file.span(reached, reached);
        Limit.CELLS.check(cells + (long) record.size(), at, "Save fewer rows and columns.");
        List<Written> row =
            located(file, start + (int) record.getCharacterPosition(), record, separator);
        reached = file.text().indexOf('\n', row.get(row.size() - 1).span().end()) + 1;
        if (row.stream().anyMatch(cell -> !cell.text().isEmpty())) {
          rows.add(row);
          cells += row.size();
        }
      }
    } catch (IOException | UncheckedIOException e) {
      problem =
          Diagnostic.error(
              Fixes.restOfLine(file, reached),
              "a cell in this row starts with a quote and doesn't end with one",
              "Put quotes round the whole cell, and double any inside it: \"6\"\" gun\".");
    }
    return rows.isEmpty()
        ? new Spreadsheet(List.of(), rows, List.of(), separator, problem)
        : new Spreadsheet(rows.get(0), rows.subList(1, rows.size()), List.of(), separator, problem);
  }

  /** The library gives only where a record starts, so each cell is stepped over as it was typed. */
  private static List<Written> located(
      SourceFile file, int start, CSVRecord record, char separator) {
    String text = file.text();
    List<Written> row = new ArrayList<>();
    int at = start;
    for (String value : record) {
      while (at < text.length()
          && text.charAt(at) != separator
          && " \t".indexOf(text.charAt(at)) >= 0) {
        at++;
      }
      boolean quoted = text.startsWith("\"", at);
      int from = quoted ? at + 1 : at;
      int to = from + (quoted ? value.replace("\"", "\"\"") : value).length();
      row.add(new Written(value.strip(), file.span(from, to)));
      if (row.size() < record.size()) {
        at = text.indexOf(separator, to) + 1;
      }
    }
    return row;
  }
}
