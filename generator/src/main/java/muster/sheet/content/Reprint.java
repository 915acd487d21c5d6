package muster.sheet.content;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import muster.game.Recipe;
import muster.page.layout.text.Characters;
import muster.plumbing.ShellWords;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Written;
import muster.scenario.read.files.Bundled;
import muster.scenario.rules.CheckedScenario;
import muster.scenario.semantics.Labels;
import muster.source.Sources;

/** The words that print a game again. They tell every secret. */
public final class Reprint {
  private Reprint() {}

  /**
   * A command that rolls this game again in any shell, or else the saved game's name. {@code
   * printed} has the print options that aren't the usual ones.
   */
  public static String of(Recipe recipe, Map<String, String> printed, Labels labels) {
    List<String> words = words(recipe);
    printed.forEach(
        (flag, value) ->
            words.addAll(value.equals("yes") ? List.of("--" + flag) : List.of("--" + flag, value)));
    if (!recipe.bySeed()
        || !recipe.hasOnlyOptions()
        || !words.stream().allMatch(word -> printsAsTyped(word) && ShellWords.isPortable(word))) {
      // A campaign's game has a seed of its own, which is of no use to its host.
      String label = recipe.hosting().campaign() == null ? "reprint_saved" : "reprint";
      return labels.get(label, "seed", recipe.seed(), "command", "muster print game.json");
    }
    String command = words.stream().map(ShellWords::printed).collect(Collectors.joining(" "));
    return labels.get("reprint", "command", command);
  }

  private static List<String> words(Recipe recipe) {
    String seed = recipe.seed();
    List<String> words = new ArrayList<>(List.of("muster", "print", name(recipe)));
    words.addAll(seed.startsWith("-") ? List.of("--seed=" + seed) : List.of("--seed", seed));
    for (Map.Entry<Name, Option> option : recipe.scenario().scenario().options().entrySet()) {
      Written set = recipe.host().options().get(option.getKey());
      if (set != null && !set.text().equals(option.getValue().usual().text())) {
        words.add("--set");
        words.add(option.getKey().key() + "=" + ShellWords.withoutInchMark(set.text()));
      }
    }
    for (Map.Entry<String, Integer> reroll : recipe.rerolls().entrySet()) {
      Collections.nCopies(reroll.getValue(), List.of("--reroll", reroll.getKey()))
          .forEach(words::addAll);
    }
    return words;
  }

  /** A bundled scenario's name, or else the name of its file. */
  static String scenario(Recipe recipe) {
    return ShellWords.printed(name(recipe));
  }

  private static String name(Recipe recipe) {
    CheckedScenario checked = recipe.scenario();
    Sources sources = checked.sources();
    byte[] ours = Bundled.find(checked.id() + ".yaml").orElse(null);
    boolean same = Arrays.equals(ours, sources.files().get(sources.main()));
    for (Map.Entry<String, byte[]> file : sources.files().entrySet()) {
      byte[] read = file.getValue();
      same = same && Arrays.equals(Bundled.find(file.getKey()).orElse(read), read);
    }
    return same ? checked.id() : sources.main().replaceFirst("^-", "./-");
  }

  /** Whether a page shows it as the very characters that it is. */
  private static boolean printsAsTyped(String text) {
    return Characters.printed(Characters.cleaned(text)).equals(text);
  }
}
