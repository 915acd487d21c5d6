package muster.game.pace;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.game.ground.Feature;
import muster.language.geometry.Bounds;
import muster.language.geometry.Raster;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;

/**
 * How hard each part of a table is to cross. Slow ground counts double, a road counts as open, and
 * only a bridge or a ford crosses a river, a lake or the sea.
 */
public final class Going {
  private static final int SQUARES = 72;
  private static final float CLOSED = 1e6f;
  private static final float DIAGONAL = 1.4142f;

  public final Raster raster;
  private final float[] cost;

  /** Troops who set out from somewhere, on a turn, at so much a turn. */
  public record Start(Shape from, int turn, double move) {}

  private record Gait(double move, boolean afloat) {}

  public Going(Bounds table, List<Feature> terrain) {
    raster = new Raster(table, SQUARES);
    cost = new float[raster.size()];
    Arrays.fill(cost, 1);
    for (Feature one : terrain) {
      boolean running = one.shape() instanceof Shape.Line;
      if (one.is(Style.Kind.WATER) && !running && !one.style().isSlow()) {
        set(one, CLOSED);
      } else if (one.style().isSlow()) {
        set(one, 2);
      } else if (one.is(Style.Kind.LAND) || one.style() == Style.QUAY) {
        set(one, 1);
      }
    }
    terrain.stream().filter(one -> one.is(Style.Kind.WAY)).forEach(way -> set(way, 1));
    terrain.stream()
        .filter(
            one ->
                one.is(Style.Kind.WATER)
                    && one.shape() instanceof Shape.Line
                    && !one.style().isSlow())
        .forEach(river -> set(river, CLOSED));
    terrain.stream()
        .filter(one -> one.is(Style.Kind.CROSSING))
        .forEach(
            crossing ->
                raster.each(crossing.shape(), 0.72 * raster.side, square -> cost[square] = 1));
  }

  private void set(Feature one, float price) {
    BitSet squares = raster.under(one.shape());
    for (int square = squares.nextSetBit(0); square >= 0; square = squares.nextSetBit(square + 1)) {
      cost[square] = price;
    }
  }

  public boolean isClosed(int square) {
    return cost[square] == CLOSED;
  }

  public boolean isOpen(int square) {
    return cost[square] == 1;
  }

  /**
   * How soon any of these can be in each square. What starts on water is taken to sail anywhere.
   */
  public Walks walks(List<Start> starts) {
    float[] soonest = new float[cost.length];
    Arrays.fill(soonest, Float.POSITIVE_INFINITY);
    Map<Gait, float[]> alike = new LinkedHashMap<>();
    for (Start start : starts) {
      BitSet squares = raster.under(start.from);
      boolean afloat = squares.stream().allMatch(this::isClosed);
      float[] times = alike.computeIfAbsent(new Gait(start.move, afloat), any -> soonest.clone());
      // Coming on is part of that turn's move.
      float from = start.turn == 0 ? 0 : start.turn - 0.999f;
      squares.stream()
          .filter(square -> afloat || !isClosed(square))
          .forEach(square -> times[square] = Math.min(times[square], from));
    }
    alike.forEach(
        (kind, times) -> {
          spread(times, (float) (raster.side / kind.move), kind.afloat);
          for (int square = 0; square < times.length; square++) {
            soonest[square] = times[square] < soonest[square] ? times[square] : soonest[square];
          }
        });
    return new Walks(raster, soonest);
  }

  /**
   * Carries times on to neighbours until none can be bettered. Costs differ so little that a plain
   * queue beats a heap.
   */
  private void spread(float[] times, float step, boolean afloat) {
    int columns = raster.columns;
    int[] queue = new int[times.length + 1];
    boolean[] waiting = new boolean[times.length];
    int tail = 0;
    for (int square = 0; square < times.length; square++) {
      waiting[square] = times[square] < Float.POSITIVE_INFINITY;
      if (waiting[square]) {
        queue[tail++] = square;
      }
    }
    for (int head = 0; head != tail; head = head == times.length ? 0 : head + 1) {
      int from = queue[head];
      int column = from % columns;
      waiting[from] = false;
      for (int up = -columns; up <= columns; up += columns) {
        for (int across = column == 0 ? 0 : -1;
            across <= (column == columns - 1 ? 0 : 1);
            across++) {
          int to = from + up + across;
          if (to >= 0
              && to < times.length
              && times[to] > times[from]
              && (afloat || cost[to] != CLOSED)) {
            float time =
                times[from]
                    + step
                        * (afloat ? 1 : (cost[from] + cost[to]) / 2)
                        * (up == 0 || across == 0 ? 1 : DIAGONAL);
            if (time < times[to] - 1e-4f) {
              times[to] = time;
              queue[tail] = to;
              tail = waiting[to] ? tail : tail == times.length ? 0 : tail + 1;
              waiting[to] = true;
            }
          }
        }
      }
    }
  }
}
