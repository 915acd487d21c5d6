package muster.odds;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import muster.dice.Fraction;
import muster.expr.Value;
import org.jspecify.annotations.Nullable;

/**
 * What one expression can give, and how often.
 *
 * @param outcomes amounts from the lowest, yes before no, and anything else as first met
 * @param games how many games were sampled; 0 if it is exact
 */
public record Finding(List<Outcome> outcomes, @Nullable Figure mean, int games) {
  /** One result. */
  public record Outcome(Value value, Figure chance) {}

  /** Whether it is a yes or no, best shown as its {@link #chance()} alone. */
  public boolean isTest() {
    return outcomes.stream().allMatch(outcome -> outcome.value instanceof Value.Bool);
  }

  /** The chance of yes. */
  public Figure chance() {
    return chanceOf(Value.of(true));
  }

  public Figure chanceOf(Value value) {
    return outcomes.stream()
        .filter(outcome -> outcome.value.equals(value))
        .map(Outcome::chance)
        .findFirst()
        .orElseGet(() -> new Figure(Fraction.ZERO, games == 0 ? null : 3.0 / games));
  }

  /** The unit of its mean, such as an inch mark; empty for plain numbers. */
  public String unit() {
    return outcomes.get(0).value instanceof Value.Distance d ? d.measure().mark() : "";
  }

  /** For one cell of a table: a test's chance, a number's mean, or else the likeliest result. */
  public String brief() {
    if (isTest()) {
      return chance().percent();
    }
    if (mean != null) {
      return mean.number() + unit();
    }
    Outcome likeliest =
        Collections.max(outcomes, Comparator.comparing(outcome -> outcome.chance.amount()));
    return likeliest.value.shown() + " (" + likeliest.chance.percent() + ")";
  }
}
