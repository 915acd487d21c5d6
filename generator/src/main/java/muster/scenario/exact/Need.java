package muster.scenario.exact;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import muster.language.dice.Distribution;
import muster.language.expr.Value;
import org.jspecify.annotations.Nullable;

/**
 * How much of a value is used: all of it, or some fields of an entry or of a list's entries.
 * Dropping the rest lets outcomes that differ only there be counted as one.
 */
final class Need {
  static final Need ALL = new Need(null, 0);

  /** Only that it is there, and a list's length. */
  static final Need NOTHING = new Need(Map.of(), 0);

  /** No field, but a plain value itself. */
  static final Need PLAIN = field("", NOTHING);

  private static final int DEEPEST = 8;

  private final @Nullable Map<String, Need> fields;
  private final int depth;
  private final int hash;

  private Need(@Nullable Map<String, Need> fields, int depth) {
    this.fields = fields;
    this.depth = depth;
    this.hash = Objects.hashCode(fields);
  }

  static Need field(String name, Need inside) {
    return fields(Map.of(name, inside));
  }

  static Need fields(Map<String, Need> fields) {
    int depth = 0;
    for (Need inside : fields.values()) {
      depth = Math.max(depth, inside.depth + 1);
    }
    return depth > DEEPEST ? ALL : new Need(Map.copyOf(fields), depth);
  }

  /** What is used of one field; null if it is not used. */
  @Nullable Need of(String field) {
    return fields == null ? ALL : fields.get(field);
  }

  Need and(@Nullable Need other) {
    if (other == null || equals(other)) {
      return this;
    }
    if (fields == null || other.fields == null) {
      return ALL;
    }
    Map<String, Need> both = new HashMap<>(fields);
    other.fields.forEach((name, need) -> both.put(name, need.and(both.get(name))));
    return fields(both);
  }

  /** The value without what is not used. */
  Value trim(Value value) {
    if (fields == null || value instanceof Value.Blank) {
      return value;
    }
    if (value instanceof Value.Items list) {
      return Value.of(list.items().stream().map(this::trim).toList());
    }
    if (fields.isEmpty()) {
      return Value.of(0);
    }
    return value instanceof Value.Entry entry ? new Value.Entry(trim(entry.fields())) : value;
  }

  Map<String, Value> trim(Map<String, Value> all) {
    Map<String, Value> kept = new LinkedHashMap<>();
    for (Map.Entry<String, Value> field : all.entrySet()) {
      Need inside = of(field.getKey());
      if (inside != null) {
        kept.put(field.getKey(), inside.trim(field.getValue()));
      }
    }
    return kept;
  }

  Distribution<Value> trim(Distribution<Value> values) {
    return fields == null ? values : values.map(this::trim);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Need need && hash == need.hash && Objects.equals(fields, need.fields);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
