package muster.language.expr;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import muster.language.dice.DiceStream;
import muster.language.dice.Die;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Works out expressions. It is immutable: bringing names into reach makes another. */
public record Evaluator(
    Scope scope,
    @Nullable Supplier<DiceStream> dice,
    Map<String, Value> names,
    @Nullable Evaluator outer) {
  /** One that has no dice, and refuses to roll. */
  public static Evaluator of(Scope scope) {
    return new Evaluator(scope, null, Map.of(), null);
  }

  /** The error for a roll where nothing may be rolled. */
  public static InputException noDice(Span span) {
    return span.error(
        "nothing can be rolled here",
        "Give the roll a name under generate, and use that name. To print dice as words, leave out the ${ }.");
  }

  /** This one, rolling on the given dice. */
  public Evaluator rolling(Supplier<DiceStream> stream) {
    return new Evaluator(scope, stream, names, outer);
  }

  /** This one, with more names in reach. */
  public Evaluator with(Map<String, Value> more) {
    return new Evaluator(scope, dice, more, this);
  }

  /** This one, with a list's member as {@code it} and the member's fields in reach. */
  public Evaluator about(Value member) {
    Evaluator withIt = with(Map.of("it", member));
    return member instanceof Value.Entry entry ? withIt.with(entry.fields()) : withIt;
  }

  /** The same dice, with only the given names in reach: a table doesn't see its caller's. */
  public Evaluator afresh(Map<String, Value> given) {
    return new Evaluator(scope, dice, given, null);
  }

  /** Counts work that is done outside an expression against the same limit. */
  public void spend(int steps, Span span) {
    scope.spend(steps, span);
  }

  /** A fresh total, for values that are being gathered into one. */
  public SizeBudget budget() {
    return new SizeBudget(scope);
  }

  public DiceStream dice(Span span) {
    if (dice == null) {
      throw noDice(span);
    }
    return dice.get();
  }

  public Value value(Prose prose) {
    return prose.filledWith(values(prose.slots()));
  }

  public Prose.Filled fill(Prose prose) {
    return new Prose.Filled(prose.words(), values(prose.slots()), prose.span());
  }

  /** Whether a condition holds. An absent one does. */
  public boolean holds(@Nullable Expr condition) {
    return condition == null || Expect.truth(value(condition), condition.span());
  }

  public Value value(Expr expr) {
    scope.spend(1, expr.span());
    if (expr instanceof Expr.Literal literal) {
      return literal.value();
    } else if (expr instanceof Expr.Ref ref) {
      return lookUp(ref);
    } else if (expr instanceof Expr.Roll roll) {
      return roll(roll);
    } else if (expr instanceof Expr.Binary binary) {
      return binary(binary);
    } else if (expr instanceof Expr.If choice) {
      return value(holds(choice.condition()) ? choice.then() : choice.otherwise());
    } else if (expr instanceof Expr.Field field) {
      return spent(Access.field(value(field.of()), field.name(), field.span()), expr);
    } else if (expr instanceof Expr.Index index) {
      return index(index);
    } else if (expr instanceof Expr.Call call) {
      return scope.table(call, values(call.arguments()), null, this);
    } else if (expr instanceof Expr.Apply apply) {
      List<Value> arguments = values(apply.arguments());
      if (apply.function() == Builtin.DRAW
          && !(arguments.get(1) instanceof Value.Items)
          && scope.isTable(apply.arguments().get(1))) {
        return drawn(apply, arguments);
      }
      if (apply.function() == Builtin.DISTANCE) {
        spendOnPairs(arguments.get(0), arguments.get(1), expr);
      }
      return apply.function().apply(arguments, () -> dice(expr.span()), expr.span());
    } else if (expr instanceof Expr.Over over) {
      List<Value> members = Expect.members(value(over.list()), over.list().span());
      SizeBudget budget = budget();
      Function<Value, Value> body =
          member -> budget.add(about(member).value(over.body()), over.span());
      return Access.walked(over, members, members.stream().map(body).toList());
    } else if (expr instanceof Expr.Times times) {
      int count = Expect.count(value(times.count()), Limit.REPEATS, times.count().span());
      return Value.of(values(Collections.nCopies(count, times.body())));
    } else if (expr instanceof Expr.Until until) {
      return until(until);
    }
    throw expr.error("this expression can't be read", "Mend it first.");
  }

  private List<Value> values(List<Expr> exprs) {
    List<Value> values = new ArrayList<>(exprs.size());
    SizeBudget budget = budget();
    for (Expr expr : exprs) {
      values.add(budget.add(value(expr), expr.span()));
    }
    return values;
  }

  private Value spent(Value value, Expr expr) {
    if (value instanceof Value.Items list) {
      scope.spend(list.items().size() / 8, expr.span());
    }
    return value;
  }

  private Value lookUp(Expr.Ref ref) {
    for (Evaluator level = this; level != null; level = level.outer) {
      Value found = level.names.get(ref.name());
      if (found != null) {
        return found;
      }
    }
    return scope.value(ref, this);
  }

  private Value roll(Expr.Roll typed) {
    Expr.Roll roll = typed.die() == null ? typed.among(scope::hasDie) : typed;
    int count = Expect.count(value(roll.count()), Limit.DICE, roll.span());
    Die die = roll.die() != null ? roll.die() : scope.die(roll.dieName());
    scope.spend(count, roll.span());
    return Value.of(roll.reading().roll(count, die, dice(roll.span())));
  }

  private Value binary(Expr.Binary binary) {
    return switch (binary.operator()) {
      case AND -> Value.of(holds(binary.left()) && holds(binary.right()));
      case OR -> Value.of(holds(binary.left()) || holds(binary.right()));
      default -> {
        Value left = spent(value(binary.left()), binary);
        Value right = spent(value(binary.right()), binary);
        if (binary.operator() == Operator.MINUS) {
          spendOnPairs(left, right, binary);
        }
        Value result = binary.operator().apply(left, right, binary.span());
        if (binary.operator() == Operator.TO) {
          scope.spend(Expect.items(result).size() / 2, binary.span());
        }
        yield result instanceof Value.Items ? budget().add(result, binary.span()) : result;
      }
    };
  }

  /** For work that tries each member of one list against each of another. */
  private void spendOnPairs(Value left, Value right, Expr expr) {
    if (left instanceof Value.Items some && right instanceof Value.Items others) {
      long pairs = (long) some.items().size() * others.items().size();
      scope.spend((int) Math.min(pairs / 8, Integer.MAX_VALUE), expr.span());
    }
  }

  private Value index(Expr.Index index) {
    Expr.Call table = index.table();
    if (table != null && scope.hasTable(table.name())) {
      return scope.table(table, values(table.arguments()), value(index.index()), this);
    }
    return Access.member(value(index.of()), value(index.index()), index.span());
  }

  /** Different results from a table, of which the first has been rolled. */
  private Value drawn(Expr.Apply draw, List<Value> arguments) {
    int wanted = Expect.count(arguments.get(0), Limit.REPEATS, draw.span());
    Set<Value> results =
        new LinkedHashSet<>(Expect.items(arguments.get(1)).stream().limit(wanted).toList());
    for (int tries = 0; results.size() < wanted; tries++) {
      if (tries == Limit.REROLLS.most()) {
        Builtin.drawn(arguments.get(0), results.size(), draw.span());
      }
      results.add(value(draw.arguments().get(1)));
    }
    return Value.of(List.copyOf(results));
  }

  private Value until(Expr.Until until) {
    for (int i = 0; i < Limit.REROLLS.most(); i++) {
      Value result = value(until.body());
      if (about(result).holds(until.condition())) {
        return result;
      }
    }
    throw Limit.REROLLS.passed(
        until.condition().span(),
        "None of them met this condition. Loosen it, so that some result passes.");
  }
}
