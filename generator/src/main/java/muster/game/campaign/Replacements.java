package muster.game.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Game;
import muster.scenario.model.Name;
import muster.scenario.model.host.Pick;
import muster.scenario.semantics.FieldedUnit;

/**
 * Brings a force's survivors to the strength that its next game allows. Full strength is the force
 * that the game would have rolled, and new units come from that force, so they are always of kinds
 * that it may have.
 *
 * @param reserve those for which the game has no room
 */
public record Replacements(List<Pick> fielded, List<Pick> reserve) {
  /**
   * Sorts out one force.
   *
   * @param fresh the next game, with the force as it would be rolled
   * @param priced the survivors as that game fields them, in the same order
   * @param missing the share of full strength that stays unfilled
   * @param labels those that other units have had, and that a new one may not
   * @param shelf the models left of each unit that the host has counted. New units are taken off it
   */
  public static Replacements of(
      Game fresh,
      Name force,
      List<Pick> survivors,
      List<FieldedUnit> priced,
      double missing,
      Set<String> labels,
      Map<String, Integer> shelf) {
    List<FieldedUnit> spare = new ArrayList<>(fresh.units(force));
    double full = FieldedUnit.worth(spare);
    Long budget = fresh.budgets().get(force.key());
    double most = budget == null ? full : Math.max(full, budget);
    List<Integer> playing = new ArrayList<>(IntStream.range(0, survivors.size()).boxed().toList());
    List<Pick> reserve = new ArrayList<>();
    double strength = FieldedUnit.worth(priced.subList(0, survivors.size()));
    // Units with no name of their own rest first: the newest, and among them the most damaged.
    Comparator<Integer> fitter =
        Comparator.comparing((Integer i) -> !priced.get(i).called().endsWith(priced.get(i).type()))
            .thenComparingInt(i -> survivors.get(i).served())
            .thenComparingInt(
                i -> -survivors.get(i).lost().keySet().stream().mapToInt(priced.get(i)::lost).sum())
            .thenComparingDouble(i -> FieldedUnit.worth(List.of(priced.get(i))));
    while (budget != null && strength > most && playing.size() > 1) {
      Integer resting = Collections.min(playing, fitter);
      playing.remove(resting);
      reserve.add(survivors.get(resting));
      strength -= FieldedUnit.worth(List.of(priced.get(resting)));
    }
    List<Pick> fielded = new ArrayList<>(playing.stream().map(survivors::get).toList());
    priced.subList(0, survivors.size()).forEach(unit -> takeLike(unit, spare));
    Map<String, Integer> left = new HashMap<>(shelf);
    spare.removeIf(
        unit -> left.containsKey(unit.key()) && left.merge(unit.key(), -1, Integer::sum) < 0);
    Set<String> used = new HashSet<>(labels);
    for (FieldedUnit unit :
        reserve.isEmpty()
            ? nearest(spare, full * (1 - missing) - strength, most - strength)
            : List.<FieldedUnit>of()) {
      shelf.computeIfPresent(unit.key(), (key, models) -> models - 1);
      boolean named =
          !unit.name().isEmpty()
              && fielded.stream().noneMatch(one -> unit.name().equals(one.name()));
      fielded.add(
          Survivors.recruit(fresh, unit, named ? unit.name() : null, label(unit.label(), used)));
    }
    return new Replacements(fielded, reserve);
  }

  /** Some units that come as near as any to the points wanted, without passing the most. */
  private static List<FieldedUnit> nearest(List<FieldedUnit> units, double wanted, double most) {
    NavigableMap<Double, List<FieldedUnit>> sums = new TreeMap<>(Map.of(0.0, List.of()));
    for (FieldedUnit unit : units) {
      for (Map.Entry<Double, List<FieldedUnit>> sum : new TreeMap<>(sums).entrySet()) {
        double more = sum.getKey() + Math.ceil(FieldedUnit.worth(List.of(unit)));
        if (more <= most && sum.getKey() < wanted) {
          sums.putIfAbsent(more, Stream.concat(sum.getValue().stream(), Stream.of(unit)).toList());
        }
      }
    }
    return Collections.min(
            sums.descendingMap().entrySet(),
            Comparator.comparingDouble(sum -> Math.abs(sum.getKey() - wanted)))
        .getValue();
  }

  private static void takeLike(FieldedUnit unit, List<FieldedUnit> spare) {
    spare.stream()
        .filter(other -> other.key().equals(unit.key()))
        .min(Comparator.comparing(other -> !other.name().equals(unit.name())))
        .ifPresent(spare::remove);
  }

  /** Numbered after the highest that starts in the same way. */
  private static String label(String like, Set<String> used) {
    String start = like.replaceFirst("\\d+$", "");
    int last =
        used.stream()
            .filter(label -> label.matches(Pattern.quote(start) + "\\d{1,6}"))
            .mapToInt(label -> Integer.parseInt(label.substring(start.length())))
            .max()
            .orElse(used.contains(start) ? 1 : 0);
    used.add(start + (last + 1));
    return start + (last + 1);
  }
}
