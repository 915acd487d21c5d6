package muster.chance;

import java.util.HashMap;
import java.util.Map;
import muster.expr.Value;
import org.jspecify.annotations.Nullable;

/**
 * One of the cases into which a reckoning has split.
 *
 * @param locals the fields and given values in reach
 * @param settled the named rolls whose results this case supposes
 */
record Known(Map<String, Value> locals, Map<String, Value> settled) {
  static Known of(Map<String, Value> given) {
    return new Known(given, Map.of());
  }

  Known with(Map<String, Value> more) {
    Map<String, Value> all = new HashMap<>(locals);
    all.putAll(more);
    return new Known(all, settled);
  }

  /** As {@link muster.expr.Evaluator#about}. */
  Known about(Value member) {
    Known withIt = with(Map.of("it", member));
    return member instanceof Value.Entry entry ? withIt.with(entry.fields()) : withIt;
  }

  Known afresh(Map<String, Value> given) {
    return new Known(given, settled);
  }

  Known settling(String name, Value value) {
    Map<String, Value> all = new HashMap<>(settled);
    all.put(name, value);
    return new Known(locals, all);
  }

  /** Without what can't matter, so that an answer can be used again in other cases. */
  Known narrowed(Uses uses) {
    Map<String, Value> used = new HashMap<>();
    for (Map.Entry<String, Need> name : uses.locals().entrySet()) {
      Value value = locals.get(name.getKey());
      if (value != null) {
        used.put(name.getKey(), name.getValue().trim(value));
      }
    }
    return new Known(used, uses.definitions().isEmpty() ? Map.of() : settled);
  }

  // Written out, because linking a record's own costs a cold start more than the checks do.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Known k && locals.equals(k.locals) && settled.equals(k.settled);
  }

  @Override
  public int hashCode() {
    return locals.hashCode() * 31 + settled.hashCode();
  }
}
