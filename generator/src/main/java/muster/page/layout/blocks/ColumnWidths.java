package muster.page.layout.blocks;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Setting;

/** Shares a table's width among its columns. Those of a plain table may leave some over. */
final class ColumnWidths {
  private static final double PAD_EMS = 0.42;
  private static final double TIGHT_PAD = 1.5;
  private static final double SNUG_PAD_EMS = 0.26;
  private static final double ROOMY_PAD_EMS = 0.65;

  /** Beyond this much added to a column, the eye loses its row on the way to the next. */
  private static final double WIDEST_GAP_EMS = 4.5;

  private final List<TableLayout.Row> rows;
  private final boolean ruled;
  private final double[] shares;
  private final double[] least;
  private final double[] most;

  /** As {@link #most}, with the headers left out. */
  private final double[] body;

  /** The length of all of a column's text, shared among the rows. */
  private final double[] bulk;

  private double measuredAt;

  /** The shares are those of spare width that the markup asked for. */
  ColumnWidths(List<TableLayout.Row> rows, double[] shares, boolean ruled) {
    this.rows = rows;
    this.ruled = ruled;
    this.shares = shares.clone();
    least = new double[shares.length];
    most = new double[shares.length];
    body = new double[shares.length];
    bulk = new double[shares.length];
    boolean[] filled = new boolean[shares.length];
    for (TableLayout.Row row : rows) {
      for (TableLayout.Cell cell : row.cells()) {
        filled[cell.column()] |= row.kind() == TableLayout.Kind.BODY && !cell.isEmpty();
      }
    }
    double usual = sum(i -> shares[i]) == 0 ? 1 : 0.25;
    for (int i = 0; i < shares.length; i++) {
      this.shares[i] = ruled && !filled[i] && shares[i] == 0 ? usual : shares[i];
    }
  }

  Flowable.Extent extent(Setting setting) {
    measure(setting);
    double padding = 2 * PAD_EMS * setting.size() * least.length;
    return new Flowable.Extent(sum(i -> least[i]) + padding, sum(i -> most[i]) + padding);
  }

  /**
   * The space at each side of a cell: some is given up before cells wrap, and more before words
   * split.
   */
  private double padding(double width, double size) {
    int sides = 2 * least.length;
    double roomy = Math.min(ROOMY_PAD_EMS * size, (width - sum(i -> most[i])) / sides / 2);
    double wanted = Math.max(PAD_EMS * size, ruled ? roomy : 0);
    double unwrapped = (width - sum(i -> body[i])) / sides - Flow.SLACK;
    double pad = unwrapped >= SNUG_PAD_EMS * size ? Math.min(wanted, unwrapped) : wanted;
    return Math.max(TIGHT_PAD, Math.min(pad, (width - sum(i -> least[i])) / sides));
  }

  int count() {
    return least.length;
  }

  /** Whether a column has asked for the spare width. */
  boolean fills() {
    return ruled || sum(i -> shares[i]) > 0;
  }

  /** Where each column starts and then where the last ends, and whether a body cell has to wrap. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Ruling(double[] edges, double pad, double width, boolean wraps) {}

  Ruling ruling(Setting setting, double width) {
    measure(setting);
    double pad = padding(width, setting.size());
    double padding = 2 * pad * least.length;
    IntToDoubleFunction widths = widths(width - padding, setting.size());
    double[] edges = new double[least.length + 1];
    for (int i = 0; i < least.length; i++) {
      edges[i + 1] = edges[i] + widths.applyAsDouble(i) + 2 * pad;
    }
    return new Ruling(edges, pad, width, sum(i -> body[i]) + padding > width + Flow.SLACK);
  }

  private IntToDoubleFunction widths(double room, double size) {
    if (sum(i -> least[i]) > room + Flow.SLACK) {
      // Only the columns with the longest words are narrowed.
      double cap = solve(c -> sum(i -> Math.min(least[i], c)), room);
      return i -> Math.min(least[i], cap);
    }
    double spare = room - sum(i -> most[i]);
    double beyondBody = room - sum(i -> body[i]);
    if (spare < 0 && beyondBody >= 0) {
      // A header wraps once, where a cell would wrap in every row.
      double part = beyondBody / (beyondBody - spare);
      return i -> body[i] + part * (most[i] - body[i]);
    }
    if (spare < 0) {
      // Widths in step with the root of the text's length make for the fewest lines.
      double k = solve(c -> sum(i -> wrapped(i, c)), room);
      return i -> wrapped(i, k);
    }
    double asked = sum(i -> shares[i]);
    if (asked > 0) {
      // Columns to write in end up in proportion to their shares, not to their headers.
      double unit = solve(c -> sum(i -> Math.max(most[i], c * shares[i] / asked)), room);
      return i -> Math.max(most[i], unit * shares[i] / asked);
    }
    double even = Math.min(spare / most.length, 1.2 * size);
    double weight = sum(i -> most[i]);
    double widest = ruled ? spare : WIDEST_GAP_EMS * size;
    return i -> most[i] + Math.min(widest, even + (spare - even * most.length) * most[i] / weight);
  }

  private double wrapped(int column, double k) {
    return Math.max(least[column], Math.min(body[column], k * Math.sqrt(bulk[column])));
  }

  private void measure(Setting setting) {
    double size = setting.size();
    if (size == measuredAt) {
      return;
    }
    measuredAt = size;
    for (int i = 0; i < least.length; i++) {
      least[i] = shares[i] > 0 ? 2 * size : 0.5 * size;
      most[i] = shares[i] > 0 ? Math.max(2.5, Math.min(9, 5 * shares[i])) * size : 0.5 * size;
      body[i] = shares[i] > 0 ? Math.max(2.2 * size, 0.6 * most[i]) : most[i];
      bulk[i] = shares[i] > 0 ? most[i] : 1;
    }
    for (boolean spanning : new boolean[] {false, true}) {
      for (TableLayout.Row row : rows) {
        for (TableLayout.Cell cell : row.cells()) {
          if ((cell.span() > 1) == spanning) {
            Flowable.Extent extent = cell.content().extent(setting);
            widen(least, cell, extent.least());
            double wanted = cell.span() == least.length && spanning ? 0 : extent.most();
            widen(most, cell, wanted);
            if (row.kind() != TableLayout.Kind.HEAD) {
              widen(body, cell, wanted);
              bulk[cell.column()] += wanted / cell.span() / rows.size();
            }
          }
        }
      }
    }
    for (int i = 0; i < least.length; i++) {
      most[i] = Math.max(most[i], least[i]);
      body[i] = Math.min(most[i], Math.max(body[i], least[i]));
    }
  }

  private static void widen(double[] widths, TableLayout.Cell cell, double needed) {
    double have = 0;
    for (int i = 0; i < cell.span(); i++) {
      have += widths[cell.column() + i];
    }
    for (int i = 0; i < cell.span() && have < needed; i++) {
      widths[cell.column() + i] *= needed / have;
    }
  }

  private double sum(IntToDoubleFunction column) {
    double sum = 0;
    for (int i = 0; i < least.length; i++) {
      sum += column.applyAsDouble(i);
    }
    return sum;
  }

  /** The largest value at which a rising function is within a target. */
  private static double solve(DoubleUnaryOperator rising, double target) {
    double low = 0;
    double high = 2_000;
    for (int step = 0; step < 32; step++) {
      double middle = (low + high) / 2;
      if (rising.applyAsDouble(middle) <= target) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
