package muster.scenario.exact;

import java.util.ArrayList;
import java.util.List;
import muster.language.dice.TooCostly;
import muster.language.expr.Access;
import muster.language.expr.Builtin;
import muster.language.expr.Expect;
import muster.language.expr.Operator;
import muster.language.expr.Value;
import muster.source.Span;

/** What has to be remembered of a growing list to get one answer from it in the end. */
sealed interface ListTally {

  /** What is remembered after one more item. An empty list is remembered at first. */
  default List<Value> add(List<Value> kept, Value item) {
    if (isFinal(kept)) {
      return kept;
    }
    List<Value> more = new ArrayList<>(kept);
    more.add(item);
    return more;
  }

  default Value answer(List<Value> kept) {
    return Value.of(kept);
  }

  /** Whether no further item could change the answer. */
  default boolean isFinal(List<Value> kept) {
    return false;
  }

  /** Applies a function that needs no dice here. */
  static Value calculate(Builtin function, List<Value> arguments, Span span) {
    return function.apply(
        arguments,
        () -> {
          throw new TooCostly();
        },
        span);
  }

  /** The list itself. */
  record Whole() implements ListTally {}

  /** Nothing, where a list is only being tried out. */
  record Ignored() implements ListTally {
    @Override
    public List<Value> add(List<Value> kept, Value item) {
      return kept;
    }
  }

  /** A function's answer so far. */
  record Running(Builtin function, Span span) implements ListTally {
    static boolean serves(Builtin function) {
      return switch (function) {
        case COUNT, SUM, MAX, MIN, ANY, ALL, FIRST, LAST -> true;
        default -> false;
      };
    }

    @Override
    public List<Value> add(List<Value> kept, Value item) {
      if (function == Builtin.SUM || function == Builtin.COUNT) {
        Value added = function == Builtin.SUM ? item : Value.of(1);
        return List.of(Operator.PLUS.apply(answer(kept), added, span));
      }
      return List.of(calculate(function, List.of(Value.of(new Whole().add(kept, item))), span));
    }

    @Override
    public Value answer(List<Value> kept) {
      return kept.isEmpty() ? calculate(function, List.of(Value.of(kept)), span) : kept.get(0);
    }

    @Override
    public boolean isFinal(List<Value> kept) {
      return !kept.isEmpty()
          && (function == Builtin.FIRST
              || (function == Builtin.ANY && Expect.truth(kept.get(0), span))
              || (function == Builtin.ALL && !Expect.truth(kept.get(0), span)));
    }
  }

  /** The first few members. */
  record Leading(int count) implements ListTally {

    @Override
    public boolean isFinal(List<Value> kept) {
      return kept.size() >= count;
    }
  }

  /** One member, by its number; blanks hold the places before it. */
  record Member(Value number, Span span) implements ListTally {
    @Override
    public List<Value> add(List<Value> kept, Value item) {
      boolean wanted = kept.size() + 1 == Expect.whole(number, span);
      return ListTally.super.add(kept, wanted ? item : Value.BLANK);
    }

    @Override
    public Value answer(List<Value> kept) {
      return Access.member(Value.of(kept), number, span);
    }

    @Override
    public boolean isFinal(List<Value> kept) {
      return !kept.isEmpty() && kept.size() == Expect.whole(number, span);
    }
  }
}
