package muster.scenario.rules;

import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.sheets.Counter;
import muster.scenario.resolve.Resolution;
import muster.source.Report;
import org.jspecify.annotations.Nullable;

/** Each counter is of a size that can be read, and fits the page. */
public final class CounterSizes implements Check {
  private static final int USUAL = 25;

  @Override
  public void inspect(Resolution names, Report report) {
    names.scenario().counters().forEach(counter -> report.attempt(() -> of(counter)));
  }

  /** In millimetres. The counters that no author describes are of the usual size. */
  public static int of(@Nullable Counter counter) {
    if (counter == null || counter.size().isEmpty() || counter.isTrueSize()) {
      return USUAL;
    }
    Expr first = counter.size().get(0);
    if (counter.size().size() > 2
        || !(first instanceof Expr.Literal typed && typed.value() instanceof Value.Num)) {
      throw first.error(
          "a counter's size is a number of millimetres, or a width and a depth",
          "Write it as in size: 25, or size: [1.5\", 3\"].");
    }
    int size = Expect.whole(typed.value(), first.span());
    if (size < 8 || size > 150) {
      throw counter
          .span()
          .error("a counter can't be " + size + " mm wide", "Give a size from 8 to 150.");
    }
    return size;
  }
}
