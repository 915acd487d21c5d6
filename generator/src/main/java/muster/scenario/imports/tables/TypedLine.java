package muster.scenario.imports.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.source.Fixes;
import muster.source.SourceFile;
import muster.source.Span;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A line of a text that has something on it.
 *
 * @param cells one, unless a mark parts it into columns
 * @param apart whether an empty line is before it
 * @param heads whether Markdown rules it off as a table's headings
 */
record TypedLine(Span span, int number, List<String> cells, boolean apart, boolean heads) {
  static List<TypedLine> in(SourceFile file, int start, boolean spreadsheet) {
    String body = file.text().substring(start);
    String mark = mark(body, spreadsheet);
    List<TypedLine> lines = new ArrayList<>();
    boolean apart = true;
    int number = 1;
    int counted = 0;
    for (Map.Entry<Integer, List<String>> record :
        records(file, start, mark, spreadsheet).entrySet()) {
      List<String> cells = record.getValue().stream().map(String::strip).toList();
      String whole = String.join("", cells);
      number +=
          (int)
              file.text()
                  .substring(counted, record.getKey())
                  .chars()
                  .filter(c -> c == '\n')
                  .count();
      counted = record.getKey();
      if (whole.matches("[:=\\s+-]*|sep=.?")) {
        int last = lines.size() - 1;
        if (cells.size() > 1 && whole.contains("-") && !apart) {
          lines.set(last, lines.get(last).heading());
        }
        apart |= whole.isEmpty();
      } else {
        lines.add(
            new TypedLine(Fixes.restOfLine(file, record.getKey()), number, cells, apart, false));
        apart = false;
      }
    }
    return lines;
  }

  /** The mark that sets scores apart on most lines. Commas in pasted lines part nothing. */
  private static String mark(String body, boolean spreadsheet) {
    String best = "|";
    long most = 0;
    long pasted =
        spreadsheet ? 0 : body.lines().filter(line -> line.matches("\\W*\\d\\S* .*")).count();
    for (String mark : List.of("|", "\t", ";", ",")) {
      long rows =
          body.lines()
              .map(line -> line.replace("\"", "").split(Pattern.quote(mark), 50))
              .filter(
                  cells ->
                      cells.length > 1
                          && Stream.of(cells)
                              .anyMatch(
                                  cell ->
                                      TypedScores.of(cell).isPresent()
                                          || CellRows.headsScores(cell)))
              .count();
      if (rows > Math.max(most, ";,".contains(mark) ? pasted : 0)) {
        best = mark;
        most = rows;
      }
    }
    return best;
  }

  /** Each record's cells, by where it starts. */
  private static Map<Integer, List<String>> records(
      SourceFile file, int start, String mark, boolean spreadsheet) {
    Map<Integer, List<String>> records = new LinkedHashMap<>();
    if (!spreadsheet && !";,".contains(mark)) {
      for (int at = start; at < file.text().length(); at = file.lineEnd(at) + 1) {
        String line = file.text().substring(at, file.lineEnd(at));
        String own = line.strip().startsWith("|") ? "|" : mark;
        List<String> cells = List.of(line.split("(?<!\\\\)" + Pattern.quote(own), -1));
        boolean pasted =
            !cells.get(0).isBlank()
                && TypedScores.of(cells.get(0)).isEmpty()
                && TypedScores.starting(cells.get(0), false).isPresent();
        records.put(
            at,
            pasted && cells.stream().allMatch(cell -> TypedScores.of(cell).isEmpty())
                ? List.of(line)
                : cells);
      }
      return records;
    }
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(mark)
            .setTrailingData(true)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .get();
    try (CSVParser csv = CSVParser.parse(file.text().substring(start), format)) {
      for (CSVRecord record : csv) {
        records.put(start + (int) record.getCharacterPosition(), record.toList());
      }
    } catch (IOException | UncheckedIOException e) {
      int last = records.isEmpty() ? start : file.lineEnd(Collections.max(records.keySet())) + 1;
      throw Fixes.restOfLine(file, Math.min(last, file.text().length()))
          .error(
              "a quotation mark here is never closed",
              "Close it, or save the file again from your spreadsheet.");
    }
    return records;
  }

  private TypedLine heading() {
    return new TypedLine(span, number, cells, apart, true);
  }

  /** Empty if it has no such column. */
  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** The columns that have something in them. */
  List<Integer> filled() {
    return IntStream.range(0, cells.size()).filter(i -> !cells.get(i).isEmpty()).boxed().toList();
  }

  String words() {
    return filled().stream().map(cells::get).collect(Collectors.joining(" "));
  }

  boolean startsSmall() {
    return Character.isLowerCase(words().charAt(0));
  }

  /** Whether it is a heading in Markdown. */
  boolean isHeading() {
    return words().matches("(?s)#+ .*");
  }

  /** As a list of what was left out has it. */
  String quoted() {
    return "line " + number + ": " + Fixes.brief(words());
  }
}
