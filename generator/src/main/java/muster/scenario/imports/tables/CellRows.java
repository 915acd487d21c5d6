package muster.scenario.imports.tables;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.dice.Scores;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Omissions;
import muster.source.Fixes;
import muster.source.Report;
import muster.source.Typing;
import muster.source.workbook.Workbook;

/** Works out which lines are the rows of tables, and which of their columns have the scores. */
final class CellRows {
  private static final int SAMPLE = 30;

  private final List<TypedLine> lines;
  private final Omissions omissions;

  private final boolean dashes;
  private final List<TablePart> parts = new ArrayList<>();

  /** The tables that are being read, side by side. */
  private List<Group> groups = List.of();

  /** The columns of one table. Its {@code headings} are those of the whole line. */
  private record Group(
      int scores, int from, int to, List<String> headings, List<TablePart> parts) {}

  private CellRows(List<TypedLine> lines, Omissions omissions) {
    this.lines = lines;
    this.omissions = omissions;

    List<String> pasted =
        lines.stream()
            .map(line -> Typing.plain(line.words()))
            .filter(line -> line.matches("\\d.*"))
            .toList();
    this.dashes =
        2 * pasted.stream().filter(line -> line.matches("[\\d-]+- .*")).count() > pasted.size();
  }

  static List<TablePart> of(List<TypedLine> lines, Omissions omissions, Report report) {
    CellRows rows = new CellRows(lines, omissions);
    for (int i = 0; i < lines.size(); i++) {
      int at = i;
      report.checkErrorCount(lines.get(at).span());
      report.attempt(() -> rows.read(at));
    }
    rows.start(List.of());
    return rows.parts;
  }

  /** Whether a heading is dice, or a word for what they show. */
  static boolean headsScores(String heading) {
    String words =
        TableDice.STATED.matcher(Typing.plain(heading)).replaceAll("dice").toLowerCase(Locale.ROOT);
    return words.matches(
            "(\\W*(dice|die|rolls?|scores?|throw|modified|total|result|range|on|an?)\\b)+\\W*")
        && words.matches(".*(dice|die|roll|score|throw).*");
  }

  private void read(int at) {
    TypedLine line = lines.get(at);
    boolean scored = groups.stream().anyMatch(group -> isScores(line.cell(group.scores)));
    if (scored && !line.heads() && (line.cells().size() > 1 || groups.get(0).scores == 0)) {
      add(line);
    } else if (line.filled().size() > 1) {
      columns(at);
    } else if (!groups.isEmpty() && !line.apart() && line.cells().size() > 1 && isInside(at)) {
      add(line);
    } else {
      (groups.isEmpty() ? parts : groups.get(0).parts).add(alone(line));
    }
  }

  /** Whether a line with one cell is no title, but part of the table above. */
  private boolean isInside(int at) {
    return !(at + 1 < lines.size() && !headed(at + 1).isEmpty())
        && groups.stream().allMatch(group -> lines.get(at).cell(group.scores).isEmpty());
  }

  private TablePart alone(TypedLine line) {
    return TypedScores.starting(line.words(), dashes)
        .<TablePart>map(
            start -> {
              Map<String, String> result = Map.of("", ForeignProse.of(start.result()));
              return new TablePart.Scored(
                  line, new FoundTable.Row(start.scores(), result, List.of()), true);
            })
        .orElse(new TablePart.Words(line));
  }

  /** A line of several cells that has no scores where the table above had them. */
  private void columns(int at) {
    TypedLine line = lines.get(at);
    List<Integer> headed = headed(at);
    boolean follows =
        !groups.isEmpty()
            && !line.apart()
            && !line.heads()
            && lines.get(at - 1).cells().size() > 1
            && (lines.get(at - 1).filled().size() > 1 || isScores(lines.get(at - 1).words()));
    if (!headed.isEmpty()) {
      open(line, headed, true);
    } else if (follows) {
      add(line);
    } else if (!line.heads()
        && scoreColumns(at).stream().anyMatch(column -> isScores(line.cell(column)))) {
      open(line, scoreColumns(at), false);
      add(line);
    } else if (at + 1 < lines.size()
        && headed(at + 1).isEmpty()
        && !scoreColumns(at + 1).isEmpty()) {
      omissions.add("Lines that name no dice are taken for headings", line.quoted());
      open(line, scoreColumns(at + 1), true);
    } else {
      start(List.of());
      omissions.add(TextTables.LEFT_OUT, line.quoted());
    }
  }

  /** The columns that a line heads as scores. Dice in a row of the table above head nothing. */
  private List<Integer> headed(int at) {
    TypedLine line = lines.get(at);
    List<Integer> named =
        line.filled().stream()
            .filter(column -> headsScores(line.cell(column)))
            .limit(SAMPLE)
            .toList();
    List<String> scored =
        named.stream()
            .filter(column -> below(at + 1).anyMatch(row -> isScores(row.cell(column))))
            .map(line::cell)
            .toList();
    List<Integer> sure =
        named.stream().filter(column -> scored.contains(line.cell(column))).toList();
    boolean first =
        !named.isEmpty()
            && (groups.isEmpty() || line.apart())
            && !isScores(line.cell(line.filled().get(0)));
    return line.filled().size() < 2
        ? List.of()
        : sure.isEmpty() && first ? named.subList(0, 1) : sure;
  }

  /** The lines of several cells from here on, as far as they run. */
  private Stream<TypedLine> below(int at) {
    return lines.subList(at, Math.min(lines.size(), at + SAMPLE)).stream()
        .takeWhile(line -> line.cells().size() > 1);
  }

  /** With no heading to go by: the first column, or one with ranges, and any half beside it. */
  private List<Integer> scoreColumns(int at) {
    List<TypedLine> rows = below(at).filter(line -> line.filled().size() > 1).toList();
    List<Integer> filled = rows.isEmpty() ? List.of() : rows.get(0).filled();
    Predicate<Integer> mostly =
        column -> 2 * rows.stream().filter(row -> isScores(row.cell(column))).count() > rows.size();
    if (filled.size() == 4
        && mostly.test(filled.get(0))
        && mostly.test(filled.get(2))
        && goesOn(rows, filled.get(0), filled.get(2))) {
      return List.of(filled.get(0), filled.get(2));
    }
    return filled.stream()
        .filter(mostly)
        .filter(
            column ->
                column.equals(filled.get(0))
                    || rows.stream()
                        .anyMatch(row -> Typing.plain(row.cell(column)).matches("\\d+ ?- ?\\d+")))
        .limit(1)
        .toList();
  }

  private static boolean goesOn(List<TypedLine> rows, int left, int right) {
    Optional<Long> last = TypedScores.of(rows.get(rows.size() - 1).cell(left)).map(Scores::highest);
    return last.equals(TypedScores.of(rows.get(0).cell(right)).map(scores -> scores.lowest() - 1));
  }

  /** Scores are at the left of their results, unless the first column has none. */
  private void open(TypedLine line, List<Integer> all, boolean headings) {
    List<Integer> columns = all.stream().filter(column -> !all.contains(column - 1)).toList();
    boolean leading = columns.get(columns.size() - 1) < Collections.max(line.filled());
    List<Group> opened = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      int column = columns.get(i);
      int from = i == 0 ? 0 : leading ? column : columns.get(i - 1) + 1;
      int to =
          i == columns.size() - 1 ? Integer.MAX_VALUE : leading ? columns.get(i + 1) : column + 1;
      Group group =
          new Group(column, from, to, headings ? line.cells() : List.of(), new ArrayList<>());
      Matcher dice = TableDice.STATED.matcher(Typing.plain(line.cell(column)));
      group.parts.add(new TablePart.Headings(line, headings && dice.find() ? dice.group() : ""));
      opened.add(group);
    }
    start(opened);
  }

  /** A title that was met among the last tables belongs after them all. */
  private void start(List<Group> next) {
    Deque<TablePart> after = new ArrayDeque<>();
    List<TablePart> first = groups.isEmpty() ? new ArrayList<>() : groups.get(0).parts;
    while (!first.isEmpty() && first.get(first.size() - 1) instanceof TablePart.Words) {
      after.push(first.remove(first.size() - 1));
    }
    groups.forEach(group -> parts.addAll(group.parts));
    parts.addAll(after);
    groups = next;
  }

  private void add(TypedLine line) {
    groups.forEach(group -> add(line, group));
  }

  private void add(TypedLine line, Group group) {
    List<Integer> headed =
        IntStream.range(group.from, Math.min(group.to, group.headings.size()))
            .filter(column -> column != group.scores && !group.headings.get(column).isEmpty())
            .boxed()
            .toList();
    Map<String, String> cells = new LinkedHashMap<>();
    for (int column : line.filled()) {
      if (column >= group.from && column < group.to) {
        Workbook.requireSound(line.cell(column), line.span());
        String heading =
            headed.size() > 1 && headed.contains(column)
                ? Foreign.plain(group.headings.get(column).replace("**", ""))
                : "";
        String prose =
            ForeignProse.of(line.cell(column).replace(" ### ", ": ").replace("\\|", "|"));
        if (column != group.scores) {
          cells.merge(heading, prose, (one, more) -> one + ", " + more);
        }
      }
    }
    String typed = line.cell(group.scores);
    if (!typed.isEmpty()) {
      Scores scores =
          TypedScores.of(typed)
              .orElseThrow(
                  () ->
                      line.span()
                          .error(
                              Fixes.brief(typed) + " isn't a score that Muster can read",
                              "Write it as in 3, 4-6, 10+ or 2 or less. If this line is no row, take it out."));
      group.parts.add(
          new TablePart.Scored(line, new FoundTable.Row(scores, cells, List.of()), false));
    } else if (cells.size() > 1) {
      throw line.span()
          .error(
              "this row has no score",
              "Give it one, or join it to the row above. If it is no row, take it out.");
    } else if (!cells.isEmpty()) {
      group.parts.add(new TablePart.Continued(line, cells));
    }
  }

  private static boolean isScores(String cell) {
    return TypedScores.of(cell).isPresent();
  }
}
