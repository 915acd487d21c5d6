package muster.scenario.exact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import muster.language.dice.Distribution;
import muster.language.dice.TooCostly;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Table;
import muster.scenario.resolve.Meaning;
import muster.scenario.semantics.TableMeaning;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The distributions of tables' rows and of the results written in them. */
final class TableOdds {
  private final ExactOdds context;
  private final Map<List<Object>, Distribution<Value>> results = new HashMap<>();
  private final Set<List<Object>> underWay = new HashSet<>();

  TableOdds(ExactOdds context) {
    this.context = context;
  }

  /** A table's result: at {@code score} if there is one, else rolled. */
  Distribution<Value> result(Expr.Call call, @Nullable Expr score, Case known, Need need) {
    UseFinder.Rolled used = context.usage.table(call.name());
    TableMeaning table = used.meaning();
    TooCostly.throwIf(call.arguments().size() > table.table().given().size());
    List<ExactOdds.Part> arguments = context.parts(call.arguments());
    List<Uses> parts = new ArrayList<>(arguments.stream().map(ExactOdds.Part::uses).toList());
    parts.add(score == null ? used.dice() : context.usage.of(score));
    parts.add(used.rows());
    if (score == null && rollsAgain(table)) {
      parts.add(used.dice());
    }
    return context.sharing.settle(
        parts,
        known,
        settled ->
            context.then(
                context.together(arguments, settled),
                given -> {
                  context.check(table, given, call.span());
                  Case inside = settled.afresh(table.bind(given));
                  if (score == null) {
                    return rolled(table, inside, need, call.span());
                  }
                  Distribution<Value> scores = context.value(score, settled);
                  tell(table, scores, score, settled);
                  return table.readsScore()
                      ? byScore(table, scores, inside, need, call.span())
                      : read(table, lines(table, scores, call.span()), inside, need);
                }));
  }

  private Distribution<Value> rolled(TableMeaning table, Case inside, Need need, Span span) {
    List<Object> key = List.of(table.name(), inside, need);
    Distribution<Value> result = results.get(key);
    if (result == null) {
      TooCostly.throwIf(!underWay.add(key));
      try {
        // Rolling again is the same as supposing that some other row came up.
        Distribution<Integer> lines =
            lines(table, inside, span).given(line -> !rollsAgain(table, table.rows().get(line)));
        TooCostly.throwIf(lines.isEmpty() && context.listener == null);
        Expr score = Objects.requireNonNull(table.score());
        result =
            table.readsScore()
                ? byScore(table, context.value(score, inside), inside, need, span)
                : read(table, lines, inside, need);
      } finally {
        underWay.remove(key);
      }
      results.put(key, result);
    }
    return result;
  }

  private boolean rollsAgain(TableMeaning table) {
    return table.rows().stream().anyMatch(row -> rollsAgain(table, row));
  }

  private boolean rollsAgain(TableMeaning table, Table.Row row) {
    return row.result() instanceof Datum.One one
        && one.prose().isOneSlot()
        && one.prose().slots().get(0).isName(table.name())
        && context.names.means(one.prose().slots().get(0), Meaning.TABLE);
  }

  /** Which of its lines a table's own dice pick, counted from 0. */
  Distribution<Integer> lines(TableMeaning table, Case inside, Span span) {
    Expr score = table.score();
    if (score == null) {
      throw new TooCostly();
    }
    Distribution<Value> scores = context.value(score, inside);
    if (context.listener != null) {
      tell(table, withPlayersModifiers(table.table(), scores, inside), score, inside);
    }
    return lines(table, scores, span);
  }

  /** A modifier that has no condition is the players' to apply, so it may or may not count. */
  private Distribution<Value> withPlayersModifiers(
      Table table, Distribution<Value> scores, Case inside) {
    Distribution<Value> all = scores;
    for (Table.Modifier modifier : table.modifiers()) {
      if (modifier.when() == null) {
        List<Value> amounts = new ArrayList<>(context.value(modifier.add(), inside).outcomes());
        amounts.add(0, Value.of(0));
        Distribution<Value> added = Distribution.evenly(amounts);
        Span span = modifier.span();
        all = context.then(all, score -> added.map(more -> Operator.PLUS.apply(score, more, span)));
      }
    }
    return all;
  }

  private void tell(TableMeaning table, Distribution<Value> scores, Expr source, Case known) {
    ProbeRun listener = context.listener;
    if (listener != null) {
      scores
          .outcomes()
          .forEach(score -> listener.read(table.name(), score, source, known.locals()));
    }
  }

  private Distribution<Integer> lines(TableMeaning table, Distribution<Value> scores, Span span) {
    return context.then(
        scores,
        score -> {
          context.effort.spend(table.rows().size() / 64);
          return context.listener != null && table.find(score) < 0
              ? Distribution.impossible()
              : Distribution.certain(table.row(score, span));
        });
  }

  private Distribution<Value> read(
      TableMeaning table, Distribution<Integer> lines, Case inside, Need need) {
    return context.map(
        context.then(lines, line -> datum(table.rows().get(line).result(), inside, need)),
        result -> {
          TooCostly.throwIf(result instanceof Value.Items && table.repeats() != null);
          return result;
        });
  }

  private Distribution<Value> byScore(
      TableMeaning table, Distribution<Value> scores, Case inside, Need need, Span span) {
    return context.then(
        scores,
        score -> {
          Case scored = inside.with(Map.of(TableMeaning.SCORE, score));
          return read(table, lines(table, Distribution.certain(score), span), scored, need);
        });
  }

  Distribution<Value> datum(Datum datum, Case known, Need need) {
    if (datum instanceof Datum.One one) {
      return prose(one.prose(), known, need);
    }
    List<ExactOdds.Part> parts = new ArrayList<>();
    if (datum instanceof Datum.Many many) {
      many.items().forEach(item -> parts.add(part(item, need)));
      return context.combine(parts, known, Value::of);
    }
    List<String> names = new ArrayList<>();
    for (Map.Entry<Name, Datum> field : ((Datum.Fields) datum).fields().entrySet()) {
      Need inside = need.of(field.getKey().key());
      if (inside != null) {
        names.add(field.getKey().key());
        parts.add(part(field.getValue(), inside));
      }
    }
    return context.combine(parts, known, values -> Value.Entry.of(names, values));
  }

  private ExactOdds.Part part(Datum datum, Need need) {
    return new ExactOdds.Part(context.usage.of(datum, need), known -> datum(datum, known, need));
  }

  Distribution<Value> prose(Prose prose, Case known, Need need) {
    if (prose.slots().isEmpty()) {
      return Distribution.certain(need.trim(prose.filledWith(List.of())));
    }
    return prose.isOneSlot()
        ? context.value(prose.slots().get(0), known, need)
        : context.combine(
            context.parts(prose.slots()), known, values -> need.trim(prose.filledWith(values)));
  }
}
