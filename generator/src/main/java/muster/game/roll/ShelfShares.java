package muster.game.roll;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.scenario.model.Name;
import muster.scenario.model.host.HostFacts;
import muster.scenario.semantics.UnitType;
import muster.source.InputException;
import muster.source.Span;

/**
 * The most of each unit that each bought force may take from a shelf that they share. Forces help
 * themselves in turn, and shares are looked for only if that leaves one of them illegal or short.
 */
record ShelfShares(Map<Claim, Integer> most) {
  private static final int MOST_TRIES = 3_000;

  /** One force's call on one unit, by their keys. */
  record Claim(String force, String unit) {}

  /** Some shares, and what the forces take when each has only those to think of. */
  private record Try(ShelfShares shares, GameRoller rolled) {}

  /**
   * Shares with which every force is legal and the shelf is enough.
   *
   * @param roll rolls the forces with some shares
   * @throws InputException if there are none
   */
  static ShelfShares find(Function<ShelfShares, GameRoller> roll) {
    ShelfShares none = new ShelfShares(Map.of());
    Deque<Try> waiting = new ArrayDeque<>(List.of(new Try(none, roll.apply(none))));
    GameRoller first = waiting.element().rolled;
    Set<UnitType> scarce = new LinkedHashSet<>();
    for (int tries = 0; !waiting.isEmpty() && tries < MOST_TRIES; ) {
      Try next = waiting.pop();
      List<Try> narrowest = null;
      for (UnitType type : first.units().list()) {
        List<ShelfShares> ways = next.shares.narrowed(type, next.rolled);
        tries += ways.size();
        List<Try> legal =
            ways.stream()
                .flatMap(way -> tried(way, roll).map(rolled -> new Try(way, rolled)).stream())
                .toList();
        if (!ways.isEmpty() && (narrowest == null || legal.size() < narrowest.size())) {
          narrowest = legal;
        }
        if (!ways.isEmpty() && legal.isEmpty()) {
          scarce.add(type);
          break;
        }
      }
      if (narrowest == null) {
        return next.shares;
      }
      for (int i = narrowest.size() - 1; i >= 0; i--) {
        waiting.push(narrowest.get(i));
      }
    }
    throw refusal(first, scarce, waiting.isEmpty());
  }

  /**
   * Ways to take less of a unit that is overdrawn, the evenest first. Their shares add up to one
   * more than there is, less one each, so any answer keeps to at least one of them.
   */
  private List<ShelfShares> narrowed(UnitType type, GameRoller rolled) {
    Integer owned = rolled.units().owned(type);
    Map<Claim, Integer> taken = new LinkedHashMap<>(rolled.taken);
    taken.keySet().removeIf(claim -> !claim.unit.equals(type.key()));
    taken.values().removeIf(count -> count == 0);
    if (owned == null || rolled.fielded(type) <= owned || taken.isEmpty()) {
      return List.of();
    }
    Comparator<Claim> byAmount = Comparator.comparing(claim -> taken.getOrDefault(claim, 0));
    int all = taken.values().stream().mapToInt(Integer::intValue).sum();
    for (int over = Math.min(all, rolled.fielded(type) - owned); over > 1; over--) {
      taken.merge(Collections.max(taken.keySet(), byAmount), -1, Integer::sum);
    }
    return taken.keySet().stream()
        .filter(claim -> taken.getOrDefault(claim, 0) > 0)
        .sorted(byAmount.reversed())
        .map(claim -> with(claim, taken.getOrDefault(claim, 0) - 1))
        .toList();
  }

  private ShelfShares with(Claim claim, int count) {
    Map<Claim, Integer> more = new HashMap<>(most);
    more.put(claim, count);
    return new ShelfShares(more);
  }

  /** Nothing if they leave some force illegal. */
  static Optional<GameRoller> tried(ShelfShares shares, Function<ShelfShares, GameRoller> roll) {
    try {
      return Optional.of(roll.apply(shares));
    } catch (InputException e) {
      return Optional.empty();
    }
  }

  private static InputException refusal(GameRoller rolled, Set<UnitType> scarce, boolean proved) {
    Stream<String> forces = rolled.taken.keySet().stream().map(Claim::force).distinct();
    String who = forces.collect(Collectors.joining(" and "));
    List<String> owned =
        scarce.stream().map(type -> rolled.units().owned(type) + " " + type.name()).toList();
    String models = owned.isEmpty() ? "the models" : String.join(" and ", owned);
    Span place =
        rolled.host.owned().keySet().stream()
            .filter(
                name ->
                    HostFacts.THE_REST.contains(name)
                        || scarce.contains(rolled.units().named(name)))
            .map(Name::span)
            .findFirst()
            .orElse(rolled.scenario.span());
    String noWay = proved ? "there is no way" : "no way was found";
    return place.error(
        noWay + " to share " + models + " owned so that " + who + " keep to their limits",
        "Add models or stand-ins to those owned, or leave a unit off the list for no limit on it.");
  }
}
