package muster.game.landscape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.game.ground.built.BuiltGround;
import muster.language.dice.DiceStream;
import muster.scenario.model.ground.Style;
import muster.source.Span;

/**
 * A landscape that has passed its measures.
 *
 * @param zones its terrain, and then its markings
 * @param built its houses, hedges and contours
 * @param demanded what was laid for each demand, by its key
 * @param objectives each, with the first turn on which each of the brief's sides can reach it
 * @param meeting the first turn on which the sides can meet
 * @param longest the turn by which each side can have reached every aim
 * @param strength from 0 to 1, how much it helps the defender
 */
public record RolledLandscape(
    List<Feature> zones,
    List<Feature> built,
    Map<String, List<Feature>> demanded,
    Map<Feature, List<Integer>> objectives,
    int meeting,
    int longest,
    double strength) {

  private static final int TRIES = 400;

  /**
   * Lays landscapes until one passes. Later tries have fewer pieces, since a barer table is more
   * easily fair.
   *
   * @throws InputException at {@code span}, with the commonest fault, if none does
   */
  public static RolledLandscape of(LandBrief brief, IntFunction<DiceStream> dice, Span span) {
    Map<String, Integer> faults = new TreeMap<>();
    for (int i = 0; i < TRIES; i++) {
      LandDraft draft = new LandDraft(brief, dice.apply(i));
      Optional<String> fault = new Laying(draft, Math.min(1, 1.1 - (double) i / TRIES)).lay();
      if (fault.isEmpty()) {
        Fairness measures = new Fairness(draft);
        fault = measures.fault();
        if (fault.isEmpty()) {
          return finished(draft, measures);
        }
      }
      faults.merge(fault.get(), 1, Integer::sum);
    }
    String commonest = Collections.max(faults.entrySet(), Map.Entry.comparingByValue()).getKey();
    throw span.error(
        "no landscape would do in " + TRIES + " tries, most often because " + commonest,
        "Demand less of it, start the sides nearer, allow more turns, or add to the terrain that you own.");
  }

  private static RolledLandscape finished(LandDraft draft, Fairness measures) {
    BuiltGround ground =
        new BuiltGround(
            draft.table,
            draft.small,
            draft.terrain,
            zone -> Optional.ofNullable(draft.borders.get(zone)));
    List<Feature> built = new ArrayList<>(ground.built());
    draft.houses.forEach(
        (place, most) ->
            built.removeAll(
                built.stream()
                    .filter(
                        part ->
                            (part.style() == Style.BUILDING || part.style() == Style.RUINS)
                                && place.shape().covering().test(part.at()))
                    .sorted(Comparator.comparingDouble(house -> house.at().distanceTo(place.at())))
                    .skip(most)
                    .toList()));
    Map<Feature, List<Integer>> objectives = new LinkedHashMap<>();
    measures.objectives.forEach(
        one ->
            objectives.put(
                one, measures.walks.stream().map(side -> side.turn(one.shape())).toList()));
    return new RolledLandscape(
        Stream.concat(ground.given().stream(), draft.markings.stream()).toList(),
        List.copyOf(built),
        draft.demanded,
        objectives,
        measures.meeting(),
        measures.longest(),
        measures.strength());
  }
}
