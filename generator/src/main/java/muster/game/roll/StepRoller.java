package muster.game.roll;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import muster.language.expr.Earlier;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.SizeBudget;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.source.Limit;

/**
 * Rolls what stands under {@code generate}. Each entry and each field has dice of its own, named by
 * a path such as {@code arrivals/3/size}, so that no roll disturbs another.
 *
 * @param source the value or force that is being rolled
 */
record StepRoller(GameRoller roller, String source) {
  Value roll(Step step, String title, Evaluator outside, String path) {
    Evaluator evaluator = roller.at(outside, path);
    if (!evaluator.holds(step.when())) {
      return step.repeats() || step.load() != null ? Value.of(List.of()) : Value.BLANK;
    }
    List<Evaluator> makers = new ArrayList<>();
    Value value =
        step.repeats() ? repeated(step, evaluator, path, makers) : body(step, evaluator, path);
    if (step.label() == null && step.place() == null) {
      return value;
    }
    List<NewEntry> entries = new ArrayList<>();
    for (Value item : Expect.items(value)) {
      int number = entries.size() + 1;
      Value.Entry entry =
          item instanceof Value.Entry fields ? fields : new Value.Entry(Map.of("name", item));
      if (step.label() != null) {
        Map<String, Value> label =
            Map.of("label", Value.of(step.label() + (value instanceof Value.Items ? number : "")));
        entry = new Value.Entry(label).with(entry.fields()).with(label);
      }
      Evaluator maker =
          step.repeats()
              ? makers.get(number - 1)
              : evaluator.with(Map.of("number", Value.of(number))).about(entry);
      entries.add(new NewEntry(entry, maker, path + "/" + number));
    }
    if (step.place() != null) {
      entries = new PlaceRoller(roller, source, title, step.place(), List.of()).place(entries);
      entries.removeIf(made -> made.entry().fields().get("shape") instanceof Value.Blank);
    }
    return value instanceof Value.Items || entries.isEmpty()
        ? Value.of(entries.stream().map(NewEntry::entry).toList())
        : entries.get(0).entry();
  }

  /** The fields in order, each rolled with those above it in reach. */
  Map<String, Value> fields(Map<Name, Step> each, Evaluator outside, String path) {
    Map<String, Value> fields = new LinkedHashMap<>();
    Evaluator inside = outside.with(fields);
    SizeBudget budget = outside.budget();
    for (Map.Entry<Name, Step> one : each.entrySet()) {
      Name name = one.getKey();
      Step field = one.getValue();
      Value value = roll(field, name.titleOr(field.title()), inside, path + "/" + name.key());
      fields.put(name.key(), budget.add(value, field.span()));
    }
    return fields;
  }

  private Value repeated(Step step, Evaluator evaluator, String path, List<Evaluator> makers) {
    Expr over = step.forEach();
    List<Value> members = over == null ? null : Expect.members(evaluator.value(over), over.span());
    int most = members == null ? Integer.MAX_VALUE : members.size();
    if (step.repeat() != null) {
      most = Expect.count(evaluator.value(step.repeat()), Limit.REPEATS, step.repeat().span());
    }
    Map<String, Value> start = new LinkedHashMap<>();
    step.start().forEach((name, expr) -> start.put(name.key(), evaluator.value(expr)));
    Value previous = start.isEmpty() ? Value.BLANK : new Value.Entry(start);
    List<Value> entries = new ArrayList<>();
    SizeBudget budget = evaluator.budget();
    boolean bare =
        Stream.of(step.value(), step.text(), step.load()).allMatch(Objects::isNull)
            && step.each().isEmpty();
    for (int number = 1; number <= most; number++) {
      Limit.REPEATS.check(
          number, step.span(), "Its until was never met. Add repeat to give it a longest length.");
      evaluator.spend(1, step.span());
      String at = path + "/" + number;
      Map<String, Value> names =
          Map.of("number", Value.of(number), "previous", previous, "earlier", Earlier.in(entries));
      Evaluator maker = roller.at(evaluator.with(names), at);
      maker = members == null ? maker : maker.about(members.get(number - 1));

      previous = bare && members != null ? members.get(number - 1) : body(step, maker, at);
      entries.add(budget.add(previous, step.span()));
      makers.add(maker);
      if (step.until() != null && maker.about(previous).holds(step.until())) {
        break;
      }
    }
    return Value.of(entries);
  }

  private Value body(Step step, Evaluator evaluator, String path) {
    if (step.value() != null) {
      return evaluator.value(step.value());
    }
    if (step.text() != null) {
      return evaluator.value(step.text());
    }
    return step.load() != null
        ? new CargoRoller(roller, step, evaluator).load(source, path)
        : new Value.Entry(fields(step.each(), evaluator, path));
  }
}
