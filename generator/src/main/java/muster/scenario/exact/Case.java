package muster.scenario.exact;

import java.util.HashMap;
import java.util.Map;
import muster.language.expr.Value;

/**
 * One of the cases into which the odds are split.
 *
 * @param locals the fields and given values in reach
 * @param settled the named rolls whose results this case supposes
 */
record Case(Map<String, Value> locals, Map<String, Value> settled) {
  static Case of(Map<String, Value> given) {
    return new Case(given, Map.of());
  }

  Case with(Map<String, Value> more) {
    Map<String, Value> all = new HashMap<>(locals);
    all.putAll(more);
    return new Case(all, settled);
  }

  /** As {@link muster.language.expr.Evaluator#about}. */
  Case about(Value member) {
    Case withIt = with(Map.of("it", member));
    return member instanceof Value.Entry entry ? withIt.with(entry.fields()) : withIt;
  }

  Case afresh(Map<String, Value> given) {
    return new Case(given, settled);
  }

  Case settling(String name, Value value) {
    Map<String, Value> all = new HashMap<>(settled);
    all.put(name, value);
    return new Case(locals, all);
  }

  /** Without what can't matter, so that an answer can be used again in other cases. */
  Case narrowed(Uses uses) {
    Map<String, Value> used = new HashMap<>();
    for (Map.Entry<String, Need> name : uses.locals().entrySet()) {
      Value value = locals.get(name.getKey());
      if (value != null) {
        used.put(name.getKey(), name.getValue().trim(value));
      }
    }
    return new Case(used, uses.definitions().isEmpty() ? Map.of() : settled);
  }
}
