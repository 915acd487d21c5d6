package muster.scenario.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import muster.language.dice.Scores;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.exact.Reach;
import muster.scenario.model.Name;
import muster.scenario.model.RowKey;
import muster.scenario.model.Table;
import muster.source.Diagnostic;
import muster.source.Fix;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.Report;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** One table has exactly one row for each score that can come up, and no row that can't. */
record TableCoverage(
    Name name, Table table, Map<Value, Reach.Cause> scores, boolean complete, Report report) {
  private static final int MOST_LISTED = 8;

  TableCoverage(Name name, Table table, Reach reach, Report report) {
    this(name, table, reach.scores(name), reach.isComplete(name), report);
  }

  void inspect() {
    List<Value> gaps = new ArrayList<>(scores.keySet());
    List<RowKey> above = new ArrayList<>();
    for (RowKey row :
        table.rows().keySet().stream().filter(key -> !table.isCaption(key)).toList()) {
      List<Value> hits = scores.keySet().stream().filter(row::matches).toList();
      above.forEach(other -> overlap(other, row, hits));
      if (hits.isEmpty() && complete && table.roll() != null && !startsAtNought(row)) {
        String message = "row " + row.typed() + " of table " + name + " can never come up";
        String hint =
            "The table is read at "
                + listed(scores.keySet())
                + ". Change the row or the dice, or list the modifier that reaches it.";
        report.add(
            Diagnostic.warning("unreachable", row.span(), message, hint)
                .about(name + " " + row.typed()));
      }
      gaps.removeAll(new HashSet<>(hits));
      above.add(row);
    }
    if (!countsFromNought(gaps) && !gaps.isEmpty()) {
      gaps(gaps);
    }
  }

  /** Rulebooks read ten-sided dice from 0, and ours count from 1. */
  private boolean startsAtNought(RowKey row) {
    return table.roll() instanceof Expr.Roll roll
        && roll.span().text().matches("(?i)1?d(10{1,3}|%)")
        && table.modifiers().isEmpty()
        && runs(row).stream().anyMatch(run -> run.low() == 0);
  }

  private boolean countsFromNought(List<Value> gaps) {
    Expr roll = table.roll();
    if (roll == null || table.rows().keySet().stream().noneMatch(this::startsAtNought)) {
      return false;
    }
    String message =
        "the rows of " + name + " start at 0, but " + roll.span().text() + " starts at 1";
    Hint hint = Fixes.wrapping("To count from 0, write", roll.span(), "", " - 1");
    report.add(
        gaps.isEmpty()
            ? Diagnostic.warning("unreachable", roll.span(), message, hint).about(name.key())
            : Diagnostic.error(roll.span(), message, hint));
    return true;
  }

  private void overlap(RowKey first, RowKey second, List<Value> hits) {
    List<Value> both = hits.stream().filter(first::matches).toList();
    // Where players look a table up for themselves, any score might be wanted.
    boolean anyScore = !complete || table.roll() == null;
    String shared = both.isEmpty() ? anyScore ? common(first, second) : "" : listed(both);
    if (!shared.isEmpty()) {
      report.error(
          second.span(),
          "table " + name + " has two rows for " + shared,
          new Hint(
              "Rows " + first.typed() + " and " + second.typed() + " overlap. Shorten one of them.",
              Stream.concat(shortened(second, first), shortened(first, second)).toList()));
    }
  }

  /** A row without the scores of another, if what is left of it is in one piece. */
  private Stream<Fix> shortened(RowKey row, RowKey other) {
    if (runs(row).size() != 1 || runs(other).size() != 1) {
      return Stream.empty();
    }
    Scores.Run own = runs(row).get(0);
    Scores.Run cut = runs(other).get(0);
    boolean below = own.low() < cut.low();
    boolean above =
        own.high() > cut.high()
            && (!below || wholes(scores.keySet()).anyMatch(score -> score > cut.high()));
    return below == above
        ? Stream.empty()
        : Stream.of(
            below
                ? retyped(row, own.low(), cut.low() - 1)
                : retyped(row, cut.high() + 1, own.high()));
  }

  /** Each row that borders on a gap, stretched over it. */
  private List<Fix> widened(List<Value> gaps) {
    List<Fix> fixes = new ArrayList<>();
    List<Scores.Run> all =
        table.rows().keySet().stream().flatMap(row -> runs(row).stream()).toList();
    for (RowKey row : table.rows().keySet()) {
      if (runs(row).size() == 1 && fixes.size() < MOST_LISTED) {
        Scores.Run own = runs(row).get(0);
        long below =
            all.stream()
                .mapToLong(Scores.Run::high)
                .filter(high -> high < own.low())
                .max()
                .orElse(Long.MIN_VALUE);
        long above =
            all.stream()
                .mapToLong(Scores.Run::low)
                .filter(low -> low > own.high())
                .min()
                .orElse(Long.MAX_VALUE);
        LongSummaryStatistics free =
            wholes(gaps).filter(gap -> gap > below && gap < above).summaryStatistics();
        if (free.getCount() > 0) {
          fixes.add(
              retyped(
                  row, Math.min(free.getMin(), own.low()), Math.max(free.getMax(), own.high())));
        }
      }
    }
    return fixes;
  }

  private static Fix retyped(RowKey row, long low, long high) {
    return new Fix(row.span(), Typing.plain(new Scores.Run(low, high).toString()), false);
  }

  private static LongStream wholes(Collection<Value> values) {
    return values.stream()
        .map(TableCoverage::whole)
        .filter(Objects::nonNull)
        .mapToLong(Long::longValue);
  }

  private static String common(RowKey first, RowKey second) {
    Scores one = first.scores();
    Scores other = second.scores();
    return one == null || other == null
        ? ""
        : one.firstShared(other).map(Scores.Run::toString).orElse("");
  }

  private static List<Scores.Run> runs(RowKey row) {
    Scores scores = row.scores();
    return scores == null ? List.of() : scores.runs();
  }

  private void gaps(List<Value> gaps) {
    String message = "table " + name + " has no row for " + listed(gaps);
    Value shown =
        gaps.stream()
            .filter(gap -> whole(gap) != null)
            .max(Comparator.comparing(gap -> Expect.number(gap, name.span())))
            .orElse(gaps.get(0));
    for (RowKey row : table.rows().keySet()) {
      if (runs(row).size() == 1 && isJustBelow(runs(row).get(0), gaps)) {
        Fix open = retyped(row, runs(row).get(0).low(), Long.MAX_VALUE);
        String fix = " Write " + open.text() + " to cover every higher roll.";
        report.error(row.span(), message, new Hint(why(shown) + fix, List.of(open)));
        return;
      }
    }
    String fix =
        shown instanceof Value.Num n && !n.amount().isWhole()
            ? " Rows take whole scores: add \"rounded up\" or \"rounded down\"."
            : " Add a row for it, or widen one.";
    report.error(name.span(), message, new Hint(why(shown) + fix, widened(gaps)));
  }

  /** Whether this is the highest run in the table, and every gap is higher still. */
  private boolean isJustBelow(Scores.Run run, List<Value> gaps) {
    return run.low() > Long.MIN_VALUE
        && gaps.stream().map(TableCoverage::whole).allMatch(gap -> gap != null && gap > run.high())
        && table.rows().keySet().stream()
            .flatMap(row -> runs(row).stream())
            .allMatch(other -> other.high() <= run.high());
  }

  private String why(Value score) {
    Reach.Cause cause = Objects.requireNonNull(scores.get(score));
    Set<String> facts = new LinkedHashSet<>();
    for (Expr.Ref ref : cause.source().refs()) {
      Value value = cause.locals().get(ref.name());
      if (value != null && !(value instanceof Value.Entry)) {
        facts.add(ref.name() + " is " + shown(value));
      }
    }
    Span source = cause.source().span();
    Expr roll = table.roll();
    boolean modified = roll != null && roll.span().equals(source) && !table.modifiers().isEmpty();
    return source.text().strip().replaceAll("\\s+", " ")
        + (modified ? " with its modifiers" : "")
        + (score instanceof Value.Num ? " reaches " : " can be ")
        + shown(score)
        + (facts.isEmpty() || cause.source() instanceof Expr.Ref
            ? ""
            : " when " + String.join(" and ", facts))
        + (cause.setting().isEmpty() ? "" : " with --set " + cause.setting())
        + ".";
  }

  /** As a sentence has it: 3, 7 or 8, or 10–14. */
  private static String listed(Collection<Value> values) {
    List<String> parts = new ArrayList<>();
    for (Scores.Run run : Scores.of(wholes(values).boxed().toList()).runs()) {
      boolean pair = run.high() == run.low() + 1;
      parts.add((pair ? new Scores.Run(run.low(), run.low()) : run).toString());
      if (pair) {
        parts.add(new Scores.Run(run.high(), run.high()).toString());
      }
    }
    values.stream().filter(value -> whole(value) == null).forEach(value -> parts.add(shown(value)));
    int last = Math.min(parts.size() - 1, MOST_LISTED);
    String end = last < parts.size() - 1 ? "others" : parts.get(last);
    return last == 0 ? end : String.join(", ", parts.subList(0, last)) + " or " + end;
  }

  private static String shown(Value value) {
    return value.shown().isEmpty() ? value.kind() : value.shown();
  }

  private static @Nullable Long whole(Value value) {
    return value instanceof Value.Num n
            && n.amount().isWhole()
            && n.amount().numerator().bitLength() < Long.SIZE - 1
        ? n.amount().numerator().longValue()
        : null;
  }
}
