package muster.game.save;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.roll.Generator;
import muster.language.expr.Value;
import muster.plumbing.ShellWords;
import muster.source.InputException;

/**
 * Opens a game saved in format 1, which has plain values but no types, outlines or budgets. Those
 * come from rolling its dice again, while every search takes its answer from the file.
 */
final class Format1 {
  private Format1() {}

  /**
   * {@code alone} is whether the file carries its scenario. If not, it must be what today's gives.
   */
  static Game read(SavedField json, Recipe recipe, boolean alone) {
    SavedField values = json.get("values");
    StoredAnswers answers = new StoredAnswers(values, recipe.scenario().scenario(), Set.of());
    Game rolled;
    try {
      rolled = Generator.roll(recipe, answers);
    } catch (InputException e) {
      throw answers.unmatched().map(field -> notRolled(field, recipe, alone)).orElse(e);
    }
    rolled = confirmed(rolled, answers.doubtful(), values);
    if (!alone) {
      for (Map.Entry<String, SavedField> value : values.fields().entrySet()) {
        if (!StoredAnswers.agree(
            value.getValue(), rolled.values().getOrDefault(value.getKey(), Value.BLANK))) {
          throw notRolled(value.getValue(), recipe, false);
        }
      }
      return rolled.under(recipe.bySeedIf(false));
    }
    StoredValues stored =
        new StoredValues(rolled.board() == null ? null : rolled.board().measure(), true);
    return new Game(
        recipe.bySeedIf(false),
        rolled.code(),
        stored.options(json.get("options"), rolled.options()),
        stored.values(values, rolled.values()),
        rolled.budgets(),
        rolled.rosters(),
        rolled.board(),
        rolled.figures(),
        rolled.warned());
  }

  /**
   * The file doesn't say which try of a value was kept, or which of several like pieces were left
   * out, and those decide outlines. If today's search finds the very places that are stored, it has
   * found that too.
   */
  private static Game confirmed(Game game, Set<String> doubtful, SavedField values) {
    Game best = game;
    Set<String> searched = new HashSet<>();
    for (String name : doubtful) {
      searched.add(name);
      try {
        Game again =
            Generator.roll(game.recipe(), new StoredAnswers(values, game.scenario(), searched));
        if (StoredAnswers.agree(values.get(name), Objects.requireNonNull(again.value(name)))) {
          best = again;
        } else {
          searched.remove(name);
        }
      } catch (InputException e) {
        searched.remove(name);
      }
    }
    return best;
  }

  private static InputException notRolled(SavedField field, Recipe recipe, boolean alone) {
    InputException error = field.damaged("isn't what its seed and scenario give");
    return alone
        ? error
        : error.hinting(
            "This file doesn't hold its scenario. If that has changed, print the kit's game.json, or roll afresh with --seed "
                + ShellWords.shown(recipe.seed())
                + ".");
  }
}
