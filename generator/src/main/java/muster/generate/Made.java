package muster.generate;

import java.util.Map;
import muster.expr.Evaluator;
import muster.expr.Value;

/**
 * An entry on its way into a list.
 *
 * @param evaluator has the names in reach with which it was made
 * @param path names its dice
 */
record Made(Value.Entry entry, Evaluator evaluator, String path) {
  Made with(Map<String, ? extends Value> fields) {
    return new Made(entry.with(fields), evaluator, path);
  }

  /** With the entry's own fields in reach too. */
  Evaluator inside() {
    return evaluator.with(entry.fields());
  }
}
