package muster.scenario.exact;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import muster.language.dice.Distribution;
import muster.language.dice.Effort;
import muster.language.dice.TooCostly;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.language.expr.ValueSize;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.resolve.ScenarioScope;
import muster.scenario.semantics.TableMeaning;
import muster.source.InputException;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Exact distributions in one scenario with one set of options. Each method throws {@link TooCostly}
 * once the budget of work is spent, or if the answer turns on buying, loading or the map.
 */
public final class ExactOdds {
  private static final int MOST_CASES = 1_000;

  private static final int DEEPEST = 150;

  final Resolution names;
  final HostFacts host;
  final Effort effort;
  final UseFinder usage;
  final ScenarioScope scope;
  final @Nullable ProbeRun listener;
  final ExpressionOdds expressions = new ExpressionOdds(this);
  final ForceOdds forces = new ForceOdds(this);
  final ListOdds lists = new ListOdds(this);
  final StepOdds steps = new StepOdds(this);
  final TableOdds tables = new TableOdds(this);
  final SharedRolls sharing = new SharedRolls(this);

  /** The options on which the work so far has turned. */
  final Set<String> optionsRead = new LinkedHashSet<>();

  private final Map<String, Value> options;
  private final Consumer<InputException> misspelt;

  private int depth;

  /** Something rolled by itself, once what it shares with others is settled. */
  record Part(Uses uses, Function<Case, Distribution<Value>> odds) {}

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
      @Nullable ProbeRun listener,
      Consumer<InputException> misspelt) {
    this.names = names;
    this.options = options;
    this.host = host;
    this.effort = effort;
    this.listener = listener;
    this.misspelt = misspelt;
    this.usage = new UseFinder(names, host);
    this.scope =
        new ScenarioScope(
            names,
            options,
            host,
            value -> {
              throw new TooCostly();
            });
  }

  /** What an expression can give, with some names standing for given values. */
  public Distribution<Value> of(Expr expr, Map<String, Value> given) {
    return of(expr, given, Map.of());
  }

  /** The same, in a game in which some named values have been rolled already. */
  public Distribution<Value> of(Expr expr, Map<String, Value> given, Map<String, Value> rolled) {
    return value(expr, new Case(given, rolled), Need.ALL);
  }

  /** Which of {@link Table#lines()} one roll on a table picks, counted from 0. */
  public Distribution<Integer> lines(Name table, Map<String, Value> given) {
    return tables.lines(usage.table(table.key()).meaning(), Case.of(given), table.span());
  }

  /** Every combination of the given values, the last varying first. */
  public List<Map<String, Value>> cases(Map<Name, Expr> given) {
    List<Map<String, Value>> cases = List.of(Map.of());
    for (Map.Entry<Name, Expr> name : given.entrySet()) {
      List<Map<String, Value>> longer = new ArrayList<>();
      for (Map<String, Value> before : cases) {
        Set<Value> values = new LinkedHashSet<>();
        of(name.getValue(), before).outcomes().forEach(list -> values.addAll(Expect.items(list)));
        if (longer.size() + values.size() > MOST_CASES) {
          String message = "this is past the limit of 1,000 combinations of given values";
          throw name.getValue().error(message, "Give fewer values.");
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
  void tryOut(Expr expr, Map<String, Value> given) {
    value(expr, Case.of(given), Need.NOTHING);
  }

  /** Shows the listener all that can happen in a step, on the way down a path of its fields. */
  void tryOut(Step step, List<String> path) {
    Need need = Need.NOTHING;
    for (int i = path.size() - 1; i >= 0; i--) {
      need = Need.field(path.get(i), need);
    }
    Case nothing = Case.of(Map.of());
    if (step.repeats()) {
      steps.fold(step, nothing, new ListFold(this, need, new ListTally.Ignored()));
    } else {
      steps.value(usage.plan(step, need), nothing);
    }
  }

  /** The value of a name that rolls nothing. */
  Value fixed(Expr.Ref ref) {
    Meaning meaning = names.meaning(ref);
    if (meaning == Meaning.OPTION) {
      TooCostly.throwIf(!options.containsKey(ref.name()));
      optionsRead.add(ref.name());
    } else if (meaning == Meaning.OPTIONS) {
      optionsRead.addAll(options.keySet());
    }
    return scope.value(ref, Evaluator.of(scope));
  }

  Distribution<Value> value(Expr expr, Case known, Need need) {
    if (expr instanceof Expr.Literal literal) {
      return Distribution.certain(need.trim(literal.value()));
    }
    return need.trim(nested(() -> expressions.value(expr, known, need)));
  }

  Distribution<Value> value(Expr expr, Case known) {
    return value(expr, known, Need.ALL);
  }

  /** Guards the stack, also against a circle of values that has been reported elsewhere. */
  <T> T nested(Supplier<T> work) {
    try {
      TooCostly.throwIf(++depth > DEEPEST);
      return work.get();
    } finally {
      depth--;
    }
  }

  /** Whether a condition holds. An absent one does. */
  Distribution<Boolean> holds(@Nullable Expr condition, Case known) {
    return condition == null
        ? Distribution.certain(true)
        : map(value(condition, known, Need.ALL), value -> Expect.truth(value, condition.span()));
  }

  /** Follows each outcome. A listener hears of a case that fails, and the others go on. */
  <T, R> Distribution<R> then(Distribution<T> first, Function<T, Distribution<R>> next) {
    return first.then(
        outcome -> {
          try {
            return next.apply(outcome);
          } catch (InputException e) {
            return fault(e);
          }
        },
        effort);
  }

  <T, R> Distribution<R> map(Distribution<T> first, Function<T, R> change) {
    return then(first, outcome -> Distribution.certain(change.apply(outcome)));
  }

  void check(TableMeaning table, List<Value> arguments, Span span) {
    try {
      table.check(arguments, this::certain, span);
    } catch (InputException e) {
      misspelt.accept(e);
    }
  }

  private Value certain(Expr expr) {
    Set<Value> values = value(expr, Case.of(Map.of()), Need.ALL).outcomes();
    TooCostly.throwIf(values.size() != 1);
    return values.iterator().next();
  }

  <R> Distribution<R> fault(InputException fault) {
    if (listener == null) {
      throw fault;
    }
    listener.fault(fault);
    return Distribution.impossible();
  }

  Part part(Expr expr, Need need) {
    return new Part(usage.of(expr, need), known -> value(expr, known, need));
  }

  List<Part> parts(Collection<Expr> exprs) {
    return exprs.stream()
        .map(expr -> new Part(usage.of(expr), known -> value(expr, known)))
        .toList();
  }

  /** Something made from a result of each part. */
  Distribution<Value> combine(List<Part> parts, Case known, Function<List<Value>, Value> make) {
    List<Uses> uses = parts.stream().map(Part::uses).toList();
    return sharing.settle(uses, known, settled -> map(together(parts, settled), make));
  }

  /** A result of each of some parts that share nothing unsettled. */
  Distribution<List<Value>> together(List<Part> parts, Case known) {
    Distribution<List<Value>> all = Distribution.certain(List.of());
    for (Part part : parts) {
      Distribution<Value> next = part.odds.apply(known);
      all = then(all, before -> next.map(value -> joined(before, List.of(value))));
    }
    return all;
  }

  List<Value> joined(List<Value> first, List<Value> second) {
    effort.spend((ValueSize.of(first) + ValueSize.of(second)) / 4);
    List<Value> both = new ArrayList<>(first.size() + second.size());
    both.addAll(first);
    both.addAll(second);
    return both;
  }
}
