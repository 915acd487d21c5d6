package muster.sheet.data;

import java.util.List;
import java.util.regex.Pattern;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;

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
  /** A column, with the {@code kind}, {@code align} and {@code width} (or 0) of its cells. */
  public record Column(Markup heading, String kind, String align, int width) {
    private static final int SHORT = 6;
    private static final int LONG_HEADING = 18;
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");

    public Column(Markup heading, String kind, String align) {
      this(heading, kind, align, 0);
    }

    public static Column of(Markup heading, String kind) {
      return new Column(heading, kind, "");
    }

    /** Set as its cells suggest: to write in if they are empty, and centred if they are figures. */
    public static Column fitting(Markup heading, List<Markup> cells) {
      List<String> filled =
          cells.stream()
              .map(Markup::plain)
              .filter(cell -> !cell.isEmpty() && !cell.equals("–"))
              .toList();
      if (filled.isEmpty() && cells.stream().anyMatch(Markup::isEmpty)) {
        // Only a long heading asks for a long answer.
        return toWriteIn(heading, heading.plain().length() >= LONG_HEADING ? 3 : 1);
      }
      boolean figures =
          cells.stream().anyMatch(Markup::isWrittenOn)
              ? filled.stream().allMatch(cell -> cell.length() == 1)
              : cells.stream()
                  .map(cell -> cell.without(ElementKind.SUP).plain())
                  .allMatch(cell -> cell.length() <= SHORT && !WORD.matcher(cell).find());
      return new Column(heading, "text", figures ? "center" : "");
    }

    public static Column toWriteIn(Markup heading, int width) {
      return new Column(heading, "write", width == 1 ? "center" : "", width);
    }
  }

  /** A row, and whether a fold line comes before it. One with a single cell runs right across. */
  public record Row(List<Markup> cells, boolean fold) {
    public static Row of(List<Markup> cells) {
      return new Row(cells, false);
    }
  }
}
