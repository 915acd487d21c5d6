package muster.plumbing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows of words set in columns for a terminal. */
public final class TextTable {
  private final String alignment;
  private final List<List<String>> rows = new ArrayList<>();
  private int[] widths = {};

  /** {@code alignment} has an l or an r for each column; its last letter serves for any more. */
  public TextTable(String alignment) {
    this.alignment = alignment;
  }

  public void add(String... cells) {
    add(List.of(cells));
  }

  public void add(List<String> cells) {
    List<String> row = cells.stream().map(TextTable::onOneLine).toList();
    widths = Arrays.copyOf(widths, Math.max(widths.length, row.size()));
    for (int i = 0; i < row.size(); i++) {
      widths[i] = Math.max(widths[i], row.get(i).length());
    }
    rows.add(row);
  }

  private static String onOneLine(String cell) {
    return cell.chars().anyMatch(Character::isISOControl) ? cell.replaceAll("\\p{Cc}+", " ") : cell;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        String gap = " ".repeat(widths[i] - row.get(i).length());
        boolean left = alignment.charAt(Math.min(i, alignment.length() - 1)) == 'l';
        line.append(widths[i] == 0 ? "" : "  ").append(left ? row.get(i) + gap : gap + row.get(i));
      }
      text.append(line.toString().stripTrailing()).append('\n');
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
