package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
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
public record FairShares(TablePlaces places, Span span) {
  private static final List<List<Value>> DIAGONALS =
      List.of(
          List.of(Value.of("north-east"), Value.of("south-west")),
          List.of(Value.of("north-west"), Value.of("south-east")));

  /** Pairs go to opposite quarters, so that the halves are even whichever edges the armies have. */
  public List<Piece> all(List<Piece> pieces, DiceStream dice) {
    int first = dice.roll(2);
    return deal(pieces, i -> dice.shuffled(DIAGONALS.get((first + i / 2) % 2)), List.of());
  }

  /**
   * Each piece with the limit that keeps its centre to one of its {@code sides}. The largest is
   * dealt first. An odd one goes where there is least, counting what is {@code down}, or else to
   * the first.
   */
  public List<Piece> deal(List<Piece> pieces, IntFunction<List<Value>> sides, List<Feature> down) {
    List<Piece> dealt = new ArrayList<>(pieces);
    Map<Bounds, Integer> counts = new HashMap<>();
    Map<Bounds, Double> covered = new HashMap<>();
    Comparator<Bounds> emptiest =
        Comparator.comparingInt((Bounds part) -> counts.getOrDefault(part, 0))
            .thenComparingDouble(part -> covered.getOrDefault(part, 0.0));
    Comparator<Integer> largest = Comparator.comparingDouble(i -> -area(pieces.get(i)));
    for (int i : IntStream.range(0, pieces.size()).boxed().sorted(largest).toList()) {
      Map<Bounds, String> parts = new LinkedHashMap<>();
      sides.apply(i).forEach(side -> parts.put(places.part(side, span), side.shown()));
      if (!parts.isEmpty()) {
        parts.keySet().forEach(one -> covered.computeIfAbsent(one, part -> area(down, part)));
        Bounds part = Collections.min(parts.keySet(), emptiest);
        counts.merge(part, 1, Integer::sum);
        covered.merge(part, area(pieces.get(i)), Double::sum);
        String wording = "in the " + parts.get(part) + " part of the table, as its fair share";
        List<Shape> ground = List.of(part.grown(-0.01).shape());
        dealt.set(i, pieces.get(i).keeping(new Condition.NearAny(ground, 0, true, wording)));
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
