package muster.language.expr;

import java.util.List;
import muster.language.dice.Die;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** What names mean where an expression stands, and where its dice come from. */
public interface Scope {
  /** The value of a name. A table or a die is rolled on {@code evaluator}'s dice. */
  Value value(Expr.Ref ref, Evaluator evaluator);

  boolean hasTable(String name);

  /** Whether an expression is one roll on a table. */
  boolean isTable(Expr expr);

  /** A table's result: for {@code score} if there is one, else rolled. */
  Value table(Expr.Call call, List<Value> given, @Nullable Value score, Evaluator evaluator);

  boolean hasDie(String name);

  /** One of the author's own dice. */
  Die die(String name);

  /** Counts work done, and refuses too much. */
  void spend(int steps, Span span);
}
