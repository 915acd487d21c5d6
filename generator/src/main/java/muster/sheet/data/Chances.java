package muster.sheet.data;

import java.util.List;

/** The answer to a question of odds: a table, and bars in its place if a chart was asked for. */
public record Chances(Grid table, List<Bar> bars) {
  /** One bar, with the size to draw it and the figure to print. */
  public record Bar(String label, String size, String figure) {}
}
