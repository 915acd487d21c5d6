package muster.scenario.exact;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import muster.language.dice.Distribution;
import muster.language.dice.Effort;
import muster.language.dice.TooCostly;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.resolve.ScenarioScope;
import muster.source.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Exact distributions in one scenario with one set of options. Each method throws {@link TooCostly}
 * once the budget of work is spent, or if the answer turns on buying, loading or the map.
 */
public final class ExactOdds {
  private static final int MOST_CASES = 1_000;

  private final Resolution names;
  private final Map<String, Value> options;
  private final HostFacts host;
  private final ExactContext context;
  private final Set<String> optionsRead = new LinkedHashSet<>();
  private @Nullable ScenarioScope scope;

  /**
   * Without a listener, any error that a game could meet is thrown. With one, the listener hears of
   * it, and the outcomes that are returned are right but their weights need not be.
   *
   * @param misspelt is given the error for a word that a table doesn't list, and may throw it
   */
  public ExactOdds(
      Resolution names,
      Map<String, Value> options,
      HostFacts host,
      Effort effort,
      @Nullable ProbeListener listener,
      Consumer<InputException> misspelt) {
    this.names = names;
    this.options = options;
    this.host = host;
    this.context = new ExactContext(this, new UseFinder(names, host), listener, misspelt, effort);
  }

  /** What an expression can give, with some names standing for given values. */
  public Distribution<Value> of(Expr expr, Map<String, Value> given) {
    return of(expr, given, Map.of());
  }

  /** The same, in a game in which some named values have been rolled already. */
  public Distribution<Value> of(Expr expr, Map<String, Value> given, Map<String, Value> rolled) {
    return context.value(expr, new Case(given, rolled), Need.ALL);
  }

  /** Which of {@link Table#lines()} one roll on a table picks, counted from 0. */
  public Distribution<Integer> lines(Name table, Map<String, Value> given) {
    return context.tables.lines(
        context.usage.table(table.key()).meaning(), Case.of(given), table.span());
  }

  /** Every combination of the given values, the last varying first. */
  public List<Map<String, Value>> cases(Map<Name, Expr> given) {
    List<Map<String, Value>> cases = List.of(Map.of());
    for (Map.Entry<Name, Expr> name : given.entrySet()) {
      List<Map<String, Value>> longer = new ArrayList<>();
      for (Map<String, Value> before : cases) {
        Set<Value> values = new LinkedHashSet<>();
        for (Value list : of(name.getValue(), before).outcomes()) {
          values.addAll(Expect.items(list));
        }
        if (longer.size() + values.size() > MOST_CASES) {
          throw name.getValue()
              .error(
                  "this is past the limit of 1,000 combinations of given values",
                  "Give fewer values.");
        }
        for (Value value : values) {
          Map<String, Value> more = new LinkedHashMap<>(before);
          more.put(name.getKey().key(), value);
          longer.add(more);
        }
      }
      cases = longer;
    }
    return cases;
  }

  /** Shows the listener all that can happen in working out an expression. */
  public void tryOut(Expr expr, Map<String, Value> given) {
    context.value(expr, Case.of(given), Need.NOTHING);
  }

  /** Shows the listener all that can happen in a step, on the way down a path of its fields. */
  public void tryOut(Step step, List<String> path) {
    Need need = Need.NOTHING;
    for (int i = path.size() - 1; i >= 0; i--) {
      need = Need.field(path.get(i), need);
    }
    Case nothing = Case.of(Map.of());
    if (step.repeats()) {
      context.steps.fold(step, nothing, new ListFold(context, need, new ListTally.Ignored()));
    } else {
      context.steps.value(context.usage.plan(step, need), nothing);
    }
  }

  /** The options on which the work so far has turned. */
  public Set<String> optionsRead() {
    return Collections.unmodifiableSet(optionsRead);
  }

  public Resolution names() {
    return names;
  }

  /** The value of a name that rolls nothing. */
  Value fixed(Expr.Ref ref) {
    Meaning meaning = names.meaning(ref);
    if (meaning == Meaning.OPTION) {
      Value value = options.get(ref.name());
      if (value == null) {
        throw new TooCostly();
      }
      optionsRead.add(ref.name());
      return value;
    }
    if (meaning == Meaning.WORD) {
      return Value.of(names.word(ref.name()));
    }
    if (meaning == Meaning.OPTIONS) {
      optionsRead.addAll(options.keySet());
    }
    return Evaluator.of(scope()).value(ref);
  }

  /** Whether the host has given a list of their own for a force. */
  boolean isPicked(String force) {
    return host.forces().containsKey(Name.of(force));
  }

  ScenarioScope scope() {
    if (scope == null) {
      scope =
          new ScenarioScope(
              names,
              options,
              host,
              value -> {
                throw new TooCostly();
              });
    }
    return scope;
  }
}
