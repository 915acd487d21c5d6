package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import muster.game.ground.Feature;
import muster.language.dice.DiceStream;
import muster.language.expr.Value;
import muster.language.geometry.Bounds;
import muster.language.geometry.Shape;
import muster.source.Span;

/**
 * Deals terrain between parts of the table, so that each has about as many pieces and as much
 * ground.
 */
public final class FairShares {
  private static final List<List<Value>> DIAGONALS =
      List.of(
          List.of(Value.of("north-east"), Value.of("south-west")),
          List.of(Value.of("north-west"), Value.of("south-east")));

  private FairShares() {}

  /** Pairs go to opposite quarters, so that the halves are even whichever edges the armies have. */
  public static List<Piece> all(
      List<Piece> pieces, DiceStream dice, TablePlaces places, Span span) {
    int first = dice.roll(2);
    List<List<Value>> corners =
        IntStream.range(0, pieces.size())
            .mapToObj(i -> DIAGONALS.get((first + i / 2) % 2))
            .toList();
    return deal(pieces, corners, piece -> dice, List.of(), places, span);
  }

  /**
   * Each piece with the limit that keeps its centre to a part. The largest is dealt first. An odd
   * one goes where there is least, counting what is {@code down}.
   */
  public static List<Piece> deal(
      List<Piece> pieces,
      List<List<Value>> sides,
      Function<Piece, DiceStream> dice,
      List<Feature> down,
      TablePlaces places,
      Span span) {
    List<Piece> dealt = new ArrayList<>(pieces);
    Map<Bounds, Integer> counts = new HashMap<>();
    Map<Bounds, Double> covered = new HashMap<>();
    for (int i :
        IntStream.range(0, pieces.size())
            .boxed()
            .sorted(Comparator.comparingDouble(one -> -area(pieces.get(one))))
            .toList()) {
      Piece piece = pieces.get(i);
      if (!sides.get(i).isEmpty()) {
        Map<Bounds, Value> parts = new LinkedHashMap<>();
        dice.apply(piece)
            .shuffled(sides.get(i))
            .forEach(side -> parts.put(places.part(side, span), side));
        parts.keySet().forEach(one -> covered.computeIfAbsent(one, part -> area(down, part)));
        Bounds part =
            Collections.min(
                parts.keySet(),
                Comparator.comparingInt((Bounds one) -> counts.getOrDefault(one, 0))
                    .thenComparingDouble(one -> covered.getOrDefault(one, 0.0)));
        Value side = Objects.requireNonNull(parts.get(part));
        counts.merge(part, 1, Integer::sum);
        covered.merge(part, area(piece), Double::sum);
        dealt.set(
            i,
            piece.keeping(
                new Condition.NearAny(
                    List.of(part.grown(-0.01).shape()),
                    0,
                    true,
                    "in the " + side.shown() + " part of the table, as its fair share")));
      }
    }
    return dealt;
  }

  private static double area(Piece piece) {
    return Math.max(1, piece.width() * piece.depth());
  }

  private static double area(List<Feature> things, Bounds part) {
    return things.stream()
        .filter(thing -> part.holds(new Shape.Spot(thing.at()).bounds()))
        .map(Feature::size)
        .mapToDouble(
            size -> size.isEmpty() ? 1 : Math.max(1, size.get(0) * size.get(size.size() - 1)))
        .sum();
  }
}
