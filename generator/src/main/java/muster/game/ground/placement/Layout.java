package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Shape;
import muster.plumbing.Cache;
import muster.source.InputException;
import muster.source.Span;

/**
 * Lays pieces out on one table. Each method gives where each piece went, in order.
 *
 * @param unit what messages put after a distance
 * @param leavesOut whether a piece that won't fit is left out, and not an error
 */
public record Layout(Bounds table, String unit, Span span, boolean leavesOut) {
  /** A choice that is made before placing, such as where a leader stands, has this many tries. */
  private static final int TRIES = 5;

  /** Each by itself. */
  public List<Optional<Placed>> scattered(List<Piece> pieces) {
    if (pieces.isEmpty()) {
      return List.of();
    }
    Placer placer = new Placer(table, pieces, unit, span);
    return leavesOut
        ? placer.placeThoseThatFit()
        : placer.place().stream().map(Optional::of).toList();
  }

  /**
   * The leaders first, and then the others, by {@code troops}, each within command.
   *
   * @param leaders gives the places among the pieces of those that one answers to
   * @param command gives the limit that those leaders' centres put on one
   */
  public List<Optional<Placed>> led(
      List<Piece> pieces,
      List<Integer> leaders,
      BiFunction<Integer, List<Optional<Placed>>, Condition> command,
      BiFunction<List<Piece>, List<Integer>, List<Optional<Placed>>> troops) {
    List<Integer> rest =
        IntStream.range(0, pieces.size()).boxed().filter(i -> !leaders.contains(i)).toList();
    return retried(
        leaders.isEmpty() ? 1 : TRIES,
        attempt -> {
          List<Optional<Placed>> all =
              new ArrayList<>(Collections.nCopies(pieces.size(), Optional.empty()));
          List<Optional<Placed>> first =
              troops.apply(
                  leaders.stream()
                      .map(pieces::get)
                      .map(leader -> attempt % 2 == 1 ? central(leader) : leader)
                      .toList(),
                  leaders);
          IntStream.range(0, leaders.size()).forEach(i -> all.set(leaders.get(i), first.get(i)));
          List<Shape> down = first.stream().flatMap(Optional::stream).map(Placed::shape).toList();
          List<Optional<Placed>> led =
              troops.apply(
                  rest.stream()
                      .map(
                          i ->
                              pieces
                                  .get(i)
                                  .clearOf(down, "clear of the leaders")
                                  .keeping(command.apply(i, all)))
                      .toList(),
                  rest);
          IntStream.range(0, rest.size()).forEach(i -> all.set(rest.get(i), led.get(i)));
          return all;
        });
  }

  /** A leader in a corner has the least room round him. */
  private Piece central(Piece leader) {
    List<Shape> middles =
        new Ground(leader, table)
            .zones().stream()
                .map(
                    zone -> {
                      Bounds box = zone.bounds();
                      return (Shape)
                          (box.width() > box.depth()
                                  ? new Bounds(
                                      box.west() + box.width() / 4,
                                      box.south(),
                                      box.east() - box.width() / 4,
                                      box.north())
                                  : new Bounds(
                                      box.west(),
                                      box.south() + box.depth() / 4,
                                      box.east(),
                                      box.north() - box.depth() / 4))
                              .shape();
                    })
                .toList();
    return leader.keeping(new Condition.NearAny(middles, 0, true, "near the middle"));
  }

  /** The first try that succeeds, or else the first try's error. */
  static <T> T retried(int tries, IntFunction<T> attempt) {
    try {
      return attempt.apply(0);
    } catch (InputException first) {
      for (int i = 1; i < tries; i++) {
        try {
          return attempt.apply(i);
        } catch (InputException again) {
          first.addSuppressed(again);
        }
      }
      throw first;
    }
  }

  Positions positions(Piece piece) {
    return new Positions(piece, table, new Slot.Anywhere(), new Cache<>(0, (key, sites) -> 1));
  }
}
