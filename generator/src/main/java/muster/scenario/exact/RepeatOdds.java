package muster.scenario.exact;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import muster.language.dice.Distribution;
import muster.language.dice.TooCostly;
import muster.language.expr.Builtin;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.language.expr.ValueSize;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import org.jspecify.annotations.Nullable;

/** Folds a step's list entry by entry, carrying on only what the later entries read. */
final class RepeatOdds {
  private final ExactOdds context;
  private final StepPlan plan;
  private final Step step;
  private final Case known;
  private final ListFold fold;
  private final @Nullable Need previous;
  private final @Nullable Need earlier;
  private final Map<Case, Distribution<Progress>> rounds = new HashMap<>();

  /** Where a list has got to. For one round alone, {@code kept} is what it brings to the tally. */
  private record Progress(Value previous, List<Value> earlier, List<Value> kept, boolean ended) {}

  RepeatOdds(ExactOdds context, StepPlan plan, Case known, ListFold fold) {
    this.context = context;
    this.plan = plan;
    this.step = plan.step;
    this.known = known;
    this.fold = fold;
    this.previous = plan.round.locals().get("previous");
    this.earlier = plan.round.locals().get("earlier");
  }

  Distribution<List<Value>> tallies() {
    Expr list = step.forEach();
    Expr repeat = step.repeat();
    if (list != null) {
      return forEach(list);
    }
    if (repeat != null) {
      return context.then(
          context.lists.counts(repeat, known), count -> run(Collections.nCopies(count, known)));
    }
    return open(Objects.requireNonNull(step.until()));
  }

  private Distribution<List<Value>> forEach(Expr list) {
    Need need = context.usage.ofMembers(list, plan.round.without("number", "previous", "earlier"));
    if (step.until() == null && !plan.carriesOn()) {
      ListFold entries =
          fold.after(need, member -> context.steps.entry(plan, known.about(member)).map(List::of));
      return context.lists.members(list, known, entries);
    }
    return context.then(
        context.value(list, known, need),
        members -> run(Expect.members(members, list.span()).stream().map(known::about).toList()));
  }

  private Distribution<List<Value>> run(List<Case> places) {
    Distribution<Progress> lists = start();
    // A try-out of like entries has seen everything once no new state turns up.
    boolean mayStop =
        fold.tally() instanceof ListTally.Ignored
            && step.forEach() == null
            && !plan.round.locals().containsKey("number");
    Set<Progress> seen = new HashSet<>();
    for (int i = 0; i < places.size() && !hasEnded(lists); i++) {
      if (mayStop && !seen.addAll(lists.outcomes())) {
        break;
      }
      lists = advance(lists, places.get(i), i + 1);
    }
    return lists.map(Progress::kept);
  }

  /** A list that only {@code until} ends. */
  private Distribution<List<Value>> open(Expr until) {
    if (!plan.carriesOn()
        && fold.direct()
        && fold.tally() instanceof ListTally.Running last
        && last.function() == Builtin.LAST) {
      Distribution<Value> entries = context.steps.entry(plan, known);
      return context.expressions.passing(entries, until, known).map(List::of);
    }
    boolean numbered = plan.round.locals().containsKey("number");
    Set<Progress> seen = new HashSet<>();
    Distribution<Progress> lists = start();
    for (int number = 1; !hasEnded(lists); number++) {
      if (!numbered && !seen.addAll(lists.outcomes())) {
        // Every way of going on has come round again, so the list has no longest length.
        if (seen.stream().noneMatch(Progress::ended)) {
          return context.fault(ExpressionOdds.endless(until));
        }
        TooCostly.throwIf(context.listener == null);
        return lists.given(Progress::ended).map(Progress::kept);
      }
      lists = advance(lists, known, number);
    }
    return lists.map(Progress::kept);
  }

  private static boolean hasEnded(Distribution<Progress> lists) {
    return lists.outcomes().stream().allMatch(Progress::ended);
  }

  private Distribution<Progress> start() {
    Distribution<Value> first = Distribution.certain(Value.BLANK);
    if (previous != null && !step.start().isEmpty()) {
      List<String> names = Name.keys(step.start().keySet());
      List<ExactOdds.Part> parts = context.parts(step.start().values());
      first = previous.trim(context.combine(parts, known, values -> Value.Entry.of(names, values)));
    }
    return first.map(before -> new Progress(before, List.of(), List.of(), false));
  }

  private Distribution<Progress> advance(Distribution<Progress> lists, Case place, int number) {
    return context.then(
        lists,
        list ->
            list.ended
                ? Distribution.certain(list)
                : round(list, place, number).map(round -> after(list, round)));
  }

  private Progress after(Progress list, Progress round) {
    List<Value> kept = fold.add(list.kept, round.kept);
    if (round.ended || fold.tally().isFinal(kept)) {
      return new Progress(Value.BLANK, List.of(), kept, true);
    }
    context.effort.spend(ValueSize.of(list.earlier) + ValueSize.of(round.previous) - 1);
    return new Progress(round.previous, context.joined(list.earlier, round.earlier), kept, false);
  }

  private Distribution<Progress> round(Progress list, Case place, int number) {
    Value before = Value.of(list.earlier);
    Case here =
        place.with(
            Map.of("number", Value.of(number), "previous", list.previous, "earlier", before));
    return rounds.computeIfAbsent(
        here.narrowed(plan.round),
        key -> context.then(context.steps.entry(plan, key), entry -> outcome(entry, key)));
  }

  private Distribution<Progress> outcome(Value entry, Case here) {
    Value next = previous == null ? Value.BLANK : previous.trim(entry);
    List<Value> added = earlier == null ? List.of() : List.of(earlier.trim(entry));
    Expr until = step.until();
    Distribution<Boolean> ends =
        until == null ? Distribution.certain(false) : context.holds(until, here.about(entry));
    return context.then(
        ends, ended -> fold.yieldOf(entry).map(items -> new Progress(next, added, items, ended)));
  }
}
