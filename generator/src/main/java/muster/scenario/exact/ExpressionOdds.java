package muster.scenario.exact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import muster.language.dice.DiceOdds;
import muster.language.dice.Die;
import muster.language.dice.Distribution;
import muster.language.dice.TooCostly;
import muster.language.expr.Access;
import muster.language.expr.Builtin;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Value;
import muster.language.expr.ValueSize;
import muster.scenario.resolve.Meaning;
import muster.scenario.semantics.TableUse;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;

/** The distribution of each kind of expression: the counterpart of {@link Evaluator}. */
final class ExpressionOdds {
  private final ExactOdds context;

  private final IdentityHashMap<Expr.Roll, Map<Integer, Distribution<Value>>> rolls =
      new IdentityHashMap<>();

  ExpressionOdds(ExactOdds context) {
    this.context = context;
  }

  Distribution<Value> value(Expr expr, Case known, Need need) {
    if (expr instanceof Expr.Ref ref) {
      return named(ref, known, need);
    } else if (expr instanceof Expr.Roll roll) {
      Expr.Roll read = roll.among(context.names::hasDie);
      return context.then(context.value(roll.count(), known), count -> roll(read, count));
    } else if (expr instanceof Expr.Binary binary) {
      return context.sharing.settle(binary, Need.ALL, known, settled -> binary(binary, settled));
    } else if (expr instanceof Expr.If choice) {
      List<Uses> parts = context.usage.parts(choice, need);
      List<Uses> apart = List.of(parts.get(0), parts.get(1).and(parts.get(2)));
      return context.sharing.settle(apart, known, settled -> choice(choice, settled, need));
    } else if (expr instanceof Expr.Field field) {
      return strictly(expr, known, need, of -> Access.field(of.get(0), field.name(), expr.span()));
    } else if (expr instanceof Expr.Index index) {
      return index(index, known, need);
    } else if (expr instanceof Expr.Call call) {
      return context.tables.result(call, null, known, need);
    } else if (expr instanceof Expr.Apply apply) {
      return apply(apply, known, need);
    } else if (expr instanceof Expr.Over over && over.walk() == Expr.Walk.SORTED_BY) {
      return context.lists.sorted(over, known, need);
    } else if (expr instanceof Expr.Over || expr instanceof Expr.Times) {
      return context.lists.tallied(expr, known, need, new ListTally.Whole());
    } else if (expr instanceof Expr.Until until) {
      return until(until, known, need);
    }
    throw new TooCostly();
  }

  /** For an expression that works out all its parts and then only calculates. */
  private Distribution<Value> strictly(
      Expr expr, Case known, Need need, Function<List<Value>, Value> make) {
    List<ExactOdds.Part> parts = new ArrayList<>();
    for (Expr part : expr.parts()) {
      parts.add(context.part(part, context.usage.ofPart(expr, parts.size(), need)));
    }
    return context.combine(parts, known, make);
  }

  private Distribution<Value> named(Expr.Ref ref, Case known, Need need) {
    Value local = known.locals().get(ref.name());
    if (local != null) {
      return Distribution.certain(local);
    }
    Meaning meaning = context.names.meaning(ref);
    // It may be a mistyped name, and nothing should be concluded from that.
    TooCostly.throwIf(meaning == Meaning.LOCAL && context.listener != null);
    return switch (meaning) {
      case VALUE -> context.steps.named(ref.name(), known, need);
      case TABLE -> context.tables.result(ref.call(), null, known, need);
      case LIST ->
          context.tables.datum(context.usage.list(ref.name()), known.afresh(Map.of()), need);
      case DIE -> Distribution.evenly(faces(ref.name())).map(face -> Value.of((long) face));
      default -> Distribution.certain(context.fixed(ref));
    };
  }

  private List<Integer> faces(String die) {
    List<Integer> faces = context.names.faces(die);
    TooCostly.throwIf(faces.isEmpty());
    return faces;
  }

  private Distribution<Value> roll(Expr.Roll roll, Value count) {
    Die die = roll.die() != null ? roll.die() : new Die(faces(roll.dieName()));
    int dice = Expect.count(count, Limit.DICE, roll.span());
    Map<Integer, Distribution<Value>> known = rolls.computeIfAbsent(roll, key -> new HashMap<>());
    return known.computeIfAbsent(
        dice, key -> DiceOdds.odds(dice, die, roll.reading(), context.effort).map(Value::of));
  }

  private Distribution<Value> binary(Expr.Binary binary, Case known) {
    Operator operator = binary.operator();
    Span span = binary.span();
    if (operator == Operator.AND || operator == Operator.OR) {
      boolean decisive = operator == Operator.OR;
      Function<Boolean, Distribution<Boolean>> rest =
          left ->
              left == decisive ? Distribution.certain(left) : context.holds(binary.right(), known);
      return context.then(context.holds(binary.left(), known), rest).map(Value::of);
    }
    Distribution<Value> lefts = context.value(binary.left(), known);
    if (operator == Operator.IN && context.usage.isList(binary.right())) {
      return context.then(lefts, left -> context.lists.includes(binary.right(), left, known, span));
    }
    Distribution<Value> rights = context.value(binary.right(), known);
    long pairs = (long) lefts.outcomes().size() * rights.outcomes().size();
    TooCostly.throwIf(pairs > context.effort.left());
    return context.then(
        lefts, left -> context.map(rights, right -> spent(operator.apply(left, right, span))));
  }

  private Value spent(Value value) {
    context.effort.spend(ValueSize.of(value) / 2);
    return value;
  }

  private Distribution<Value> choice(Expr.If choice, Case known, Need need) {
    return context.then(
        context.holds(choice.condition(), known),
        holds -> context.value(holds ? choice.then() : choice.otherwise(), known, need));
  }

  private Distribution<Value> index(Expr.Index index, Case known, Need need) {
    TableUse use = context.names.tableUse(index);
    if (use != null) {
      return context.tables.result(use.call(), use.score(), known, need);
    }
    if (!context.usage.isList(index.of())) {
      return strictly(
          index, known, need, both -> Access.member(both.get(0), both.get(1), index.span()));
    }
    return context.sharing.settle(
        index, need, known, settled -> context.lists.member(index, settled, need));
  }

  private Distribution<Value> apply(Expr.Apply apply, Case known, Need need) {
    Builtin function = apply.function();
    List<Expr> arguments = apply.arguments();
    Span span = apply.span();
    if (arguments.size() == 1 && ListTally.Running.serves(function)) {
      ListTally tally = new ListTally.Running(function, span);
      return context.lists.tallied(
          arguments.get(0), known, context.usage.ofPart(apply, 0, need), tally);
    }
    return switch (function) {
      case TAKE ->
          context.sharing.settle(
              apply, need, known, settled -> context.lists.taken(arguments, settled, need));
      case PICK ->
          context.then(
              context.value(arguments.get(0), known, need),
              list -> Distribution.evenly(Builtin.filled(Expect.items(spent(list)), span)));
      case DRAW, SHUFFLE -> context.lists.tallied(apply, known, need, new ListTally.Whole());
      default ->
          strictly(
              apply, known, need, values -> spent(ListTally.calculate(function, values, span)));
    };
  }

  private Distribution<Value> until(Expr.Until until, Case known, Need need) {
    Uses uses = context.usage.of(until, need);
    Need tested = context.usage.ofPart(until, 0, need);
    return context.sharing.settle(
        List.of(uses, uses),
        known,
        settled ->
            passing(context.value(until.body(), settled, tested), until.condition(), settled));
  }

  /** Rolling again until a result passes is the same as supposing that the first one does. */
  Distribution<Value> passing(Distribution<Value> results, Expr condition, Case known) {
    Distribution<Optional<Value>> tried =
        context.then(
            results,
            result ->
                context
                    .holds(condition, known.about(result))
                    .map(passes -> passes ? Optional.of(result) : Optional.empty()));
    Distribution<Value> passing = tried.given(Optional::isPresent).map(Optional::orElseThrow);
    return passing.isEmpty() && !tried.isEmpty() ? context.fault(endless(condition)) : passing;
  }

  static InputException endless(Expr condition) {
    return condition.error(
        "no result can meet this condition, so the rolling would never end",
        "Loosen it, so that some result passes.");
  }
}
