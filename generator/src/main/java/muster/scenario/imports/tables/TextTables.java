package muster.scenario.imports.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.plumbing.files.FileType;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Omissions;
import muster.source.Fixes;
import muster.source.Span;
import muster.source.Typing;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Finds the tables in Markdown, in CSV, and in lines pasted from a rulebook. */
final class TextTables {
  private static final String SCORES =
      "\\d{1,4}(?: ?(?:-|to) ?\\d{1,4}(?!\\w)|\\+| or (?:more|less|higher|lower))?";
  private static final Pattern PASTED =
      Pattern.compile(
          "(" + SCORES + "(?:, ?" + SCORES + "(?=[\\s.:]))*)(?:[.):]\\s*|\\s+(?:[-:=] )?)(\\S.*)");
  private static final Pattern DICE =
      Pattern.compile(
          "(?i)(?<![\\p{L}\\d])\\d{0,2}[dwk](?:\\d{1,4}|%)(?:;1?d\\d+)*(?: ?[+-] ?\\d+)?(?!\\w)");

  private final List<FoundTable> tables = new ArrayList<>();
  private final Omissions omissions;
  private final boolean spreadsheet;
  private final String separator;
  private List<FoundTable.Row> rows = new ArrayList<>();
  private List<String> headings = List.of();
  private String title;
  private String dice = "";

  private TextTables(Document document, Omissions omissions) {
    this.omissions = omissions;
    title = document.stem();
    spreadsheet = FileType.CSV.matches(document.name());
    String row = "(?s)(.*?[ ¦])?\"?" + SCORES + "(;[\\d-]+)*\"? *¦.*";
    separator =
        Stream.of("|", "\t", ";", ",")
            .limit(spreadsheet ? 4 : 2)
            .filter(mark -> Typing.plain(document.text().replace(mark, "¦")).matches(row))
            .findFirst()
            .orElse("");
  }

  static List<FoundTable> in(Document document, Omissions omissions) {
    TextTables text = new TextTables(document, omissions);
    String body = document.text();
    Matcher front = Pattern.compile("(?s)\\A---\\n(.*?)\\n---\\n").matcher(body);
    if (front.find()) {
      Pattern.compile("(?m)^(?:name|title): *(.+)")
          .matcher(front.group(1))
          .results()
          .forEach(name -> text.title = name.group(1));
      body = body.substring(front.end());
    }
    for (List<String> cells :
        text.spreadsheet && !text.separator.isEmpty()
            ? text.records(body, document.span())
            : body.lines().map(text::cells).toList()) {
      text.read(cells.stream().map(String::strip).toList());
    }
    text.finish();
    return text.tables;
  }

  private List<List<String>> records(String body, Span file) {
    CSVFormat.Builder format = CSVFormat.DEFAULT.builder().setDelimiter(separator);
    try (CSVParser csv = CSVParser.parse(body, format.setTrailingData(true).get())) {
      return csv.stream().map(record -> record.toList()).toList();
    } catch (IOException | UncheckedIOException e) {
      throw file.error(
          "a quotation mark in this file is never closed",
          "Close it, or save the file again from your spreadsheet.");
    }
  }

  private List<String> cells(String line) {
    String inner = line.strip().replaceAll("^\\||\\|$", "");
    return separator.isEmpty()
        ? List.of(line)
        : List.of(inner.split("(?<!\\\\)" + Pattern.quote(separator), -1));
  }

  private void read(List<String> padded) {
    if (padded.stream().allMatch(cell -> cell.matches("[:\\s-]*"))) {
      return;
    }
    // Empty columns at either side are no part of the table.
    int[] filled =
        IntStream.range(0, padded.size()).filter(i -> !padded.get(i).isEmpty()).toArray();
    List<String> cells = padded.subList(filled[0], filled[filled.length - 1] + 1);
    String first = Typing.plain(cells.get(0)).replace("**", "");
    Matcher pasted = PASTED.matcher(first);
    if (cells.size() > 1 && first.matches(SCORES + "([;,] ?" + SCORES + ")*")) {
      // Two halves of one table may stand side by side.
      int second =
          headings.size() > 2 ? headings.subList(1, headings.size()).indexOf(headings.get(0)) : -1;
      int width = second < 0 ? cells.size() : second + 1;
      for (int from = 0; from < cells.size(); from += width) {
        row(
            cells.subList(from, Math.min(cells.size(), from + width)),
            second < 0 ? headings : headings.subList(0, width),
            width == cells.size());
      }
    } else if (cells.size() == 1 && pasted.matches()) {
      String result = cells.get(0).substring(cells.get(0).length() - pasted.group(2).length());
      row(List.of(pasted.group(1), result), List.of(), true);
    } else {
      other(cells);
    }
  }

  private void row(List<String> cells, List<String> columns, boolean mayStartAnother) {
    if (cells.get(0).isEmpty()) {
      return;
    }
    String scores = scores(Typing.plain(cells.get(0)).replace("**", ""));
    if (mayStartAnother
        && rows.size() > 1
        && scores.split("\\D", 2)[0].equals(rows.get(0).scores().split("\\D", 2)[0])) {
      finish();
    }
    Map<String, String> named = new LinkedHashMap<>();
    for (int i = 1; i < cells.size(); i++) {
      String heading =
          columns.size() > 2 && i < columns.size() ? Foreign.plain(columns.get(i)) : "";
      named.merge(
          heading,
          FoundTable.prose(cells.get(i).replace(" ### ", ": ").replace("\\|", "|")),
          (one, more) -> more.isEmpty() ? one : one + ", " + more);
    }
    rows.add(new FoundTable.Row(scores, named, List.of()));
  }

  /** Dice read as digits are written 1;3-6. A percentile row may end in 00. */
  private static String scores(String typed) {
    String[] dice = typed.split(";", -1);
    if (dice.length == 2 && typed.matches("\\d(-\\d)?;\\d(-\\d)?")) {
      return IntStream.rangeClosed(
              dice[0].charAt(0) - '0', dice[0].charAt(dice[0].length() - 1) - '0')
          .mapToObj(tens -> dice[1].replaceAll("\\d", tens + "$0"))
          .collect(Collectors.joining(", "));
    }
    return typed
        .replaceAll(" ?(-|to) ?(?=\\d)", "-")
        .replaceAll("(?<=-|^)00$", "100")
        .replaceAll("(?<!\\d)0+(?=\\d)", "")
        .replace("or higher", "or more")
        .replace("or lower", "or less");
  }

  /** A title, a row of headings, or the rest of a row that was broken over two lines. */
  private void other(List<String> cells) {
    String line = String.join(" ", cells);
    Matcher rolled = DICE.matcher(cells.get(0));
    boolean heads =
        cells.size() > 1
            || line.startsWith("#")
            || (line.length() < 60 && !line.matches("\\p{Ll}.*|.*[.,;]"));
    if (!rows.isEmpty() && !heads && separator.isEmpty()) {
      FoundTable.Row last = rows.remove(rows.size() - 1);
      String joined = String.join(" ", last.cells().values()) + " " + FoundTable.prose(line);
      rows.add(FoundTable.Row.of(last.scores(), joined));
    } else if (heads && !line.matches("#\\w+")) {
      if (!rows.isEmpty()) {
        finish();
      }
      dice = rolled.find() ? rolled.group() : dice;
      String words =
          DICE.matcher(line)
              .replaceAll("")
              .replaceAll("(?i)^#+|\\(\\s*(roll)?\\s*\\)|\\b(results?|roll|score)\\b|[*:]", "")
              .strip();
      headings = cells.size() > 1 ? cells : headings;
      title = cells.size() == 1 && !words.isEmpty() ? words : title;
    } else {
      omissions.add("Lines that are no row of a table are left out", Fixes.brief(line));
    }
  }

  private void finish() {
    if (!rows.isEmpty()) {
      tables.add(new FoundTable("", title, dice.replaceAll("(?i)^1?d6;1?d6$", "D66"), "", rows));
    }
    rows = new ArrayList<>();
    headings = List.of();
    dice = "";
  }
}
