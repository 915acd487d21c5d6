package muster.scenario.exact;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import muster.language.dice.Distribution;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a named roll one roll. Where two parts use the same one, the work splits into a case for
 * each of its results, and within a case the parts are independent.
 */
record SharedRolls(ExactOdds context) {
  /** Runs {@code rest} in each case of whatever an expression's parts share. */
  <T> Distribution<T> settle(
      Expr expr, Need need, Case known, Function<Case, Distribution<T>> rest) {
    return settle(context.usage.parts(expr, need), known, rest);
  }

  /** Runs {@code rest} in each case of whatever the parts share. List a repeated part twice. */
  <T> Distribution<T> settle(List<Uses> parts, Case known, Function<Case, Distribution<T>> rest) {
    String name = shared(parts, known);
    if (name == null) {
      return rest.apply(known);
    }
    Uses all = Uses.all(parts);
    for (String under = name; under != null; under = alsoUsedUnder(name, all, known)) {
      name = under;
    }
    String chosen = name;
    Need need = Objects.requireNonNull(reach(all, known, "").get(chosen));
    Function<Value, Distribution<T>> next =
        value -> settle(parts, known.settling(chosen, value), rest);
    return context.nested(() -> context.then(context.steps.named(chosen, known, need), next));
  }

  private @Nullable String shared(List<Uses> parts, Case known) {
    if (parts.stream().filter(part -> !part.definitions().isEmpty()).count() < 2) {
      return null;
    }
    Set<String> seen = new HashSet<>();
    for (Uses part : parts) {
      for (String name : reach(part, known, "").keySet()) {
        if (!seen.add(name)) {
          return name;
        }
      }
    }
    return null;
  }

  /** A roll that {@code name} is made from and that is also used apart from it, so comes first. */
  private @Nullable String alsoUsedUnder(String name, Uses all, Case known) {
    Need need = Objects.requireNonNull(reach(all, known, "").get(name));
    Set<String> apart = reach(all, known, name).keySet();
    Uses own = context.usage.of(new Definition(Meaning.VALUE, name), need);
    return reach(own, known, name).keySet().stream()
        .filter(apart::contains)
        .findFirst()
        .orElse(null);
  }

  /** The unsettled values that are used, nearest first, by any way but through {@code skipped}. */
  private Map<String, Need> reach(Uses start, Case known, String skipped) {
    Map<Definition, Need> found = new HashMap<>();
    Map<String, Need> values = new LinkedHashMap<>();
    Deque<Uses> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      for (Map.Entry<Definition, Need> used : waiting.pop().definitions().entrySet()) {
        context.effort.spend(1);
        Definition definition = used.getKey();
        String name = definition.name();
        boolean value = definition.kind() == Meaning.VALUE;
        Need before = found.get(definition);
        Need need = used.getValue().and(before);
        boolean passed = value && (name.equals(skipped) || known.settled().containsKey(name));
        if (!passed && !need.equals(before)) {
          found.put(definition, need);
          waiting.add(context.usage.of(definition, need));
          if (value) {
            values.put(name, need);
          }
        }
      }
    }
    return values;
  }
}
