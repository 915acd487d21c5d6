package muster.service;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.campaign.Replacements;
import muster.scenario.model.Buy;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.Between;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Pick;
import muster.source.Report;
import muster.source.Span;

/**
 * Fields a played game's survivors in a later one. {@code next} is that game before the host's
 * choices.
 */
record CarriedForces(PlayedGame played, GameSetup next, Report report) {
  /** Takes from {@code waiting} the units that play. */
  GameSetup fieldIn(GameSetup setup, Map<Name, List<Pick>> waiting) {
    Map<Name, List<Pick>> playing = HostFacts.only(waiting, setup.scenario().forces()::containsKey);
    waiting.keySet().removeAll(playing.keySet());
    playing.keySet().removeIf(force -> isRaisedAfresh(force, setup));
    if (setup.recipe().hosting().campaign() == null) {
      played.result.forces().keySet().stream()
          .filter(waiting::containsKey)
          .forEach(force -> warnOfWaiting(force, setup));
    }
    GameSetup survivors = setup.with(HostFacts.NONE.withForces(playing));
    int replaced = Between.percent(played.refit().between().replace());
    if (replaced == 0 || playing.isEmpty()) {
      playing.keySet().stream()
          .filter(force -> force.in(playing).getValue().isEmpty())
          .forEach(force -> warnIfEmpty(force, setup));
      return survivors;
    }
    Game fresh =
        setup
            .hosted(
                setup
                    .host()
                    .withForces(
                        HostFacts.only(
                            setup.host().forces(), force -> !playing.containsKey(force))))
            .roll();
    Game priced = survivors.roll();
    Set<String> labels = played.refit().labels();
    Map<String, Integer> shelf = modelsLeft(fresh, priced);
    for (Map.Entry<Name, List<Pick>> force : playing.entrySet()) {
      double lost =
          played
              .refit()
              .shareLost(
                  force.getKey(), played.result.forces().getOrDefault(force.getKey(), List.of()));
      Replacements made =
          Replacements.of(
              fresh,
              force.getKey(),
              force.getValue(),
              priced.units(force.getKey()),
              lost * (100 - replaced) / 100,
              labels,
              shelf);
      force.setValue(made.fielded());
      if (!made.reserve().isEmpty()) {
        waiting.put(force.getKey(), made.reserve());
      }
    }
    return setup.with(HostFacts.NONE.withForces(playing));
  }

  /**
   * Of each unit that a fresh game has and the host has counted, once the survivors have theirs.
   */
  private static Map<String, Integer> modelsLeft(Game fresh, Game survivors) {
    Map<String, Integer> shelf = new HashMap<>();
    for (Game.Figures models : fresh.figures()) {
      Stream.ofNullable(models.owned()).forEach(owned -> shelf.put(models.unit(), owned));
    }
    survivors
        .figures()
        .forEach(used -> shelf.computeIfPresent(used.unit(), (unit, left) -> left - used.needed()));
    return shelf;
  }

  private void warnOfWaiting(Name force, GameSetup setup) {
    report.warning(
        "results",
        Span.NOWHERE,
        setup.title()
            + " has no force called "
            + force.typed()
            + ", so those survivors wait for a later game",
        "To field them, print a scenario that has that force.");
  }

  /** Whether the host has now given a force a list of its own, or its side another army. */
  private boolean isRaisedAfresh(Name force, GameSetup setup) {
    Name side = force.in(setup.scenario().forces()).getValue().side();
    Written army = side == null ? null : setup.host().armies().get(side);
    Written before = side == null ? null : played.game.recipe().host().armies().get(side);
    return !Objects.equals(setup.host().forces().get(force), next.host().forces().get(force))
        || (army != null && (before == null || !before.text().equals(army.text())));
  }

  private void warnIfEmpty(Name force, GameSetup setup) {
    Buy buy = force.in(setup.scenario().forces()).getValue().buy();
    if (buy == null || !buy.replacements()) {
      report.warning(
          "empty-force",
          Span.NOWHERE,
          "no unit of " + force.typed() + " survived, so it has none in this game",
          "To give it some, list them in a file for --with. A campaign can replace losses, or end when a side is wiped out.");
    }
  }
}
