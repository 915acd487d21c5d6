package muster.game.save;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import muster.language.expr.Literals;
import muster.language.expr.Measure;
import muster.language.expr.Value;
import org.jspecify.annotations.Nullable;

/**
 * Reads the plain {@code options} and {@code values} of a saved game. Each takes its type from a
 * counterpart, which is its exact form in format 2 and what the dice gave in format 1. Where the
 * two differ, the plain value stands.
 */
final class StoredValues {
  private final @Nullable Measure table;
  private final boolean rolled;
  private boolean changed;

  /**
   * @param table the unit of the game's table, if it has one
   * @param rolled whether the counterparts were rolled today, and so may have other fields and
   *     lengths
   */
  StoredValues(@Nullable Measure table, boolean rolled) {
    this.table = table;
    this.rolled = rolled;
  }

  /** Whether any value so far has differed from its counterpart. */
  boolean hasChanges() {
    return changed;
  }

  Map<String, Value> options(SavedField stored, Map<String, Value> typed) {
    Map<String, Value> options = new LinkedHashMap<>(typed);
    options.replaceAll(
        (name, value) ->
            value instanceof Value.Distance distance
                ? option(stored.get(name), distance)
                : value(stored.get(name), value));
    return options;
  }

  private Value option(SavedField stored, Value.Distance typed) {
    return stored.text().equals(GameJson.withUnit(typed))
        ? typed
        : changed(
            Literals.parse(stored.text())
                .filter(Value.Distance.class::isInstance)
                .orElseThrow(() -> stored.damaged("should be a distance")));
  }

  Map<String, Value> values(SavedField stored, Map<String, Value> typed) {
    Map<String, Value> values = new LinkedHashMap<>(typed);
    values.replaceAll((name, value) -> value(stored.get(name), value));
    return values;
  }

  Value value(SavedField stored, Value typed) {
    if (rolled && stored.isNull() != (typed instanceof Value.Blank)) {
      return changed(stored.plain());
    } else if (typed instanceof Value.Entry entry) {
      return entry(stored, entry);
    } else if (typed instanceof Value.Items list) {
      return list(stored, list.items());
    } else if (typed instanceof Value.Blank) {
      if (!stored.isNull()) {
        throw stored.damaged("should be null");
      }
      return typed;
    } else if (typed instanceof Value.Bool bool) {
      return stored.truth() == bool.truth() ? typed : changed(stored.plain());
    }
    String number = GameJson.number(typed, table);
    if (number == null) {
      return stored.text().equals(typed.shown()) ? typed : changed(stored.plain());
    } else if ((stored.token().isNumeric() && stored.raw().equals(number))
        || stored.number().decimal(10).equals(number)) {
      return typed;
    } else if (typed instanceof Value.Distance distance) {
      return changed(
          new Value.Distance(
              stored.number(), table == null ? distance.measure().onTable() : table));
    }
    return changed(stored.plain());
  }

  private Value entry(SavedField stored, Value.Entry typed) {
    Map<String, Value> fields = new LinkedHashMap<>(typed.fields());
    fields.replaceAll(
        (name, value) ->
            value instanceof Value.Ground || (rolled && !stored.fields().containsKey(name))
                ? value
                : value(stored.get(name), value));
    stored
        .fields()
        .forEach(
            (name, field) -> {
              if (!fields.containsKey(name) && !rolled) {
                throw field.damaged("doesn't belong there");
              }
              fields.computeIfAbsent(name, extra -> changed(field.plain()));
            });
    return new Value.Entry(fields);
  }

  private Value list(SavedField stored, List<Value> typed) {
    if (rolled && stored.items().size() != typed.size()) {
      return changed(stored.plain());
    }
    List<SavedField> items = stored.items(typed.size(), typed.size());
    return Value.of(
        IntStream.range(0, items.size()).mapToObj(i -> value(items.get(i), typed.get(i))).toList());
  }

  private Value changed(Value value) {
    changed = true;
    return value;
  }
}
