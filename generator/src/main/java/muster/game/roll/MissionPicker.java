package muster.game.roll;

import java.util.List;
import muster.source.Span;
import muster.scenario.model.Written;
import java.util.Objects;
import muster.game.landscape.Pairings;
import java.util.stream.Stream;
import muster.language.expr.Value;
import java.util.function.Predicate;
import muster.scenario.model.Name;
import org.jspecify.annotations.Nullable;
import muster.scenario.model.ground.RolledGround;
import muster.source.InputException;
import java.util.Map;
/** Chooses a game's mission and its country, so that the two go together. */
record MissionPicker(GameRoller roller) {
  Value mission() {
    Pairings pairings = roller.table().pairings();
    List<Name> missions = List.copyOf(roller.scenario.missions().keySet());
    List<Name> countries = allowed(RolledGround.GROUND, pairings.countries());
    Predicate<Name> playable = mission -> countries.stream().anyMatch(country -> pairings.clash(mission, country).isEmpty());
    List<Name> allowed = allowed(RolledGround.MISSION, missions);
    if (allowed.stream().noneMatch(playable)) {
      List<Name> others = missions.stream().filter(playable).toList();
      throw refusal(pairings, allowed.get(0), countries.get(0), others.isEmpty() ? "" : "\nOr choose one of these missions: " + words(others) + ".");
    }
    return next(RolledGround.MISSION, allowed, playable);
  }

  Value country() {
    Pairings pairings = roller.table().pairings();
    Name mission = roller.mission();
    List<Name> countries = allowed(RolledGround.GROUND, pairings.countries());
    Predicate<Name> suits = country -> pairings.clash(mission, country).isEmpty();
    if (countries.stream().noneMatch(suits)) {
      throw refusal(pairings, mission, countries.get(0), "");
    }
    return next(RolledGround.GROUND, countries, suits);
  }

  /** The one that the host has set, or else all. */
  private List<Name> allowed(String option, List<Name> all) {
    Name chosen = Name.of(roller.options.getOrDefault(option, Value.BLANK).shown());
    Map<Name, ?> known = option.equals(RolledGround.MISSION) ? roller.scenario.missions() : roller.scenario.countries();
    return known.containsKey(chosen) ? List.of(chosen.in(known).getKey()) : all;
  }

  /** They are dealt in a rolled order, so that a reroll always gives another while there is one. */
  private Value next(String key, List<Name> all, Predicate<Name> suits) {
    List<Name> order = roller.dice(key).shuffled(all).stream().filter(suits).toList();
    return Value.of(order.get(roller.rerolls(key) % order.size()).key());
  }

  private InputException refusal(Pairings pairings, @Nullable Name mission, Name country, String more) {
    List<Name> others = pairings.countries().stream().filter(other -> pairings.clash(mission, other).isEmpty()).toList();
    Span span = Stream.of(RolledGround.GROUND, RolledGround.MISSION)
        .flatMap(option -> Stream.ofNullable(roller.host.options().get(Name.of(option)))).map(Written::span)
        .findFirst().orElse(Objects.requireNonNull(roller.scenario.landscape()).span());
    return span.error(
        (mission == null ? "this landscape" : "the mission " + mission) + " can't be laid in " + country + ": " + pairings.clash(mission, country).orElseThrow(),
        (others.isEmpty() ? "No country would do with the terrain that is listed." : "These countries would do: " + words(others) + ".") + more);
  }

  private static String words(List<Name> names) {
    return String.join(", ", Name.keys(names));
  }
}
