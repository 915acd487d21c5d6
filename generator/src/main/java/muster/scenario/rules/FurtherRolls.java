package muster.scenario.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.language.dice.Distribution;
import muster.language.dice.Effort;
import muster.language.dice.Fraction;
import muster.language.dice.TooCostly;
import muster.language.expr.Builtin;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Literals;
import muster.language.expr.Operator;
import muster.language.expr.Value;
import muster.scenario.exact.ExactOdds;
import muster.scenario.model.Name;
import muster.scenario.model.RowKey;
import muster.scenario.model.Table;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.OptionValues;
import muster.scenario.semantics.TableMeaning;
import muster.scenario.semantics.TableUse;
import muster.source.InputException;
import muster.source.Report;
import org.jspecify.annotations.Nullable;

/**
 * How many further rolls on some tables each roll on them leads to directly, on average. What can't
 * be worked out counts as none, so no mean is too high.
 */
final class FurtherRolls {
  private static final int KINDS_A_TABLE = 60;
  private static final int MOST_KINDS = 240;
  private static final int STEPS = 50_000;

  /** A kind of roll: a table with its given values, and its score if it is only looked up. */
  record Roll(String table, Map<String, Value> given, @Nullable Value score) {}

  private final Resolution names;
  private final Set<String> tables;
  private final ExactOdds chance;
  final Map<Roll, Map<Roll, Fraction>> means = new LinkedHashMap<>();
  private final Deque<Roll> waiting = new ArrayDeque<>();

  FurtherRolls(Resolution names, Set<String> tables) {
    this.names = names;
    this.tables = tables;
    Map<String, Value> usual = OptionValues.of(names.scenario(), Map.of(), new Report());
    chance = new ExactOdds(names, usual, HostFacts.NONE, new Effort(STEPS), null, misspelt -> {});
    for (String table : tables) {
      waiting.clear();
      attempt(() -> begin(table));
      follow();
    }
  }

  private void follow() {
    int most = Math.min(means.size() + KINDS_A_TABLE, MOST_KINDS);
    while (!waiting.isEmpty() && means.size() < most) {
      Roll roll = waiting.pop();
      Map<Roll, Fraction> next = new LinkedHashMap<>();
      if (means.putIfAbsent(roll, next) == null) {
        attempt(() -> rows(roll, next));
        waiting.addAll(next.keySet());
      }
    }
  }

  private void begin(String name) {
    Table table = names.table(name).table();
    for (Map<String, Value> given : chance.cases(table.given())) {
      if (table.dice() != null) {
        waiting.add(new Roll(name, given, null));
      } else {
        for (RowKey row : table.rows().keySet()) {
          Value score = Literals.parse(row.typed()).orElse(Value.of(row.typed()));
          waiting.add(new Roll(name, given, score));
        }
      }
    }
  }

  private void rows(Roll roll, Map<Roll, Fraction> next) {
    TableMeaning table = names.table(roll.table);
    Value score = roll.score;
    Distribution<Integer> picked =
        score == null
            ? chance.lines(Name.of(roll.table), roll.given)
            : Distribution.evenly(Stream.of(table.find(score)).filter(row -> row >= 0).toList());
    for (int line : picked.outcomes()) {
      for (Expr slot : table.rows().get(line).result().slots()) {
        attempt(() -> count(slot, roll.given, picked.chance(line), next));
      }
    }
  }

  /** Adds the rolls in an expression that is itself worked out so many times on average. */
  private void count(
      Expr expr, Map<String, Value> given, Fraction times, Map<Roll, Fraction> next) {
    if (times.signum() <= 0) {
      return;
    }
    List<Expr> parts = expr.parts();
    TableUse use = names.tableUse(expr);
    if (use != null) {
      add(use, given, times, next);
      parts = use.score() == null ? parts : List.of(use.score());
    } else if (expr instanceof Expr.If choice) {
      Distribution<Boolean> holds =
          chance.of(choice.condition(), given).map(value -> Expect.truth(value, expr.span()));
      count(choice.then(), given, times.times(holds.chance(true)), next);
      count(choice.otherwise(), given, times.times(holds.chance(false)), next);
      parts = parts.subList(0, 1);
    } else if (expr instanceof Expr.Times repeat) {
      Distribution<Value> counts = chance.of(repeat.count(), given);
      for (Value count : counts.outcomes()) {
        Fraction mean = counts.chance(count).times(Expect.number(count, expr.span()));
        count(repeat.body(), given, times.times(mean), next);
      }
      parts = parts.subList(0, 1);
    } else if (expr instanceof Expr.Over
        || expr.applies(Operator.AND)
        || expr.applies(Operator.OR)) {
      parts = parts.subList(0, 1);
    }
    for (Expr part : parts) {
      count(part, given, times, next);
    }
  }

  private void add(
      TableUse use, Map<String, Value> given, Fraction times, Map<Roll, Fraction> next) {
    Expr.Call call = use.call();
    Expr score = use.score();
    if (!tables.contains(call.name())) {
      return;
    }
    List<Expr> passed = new ArrayList<>(call.arguments());
    if (score != null) {
      passed.add(score);
    }
    Distribution<Value> cases = chance.of(new Expr.Apply(Builtin.LIST, passed, call.span()), given);
    for (Value each : cases.outcomes()) {
      List<Value> values = Expect.items(each);
      TableMeaning table = names.table(call.name());
      Map<String, Value> bound =
          table.bind(
              values.subList(0, Math.min(table.table().given().size(), call.arguments().size())));
      Roll roll =
          new Roll(call.name(), bound, score == null ? null : values.get(values.size() - 1));
      next.merge(roll, times.times(cases.chance(each)), Fraction::plus);
    }
  }

  private static void attempt(Runnable part) {
    try {
      part.run();
    } catch (TooCostly | InputException e) {
      // Other checks report the faults, and this part counts as no rolls.
      return;
    }
  }
}
