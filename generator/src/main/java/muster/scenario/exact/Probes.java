package muster.scenario.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Value;
import muster.scenario.model.Datum;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Question;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Table;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.TableUse;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Finds the places in a scenario where the dice could lead to trouble, and how to try each. */
final class Probes {
  /**
   * One thing to try.
   *
   * @param tables those that it reads at a score, or with given values, of its own
   */
  record Probe(Set<String> tables, Consumer<ExactOdds> run) {}

  final List<Probe> probes = new ArrayList<>();

  /** Those for counts that the dice might take below nothing. */
  final List<Probe> counts = new ArrayList<>();

  /** The tables that are read somewhere that no probe covers. */
  final Set<String> untried = new HashSet<>();

  private final Resolution names;

  Probes(Resolution names) {
    this.names = names;
    Scenario scenario = names.scenario();
    names.readable(scenario.tables()).forEach(this::table);
    for (List<Datum> list : scenario.lists().values()) {
      new Datum.Many(list).slots().forEach(slot -> expression(slot, Map.of()));
    }
    names.readable(scenario.generate()).values().forEach(step -> step(step, step, List.of()));
    names.readable(scenario.forces()).values().forEach(this::force);
    for (Question question : scenario.questions().values()) {
      question.asked().forEach(asked -> expression(asked, question.given()));
    }
    names.printed().forEach(mention -> isRisky(mention.expr(), untried));
  }

  private void table(Name name, Table table) {
    boolean rolled = table.roll() != null || !table.weights().isEmpty();
    if (table.roll() != null) {
      add(Set.of(name.key()), table.given(), (chance, given) -> chance.lines(name, given));
    }
    boolean risky = false;
    for (Expr slot : table.slots()) {
      if (table.given().isEmpty()) {
        expression(slot, Map.of());
      } else {
        risky |= isRisky(slot, untried);
      }
    }
    if (risky && rolled) {
      add(Set.of(), table.given(), (chance, given) -> chance.tryOut(call(name, given), Map.of()));
    }
  }

  private static Expr call(Name table, Map<String, Value> given) {
    List<Expr> arguments = new ArrayList<>();
    given.values().forEach(value -> arguments.add(new Expr.Literal(value, table.span())));
    return new Expr.Call(table.key(), arguments, table.span());
  }

  private void step(Step top, Step step, List<String> path) {
    List<@Nullable Expr> own =
        new ArrayList<>(
            Arrays.asList(step.when(), step.value(), step.repeat(), step.forEach(), step.until()));
    if (step.text() != null) {
      own.addAll(step.text().slots());
    }
    Set<String> tables = new HashSet<>();
    boolean risky = step.until() != null;
    for (Expr expr : own) {
      risky |= isRisky(expr, tables);
    }
    if (risky) {
      probes.add(new Probe(tables, chance -> tryOut(chance, top, path)));
    } else if (mayBeNegative(step.repeat())
        || mayBeNegative(step.forEach())
        || own.stream().anyMatch(this::hasDoubtfulCount)) {
      counts.add(new Probe(Set.of(), chance -> tryOut(chance, top, path)));
    }
    for (Map.Entry<Name, Step> field : step.each().entrySet()) {
      List<String> longer = new ArrayList<>(path);
      longer.add(field.getKey().key());
      step(top, field.getValue(), longer);
    }
  }

  /** A list made for each unit of a force can't be followed, but one entry of it often can. */
  private void tryOut(ExactOdds chance, Step top, List<String> path) {
    boolean ofForce = top.forEach() != null && isForce(top.forEach());
    chance.tryOut(ofForce ? entry(top.when(), top.value(), top.each(), top.span()) : top, path);
  }

  private boolean isForce(Expr expr) {
    return expr instanceof Expr.Ref ref
        && names.scenario().forces().containsKey(Name.of(ref.name()));
  }

  private void force(Force force) {
    Step common = entry(null, null, force.each(), force.span());
    step(common, common, List.of());
    for (Force.Line line : force.units()) {
      List<Step> steps =
          new ArrayList<>(List.of(entry(line.when(), null, line.each(), line.span())));
      for (Expr expr : Arrays.asList(line.unit(), line.count(), line.forEach(), line.with())) {
        steps.add(entry(line.when(), expr, Map.of(), line.span()));
      }
      if (mayBeNegative(line.count())) {
        Step counted = repeating(null, line.count(), null, Map.of(), line.span());
        Step all =
            repeating(
                line.when(), null, line.forEach(), Map.of(Name.of("units"), counted), line.span());
        counts.add(new Probe(Set.of(), chance -> chance.tryOut(all, List.of("units"))));
      }
      steps.forEach(step -> step(step, step, List.of()));
    }
  }

  private static Step entry(
      @Nullable Expr when, @Nullable Expr value, Map<Name, Step> each, Span span) {
    return new Step(
        null, null, null, null, when, value, null, null, null, null, Map.of(), each, null, null,
        null, null, null, null, span);
  }

  private static Step repeating(
      @Nullable Expr when,
      @Nullable Expr repeat,
      @Nullable Expr forEach,
      Map<Name, Step> each,
      Span span) {
    return new Step(
        null, null, null, null, when, null, null, repeat, forEach, null, Map.of(), each, null, null,
        null, null, null, null, span);
  }

  private boolean hasDoubtfulCount(@Nullable Expr expr) {
    if (expr == null) {
      return false;
    }
    boolean counted =
        expr instanceof Expr.Times || expr instanceof Expr.Roll || expr.applies(Builtin.TAKE);
    return (counted && mayBeNegative(expr.parts().get(0)))
        || expr.parts().stream().anyMatch(this::hasDoubtfulCount);
  }

  /** Whether it takes anything away, or names something that might. Options and forces can't. */
  private boolean mayBeNegative(@Nullable Expr count) {
    return count != null
        && (count.applies(Operator.MINUS)
            || count.applies(Builtin.NEGATE)
            || (count instanceof Expr.Roll roll && roll.die() == null)
            || (count instanceof Expr.Ref && !names.means(count, Meaning.OPTION) && !isForce(count))
            || count.parts().stream().anyMatch(this::mayBeNegative));
  }

  private void expression(Expr expr, Map<Name, Expr> given) {
    Set<String> tables = new HashSet<>();
    if (isRisky(expr, tables)) {
      add(tables, given, (chance, values) -> chance.tryOut(expr, values));
    } else if (given.isEmpty() && hasDoubtfulCount(expr)) {
      counts.add(new Probe(Set.of(), chance -> chance.tryOut(expr, Map.of())));
    }
  }

  private void add(
      Set<String> tables, Map<Name, Expr> given, BiConsumer<ExactOdds, Map<String, Value>> run) {
    Consumer<ExactOdds> each =
        chance -> chance.cases(given).forEach(values -> run.accept(chance, values));
    probes.add(new Probe(tables, each));
  }

  /** Whether some roll might make it fail. It adds the tables that it reads in its own way. */
  private boolean isRisky(@Nullable Expr expr, Set<String> tables) {
    if (expr == null) {
      return false;
    }
    TableUse use = expr instanceof Expr.Ref ? null : names.tableUse(expr);
    if (use != null) {
      tables.add(use.call().name());
    }
    boolean divides = expr.applies(Operator.OVER) || expr.applies(Operator.MOD);
    boolean risky = use != null || expr instanceof Expr.Until || expr.applies(Builtin.DRAW);
    risky |= divides && !(expr.parts().get(1) instanceof Expr.Literal);
    for (Expr part : expr.parts()) {
      risky |= isRisky(part, tables);
    }
    return risky;
  }
}
