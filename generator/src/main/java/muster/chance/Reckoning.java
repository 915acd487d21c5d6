package muster.chance;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import muster.dice.Distribution;
import muster.dice.Effort;
import muster.dice.TooCostly;
import muster.expr.Expect;
import muster.expr.Expr;
import muster.expr.Value;
import muster.names.Resolution;
import muster.source.InputException;
import org.jspecify.annotations.Nullable;

/** What the parts of one exact reckoning share: the scenario, the budget and each other. */
final class Reckoning {
  private static final int DEEPEST = 150;

  final Resolution names;
  final Usage usage;
  final @Nullable Witness witness;
  final Expressions expressions;
  final Forces forces;
  final Lists lists = new Lists(this);
  final Steps steps = new Steps(this);
  final Tables tables = new Tables(this);
  final Sharing sharing = new Sharing(this);
  final Effort effort;
  private int depth;

  /** Something rolled by itself, once what it shares with others is settled. */
  record Part(Uses uses, Function<Known, Distribution<Value>> odds) {}

  Reckoning(Chance chance, Usage usage, @Nullable Witness witness, Effort effort) {
    this.names = chance.names();
    this.usage = usage;
    this.witness = witness;
    this.effort = effort;
    this.forces = new Forces(this, chance);
    this.expressions = new Expressions(this, chance);
  }

  Distribution<Value> value(Expr expr, Known known, Need need) {
    if (expr instanceof Expr.Literal literal) {
      return Distribution.certain(need.trim(literal.value()));
    }
    descend();
    try {
      return need.trim(expressions.value(expr, known, need));
    } finally {
      ascend();
    }
  }

  /** Guards the stack, also against a circle of values that has been reported elsewhere. */
  void descend() {
    if (++depth > DEEPEST) {
      throw new TooCostly();
    }
  }

  void ascend() {
    depth--;
  }

  /** Whether a condition holds. An absent one does. */
  Distribution<Boolean> holds(@Nullable Expr condition, Known known) {
    return condition == null
        ? Distribution.certain(true)
        : map(value(condition, known, Need.ALL), value -> Expect.truth(value, condition.span()));
  }

  /** Follows each outcome. A witness hears of a case that fails, and the others go on. */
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

  <R> Distribution<R> fault(InputException fault) {
    if (witness == null) {
      throw fault;
    }
    witness.fault(fault);
    return Distribution.impossible();
  }

  Part part(Expr expr, Need need) {
    return new Part(usage.of(expr, need), known -> value(expr, known, need));
  }

  List<Part> parts(Collection<Expr> exprs) {
    List<Part> parts = new ArrayList<>();
    for (Expr expr : exprs) {
      parts.add(part(expr, Need.ALL));
    }
    return parts;
  }

  /** Something made from a result of each part. */
  Distribution<Value> combine(List<Part> parts, Known known, Function<List<Value>, Value> make) {
    List<Uses> uses = new ArrayList<>();
    for (Part part : parts) {
      uses.add(part.uses);
    }
    return sharing.settle(uses, known, settled -> map(together(parts, settled), make));
  }

  /** A result of each of some parts that share nothing unsettled. */
  Distribution<List<Value>> together(List<Part> parts, Known known) {
    Distribution<List<Value>> all = Distribution.certain(List.of());
    for (Part part : parts) {
      Distribution<Value> next = part.odds.apply(known);
      all = then(all, before -> next.map(value -> joined(before, List.of(value))));
    }
    return all;
  }

  List<Value> joined(List<Value> first, List<Value> second) {
    effort.spend((Bulk.of(first) + Bulk.of(second)) / 4);
    List<Value> both = new ArrayList<>(first.size() + second.size());
    both.addAll(first);
    both.addAll(second);
    return both;
  }
}
