package muster.page.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Finds where strips should break to make columns of even height. */
public final class Balance {
  /** Costs, as the square of an unevenness in points that is just as bad. */
  private static final double INSIDE_SECTION = 110 * 110;

  private static final double INSIDE_BLOCK = 125 * 125;

  private final List<Strip> strips;
  private final int across;

  /** The indexes at which a column may start, and then the end. */
  private final List<Integer> breaks = new ArrayList<>();

  /** For each break, where in one long column the part before it ends and the next part starts. */
  private final double[] ends;

  private final double[] starts;

  public Balance(List<Strip> strips, int across) {
    this.strips = strips;
    this.across = across;
    ends = new double[strips.size() + 1];
    starts = new double[strips.size() + 1];
    double y = 0;
    for (int i = 0; i < strips.size(); i++) {
      Strip strip = strips.get(i);
      if (i == 0 || strip.join() != Strip.Join.NEVER) {
        ends[breaks.size()] = y;
        starts[breaks.size()] =
            y + strip.gap() - (i == 0 ? 0 : Flow.height(strip.repeats().headers()));
        breaks.add(i);
      }
      y += strip.gap() + strip.height();
    }
    ends[breaks.size()] = y;
    breaks.add(strips.size());
  }

  public double leastHeight() {
    double low = 0;
    double high = ends[breaks.size() - 1];
    while (high - low > 0.05) {
      double middle = (low + high) / 2;
      if (fits(middle)) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return high;
  }

  private boolean fits(double height) {
    int next = 0;
    for (int column = 0; column < across; column++) {
      int from = next;
      while (next + 1 < breaks.size() && ends[next + 1] - starts[from] <= height) {
        next++;
      }
    }
    return next == breaks.size() - 1;
  }

  /** The best columns no taller than a height, which is at least {@link #leastHeight}. */
  public List<List<Strip>> columns(double height) {
    int last = breaks.size() - 1;
    double[][] cost = new double[across + 1][last + 1];
    int[][] next = new int[across + 1][last + 1];
    Arrays.fill(cost[0], 0, last, Double.POSITIVE_INFINITY);
    for (int left = 1; left <= across; left++) {
      for (int from = 0; from < last; from++) {
        cost[left][from] = Double.POSITIVE_INFINITY;
        for (int to = from + 1;
            to <= last && ends[to] - starts[from] <= height + Flow.SLACK;
            to++) {
          double tall = ends[to] - starts[from];
          double total = tall * tall + penalty(to) + cost[left - 1][to];
          // On a tie the earlier column is the longer.
          if (total <= cost[left][from] + Flow.SLACK) {
            cost[left][from] = total;
            next[left][from] = to;
          }
        }
      }
    }
    List<List<Strip>> columns = new ArrayList<>();
    for (int from = 0, left = across; from < last; from = next[left--][from]) {
      List<Strip> column = strips.subList(breaks.get(from), breaks.get(next[left][from]));
      columns.add(from == 0 ? column : Flow.resumed(column, false));
    }
    return columns;
  }

  /** How many of the best columns for a height start part way through a section. */
  public int splitSections(double height) {
    Predicate<Strip> opens = strip -> strip.join() == Strip.Join.SECTION;
    if (strips.stream().skip(1).noneMatch(opens)) {
      return 0;
    }
    return (int) columns(height).stream().skip(1).filter(part -> !opens.test(part.get(0))).count();
  }

  private double penalty(int index) {
    if (index == breaks.size() - 1) {
      return 0;
    }
    return switch (strips.get(breaks.get(index)).join()) {
      case LINE -> INSIDE_BLOCK;
      case BLOCK -> INSIDE_SECTION;
      default -> 0;
    };
  }
}
