package muster.scenario.exact;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import muster.language.dice.Distribution;
import muster.language.dice.TooCostly;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.language.expr.ValueSize;
import muster.scenario.model.Force;
import muster.scenario.model.Step;

/** The distributions of named values and of their entries' fields. */
record StepOdds(ExactOdds context) {
  Distribution<Value> named(String name, Case known, Need need) {
    Value settled = known.settled().get(name);
    if (settled != null) {
      return Distribution.certain(settled);
    }
    Step step = context.usage.step(name);
    if (step == null) {
      return fold(name, known, new ListFold(context, need, new ListTally.Whole())).map(Value::of);
    }
    return value(context.usage.plan(step, need), known.afresh(Map.of()));
  }

  Distribution<Value> value(StepPlan plan, Case outer) {
    Case known = outer.narrowed(plan.uses);
    Distribution<Value> values = plan.values.get(known);
    if (values == null) {
      values =
          plan.step.repeats()
              ? fold(plan.step, known, new ListFold(context, plan.need, new ListTally.Whole()))
                  .map(Value::of)
              : plan.need.trim(when(plan, known, Value.BLANK, settled -> entry(plan, settled)));
      plan.values.put(known, values);
    }
    return values;
  }

  /** Folds a force, or a named value that repeats. */
  Distribution<List<Value>> fold(String name, Case known, ListFold fold) {
    Step step = context.usage.step(name);
    if (step != null) {
      return fold(step, known.afresh(Map.of()), fold);
    }
    Force force = context.usage.force(name);
    if (force == null) {
      throw new TooCostly();
    }
    return context.forces.fold(name, force, known, fold);
  }

  /** Folds the entries of a step that repeats. */
  Distribution<List<Value>> fold(Step step, Case known, ListFold fold) {
    StepPlan plan = context.usage.plan(step, fold.need());
    return when(
        plan, known, List.of(), settled -> new RepeatOdds(context, plan, settled, fold).tallies());
  }

  private <T> Distribution<T> when(
      StepPlan plan, Case known, T otherwise, Function<Case, Distribution<T>> body) {
    TooCostly.throwIf(plan.needsFinishing());
    Function<Case, Distribution<T>> tested =
        settled ->
            context.then(
                context.holds(plan.step.when(), settled),
                holds -> holds ? body.apply(settled) : Distribution.certain(otherwise));
    return context.nested(() -> context.sharing.settle(plan.parts, known, tested));
  }

  /** The step's one value, or one entry of its list. */
  Distribution<Value> entry(StepPlan plan, Case outer) {
    Case known = outer.narrowed(plan.body);
    Distribution<Value> entries = plan.entries.get(known);
    if (entries == null) {
      entries = body(plan, known);
      plan.entries.put(known, entries);
    }
    return entries;
  }

  private Distribution<Value> body(StepPlan plan, Case known) {
    Prose text = plan.step.text();
    Expr value = plan.step.value();
    if (!plan.step.each().isEmpty()) {
      List<Uses> parts = plan.fields.stream().map(field -> field.plan().uses).toList();
      return context.sharing.settle(
          parts,
          known,
          settled -> fields(Distribution.certain(Map.of()), plan.fields, plan.entry, settled));
    } else if (text != null) {
      return context.tables.prose(text, known, plan.entry);
    } else if (value != null) {
      return context.value(value, known, plan.entry);
    } else if (plan.step.forEach() != null) {
      return Distribution.certain(known.locals().getOrDefault("it", Value.BLANK));
    }
    TooCostly.throwIf(!plan.entry.equals(Need.NOTHING));
    return Distribution.certain(new Value.Entry(Map.of()));
  }

  /** Entries that start with some fields and gain others, which share nothing unsettled. */
  Distribution<Value> fields(
      Distribution<Map<String, Value>> start, List<StepPlan.Field> added, Need need, Case known) {
    Distribution<Map<String, Value>> entries = start;
    for (StepPlan.Field field : added) {
      entries =
          context.then(
              entries,
              above ->
                  value(field.plan(), known.with(above)).map(value -> with(above, field, value)));
    }
    return entries.map(fields -> new Value.Entry(need.trim(fields)));
  }

  private Map<String, Value> with(Map<String, Value> above, StepPlan.Field field, Value value) {
    context.effort.spend(ValueSize.of(above.values()) + ValueSize.of(value));
    Map<String, Value> more = new LinkedHashMap<>(above);
    more.put(field.name(), value);
    return field.kept().trim(more);
  }
}
