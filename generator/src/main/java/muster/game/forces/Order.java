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

  /** How far a list is from keeping each quota that it breaks, by the quota's wording. */
  public Map<String, Double> shortfalls(List<Integer> counts) {
    int[] units = counts.stream().mapToInt(Integer::intValue).toArray();
    Map<String, Double> all = new LinkedHashMap<>();
    for (Constraint rule : Constraint.all(this).subList(1, 1 + quotas.size())) {
      rule.inequalities().stream()
          .filter(one -> one.slack(units) < 0)
          .forEach(one -> all.merge(rule.wording(), (double) -one.slack(units), Double::sum));
    }
    return all;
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
