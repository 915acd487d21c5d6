package muster.game.roll;

import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import muster.language.expr.Evaluator;
import muster.language.expr.Value;
import muster.scenario.model.Reroll;
import org.jspecify.annotations.Nullable;

/** Rolls one value or force again until it passes its author's test. */
record Rerolling(GameRoller roller, String key, String path) {
  private static final int USUAL_TRIES = 100;

  /** The first try has the dice that it would have had with no test. */
  Value until(@Nullable Reroll again, Function<String, Value> roll) {
    if (again == null) {
      return roll.apply(path);
    }
    roller.rollWhatIsUsedBy(key);
    int tries = Objects.requireNonNullElse(again.tries(), USUAL_TRIES);
    for (int i = 0; i < tries; i++) {
      Runnable undo = roller.undoing();
      String at = i == 0 ? path : path + "~" + i;
      Value value = roll.apply(at);
      Evaluator testing =
          roller.at(roller.evaluator.with(Map.of(key, value)).about(value), at + "/test");
      if (roller.solvers.keeps(key, value, () -> testing.holds(again.test()))) {
        return value;
      }
      undo.run();
    }
    String tried = tries + (tries == 1 ? " try" : " tries");
    String hint = "Loosen the test, or allow more, as in reroll_until: {test: …, tries: 1000}.";
    throw again.test().error(key + " didn't pass this test in " + tried, hint);
  }
}
