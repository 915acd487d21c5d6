package muster.scenario.read;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.Datum;
import muster.scenario.model.Key;
import muster.scenario.model.Name;
import muster.scenario.model.RowKey;
import muster.scenario.model.Written;

/** What may be written for a record's component, going by its Java type. */
sealed interface KeyForm {
  /** A value with no keys of the model's own. */
  enum Leaf implements KeyForm {
    TEXT(String.class),
    WRITTEN(Written.class),
    NAME(Name.class),
    ROW_KEY(RowKey.class),
    EXPRESSION(Expr.class),
    PROSE(Prose.class),
    WHOLE(Integer.class),
    FLAG(Boolean.class),
    DATUM(Datum.class);

    @SuppressWarnings("ImmutableEnumChecker")
    private final Class<?> type;

    Leaf(Class<?> type) {
      this.type = type;
    }
  }

  /** One of an enum's words or, if it is {@code open}, any expression. */
  record Choice(Class<?> type, boolean open) implements KeyForm {
    List<String> words() {
      return Arrays.stream(type.getEnumConstants())
          .map(constant -> ((Enum<?>) constant).name().toLowerCase(Locale.ROOT))
          .toList();
    }
  }

  /** A list. */
  record ListOf(KeyForm item) implements KeyForm {}

  /** Keys of the author's choosing. */
  record MapOf(Leaf key, KeyForm value) implements KeyForm {}

  /** A record's keys. They are looked up only when needed: a run uses few of the records. */
  record Keyed(Class<?> type) implements KeyForm {
    Keys keys() {
      return Keys.of(type);
    }

    @Override
    public KeyForm under(String key) {
      Keys.Field field = keys().find(key);
      return field == null ? Leaf.DATUM : field.form();
    }
  }

  /** A record that is marked {@link Key.Mixed}. */
  record Either(Class<?> type) implements KeyForm {
    boolean takesBoth() {
      return type.getAnnotation(Key.Mixed.class).both();
    }

    /** The form of its plain value. */
    KeyForm plain() {
      return List.copyOf(Keys.of(type).fields()).get(0).form();
    }

    /** The form of its keys. */
    KeyForm keyed() {
      return List.copyOf(Keys.of(type).fields()).get(1).form();
    }
  }

  /** The form of what is written under a key of this. */
  default KeyForm under(String key) {
    return this instanceof MapOf map ? map.value : Leaf.DATUM;
  }

  static KeyForm of(Type type) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      if (generic.getRawType() == List.class) {
        return new ListOf(of(arguments[0]));
      }
      if (generic.getRawType() == Map.class && of(arguments[0]) instanceof Leaf key) {
        return new MapOf(key, of(arguments[1]));
      }
    } else if (type instanceof Class<?> plain) {
      Class<?> boxed =
          plain == int.class ? Integer.class : plain == boolean.class ? Boolean.class : plain;
      for (Leaf leaf : Leaf.values()) {
        if (leaf.type == boxed) {
          return leaf;
        }
      }
      if (plain.isEnum()) {
        return new Choice(plain, false);
      }
      if (plain.isRecord()) {
        return plain.isAnnotationPresent(Key.Mixed.class) ? new Either(plain) : new Keyed(plain);
      }
    }
    throw new IllegalArgumentException("YAML can't be bound to " + type);
  }
}
