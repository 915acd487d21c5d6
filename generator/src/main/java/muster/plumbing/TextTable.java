package muster.plumbing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of words set in columns for a terminal. */
public final class TextTable {
  private final String alignment;
  private final List<String[]> rows = new ArrayList<>();
  private int[] widths = {};

  /** {@code alignment} has an l or an r for each column; its last letter serves for any more. */
  public TextTable(String alignment) {
    this.alignment = alignment;
  }

  public void add(List<String> cells) {
    add(cells.toArray(String[]::new));
  }

  public void add(String... cells) {
    String[] row = new String[cells.length];
    widths = row.length > widths.length ? Arrays.copyOf(widths, row.length) : widths;
    for (int i = 0; i < row.length; i++) {
      row[i] = onOneLine(cells[i]);
      widths[i] = Math.max(widths[i], row[i].length());
    }
    rows.add(row);
  }

  private static String onOneLine(String cell) {
    for (int i = 0; i < cell.length(); i++) {
      if (Character.isISOControl(cell.charAt(i))) {
        return cell.replaceAll("\\p{Cc}+", " ");
      }
    }
    return cell;
  }

  @Override
  public String toString() {
    char[] spaces = new char[2 + IntStream.of(widths).max().orElse(0)];
    Arrays.fill(spaces, ' ');
    StringBuilder text = new StringBuilder();
    for (String[] row : rows) {
      int start = text.length();
      for (int i = 0; i < row.length; i++) {
        int gap = widths[i] - row[i].length();
        int before = alignment.charAt(Math.min(i, alignment.length() - 1)) == 'l' ? 0 : gap;
        text.append(spaces, 0, widths[i] == 0 ? 0 : 2 + before)
            .append(row[i])
            .append(spaces, 0, gap - before);
      }
      int end = text.length();
      while (end > start && Character.isWhitespace(text.charAt(end - 1))) {
        end--;
      }
      text.replace(end, text.length(), "\n");
    }
    return text.toString();
  }

  /** Rows whose columns are all set from the left. */
  public static String of(List<List<String>> rows) {
    TextTable table = new TextTable("l");
    rows.forEach(table::add);
    return table.toString();
  }
}
