package muster.game.forces;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.source.Diagnostic;
import muster.source.Span;

/** What to buy a force from, and within which limits. Counts are listed in the offers' order. */
public record Order(long budget, List<Offer> offers, List<Quota> quotas, Span span) {

  /** Whether a list keeps each limit, by the limit's wording. */
  public Map<String, Boolean> kept(List<Integer> counts) {
    int[] units = counts.stream().mapToInt(Integer::intValue).toArray();
    Map<String, Boolean> kept = new LinkedHashMap<>();
    Constraint.all(this)
        .forEach(rule -> kept.merge(rule.wording(), rule.allows(units), Boolean::logicalAnd));
    return kept;
  }

  /** The limits that a hand-picked list breaks. It need not be full. */
  public List<Diagnostic> faults(List<Integer> counts) {
    int[] units = counts.stream().mapToInt(Integer::intValue).toArray();

    return Constraint.all(this).stream()
        .filter(rule -> !rule.allows(units))
        .map(rule -> rule.fault().apply(units))
        .toList();
  }
}
