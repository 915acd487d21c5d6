package muster.scenario.imports.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.language.dice.Scores;
import muster.plumbing.files.FileType;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Omissions;
import muster.source.Limit;
import muster.source.Report;

/**
 * Finds the tables in Markdown, in CSV, and in lines pasted from a rulebook. Every line becomes a
 * title, headings or part of a row, or else is listed as left out or refused.
 */
final class TextTables {
  static final String LEFT_OUT = "Lines that are no row of a table are left out";

  private static final Pattern FRONT = Pattern.compile("(?s)\\A---\\n(\\w+:.*?)\\n---\\n");
  private static final Pattern NAMED = Pattern.compile("(?m)^(?:name|title): *(.+)");

  private final List<FoundTable> tables = new ArrayList<>();
  private final Omissions omissions;
  private final List<TablePart.Scored> rows = new ArrayList<>();

  /** What has been met since the last row. */
  private final List<TablePart> between = new ArrayList<>();

  private String title;
  private String dice = "";

  private TextTables(String title, Omissions omissions) {
    this.title = title;
    this.omissions = omissions;
  }

  static List<FoundTable> in(Document document, Omissions omissions) {
    Matcher front = FRONT.matcher(document.text().text());
    boolean fronted = front.find();
    Matcher named = NAMED.matcher(fronted ? front.group(1) : "");
    String usual = document.sheet().isEmpty() ? document.stem() : document.sheet();
    TextTables text = new TextTables(named.find() ? named.group(1) : usual, omissions);
    boolean spreadsheet =
        FileType.CSV.matches(document.name()) || FileType.WORKBOOK.matches(document.name());
    Report report = new Report();
    List<TablePart> parts =
        CellRows.of(
            TypedLine.in(document.text(), fronted ? front.end() : 0, spreadsheet),
            omissions,
            report);
    report.stopOnErrors();
    List<TablePart.Scored> scored =
        parts.stream()
            .filter(TablePart.Scored.class::isInstance)
            .map(TablePart.Scored.class::cast)
            .toList();
    int met = 0;
    for (TablePart part : parts) {
      if (part instanceof TablePart.Scored row) {
        met++;
        text.add(
            row,
            scored.subList(met, Math.min(scored.size(), met + 2)).stream()
                .map(next -> next.row().scores())
                .toList());
      } else {
        text.between.add(part);
      }
    }
    text.settle(text.between);
    text.finish();
    return text.tables;
  }

  /** {@code next} has the scores of the two rows that follow. */
  private void add(TablePart.Scored part, List<Scores> next) {
    if (part.pasted() && isOnlyWords(part, next)) {
      between.add(new TablePart.Words(part.line()));
      return;
    }
    if (rows.isEmpty() || startsAnother(part.row().scores())) {
      begin();
    } else {
      settle(between);
    }
    between.clear();
    rows.add(part);
  }

  /** Whether a line that starts with a number is a title, or the rest of the row above. */
  private boolean isOnlyWords(TablePart.Scored part, List<Scores> next) {
    Scores scores = part.row().scores();
    if (scores.lowest() != scores.highest()) {
      return false;
    }
    boolean beforeTable =
        next.size() == 2
            && next.get(0).lowest() < scores.lowest()
            && next.get(0).highest() < next.get(1).lowest();
    if (rows.isEmpty() || !last().pasted()) {
      return beforeTable
          || (!rows.isEmpty() && between.isEmpty() && !follows(scores) && next.isEmpty());
    }
    boolean midSentence =
        part.row().words().matches("\\p{Ll}.*") && last().row().words().matches("\\p{Lu}.*");
    if (follows(scores)) {
      return midSentence && !next.isEmpty() && next.get(0).overlaps(scores) && follows(next.get(0));
    }
    boolean resumed =
        !next.isEmpty()
            && follows(next.get(0))
            && next.get(0).lowest() > last().row().scores().highest();
    return (!part.line().apart() && between.isEmpty() && (midSentence || dangles()))
        || (overlaps(scores) && (resumed || (beforeTable && overlaps(next.get(0)))));
  }

  private TablePart.Scored last() {
    return rows.get(rows.size() - 1);
  }

  private boolean follows(Scores scores) {
    Scores last = last().row().scores();
    return (scores.lowest() > last.highest() && scores.lowest() - 1 == last.highest())
        || (scores.highest() < last.lowest() && scores.highest() + 1 == last.lowest());
  }

  private boolean overlaps(Scores scores) {
    return rows.stream().anyMatch(row -> row.row().scores().overlaps(scores));
  }

  /** Whether the last row stops in the middle of a sentence. */
  private boolean dangles() {
    return last().pasted()
        && last().row().words().matches("|.*(,| (the|an?|of|by|to|and|or|with|for|from))");
  }

  /** A table ends where the scores start again, or at a heading that must be another's. */
  private boolean startsAnother(Scores scores) {
    if (between.stream().allMatch(TablePart.Continued.class::isInstance)) {
      return rows.size() > 1
          && scores.lowest() == rows.get(0).row().scores().lowest()
          && scores.lowest() != last().row().scores().lowest();
    }
    boolean otherDice =
        between.stream()
            .anyMatch(
                part ->
                    part instanceof TablePart.Headings
                        && !part.dice().isEmpty()
                        && !part.dice().equalsIgnoreCase(dice));
    boolean titled =
        between.stream()
            .anyMatch(
                part ->
                    part.line().isHeading()
                        || ((part.isTitleWithDice()
                                || (part.isTitle() && part.line().apart() && !dangles()))
                            && !follows(scores)));
    boolean parted =
        between.stream()
            .anyMatch(part -> part instanceof TablePart.Headings || part.line().apart());
    Scores last = last().row().scores();
    boolean back = scores.lowest() <= last.lowest() || scores.highest() <= last.highest();
    return otherDice || titled || ((parted || back) && overlaps(scores));
  }

  /** Takes the next table's title and dice from the lines before it, and settles the others. */
  private void begin() {
    String nextTitle = "";
    String nextDice = "";
    boolean headed = between.size() > 1;
    for (int i = between.size() - 1; i >= 0 && nextTitle.isEmpty(); i--) {
      TablePart part = between.get(i);
      if (part instanceof TablePart.Headings || (part.isTitle() && !isStray(i, headed))) {
        nextDice = nextDice.isEmpty() ? part.dice() : nextDice;
        nextTitle = part instanceof TablePart.Words words ? words.title() : "";
        between.remove(i);
      }
    }
    settle(between);
    finish();
    title = nextTitle.isEmpty() ? title : nextTitle;
    dice = nextDice;
  }

  /**
   * Whether a line that looks like a title is none. It may end the row above, or be a row whose
   * scores can't be read, under the real title. {@code headed} is whether some other line could
   * head the table.
   */
  private boolean isStray(int index, boolean headed) {
    TablePart part = between.get(index);
    if (part.line().apart() || part.line().isHeading() || !part.dice().isEmpty()) {
      return false;
    }
    return index > 0
        ? between.get(index - 1).isTitleWithDice()
        : !rows.isEmpty() && dangles() && headed;
  }

  /** Whether a line is more of the last row. Only pasted text runs on from line to line. */
  private boolean runsOn(TablePart part) {
    TypedLine line = part.line();
    boolean pasted =
        last().pasted() || (line.startsSmall() && last().line().span().text().contains("\t"));
    return part instanceof TablePart.Continued
        || (part instanceof TablePart.Words
            && pasted
            && !line.words().matches("(?is)[#*†].*|(modifiers?|notes?)(:.*)?")
            && (!line.apart() || dangles()));
  }

  /** Lines that run on from the last row join it, and the rest are listed. */
  private void settle(List<TablePart> parts) {
    boolean joining = !rows.isEmpty();
    for (TablePart part : parts) {
      TypedLine line = part.line();
      joining = joining && runsOn(part);
      if (joining) {
        Map<String, String> cells =
            part instanceof TablePart.Continued more
                ? more.cells()
                : Map.of("", ForeignProse.of(line.words()));
        FoundTable.Row row = last().row();
        for (Map.Entry<String, String> cell : cells.entrySet()) {
          row = row.continued(cell.getKey(), cell.getValue());
        }
        Limit.TEXT.check(
            row.words().length(), line.span(), "Take out the text that follows the table.");
        rows.set(rows.size() - 1, new TablePart.Scored(last().line(), row, last().pasted()));
        if (!line.startsSmall()) {
          omissions.add("Lines with no score are joined to the row above", line.quoted());
        }
      } else if (!(part instanceof TablePart.Headings)) {
        omissions.add(LEFT_OUT, line.quoted());
      }
    }
  }

  /** A ten-sided die shows 10 as 0, which is then the last row. */
  private FoundTable.Row row(TablePart.Scored part) {
    boolean ten =
        dice.matches("(?i)1?d10")
            && part.equals(last())
            && part.row().scores().equals(Scores.between(0, 0))
            && !overlaps(Scores.between(10, 10))
            && rows.get(0).row().scores().contains(1);
    return ten
        ? new FoundTable.Row(Scores.between(10, 10), part.row().cells(), List.of())
        : part.row();
  }

  /** One line that starts with a number is no table. */
  private void finish() {
    if (rows.size() == 1 && dice.isEmpty()) {
      omissions.add(LEFT_OUT, last().line().quoted());
    } else if (!rows.isEmpty()) {
      tables.add(new FoundTable("", title, dice, "", rows.stream().map(this::row).toList()));
    }
    rows.clear();
  }
}
