package muster.chance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.dice.Distribution;
import muster.dice.TooCostly;
import muster.expr.Expr;
import muster.expr.Operator;
import muster.expr.Prose;
import muster.expr.Value;
import muster.model.Datum;
import muster.model.Name;
import muster.model.Table;
import muster.names.Meaning;
import muster.source.InputException;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The distributions of tables' rows and of the results written in them. */
final class Tables {
  private final Reckoning reckoning;
  private final Map<List<Object>, Distribution<Value>> results = new HashMap<>();
  private final Set<List<Object>> underWay = new HashSet<>();

  Tables(Reckoning reckoning) {
    this.reckoning = reckoning;
  }

  /** A table's result: at {@code score} if there is one, else rolled. */
  Distribution<Value> result(Expr.Call call, @Nullable Expr score, Known known, Need need) {
    Usage.Rolled table = reckoning.usage.table(call.name());
    List<String> parameters = Name.keys(table.table().given().keySet());
    if (call.arguments().size() > parameters.size()) {
      throw new TooCostly();
    }
    List<Reckoning.Part> arguments = reckoning.parts(call.arguments());
    List<Uses> parts = new ArrayList<>();
    for (Reckoning.Part argument : arguments) {
      parts.add(argument.uses());
    }
    parts.add(score == null ? table.dice() : reckoning.usage.of(score, Need.ALL));
    parts.add(table.rows());
    if (score == null && rollsAgain(table)) {
      parts.add(table.dice());
    }
    return reckoning.sharing.settle(
        parts,
        known,
        settled ->
            reckoning.then(
                reckoning.together(arguments, settled),
                given -> {
                  Known inside = settled.afresh(entry(parameters, given).fields());
                  if (score == null) {
                    return rolled(table, inside, need, call.span());
                  }
                  Distribution<Value> scores = reckoning.value(score, settled, Need.ALL);
                  tell(table, scores, score, settled);
                  return read(table, lines(table, scores, call.span()), inside, need);
                }));
  }

  private Distribution<Value> rolled(Usage.Rolled table, Known inside, Need need, Span span) {
    List<Object> key = List.of(table.name(), inside, need);
    Distribution<Value> result = results.get(key);
    if (result == null) {
      if (!underWay.add(key)) {
        throw new TooCostly();
      }
      try {
        // Rolling again is the same as supposing that some other row came up.
        Distribution<Integer> lines =
            lines(table, inside, span).given(line -> !rollsAgain(table, table.lines().get(line)));
        if (lines.isEmpty() && reckoning.witness == null) {
          throw new TooCostly();
        }
        result = read(table, lines, inside, need);
      } finally {
        underWay.remove(key);
      }
      results.put(key, result);
    }
    return result;
  }

  private boolean rollsAgain(Usage.Rolled table) {
    for (Table.Row row : table.lines()) {
      if (rollsAgain(table, row)) {
        return true;
      }
    }
    return false;
  }

  private boolean rollsAgain(Usage.Rolled table, Table.Row row) {
    return row.result() instanceof Datum.One one
        && one.prose().isOneSlot()
        && one.prose().slots().get(0) instanceof Expr.Ref ref
        && ref.name().equals(table.name())
        && reckoning.names.meaning(ref) == Meaning.TABLE;
  }

  /** Which of its lines a table's own dice pick, counted from 0. */
  Distribution<Integer> lines(Usage.Rolled table, Known inside, Span span) {
    Expr score = table.score();
    if (score == null) {
      throw new TooCostly();
    }
    Distribution<Value> scores = reckoning.value(score, inside, Need.ALL);
    if (reckoning.witness != null) {
      tell(table, withPlayersModifiers(table.table(), scores, inside), score, inside);
    }
    return lines(table, scores, span);
  }

  /** A modifier that has no condition is the players' to apply, so it may or may not count. */
  private Distribution<Value> withPlayersModifiers(
      Table table, Distribution<Value> scores, Known inside) {
    Distribution<Value> all = scores;
    for (Table.Modifier modifier : table.modifiers()) {
      if (modifier.when() == null) {
        List<Value> amounts =
            new ArrayList<>(reckoning.value(modifier.add(), inside, Need.ALL).outcomes());
        amounts.add(0, Value.of(0));
        Distribution<Value> added = Distribution.evenly(amounts);
        all =
            reckoning.then(
                all, score -> added.map(more -> Operator.PLUS.apply(score, more, modifier.span())));
      }
    }
    return all;
  }

  private void tell(Usage.Rolled table, Distribution<Value> scores, Expr source, Known known) {
    Witness witness = reckoning.witness;
    if (witness != null) {
      for (Value score : scores.outcomes()) {
        witness.read(table.name(), score, source, known.locals());
      }
    }
  }

  private Distribution<Integer> lines(Usage.Rolled table, Distribution<Value> scores, Span span) {
    return reckoning.then(
        scores,
        score -> {
          reckoning.effort.spend(table.lines().size() / 64);
          for (int line = 0; line < table.lines().size(); line++) {
            if (table.lines().get(line).key().matches(score)) {
              return Distribution.certain(line);
            }
          }
          if (reckoning.witness != null) {
            return Distribution.impossible();
          }
          throw new InputException(
              span,
              "table " + table.name() + " has no row for " + score.shown(),
              "Add that row, or open the last one, as in 6+.");
        });
  }

  private Distribution<Value> read(
      Usage.Rolled table, Distribution<Integer> lines, Known inside, Need need) {
    return reckoning.then(lines, line -> datum(table.lines().get(line).result(), inside, need));
  }

  Distribution<Value> datum(Datum datum, Known known, Need need) {
    if (datum instanceof Datum.One one) {
      return prose(one.prose(), known, need);
    }
    List<Reckoning.Part> parts = new ArrayList<>();
    if (datum instanceof Datum.Many many) {
      for (Datum item : many.items()) {
        parts.add(part(item, need));
      }
      return reckoning.combine(parts, known, Value::of);
    }
    List<String> names = new ArrayList<>();
    for (Map.Entry<Name, Datum> field : ((Datum.Fields) datum).fields().entrySet()) {
      Need inside = need.of(field.getKey().key());
      if (inside != null) {
        names.add(field.getKey().key());
        parts.add(part(field.getValue(), inside));
      }
    }
    return reckoning.combine(parts, known, values -> entry(names, values));
  }

  private Reckoning.Part part(Datum datum, Need need) {
    return new Reckoning.Part(reckoning.usage.of(datum, need), known -> datum(datum, known, need));
  }

  Distribution<Value> prose(Prose prose, Known known, Need need) {
    if (prose.slots().isEmpty()) {
      return Distribution.certain(need.trim(prose.filledWith(List.of())));
    }
    return prose.isOneSlot()
        ? reckoning.value(prose.slots().get(0), known, need)
        : reckoning.combine(
            reckoning.parts(prose.slots()), known, values -> need.trim(prose.filledWith(values)));
  }

  static Value.Entry entry(List<String> names, List<Value> values) {
    Map<String, Value> fields = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      fields.put(names.get(i), values.get(i));
    }
    return new Value.Entry(fields);
  }
}
