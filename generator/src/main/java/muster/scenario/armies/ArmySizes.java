package muster.scenario.armies;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Value;
import muster.scenario.imports.text.Foreign;
import muster.scenario.model.Buy;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.read.Rewriter;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.OptionValues;
import muster.source.Report;
import muster.source.Span;

/**
 * Makes a scenario true of rosters that are fielded whole in the place of bought forces. Where a
 * budget is one name, whatever is printed or worked out from that name uses the army's real size. A
 * roster that is over its budget raises the budgets of the forces that are still bought, in step.
 */
public final class ArmySizes {
  private final Resolution base;
  private final Scenario fielded;

  /** The scenario's own budgets, by force. */
  private final Map<Name, Expr> budgets;

  private ArmySizes(Resolution base, Scenario fielded, Map<Name, Expr> budgets) {
    this.base = base;
    this.fielded = fielded;
    this.budgets = budgets;
  }

  /** {@code fielded} is {@code base} with the host's armies in it. */
  public static Scenario of(Scenario base, Scenario fielded) {
    Map<Name, Expr> budgets = new LinkedHashMap<>();
    base.forces()
        .forEach(
            (name, force) ->
                Stream.ofNullable(force.buy()).forEach(buy -> budgets.put(name, buy.budget())));
    List<Name> rosters =
        budgets.keySet().stream()
            .filter(name -> name.in(fielded.forces()).getValue().buy() == null)
            .toList();
    return rosters.isEmpty()
        ? fielded
        : new ArmySizes(Resolution.of(base, Set.of(), new Report()), fielded, budgets)
            .sized(rosters);
  }

  /** The points of all the units in a force. */
  static Expr cost(Name force, Span span) {
    Expr points = new Expr.Field(new Expr.Ref(force.key(), span), "points", span);
    return new Expr.Apply(Builtin.SUM, List.of(points), span);
  }

  private Scenario sized(List<Name> rosters) {
    Map<Name, Force> forces = new LinkedHashMap<>(fielded.forces());
    Map<Name, Step> steps = new LinkedHashMap<>(fielded.generate());
    Map<String, Expr> sizes = new HashMap<>();
    for (Map.Entry<Name, Expr> budget : budgets.entrySet()) {
      Name name = budget.getKey();
      Expr allowed = budget.getValue();
      Buy buy = force(name).buy();
      Expr size = buy == null ? cost(name, allowed.span()) : raised(allowed, rosters);
      if (buy == null || isOwnName(allowed)) {
        steps.put(Name.of(sizeOf(name), allowed.span()), Step.hidden(size, base.audience(allowed)));
        size = new Expr.Ref(sizeOf(name), allowed.span());
      }
      if (allowed instanceof Expr.Ref ref && isOwnName(ref)) {
        sizes.put(ref.name(), size);
        steps.computeIfPresent(Name.of(ref.name()), (key, step) -> step.unshown());
      }
      if (buy != null) {
        forces.put(name, force(name).with(force(name).units(), buy.withBudget(size)));
      }
    }
    Set<Expr> later = later();
    return new Rewriter(expr -> resized(expr, later, sizes))
        .copy(Scenario.class, fielded.withValues(forces, steps));
  }

  private Force force(Name name) {
    return name.in(fielded.forces()).getValue();
  }

  private String sizeOf(Name force) {
    return Foreign.unique(
        force + "_points",
        "%s_%d",
        key ->
            !fielded.values().contains(Name.of(key))
                && !fielded.options().containsKey(Name.of(key)));
  }

  /** Whether a budget is one name, and no other force's. */
  private boolean isOwnName(Expr budget) {
    return budget instanceof Expr.Ref ref
        && (base.means(ref, Meaning.VALUE) || base.means(ref, Meaning.OPTION))
        && budgets.values().stream().filter(other -> other.isName(ref.name())).count() == 1;
  }

  /** A budget, times the most that any roster is over its own. */
  private Expr raised(Expr budget, List<Name> rosters) {
    Span span = budget.span();
    Expr one = new Expr.Literal(Value.of(1), span);
    List<Expr> factors = new ArrayList<>(List.of(least(budget, one)));
    for (Name roster : rosters) {
      Expr allowed = new Expr.Apply(Builtin.MAX, List.of(one, roster.in(budgets).getValue()), span);
      factors.add(
          new Expr.Binary(Operator.OVER, new Expr.Ref(sizeOf(roster), span), allowed, span));
    }
    Expr most = new Expr.Apply(Builtin.MAX, factors, span);
    return new Expr.Apply(
        Builtin.ROUND, List.of(new Expr.Binary(Operator.TIMES, budget, most, span)), span);
  }

  /** A budget is lowered to match a roster only while the host leaves its size to the scenario. */
  private Expr least(Expr budget, Expr one) {
    Span span = budget.span();
    Name points = Name.of("points");
    Option size = fielded.options().get(points);
    if (size == null || !OptionValues.isAuto(size)) {
      return one;
    }
    Expr set = new Expr.Field(new Expr.Ref("options", span), points.key(), span);
    Expr left = new Expr.Binary(Operator.EQUAL, set, new Expr.Literal(Value.BLANK, span), span);
    return new Expr.If(left, new Expr.Literal(Value.of(0), span), one, span);
  }

  /** The expressions that no force waits for: those of sheets, and of the other values. */
  private Set<Expr> later() {
    Set<Expr> later = Collections.newSetFromMap(new IdentityHashMap<>());
    UnaryOperator<Expr> note =
        expr -> {
          later.addAll(expr.refs());
          return expr;
        };
    base.printed().forEach(mention -> later.addAll(mention.expr().refs()));
    Set<Definition> first =
        base.reach(
            base.scenario().forces().keySet().stream()
                .map(name -> new Definition(Meaning.VALUE, name.key()))
                .toList());
    for (Map.Entry<Name, Step> step : base.scenario().generate().entrySet()) {
      if (!first.contains(new Definition(Meaning.VALUE, step.getKey().key()))) {
        new Rewriter(note).copy(Step.class, step.getValue());
      }
    }
    return later;
  }

  private Expr resized(Expr expr, Set<Expr> later, Map<String, Expr> sizes) {
    return expr instanceof Expr.Ref ref && later.contains(ref) && base.meaning(ref) != Meaning.LOCAL
        ? sizes.getOrDefault(ref.name(), ref)
        : expr.withParts(part -> resized(part, later, sizes));
  }
}
