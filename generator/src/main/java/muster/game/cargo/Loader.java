package muster.game.cargo;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import muster.language.dice.DiceStream;

/** Loads lots into holds. */
public final class Loader {
  private Loader() {}

  /**
   * What becomes of each lot, in order, when as much as possible is lifted. {@code inexact} is run
   * if the search gave up before it could be sure of that.
   */
  public static List<Stowage> load(
      List<Lot> lots, List<Hold> holds, DiceStream dice, Runnable inexact) {
    List<Integer> holdOrder = dice.shuffled(IntStream.range(0, holds.size()).boxed().toList());
    List<Integer> lotOrder = dice.shuffled(IntStream.range(0, lots.size()).boxed().toList());
    List<Hold> shuffled = holdOrder.stream().map(holds::get).toList();

    Map<Batch, Deque<Integer>> waiting = new LinkedHashMap<>();
    for (int lot : lotOrder) {
      Batch batch = Batch.of(lots.get(lot), shuffled);
      if (batch.size() > 0 && !batch.holds().isEmpty()) {
        waiting.computeIfAbsent(batch, key -> new ArrayDeque<>()).add(lot);
      }
    }
    List<Batch> batches = new ArrayList<>(waiting.keySet());
    batches.sort(
        Comparator.comparingInt((Batch batch) -> -batch.size())
            .thenComparingInt(batch -> batch.holds().cardinality()));
    List<Deque<Integer>> queues = batches.stream().map(waiting::get).toList();
    int[] counts = queues.stream().mapToInt(Deque::size).toArray();
    int[] capacities = shuffled.stream().mapToInt(Hold::capacity).toArray();
    int[][] plan = new Packing(batches, counts, capacities).best(inexact);

    List<Stowage> stowage = new ArrayList<>();
    lots.forEach(lot -> stowage.add(new Stowage.LeftBehind(reason(lot, holds))));
    for (int place = 0; place < plan.length; place++) {
      for (int batch = 0; batch < batches.size(); batch++) {
        for (int i = 0; i < plan[place][batch]; i++) {
          stowage.set(queues.get(batch).remove(), new Stowage.Aboard(holdOrder.get(place)));
        }
      }
    }
    seatRiders(lots, holds, holdOrder, stowage);
    return List.copyOf(stowage);
  }

  /**
   * Lots of no size go with the troops, a hold each where they can, and in the middle of any group.
   * The choosiest go first.
   */
  private static void seatRiders(
      List<Lot> lots, List<Hold> holds, List<Integer> holdOrder, List<Stowage> stowage) {
    Set<Stowage> occupied = new HashSet<>(stowage);
    int[] riders = new int[holds.size()];
    Comparator<Integer> preference =
        Comparator.comparing((Integer hold) -> !occupied.contains(new Stowage.Aboard(hold)))
            .thenComparingInt(hold -> riders[hold]);
    List<Integer> light =
        IntStream.range(0, lots.size())
            .filter(i -> lots.get(i).size() == 0)
            .boxed()
            .sorted(Comparator.comparing(i -> lots.get(i).group().isEmpty()))
            .toList();
    for (int lot : light) {
      List<Integer> suited =
          holdOrder.stream().filter(hold -> holds.get(hold).suits(lots.get(lot))).toList();
      double middle = suited.stream().mapToInt(hold -> hold).average().orElse(0);
      boolean leads = !lots.get(lot).group().isEmpty();
      Optional<Integer> seat =
          suited.stream()
              .min(preference.thenComparingDouble(hold -> leads ? Math.abs(hold - middle) : 0));
      if (seat.isPresent()) {
        riders[seat.get()]++;
        stowage.set(lot, new Stowage.Aboard(seat.get()));
      }
    }
  }

  private static Stowage.Reason reason(Lot lot, List<Hold> holds) {
    OptionalInt largest =
        holds.stream().filter(hold -> hold.suits(lot)).mapToInt(Hold::capacity).max();
    if (largest.isEmpty()) {
      return Stowage.Reason.NO_HOLD_TAKES_IT;
    }
    return largest.getAsInt() < lot.size() ? Stowage.Reason.TOO_BIG : Stowage.Reason.NO_ROOM;
  }
}
