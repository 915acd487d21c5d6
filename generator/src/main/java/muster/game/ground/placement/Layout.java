package muster.game.ground.placement;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import muster.language.geometry.Bounds;
import muster.language.geometry.Shape;
import muster.plumbing.Cache;
import muster.source.InputException;
import muster.source.Span;

/**
 * Lays pieces out on one table.
 *
 * @param unit what messages put after a distance
 * @param leavesOut whether a piece that won't fit is left out, and not an error
 */
public record Layout(Bounds table, String unit, Span span, boolean leavesOut) {

  /** Where each piece goes by itself, under its number. One that is left out isn't there. */
  public SortedMap<Integer, Placed> scattered(Map<Integer, Piece> pieces) {
    Placer placer = new Placer(this, List.copyOf(pieces.values()));
    Tabletop tabletop = leavesOut ? placer.placeThoseThatFit() : placer.place();
    SortedMap<Integer, Placed> placed = new TreeMap<>();
    int turn = 0;
    for (int number : pieces.keySet()) {
      tabletop.placed(turn++).ifPresent(spot -> placed.put(number, spot));
    }
    return placed;
  }

  /** A leader in a corner has the least room round him. */
  public Piece central(Piece leader) {
    List<Shape> middles = new ArrayList<>();
    for (Shape zone : new Ground(leader, table).zones()) {
      Bounds box = zone.bounds();
      double x = box.width() > box.depth() ? box.width() / 4 : 0;
      double y = box.width() > box.depth() ? 0 : box.depth() / 4;
      middles.add(
          new Bounds(box.west() + x, box.south() + y, box.east() - x, box.north() - y).shape());
    }
    return leader.keeping(new Condition.NearAny(middles, 0, true, "near the middle"));
  }

  /** The first try that succeeds, or else the first try's error. */
  public static <T> T retried(int tries, IntFunction<T> attempt) {
    List<InputException> errors = new ArrayList<>();
    for (int i = 0; i < tries; i++) {
      try {
        return attempt.apply(i);
      } catch (InputException e) {
        errors.add(e);
      }
    }
    throw errors.get(0);
  }

  Positions positions(Piece piece) {
    return new Positions(piece, table, new Slot.Anywhere(), new Cache<>(0, (key, sites) -> 1));
  }

  String shown(double length) {
    return BigDecimal.valueOf(Math.round(length * 100), 2).stripTrailingZeros().toPlainString()
        + unit;
  }

  InputException error(String message, String hint) {
    return span.error(message, hint);
  }
}
