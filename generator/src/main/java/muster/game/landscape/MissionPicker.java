package muster.game.landscape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.game.Recipe;
import muster.language.dice.DiceStream;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.ground.RolledGround;
import muster.source.InputException;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Chooses a game's mission and its country, so that the two go together. */
public record MissionPicker(Pairings pairings, Recipe recipe, Map<String, Value> options) {
  private static final Pattern NUMBERED = Pattern.compile("(?s)(.*?)(\\d{1,6})");

  public Value mission() {
    List<Name> missions = List.copyOf(pairings.scenario().missions().keySet());
    List<Name> countries = allowed(RolledGround.GROUND, pairings.countries());
    Predicate<Name> playable =
        mission ->
            countries.stream().anyMatch(country -> pairings.clash(mission, country).isEmpty());
    List<Name> allowed = allowed(RolledGround.MISSION, missions);
    if (allowed.stream().noneMatch(playable)) {
      List<Name> others = missions.stream().filter(playable).toList();
      throw refusal(
          allowed.get(0),
          countries.get(0),
          others.isEmpty() ? "" : "\nOr choose one of these missions: " + words(others) + ".");
    }
    return next(RolledGround.MISSION, allowed, playable);
  }

  public Value country(@Nullable Name mission) {
    List<Name> countries = allowed(RolledGround.GROUND, pairings.countries());
    Predicate<Name> suits = country -> pairings.clash(mission, country).isEmpty();
    if (countries.stream().noneMatch(suits)) {
      throw refusal(mission, countries.get(0), "");
    }
    return next(RolledGround.GROUND, countries, suits);
  }

  /** The one that the host has set, or else all. */
  private List<Name> allowed(String option, List<Name> all) {
    Name chosen = Name.of(options.getOrDefault(option, Value.BLANK).shown());
    Map<Name, ?> known =
        option.equals(RolledGround.MISSION)
            ? pairings.scenario().missions()
            : pairings.scenario().countries();
    return known.containsKey(chosen) ? List.of(chosen.in(known).getKey()) : all;
  }

  /**
   * They are dealt from a shuffled pack. A reroll takes the next, and so does the next of a run of
   * seeds that end in numbers, so neither gives the same one twice while there is another.
   */
  private Value next(String key, List<Name> all, Predicate<Name> suits) {
    Matcher seed = NUMBERED.matcher(recipe.seed());
    boolean numbered = seed.matches();
    List<Name> pack =
        new ArrayList<>(DiceStream.of(numbered ? seed.group(1) : recipe.seed(), key).shuffled(all));
    Collections.rotate(pack, numbered ? -Integer.parseInt(seed.group(2)) : 0);
    pack.removeIf(suits.negate());
    return Value.of(pack.get(recipe.rerolls().getOrDefault(key, 0) % pack.size()).key());
  }

  private InputException refusal(@Nullable Name mission, Name country, String more) {
    List<Name> others =
        pairings.countries().stream()
            .filter(other -> pairings.clash(mission, other).isEmpty())
            .toList();
    Span span =
        Stream.of(RolledGround.GROUND, RolledGround.MISSION)
            .flatMap(option -> Stream.ofNullable(recipe.host().options().get(Name.of(option))))
            .map(Written::span)
            .findFirst()
            .orElse(Objects.requireNonNull(pairings.scenario().landscape()).span());
    return span.error(
        (mission == null ? "this landscape" : "the mission " + mission)
            + " can't be laid in "
            + country
            + ": "
            + pairings.clash(mission, country).orElseThrow(),
        (others.isEmpty()
                ? "No country would do with the terrain that is listed."
                : "These countries would do: " + words(others) + ".")
            + more);
  }

  private static String words(List<Name> names) {
    return String.join(", ", Name.keys(names));
  }
}
