package muster.chance;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import muster.dice.Distribution;
import muster.dice.TooCostly;
import muster.expr.Expr;
import muster.expr.Prose;
import muster.expr.Value;
import muster.model.Force;
import muster.model.Step;

/** The distributions of named values and of their entries' fields. */
final class Steps {
  private final Reckoning reckoning;

  Steps(Reckoning reckoning) {
    this.reckoning = reckoning;
  }

  Distribution<Value> named(String name, Known known, Need need) {
    Value settled = known.settled().get(name);
    if (settled != null) {
      return Distribution.certain(settled);
    }
    Step step = reckoning.usage.step(name);
    if (step == null) {
      return fold(name, known, new Fold(reckoning, need, new Tally.Whole())).map(Value::of);
    }
    return value(reckoning.usage.plan(step, need), known.afresh(Map.of()));
  }

  Distribution<Value> value(Plan plan, Known outer) {
    Known known = outer.narrowed(plan.uses());
    Distribution<Value> values = plan.values.get(known);
    if (values == null) {
      values =
          plan.step.repeats()
              ? fold(plan.step, known, new Fold(reckoning, plan.need, new Tally.Whole()))
                  .map(Value::of)
              : plan.need.trim(when(plan, known, Value.BLANK, settled -> entry(plan, settled)));
      plan.values.put(known, values);
    }
    return values;
  }

  /** Folds a force, or a named value that repeats. */
  Distribution<List<Value>> fold(String name, Known known, Fold fold) {
    Step step = reckoning.usage.step(name);
    if (step != null) {
      return fold(step, known.afresh(Map.of()), fold);
    }
    Force force = reckoning.usage.force(name);
    if (force == null) {
      throw new TooCostly();
    }
    return reckoning.forces.fold(name, force, known, fold);
  }

  /** Folds the entries of a step that repeats. */
  Distribution<List<Value>> fold(Step step, Known known, Fold fold) {
    Plan plan = reckoning.usage.plan(step, fold.need);
    return when(
        plan, known, List.of(), settled -> new Repeat(reckoning, plan, settled, fold).tallies());
  }

  private <T> Distribution<T> when(
      Plan plan, Known known, T otherwise, Function<Known, Distribution<T>> body) {
    if (plan.needsFinishing()) {
      throw new TooCostly();
    }
    reckoning.descend();
    try {
      return reckoning.sharing.settle(
          plan.parts(),
          known,
          settled ->
              reckoning.then(
                  reckoning.holds(plan.step.when(), settled),
                  holds -> holds ? body.apply(settled) : Distribution.certain(otherwise)));
    } finally {
      reckoning.ascend();
    }
  }

  /** The step's one value, or one entry of its list. */
  Distribution<Value> entry(Plan plan, Known outer) {
    Known known = outer.narrowed(plan.body);
    Distribution<Value> entries = plan.entries.get(known);
    if (entries == null) {
      entries = body(plan, known);
      plan.entries.put(known, entries);
    }
    return entries;
  }

  private Distribution<Value> body(Plan plan, Known known) {
    Prose text = plan.step.text();
    Expr value = plan.step.value();
    if (!plan.step.each().isEmpty()) {
      List<Uses> parts = new ArrayList<>();
      for (Plan.Field field : plan.fields) {
        parts.add(field.plan().uses());
      }
      return reckoning.sharing.settle(
          parts,
          known,
          settled -> fields(Distribution.certain(Map.of()), plan.fields, plan.entry, settled));
    } else if (text != null) {
      return reckoning.tables.prose(text, known, plan.entry);
    } else if (value != null) {
      return reckoning.value(value, known, plan.entry);
    } else if (plan.step.forEach() != null) {
      return Distribution.certain(known.locals().getOrDefault("it", Value.BLANK));
    } else if (!plan.entry.equals(Need.NOTHING)) {
      throw new TooCostly();
    }
    return Distribution.certain(new Value.Entry(Map.of()));
  }

  /** Entries that start with some fields and gain others, which share nothing unsettled. */
  Distribution<Value> fields(
      Distribution<Map<String, Value>> start, List<Plan.Field> added, Need need, Known known) {
    Distribution<Map<String, Value>> entries = start;
    for (Plan.Field field : added) {
      entries =
          reckoning.then(
              entries,
              above ->
                  value(field.plan(), known.with(above))
                      .map(
                          value -> {
                            reckoning.effort.spend(Bulk.of(above.values()) + Bulk.of(value));
                            Map<String, Value> more = new LinkedHashMap<>(above);
                            more.put(field.name(), value);
                            return field.kept().trim(more);
                          }));
    }
    return entries.map(fields -> new Value.Entry(need.trim(fields)));
  }
}
