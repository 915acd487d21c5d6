package muster.sheet.data;

import java.util.List;
import java.util.stream.IntStream;
import muster.sheet.text.Markup;

/**
 * Any table: of dice, odds, profiles or rolled values.
 *
 * @param aside a few light words beside the caption
 * @param ruled whether players write in it
 * @param below lines of small print
 */
public record Grid(
    String caption,
    String aside,
    List<Column> columns,
    List<Row> rows,
    boolean ruled,
    List<Markup> below) {
  /** A column, with the {@code kind} and {@code align} of its cells in the markup. */
  public record Column(Markup heading, String kind, String align) {
    private static final int SHORT = 6;

    public static Column of(Markup heading, String kind) {
      return new Column(heading, kind, "");
    }

    /** Set as its cells suggest: to write in if they are empty, and centred if all are short. */
    public static Column fitting(Markup heading, List<Markup> cells) {
      if (cells.stream().allMatch(Markup::isEmpty)) {
        return of(heading, "write");
      }
      boolean brief =
          cells.stream().allMatch(cell -> cell.plain().length() <= SHORT)
              && (cells.stream().noneMatch(Markup::isWrittenOn)
                  || cells.stream().distinct().count() == 1);
      return new Column(heading, "text", brief ? "center" : "");
    }
  }

  /** A row, and whether a fold line comes before it. */
  public record Row(List<Markup> cells, boolean fold) {
    public static Row of(List<Markup> cells) {
      return new Row(cells, false);
    }
  }

  /** Columns with these headings, each set as its cells suggest. */
  public static List<Column> fitting(List<Markup> headings, List<Row> rows) {
    return IntStream.range(0, headings.size())
        .mapToObj(
            i -> Column.fitting(headings.get(i), rows.stream().map(r -> r.cells.get(i)).toList()))
        .toList();
  }
}
