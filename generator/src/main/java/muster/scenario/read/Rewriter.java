package muster.scenario.read;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import org.jspecify.annotations.Nullable;

/**
 * Copies a scenario, or a part of one, with its expressions and names changed.
 *
 * @param exprs is given each whole expression, those of placeholders too
 * @param names is given each name, with the key that it stands under
 */
public record Rewriter(UnaryOperator<Expr> exprs, BiFunction<String, Name, Name> names) {
  /** One that leaves names alone. */
  public Rewriter(UnaryOperator<Expr> exprs) {
    this(exprs, (key, name) -> name);
  }

  public <T extends Record> T copy(Class<T> type, T part) {
    return type.cast(keyed(Keys.of(type), part));
  }

  private Object keyed(Keys keys, Object part) {
    @Nullable Object[] values = keys.blank();
    for (Keys.Field field : keys.fields()) {
      Object value = field.of(part);
      values[field.index()] = value == null ? null : copy(field.key(), field.form(), value);
    }
    return keys.make(values, keys.span(part));
  }

  private Object copy(String key, KeyForm form, Object value) {
    if (value instanceof Expr expr) {
      return exprs.apply(expr);
    } else if (value instanceof Prose prose) {
      return prose.map(exprs);
    } else if (value instanceof Datum datum) {
      return datum.map(prose -> prose.map(exprs));
    } else if (value instanceof Name name) {
      return names.apply(key, name);
    } else if (form instanceof KeyForm.ListOf list && value instanceof List<?> items) {
      return items.stream().map(item -> copy(key, list.item(), item)).toList();
    } else if (form instanceof KeyForm.MapOf map && value instanceof Map<?, ?> named) {
      Map<Object, Object> all = new LinkedHashMap<>();
      named.forEach((name, one) -> all.put(copy(key, map.key(), name), copy("", map.value(), one)));
      return Collections.unmodifiableMap(all);
    }
    boolean hasKeys = form instanceof KeyForm.Keyed || form instanceof KeyForm.Either;
    return hasKeys ? keyed(Keys.of(value.getClass()), value) : value;
  }
}
