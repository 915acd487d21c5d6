package muster.game.roll;

import java.util.Map;
import muster.language.expr.Evaluator;
import muster.language.expr.Value;

/**
 * An entry on its way into a list.
 *
 * @param evaluator has the names in reach with which it was made
 * @param path names its dice
 */
record NewEntry(Value.Entry entry, Evaluator evaluator, String path) {
  NewEntry with(Map<String, ? extends Value> fields) {
    return new NewEntry(entry.with(fields), evaluator, path);
  }

  /** With the entry's own fields in reach too. */
  Evaluator inside() {
    return evaluator.with(entry.fields());
  }

  NewEntry by(Evaluator other) {
    return new NewEntry(entry, other, path);
  }
}
