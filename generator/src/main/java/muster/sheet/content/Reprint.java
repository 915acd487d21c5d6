package muster.sheet.content;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import muster.game.Recipe;
import muster.page.layout.text.Characters;
import muster.plumbing.ShellWords;
import muster.scenario.model.Written;
import muster.scenario.read.files.Bundled;
import muster.scenario.rules.CheckedScenario;
import muster.scenario.semantics.Labels;
import muster.source.Sources;

/** The words that print a game again. They tell every secret. */
public final class Reprint {
  private Reprint() {}

  /** A command that rolls this game again in any shell, or else the saved game's name. */
  public static String of(Recipe recipe, Labels labels) {
    List<String> words = words(recipe);
    if (!recipe.bySeed()
        || !recipe.hasOnlyOptions()
        || !words.stream().allMatch(word -> printsAsTyped(word) && ShellWords.isPortable(word))) {
      return labels.get(
          "reprint_saved", "seed", recipe.seed(), "command", "muster print game.json");
    }
    String command = words.stream().map(ShellWords::printed).collect(Collectors.joining(" "));
    return labels.get("reprint", "command", command);
  }

  private static List<String> words(Recipe recipe) {
    String seed = recipe.seed();
    List<String> words = new ArrayList<>(List.of("muster", "print", name(recipe)));
    words.addAll(seed.startsWith("-") ? List.of("--seed=" + seed) : List.of("--seed", seed));
    recipe
        .scenario()
        .scenario()
        .options()
        .forEach(
            (name, option) -> {
              Written set = recipe.host().options().get(name);
              if (set != null && !set.text().equals(option.usual().text())) {
                words.add("--set");
                words.add(name.key() + "=" + ShellWords.withoutInchMark(set.text()));
              }
            });
    recipe
        .rerolls()
        .forEach(
            (name, times) ->
                Collections.nCopies(times, List.of("--reroll", name)).forEach(words::addAll));
    return words;
  }

  /** A bundled scenario's name, or else the name of its file. */
  static String scenario(Recipe recipe) {
    return ShellWords.printed(name(recipe));
  }

  private static String name(Recipe recipe) {
    CheckedScenario checked = recipe.scenario();
    Sources sources = checked.sources();
    boolean same =
        Bundled.find(checked.id() + ".yaml")
                .filter(ours -> Arrays.equals(ours, sources.files().get(sources.main())))
                .isPresent()
            && sources.files().entrySet().stream()
                .allMatch(
                    file ->
                        Bundled.find(file.getKey())
                            .filter(ours -> !Arrays.equals(ours, file.getValue()))
                            .isEmpty());
    return same ? checked.id() : sources.main().replaceFirst("^-", "./-");
  }

  /** Whether a page shows it as the very characters that it is. */
  private static boolean printsAsTyped(String text) {
    return Characters.printed(Characters.cleaned(text)).equals(text);
  }
}
