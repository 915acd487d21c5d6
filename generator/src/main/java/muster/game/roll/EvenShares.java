package muster.game.roll;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.scenario.model.Name;
import muster.scenario.semantics.UnitType;
import org.jspecify.annotations.Nullable;

/**
 * Shares a shelf that is too small so that the bought forces fall equally short, where the first to
 * buy would otherwise leave the last with little.
 */
final class EvenShares {
  private static final int MOST_TRIES = 600;

  private EvenShares() {}

  /**
   * Moves or swaps one model at a time, for as long as that helps the force that is worst off.
   *
   * @param rolled the forces as they helped themselves
   * @param roll rolls the forces with some shares
   * @return nothing if they can't be bettered
   */
  static Optional<ShelfShares> find(GameRoller rolled, Function<ShelfShares, GameRoller> roll) {
    ShelfShares best = null;
    GameRoller now = rolled;
    for (int tries = 0; tries < MOST_TRIES; ) {
      GameRoller before = now;
      for (ShelfShares shares : moves(before)) {
        tries++;
        GameRoller next = ShelfShares.tried(shares, roll).orElse(now);
        if (leastFull(next) > leastFull(now)) {
          now = next;
          best = shares;
        }
      }
      if (now.equals(before)) {
        break;
      }
    }
    return Optional.ofNullable(best);
  }

  /** The share of its budget that the models let a force spend. */
  private static double fullness(GameRoller rolled, String force) {
    return 1
        - rolled.wanting.getOrDefault(force, 0L) / (double) rolled.budgets.getOrDefault(force, 1L);
  }

  private static double leastFull(GameRoller rolled) {
    return rolled.wanting.keySet().stream()
        .mapToDouble(force -> fullness(rolled, force))
        .min()
        .orElse(1);
  }

  /**
   * Each way to give the poorest force a model of another's, perhaps for a cheaper one of its own.
   */
  private static List<ShelfShares> moves(GameRoller rolled) {
    Optional<String> poorest =
        rolled.wanting.keySet().stream()
            .sorted()
            .min(Comparator.comparingDouble(force -> fullness(rolled, force)));
    if (poorest.isEmpty()) {
      return List.of();
    }
    List<ShelfShares> moves = new ArrayList<>();
    Map<ShelfShares.Claim, Integer> held = new LinkedHashMap<>(rolled.taken);
    held.keySet().removeIf(claim -> rolled.units().owned(type(rolled, claim)) == null);
    List<ShelfShares.Claim> own =
        held.keySet().stream().filter(claim -> claim.force().equals(poorest.get())).toList();
    for (ShelfShares.Claim from : held.keySet()) {
      Map<ShelfShares.Claim, Integer> given = moved(held, from, poorest.get());
      if (given != null) {
        moves.add(withSpares(given, from.force(), rolled));
        own.stream()
            .filter(back -> type(rolled, back).price() < type(rolled, from).price())
            .flatMap(back -> Stream.ofNullable(moved(given, back, from.force())))
            .forEach(swapped -> moves.add(withSpares(swapped, from.force(), rolled)));
      }
    }
    return moves;
  }

  /** Null unless the one has such a model, and the other could buy it. */
  private static @Nullable Map<ShelfShares.Claim, Integer> moved(
      Map<ShelfShares.Claim, Integer> held, ShelfShares.Claim from, String force) {
    ShelfShares.Claim to = new ShelfShares.Claim(force, from.unit());
    if (to.equals(from) || !held.containsKey(to) || held.getOrDefault(from, 0) == 0) {
      return null;
    }
    Map<ShelfShares.Claim, Integer> after = new HashMap<>(held);
    after.merge(from, -1, Integer::sum);
    after.merge(to, 1, Integer::sum);
    return after;
  }

  /** The force that gives up a model may have any that nobody has taken. */
  private static ShelfShares withSpares(
      Map<ShelfShares.Claim, Integer> held, String force, GameRoller rolled) {
    Map<ShelfShares.Claim, Integer> most = new HashMap<>(held);
    most.replaceAll(
        (claim, count) -> {
          UnitType type = type(rolled, claim);
          int spare = Objects.requireNonNull(rolled.units().owned(type)) - rolled.fielded(type);
          return claim.force().equals(force) ? count + Math.max(0, spare) : count;
        });
    return new ShelfShares(most);
  }

  private static UnitType type(GameRoller rolled, ShelfShares.Claim claim) {
    return rolled.units().named(Name.of(claim.unit()));
  }
}
