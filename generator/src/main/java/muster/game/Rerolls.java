package muster.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.roll.Generator;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.source.InputException;
import muster.source.Mention;
import muster.source.NearMiss;
import muster.source.Origin;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.Typing;

/** Gives one value or force new dice. */
public final class Rerolls {
  private Rerolls() {}

  /** All that can be rerolled, in the scenario's order. */
  public static List<String> offered(Recipe recipe) {
    Resolution names = recipe.scenario().names();
    return Name.keys(names.scenario().values()).stream()
        .filter(name -> names.rolls(new Definition(Meaning.VALUE, name)))
        .filter(name -> !recipe.host().forces().containsKey(Name.of(name)))
        .toList();
  }

  public static Recipe again(Recipe recipe, String typed) {
    String name = Typing.key(typed);
    List<String> offered = offered(recipe);
    if (!offered.contains(name)) {
      throw refusal(recipe, name, offered, new SourceFile("--reroll", typed, Origin.FLAG).whole());
    }
    SortedMap<String, Integer> rerolls = new TreeMap<>(recipe.rerolls());
    rerolls.merge(name, 1, Integer::sum);
    return recipe.withRerolls(rerolls);
  }

  /** Whether this game's public facts leave a part nothing to roll, so that a reroll is idle. */
  public static boolean isIdle(Game game, String key) {
    Resolution names = game.names();
    return Stream.concat(
                Stream.of(key),
                names.uses(new Definition(Meaning.VALUE, key)).stream()
                    .filter(used -> used.kind() == Meaning.VALUE)
                    .map(Definition::name))
            .allMatch(name -> names.audience(name).equals(Audience.EVERYONE))
        && Generator.isSettled(game, key);
  }

  /**
   * What came of rerolling one part, as sentences that tell no secret. {@code called} words a key.
   */
  public static List<String> outcome(
      Game before, Game after, String key, UnaryOperator<String> called) {
    String name = called.apply(key);
    Resolution names = after.names();
    Definition rerolled = new Definition(Meaning.VALUE, key);
    List<String> changed = new ArrayList<>();
    List<String> perhaps = new ArrayList<>();
    for (String other : Name.keys(names.scenario().values())) {
      Step step = names.scenario().generate().get(Name.of(other));
      if (step != null && step.isWorking() && !other.equals(key)) {
        continue;
      }
      // That a force has changed says nothing of what is in it. Of a secret yes or no, it says all.
      boolean tellable =
          names.audience(other).equals(Audience.EVERYONE)
              || names.scenario().forces().containsKey(Name.of(other));
      if (!tellable
          && names.reach(List.of(new Definition(Meaning.VALUE, other))).contains(rerolled)) {
        perhaps.add(other);
      } else if (tellable && !Objects.equals(before.value(other), after.value(other))) {
        changed.add(other);
      }
    }
    boolean same = !(changed.remove(key) || perhaps.remove(key));
    // A mission or a country that the host has set stays, and is laid out afresh.
    same &= !(names.scenario().landscapeValues().contains(Name.of(key)) && !changed.isEmpty());
    List<String> told = new ArrayList<>();
    Function<List<String>, String> listed =
        keys -> keys.stream().map(called).distinct().collect(Collectors.joining(", "));
    if (isIdle(after, key)) {
      told.add("No dice are rolled for " + name + " in this game, so a reroll changes nothing.");
    } else if (same) {
      told.add(
          "The new dice gave the same " + name + " as before. Reroll it again for another try.");
    }
    if (!changed.isEmpty()) {
      told.add("Rerolling " + name + " also changed: " + listed.apply(changed) + ".");
    }
    if (!same && !perhaps.isEmpty()) {
      String secrets = listed.apply(perhaps);
      told.add("These secrets depend on " + name + ", and may have changed: " + secrets + ".");
    }
    return told.isEmpty() ? List.of("Rerolling " + name + " changed nothing else.") : told;
  }

  private static InputException refusal(
      Recipe recipe, String name, List<String> offered, Span span) {
    Resolution names = recipe.scenario().names();
    if (!Name.keys(names.scenario().values()).contains(name)) {
      return span.error(
          "this game has nothing called " + name + " to reroll", NearMiss.hint(name, offered));
    }
    if (recipe.host().forces().containsKey(Name.of(name))) {
      return span.error(
              name + " is your own list, so it isn't rolled",
              "Give another list with --with, or print from the scenario without one.")
          .mentioning(List.of(new Mention.Key(name), new Mention.Flag("with")));
    }
    Set<Definition> used = names.reach(List.of(new Definition(Meaning.VALUE, name)));
    List<String> sources = used.stream().map(Definition::name).filter(offered::contains).toList();
    return span.error(
        name + " rolls no dice of its own",
        sources.isEmpty()
            ? "It is the same in every game with these options."
            : "Reroll what it is made from: " + String.join(", ", sources) + ".");
  }
}
