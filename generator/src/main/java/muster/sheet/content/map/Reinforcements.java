package muster.sheet.content.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.scenario.model.Audience;
import muster.scenario.model.ground.Arrival;
import muster.scenario.semantics.FieldedUnit;
import muster.sheet.content.HolderView;

/**
 * The units of one side that come on in one turn, for the turn track.
 *
 * @param units their names, each group with its way in
 */
public record Reinforcements(int turn, String side, String units) {
  /** All that a holder knows of, in order. */
  public static List<Reinforcements> of(HolderView view) {
    Map<Integer, Map<String, List<FieldedUnit>>> turns = new TreeMap<>();
    view.scenario
        .forces()
        .forEach(
            (name, force) -> {
              for (FieldedUnit unit :
                  force.hasArrivals() ? view.game.units(name) : List.<FieldedUnit>of()) {
                if (unit.arrives(force) > 0) {
                  String side =
                      unit.side().isEmpty()
                          ? name.titleOr(force.title())
                          : view.nameOf(new Audience(unit.side()));
                  turns
                      .computeIfAbsent(unit.arrives(force), any -> new LinkedHashMap<>())
                      .computeIfAbsent(side, any -> new ArrayList<>())
                      .add(unit);
                }
              }
            });
    List<Reinforcements> all = new ArrayList<>();
    turns.forEach(
        (turn, sides) ->
            sides.forEach(
                (side, units) -> all.add(new Reinforcements(turn, side, inWords(units, view)))));
    return all;
  }

  /** Each name once, with how many have it. */
  public static List<String> names(Stream<String> units) {
    return units
        .collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(
            name ->
                name.getValue() == 1
                    ? name.getKey()
                    : name.getValue() + "\u00a0×\u00a0" + name.getKey())
        .toList();
  }

  private static String inWords(List<FieldedUnit> units, HolderView view) {
    StringJoiner all = new StringJoiner("; ");
    units.stream()
        .collect(
            Collectors.groupingBy(
                unit -> unit.entry().text(Arrival.PLACE), LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (place, some) -> {
              String names = String.join(", ", names(some.stream().map(FieldedUnit::called)));
              all.add(
                  place.isEmpty()
                      ? names
                      : view.labels.get("arriving", "units", names, "place", place));
            });
    return all.toString();
  }
}
