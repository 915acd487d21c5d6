package muster.language.expr;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The fields of an entry, in order. It never changes, so it is shared, and sized only once. */
final class FieldMap extends AbstractMap<String, Value> {
  private final LinkedHashMap<String, Value> fields;

  /** What {@link SizeBudget} found it to come to, and how deep it goes; null until then. */
  SizeBudget.@Nullable Extent extent;

  /** Later fields replace earlier ones. */
  FieldMap(Map<String, ? extends Value> earlier, Map<String, ? extends Value> later) {
    fields = new LinkedHashMap<>((earlier.size() + later.size()) * 4 / 3 + 1);
    earlier.forEach(fields::put);
    later.forEach(fields::put);
  }

  @Override
  public Set<Entry<String, Value>> entrySet() {
    return Collections.unmodifiableMap(fields).entrySet();
  }

  @Override
  public @Nullable Value get(@Nullable Object name) {
    return fields.get(name);
  }

  @Override
  public boolean containsKey(@Nullable Object name) {
    return fields.containsKey(name);
  }

  @Override
  public int size() {
    return fields.size();
  }

  @Override
  public Set<String> keySet() {
    return Collections.unmodifiableSet(fields.keySet());
  }

  @Override
  public Collection<Value> values() {
    return Collections.unmodifiableCollection(fields.values());
  }

  @Override
  public void forEach(BiConsumer<? super String, ? super Value> action) {
    fields.forEach(action);
  }
}
