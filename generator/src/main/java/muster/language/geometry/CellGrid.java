package muster.language.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A table marked in squares or hexes, whose centres are one unit from their neighbours'. Hexes have
 * flat tops, and every second column stands half a hex further north. A1 is in the north-west.
 */
public record CellGrid(boolean hexes, int columns, int rows) {
  /** The most columns, and the most rows. */
  public static final int MOST = 100;

  private static final double HEX_RADIUS = 1 / Math.sqrt(3);

  public double width() {
    return hexes ? centre(columns - 1, 0).x() + HEX_RADIUS : columns;
  }

  public double depth() {
    return hexes ? rows + 0.5 : rows;
  }

  /** The least turn, in degrees, from one neighbour to the next. */
  public int turn() {
    return hexes ? 60 : 90;
  }

  /** Columns and rows count from 0. */
  public Point centre(int column, int row) {
    return hexes
        ? new Point(HEX_RADIUS * (1 + 1.5 * column), rows - row - 0.5 + column % 2 * 0.5)
        : new Point(column + 0.5, rows - row - 0.5);
  }

  /** The centre of the cell that a place is in. */
  public Point snap(Point at) {
    int column = column(at);
    return centre(column, row(column, at));
  }

  /** Such as C7. */
  public String name(Point at) {
    int column = column(at);
    return letters(column) + (row(column, at) + 1);
  }

  /** A to Z, then AA. */
  public static String letters(int column) {
    return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
  }

  /** The lines between the cells. */
  public List<List<Point>> lines() {
    List<List<Point>> lines = new ArrayList<>();
    for (int column = 0; column < columns; column++) {
      for (int row = 0; hexes && row < rows; row++) {
        Point middle = centre(column, row);
        lines.add(
            IntStream.rangeClosed(0, 6)
                .mapToObj(i -> middle.offset(0, HEX_RADIUS, 30 + 60.0 * i))
                .toList());
      }
      if (!hexes) {
        lines.add(List.of(new Point(column, 0), new Point(column, rows)));
      }
    }
    for (int row = 0; !hexes && row < rows; row++) {
      lines.add(List.of(new Point(0, row), new Point(columns, row)));
    }
    return lines;
  }

  private int column(Point at) {
    int left =
        within(Math.floor((at.x() - centre(0, 0).x()) / (hexes ? 1.5 * HEX_RADIUS : 1)), columns);
    int right = Math.min(columns - 1, left + 1);
    double toLeft = at.distanceTo(centre(left, row(left, at)));
    return toLeft <= at.distanceTo(centre(right, row(right, at))) ? left : right;
  }

  private int row(int column, Point at) {
    return within(Math.rint(centre(column, 0).y() - at.y()), rows);
  }

  private static int within(double index, int count) {
    return (int) Math.max(0, Math.min(count - 1, index));
  }
}
