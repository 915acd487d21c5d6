package muster.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.language.dice.DiceStream;
import muster.language.expr.Value;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Hosting;
import muster.scenario.rules.CheckedScenario;
import org.jspecify.annotations.Nullable;

/**
 * All that decides a game.
 *
 * @param host the host's own facts, with any options that they set
 * @param rerolls how many times each value or force has been rerolled, if at all
 * @param saved a saved game to start from. Whatever the rest of the recipe doesn't change stays as
 *     it is there
 * @param bySeed whether the scenario's name, the seed and the rest give this game without {@code
 *     saved}
 */
public record Recipe(
    CheckedScenario scenario,
    String seed,
    HostFacts host,
    Hosting hosting,
    SortedMap<String, Integer> rerolls,
    @Nullable Game saved,
    boolean bySeed) {
  /** With nothing rerolled. */
  public Recipe(CheckedScenario scenario, String seed, HostFacts host) {
    this(scenario, seed, host, Hosting.NONE, new TreeMap<>(), null, true);
  }

  /** Rerolls and what was saved belong to the old seed's game, so a new seed drops them. */
  public Recipe withSeed(String other) {
    return other.equals(seed)
        ? this
        : new Recipe(scenario, other, host, hosting, new TreeMap<>(), null, bySeed);
  }

  /** With more facts laid over the host's. */
  public Recipe with(HostFacts more) {
    return withHost(host.and(more));
  }

  public Recipe withHost(HostFacts facts) {
    return new Recipe(scenario, seed, facts, hosting, rerolls, saved, bySeed);
  }

  public Recipe withHosting(Hosting other) {
    return new Recipe(scenario, seed, host, other, rerolls, saved, bySeed);
  }

  /** Whether flags alone could say all that its host has said. */
  public boolean hasOnlyOptions() {
    return host.equals(HostFacts.setting(host.options()))
        && hosting.players().isEmpty()
        && hosting.story().isEmpty()
        && hosting.campaign() == null;
  }

  public Recipe withScenario(CheckedScenario other) {
    return new Recipe(other, seed, host, hosting, rerolls, saved, bySeed);
  }

  public Recipe withRerolls(SortedMap<String, Integer> others) {
    return new Recipe(scenario, seed, host, hosting, others, saved, bySeed);
  }

  public Recipe from(@Nullable Game other) {
    return new Recipe(scenario, seed, host, hosting, rerolls, other, bySeed);
  }

  /** Unless {@code still}, its game can be had again only from a saved file. */
  public Recipe bySeedIf(boolean still) {
    return new Recipe(scenario, seed, host, hosting, rerolls, saved, bySeed && still);
  }

  /** The code of its game, in which the options have these values. */
  public String code(Map<String, Value> options) {
    List<String> parts = new ArrayList<>(List.of("code-v1", seed, scenario.scenario().title()));
    options.forEach((name, value) -> parts.add(name + "=" + value.shown()));
    rerolls.forEach((name, times) -> parts.add(name + "#" + times));
    parts.addAll(host.words());
    byte[] hash = DiceStream.hash(parts.toArray(String[]::new));
    String letters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    return IntStream.range(0, 4)
        .mapToObj(i -> "" + letters.charAt(Byte.toUnsignedInt(hash[i]) % letters.length()))
        .collect(Collectors.joining());
  }
}
