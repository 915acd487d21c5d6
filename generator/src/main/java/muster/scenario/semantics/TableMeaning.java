package muster.scenario.semantics;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import muster.language.expr.Builtin;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Table;
import muster.source.NearMiss;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A table made ready for use. Rolling, exact odds and the checks all bind its arguments and find
 * its rows here, so they can't disagree.
 *
 * @param given the names of its arguments
 * @param score its dice with their modifiers; null if it is only looked up
 * @param repeats null if a list in a row is left as it is
 * @param readsScore whether a row uses the score that picked it
 */
public record TableMeaning(
    String name,
    Table table,
    List<String> given,
    @Nullable Expr score,
    List<Table.Row> rows,
    Table.@Nullable Repeats repeats,
    boolean readsScore) {
  /** What a row calls that. */
  public static final String SCORE = "score";

  public TableMeaning(String name, Table table, boolean readsScore) {
    this(
        name,
        table,
        Name.keys(table.given().keySet()),
        table.score(),
        table.lines(),
        repeats(name, table),
        readsScore);
  }

  /** A table that rolls so many more times on itself gives one flat list without being asked. */
  private static Table.@Nullable Repeats repeats(String name, Table table) {
    if (table.repeats() != null) {
      return table.repeats();
    }
    for (Expr slot : table.slots()) {
      if (slot instanceof Expr.Times times && times.body().isName(name)) {
        return Table.Repeats.KEEP;
      }
    }
    return null;
  }

  /** Its given values by name. */
  public Map<String, Value> bind(List<Value> arguments) {
    return arguments.isEmpty() ? Map.of() : Value.Entry.of(given, arguments).fields();
  }

  /** Refuses a word that it doesn't list, which would silently match none of its modifiers. */
  public void check(List<Value> arguments, Function<Expr, Value> valueOf, Span span) {
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i) instanceof Value.Text word
          && table.given().get(Name.of(given.get(i))) instanceof Expr.Apply list
          && list.function() == Builtin.LIST) {
        Value allowed = valueOf.apply(list);
        if (!Expect.truth(Operator.IN.apply(word, allowed, span), span)) {
          List<String> words = Expect.items(allowed).stream().map(Value::shown).toList();
          throw span.error(
              given.get(i) + " can't be " + word.text(), NearMiss.hint(word.text(), words));
        }
      }
    }
  }

  /** Which row a score picks, counted from 0; -1 if none does. */
  public int find(Value rolled) {
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).key().matches(rolled)) {
        return row;
      }
    }
    return -1;
  }

  /** The same, refusing a score that has no row. */
  public int row(Value rolled, Span span) {
    int row = find(rolled);
    if (row < 0) {
      String hint = "Add that row, or open the last one, as in 6+.";
      throw span.error("table " + name + " has no row for " + rolled.shown(), hint);
    }
    return row;
  }

  /**
   * A result as the table's rule for repeats leaves it. {@code again} rolls on the table once more.
   */
  public Value flattened(Value result, Supplier<Value> again) {
    if (repeats == null || !(result instanceof Value.Items)) {
      return result;
    }
    List<Value> flat = new ArrayList<>();
    Deque<Value> waiting = new ArrayDeque<>(List.of(result));
    // A table with too few results to go round gives what it has.
    for (int rerolls = 20 * rows.size(); !waiting.isEmpty(); ) {
      Value next = waiting.pop();
      if (next instanceof Value.Items list) {
        for (int i = list.items().size() - 1; i >= 0; i--) {
          waiting.push(list.items().get(i));
        }
      } else if (repeats == Table.Repeats.KEEP || !flat.contains(next)) {
        flat.add(next);
      } else if (repeats == Table.Repeats.REROLL && score != null && rerolls-- > 0) {
        waiting.push(again.get());
      }
    }
    return Value.of(flat);
  }
}
