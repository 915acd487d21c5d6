package muster.game.forces;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.source.InputException;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Explains why there is no legal force, by a set of limits of which none can be spared. */
record Collision(Order order, List<Constraint> rules) {
  InputException error() {
    List<Constraint> colliding = rules;
    for (Constraint rule : rules) {
      List<Constraint> rest = without(colliding, rule);
      try {
        colliding = any(Constraint.inequalities(rest)) != null ? colliding : rest;
      } catch (Completion.Undecided e) {
        // Not shown to be spare, so it stays among those named.
      }
    }
    Span span =
        colliding.stream()
            .map(Constraint::span)
            .filter(s -> !s.equals(order.span()))
            .findFirst()
            .orElse(order.span());
    String named = colliding.stream().map(Constraint::wording).collect(Collectors.joining("; "));
    if (colliding.size() == 1) {
      return span.error(
          "no force can meet this limit: " + named, "Change it, or the units that it applies to.");
    }
    return span.error("no legal force exists, as these limits collide: " + named, hint(colliding));
  }

  /** Where points are short, it says by how many. */
  private String hint(List<Constraint> colliding) {
    for (Constraint rule : colliding) {
      Constraint.Purse purse = rule.purse();
      if (purse == null) {
        continue;
      }
      // Under every limit if that can be done, so that one rise in the budget is enough.
      for (List<Constraint> scope : List.of(rules, colliding)) {
        OptionalLong needed = leastPoints(without(scope, rule), purse);
        if (needed.isPresent()) {
          return String.format(
              Locale.ROOT,
              "The cheapest choice costs %s where %,d are allowed: %s short. Allow more points, or ease a limit.",
              Constraint.points(needed.getAsLong()),
              purse.points(),
              Constraint.points(needed.getAsLong() - purse.points()));
        }
      }
    }
    return "Ease or remove one of them.";
  }

  private OptionalLong leastPoints(List<Constraint> others, Constraint.Purse purse) {
    try {
      int[] some = any(Constraint.inequalities(others));
      if (some == null) {
        return OptionalLong.empty();
      }
      long tooFew = purse.points();
      long enough =
          IntStream.range(0, some.length).mapToLong(i -> some[i] * purse.prices().get(i)).sum();
      while (enough - tooFew > 1) {
        long middle = tooFew + (enough - tooFew) / 2;
        List<Inequality> inequalities = new ArrayList<>(Constraint.inequalities(others));
        inequalities.add(purse.holding(middle));
        if (any(inequalities) != null) {
          enough = middle;
        } else {
          tooFew = middle;
        }
      }
      return OptionalLong.of(enough);
    } catch (Completion.Undecided e) {
      return OptionalLong.empty();
    }
  }

  private int @Nullable [] any(List<Inequality> inequalities) {
    Comparator<Integer> byPrice = Comparator.comparingLong(i -> order.offers().get(i).points());
    return new Completion(inequalities)
        .of(new int[order.offers().size()], among -> Collections.min(among, byPrice));
  }

  private static List<Constraint> without(List<Constraint> rules, Constraint spared) {
    return rules.stream().filter(rule -> !rule.equals(spared)).toList();
  }
}
