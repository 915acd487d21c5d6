package muster.source.workbook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * What a sheet's XML says of its cells besides their values, which the library doesn't give.
 *
 * @param filtered whether a filter is choosing its rows
 * @param emptyResults the cells whose formulas were saved as giving no text
 */
record SheetShape(
    List<Range> merged, List<Range> hiddenColumns, boolean filtered, Set<String> emptyResults) {
  private static final Pattern EMPTY_RESULT =
      Pattern.compile("<c(\\s[^<>]*+)><f[^<>]*+>(?:[^<]*+</f>)?<v(?:/>|></v>)");
  private static final Pattern TAG =
      Pattern.compile("<(?:\\w{1,20}:)?(mergeCell|col|filterColumn)\\s([^<>]*)>");
  private static final Pattern ENDS = Pattern.compile("([A-Z]{1,3}\\d{1,7}):([A-Z]{1,3}\\d{1,7})");

  /** Some rows and columns, counted from 0, with both ends included. */
  record Range(int top, int left, int bottom, int right) {}

  static SheetShape of(String xml) {
    List<Range> merged = new ArrayList<>();
    List<Range> hidden = new ArrayList<>();
    boolean filtered = false;
    for (Matcher tag = TAG.matcher(xml); tag.find(); ) {
      Matcher ends = ENDS.matcher(attribute(tag.group(2), "ref"));
      if (ends.matches()) {
        CellAddress first = new CellAddress(ends.group(1));
        CellAddress last = new CellAddress(ends.group(2));
        merged.add(new Range(first.getRow(), first.getColumn(), last.getRow(), last.getColumn()));
      } else if (tag.group(1).equals("filterColumn")) {
        filtered = true;
      } else if (attribute(tag.group(2), "hidden").matches("1|true")) {
        int first = Integer.parseInt(attribute(tag.group(2), "min"));
        hidden.add(
            new Range(0, first - 1, 0, Integer.parseInt(attribute(tag.group(2), "max")) - 1));
      }
    }
    Set<String> empty =
        EMPTY_RESULT
            .matcher(xml)
            .results()
            .map(cell -> cell.group(1))
            .filter(cell -> attribute(cell, "t").equals("str"))
            .map(cell -> attribute(cell, "r"))
            .collect(Collectors.toSet());
    return new SheetShape(merged, hidden, filtered, empty);
  }

  /** Empty if a tag's attributes don't have it. */
  static String attribute(String attributes, String name) {
    Matcher found = Pattern.compile("(?:^|\\s)" + name + "=[\"']([^\"']*)").matcher(attributes);
    return found.find() ? found.group(1) : "";
  }

  boolean hides(int column) {
    return hiddenColumns.stream().anyMatch(range -> range.left <= column && column <= range.right);
  }

  /**
   * Gives a merged cell's text to each row that it covers. It holds for each column too, unless it
   * is a title or a heading: one that starts its row, or has no heading over some column.
   */
  void fill(SortedMap<Integer, List<String>> rows) {
    for (Range range : merged) {
      List<String> top = rows.getOrDefault(range.top, List.of());
      if (range.left >= top.size() || range.bottom < range.top) {
        continue;
      }
      String text = top.get(range.left);
      boolean across =
          top.subList(0, range.left).stream().anyMatch(cell -> !cell.isEmpty())
              && rows.headMap(range.top).values().stream()
                  .anyMatch(above -> isFilled(above, range));
      for (List<String> row : rows.subMap(range.top, range.bottom + 1).values()) {
        for (int column = range.left; column <= (across ? range.right : range.left); column++) {
          row.addAll(Collections.nCopies(Math.max(0, column + 1 - row.size()), ""));
          row.set(column, text);
        }
      }
    }
  }

  private static boolean isFilled(List<String> row, Range range) {
    return range.left <= range.right
        && range.right < row.size()
        && !row.subList(range.left, range.right + 1).contains("");
  }
}
