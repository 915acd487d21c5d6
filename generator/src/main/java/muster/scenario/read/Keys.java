package muster.scenario.read;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import muster.scenario.model.About;
import muster.scenario.model.Key;
import muster.scenario.model.Shorthand;
import muster.source.InputException;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** The keys of one record type, for the binder, the schema and the reference. */
final class Keys {
  private static final Map<Class<?>, Keys> KNOWN = new ConcurrentHashMap<>();
  private static final Pattern HUMP = Pattern.compile("\\B[A-Z]");

  /** One key; {@code index} is its component's place in the record. */
  record Field(String key, KeyForm form, int index, boolean nullable, RecordComponent component) {
    /** What it is when left out. Null both for a nullable key and for one that is needed. */
    @Nullable Object usual() {
      if (form instanceof KeyForm.ListOf) {
        return List.of();
      }
      if (form instanceof KeyForm.MapOf) {
        return Map.of();
      }
      if (form instanceof KeyForm.Either either) {
        Keys halves = Keys.of(either.type());
        return halves.make(halves.blank(), Span.NOWHERE);
      }
      return component.getType() == boolean.class ? Boolean.FALSE : null;
    }

    boolean isNeeded() {
      return usual() == null && !nullable;
    }

    String about() {
      About about = component.getAnnotation(About.class);
      return about == null ? "" : about.value();
    }

    @Nullable Object of(Object owner) {
      return read(component, owner);
    }
  }

  private static @Nullable Object read(RecordComponent component, Object owner) {
    try {
      return component.getAccessor().invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private final Class<?> type;
  private final Map<String, Field> fields = new LinkedHashMap<>();

  private final Constructor<?> constructor;
  private @Nullable Field shorthand;
  private @Nullable RecordComponent place;

  private Keys(Class<?> type) {
    this.type = type;
    RecordComponent[] components = type.getRecordComponents();
    Class<?>[] parameters = new Class<?>[components.length];
    for (int i = 0; i < components.length; i++) {
      RecordComponent component = components[i];
      parameters[i] = component.getType();
      if (component.getType() == Span.class) {
        place = component;
      } else {
        Key own = component.getAnnotation(Key.class);
        String key = own == null ? snakeCase(component.getName()) : own.value();
        boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
        Key.OneOf words = component.getAnnotation(Key.OneOf.class);
        KeyForm form =
            words == null
                ? KeyForm.of(component.getGenericType())
                : new KeyForm.Choice(words.value(), true);
        Field field = new Field(key, form, i, nullable, component);
        fields.put(key, field);
        if (component.isAnnotationPresent(Shorthand.class)) {
          shorthand = field;
        }
      }
    }
    try {
      constructor = type.getDeclaredConstructor(parameters);
      constructor.setAccessible(true);
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  static Keys of(Class<?> type) {
    return KNOWN.computeIfAbsent(type, Keys::new);
  }

  Collection<Field> fields() {
    return fields.values();
  }

  Set<String> names() {
    return fields.keySet();
  }

  /** The field that a key means, in any letter case and in British or American spelling. */
  @Nullable Field find(String typed) {
    String key = Typing.key(typed);
    return fields.get(fields.containsKey(key) ? key : british(key));
  }

  /** The field that a plain value or a list stands for. */
  @Nullable Field shorthand() {
    return shorthand;
  }

  /** What the record is called in messages and the reference, such as "entry points". */
  String noun() {
    return snakeCase(type.getSimpleName()).replace('_', ' ');
  }

  String about() {
    About about = type.getAnnotation(About.class);
    return about == null ? "" : about.value();
  }

  /** Where such a record was written. */
  Span span(Object owner) {
    return place != null && read(place, owner) instanceof Span span ? span : Span.NOWHERE;
  }

  /** Room for a value per component. */
  @Nullable Object[] blank() {
    return new Object[constructor.getParameterCount()];
  }

  /** A key that has no value is given its usual one. */
  Object make(@Nullable Object[] values, Span span) {
    @Nullable Object[] arguments = blank();
    // A component that is no key is the record's place.
    Arrays.fill(arguments, span);
    for (Field field : fields()) {
      arguments[field.index] = values[field.index] == null ? field.usual() : values[field.index];
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof InputException refusal ? refusal : new IllegalStateException(e);
    }
  }

  static String british(String key) {
    return key.replace("color", "colour").replace("center", "centre").replace("license", "licence");
  }

  private static String snakeCase(String camel) {
    return HUMP.matcher(camel).replaceAll("_$0").toLowerCase(Locale.ROOT);
  }
}
