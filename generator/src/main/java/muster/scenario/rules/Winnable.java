package muster.scenario.rules;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import muster.language.dice.Effort;
import muster.language.dice.Fraction;
import muster.language.dice.Scores;
import muster.language.dice.TooCostly;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.exact.ExactOdds;
import muster.scenario.model.Force;
import muster.scenario.model.RowKey;
import muster.scenario.model.Scenario;
import muster.scenario.model.ground.Arrival;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.sheets.Victory;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.OptionValues;
import muster.source.InputException;
import muster.source.Report;

/** Every total has a result, every result has a total, and reinforcements come in time. */
record Winnable(Resolution names, Report report) {
  /** Totals further than this from 0 aren't followed. */
  private static final int FURTHEST = 2_000;

  private static final int STEPS = 30_000;

  void inspect() {
    Scenario scenario = names.scenario();
    Victory victory = scenario.victory();
    if (victory != null
        && !victory.results().isEmpty()
        && victory.results().keySet().stream().allMatch(row -> row.scores() != null)) {
      totals(victory);
    }
    if (options().get("turns") instanceof Value.Num turns) {
      Stream.concat(
              scenario.forces().values().stream().map(Force::arrives),
              scenario.lines().map(Force.Line::arrives))
          .filter(Objects::nonNull)
          .forEach(arrival -> arrival(arrival, (long) turns.amount().toDouble()));
    }
  }

  private void arrival(Arrival arrival, long turns) {
    long latest = outcomes(arrival.turn()).stream().mapToLong(turn -> turn).max().orElse(0);
    if (latest > turns) {
      report.warning(
          "map",
          arrival.turn().span(),
          "these may arrive as late as turn " + latest + ", but the game has " + turns + " turns",
          "Give an earlier turn, or more turns. If they may never come, add accept: [map].");
    }
  }

  private void totals(Victory victory) {
    List<Scores> rows =
        victory.results().keySet().stream()
            .map(row -> Objects.requireNonNull(row.scores()))
            .toList();
    // Where several sides score, the results may go by the difference.
    boolean oneTally =
        victory.scores().stream().map(Victory.Score::side).distinct().count() == 1
            && (victory.scores().get(0).side() != null || names.scenario().sides().size() < 2);
    Optional<BitSet> known = oneTally ? reachable(victory.scores()) : Optional.empty();
    boolean bounded =
        known.isPresent()
            && victory.scores().stream()
                .allMatch(score -> score.most() != null && !outcomes(score.most()).isEmpty());
    long lowest = bounded ? -FURTHEST : rows.stream().mapToLong(Scores::lowest).min().orElseThrow();
    long highest =
        bounded ? FURTHEST : rows.stream().mapToLong(Scores::highest).max().orElseThrow();
    List<Long> totals =
        LongStream.rangeClosed(-FURTHEST, FURTHEST)
            .filter(total -> known.isEmpty() || known.get().get((int) total + FURTHEST))
            .boxed()
            .toList();
    List<Long> gaps =
        totals.stream()
            .filter(
                total ->
                    total >= lowest
                        && total <= highest
                        && rows.stream().noneMatch(row -> row.contains(total)))
            .toList();
    if (!gaps.isEmpty()) {
      report.warning(
          "victory",
          victory.span(),
          "a total of " + Scores.of(gaps) + " has no result",
          "Add a row under results, or widen one.");
    }
    for (RowKey row : known.isPresent() ? victory.results().keySet() : Set.<RowKey>of()) {
      Scores scores = Objects.requireNonNull(row.scores());
      if (scores.lowest() < FURTHEST && totals.stream().noneMatch(scores::contains)) {
        report.warning(
            "victory",
            row.span(),
            "no total reaches the result for " + row.typed(),
            (bounded
                    ? "Totals run from "
                        + totals.get(0)
                        + " to "
                        + totals.get(totals.size() - 1)
                        + ". "
                    : "")
                + "Change this row, or what can be scored.");
      }
    }
  }

  /**
   * Each total that can be scored, counted from the least that is followed. Empty if some points
   * aren't fixed whole numbers.
   */
  private Optional<BitSet> reachable(List<Victory.Score> scores) {
    BitSet totals = new BitSet();
    totals.set(FURTHEST);
    for (Victory.Score score : scores) {
      List<Long> points = outcomes(score.points());
      if (points.size() != 1) {
        return Optional.empty();
      }
      long most =
          Stream.ofNullable(score.most())
              .flatMap(times -> outcomes(times).stream())
              .max(Long::compare)
              .orElse(2L * FURTHEST);
      BitSet fresh = totals;
      for (long time = 0; time < most && !fresh.isEmpty(); time++) {
        BitSet next = new BitSet();
        fresh.stream()
            .mapToLong(total -> total + points.get(0))
            .filter(total -> total >= 0 && total <= 2 * FURTHEST)
            .forEach(total -> next.set((int) total));
        next.andNot(totals);
        totals.or(next);
        fresh = next;
      }
    }
    return Optional.of(totals);
  }

  /**
   * The whole numbers that an expression can give, with the usual options. None, if that can't be
   * known.
   */
  private List<Long> outcomes(Expr expr) {
    try {
      Set<Value> all =
          expr.all().anyMatch(part -> part.isName(Arrival.NUMBER))
              ? Set.of()
              : new ExactOdds(
                      names, options(), HostFacts.NONE, new Effort(STEPS), null, fault -> {})
                  .of(expr, Map.of())
                  .outcomes();
      List<Fraction> numbers =
          all.stream()
              .filter(Value.Num.class::isInstance)
              .map(value -> ((Value.Num) value).amount())
              .toList();
      return numbers.stream().allMatch(Fraction::isWhole)
          ? numbers.stream().map(number -> (long) number.toDouble()).toList()
          : List.of();
    } catch (TooCostly | InputException unknown) {
      return List.of();
    }
  }

  private Map<String, Value> options() {
    return OptionValues.of(names.scenario(), Map.of(), new Report());
  }
}
