package muster.scenario.rules;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import muster.language.dice.Fraction;
import muster.scenario.model.Name;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.rules.FurtherRolls.Roll;
import muster.source.Limit;
import muster.source.Report;

/**
 * Tables that roll on themselves come to an end. Rolls beget rolls as in a branching process, which
 * dies out in a finite mean time only if a roll leads, on average, to less than one more of its
 * own.
 */
final class Recursion implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    Set<String> circular = new LinkedHashSet<>();
    for (Name name : names.scenario().tables().keySet()) {
      Definition table = new Definition(Meaning.TABLE, name.key());
      if (names.isReadable(name.key()) && names.reach(names.uses(table)).contains(table)) {
        circular.add(name.key());
      }
    }
    if (circular.isEmpty()) {
      return;
    }
    Map<String, Fraction> endless = endless(new FurtherRolls(names, circular).means);
    for (Name name : names.scenario().tables().keySet()) {
      Fraction mean = endless.get(name.key());
      if (mean != null) {
        report.error(
            name.span(),
            "table " + name + " may roll on itself without end",
            "On average each roll on it leads to "
                + mean.decimal(2)
                + " more, and that must be less than 1. Make the rows that roll again less likely.");
      }
    }
  }

  /** Takes out one kind of roll at a time, passing its offspring on to those that lead to it. */
  private static Map<String, Fraction> endless(Map<Roll, Map<Roll, Fraction>> means) {
    Map<String, Fraction> endless = new HashMap<>();

    Map<String, Fraction> tooDeep = tooDeep(means);
    for (Roll roll : List.copyOf(means.keySet())) {
      Map<Roll, Fraction> next = Objects.requireNonNull(means.remove(roll));
      Fraction again = Objects.requireNonNullElse(next.remove(roll), Fraction.ZERO);
      if (again.compareTo(Fraction.ONE) >= 0) {
        endless.putIfAbsent(roll.table(), again);
        continue;
      }
      for (Map<Roll, Fraction> parent : means.values()) {
        Fraction mean = parent.remove(roll);
        if (mean != null) {
          Fraction rolls = mean.over(Fraction.ONE.minus(again));
          next.forEach((child, each) -> parent.merge(child, each.times(rolls), Fraction::plus));
        }
      }
    }
    tooDeep.forEach(endless::putIfAbsent);
    return endless;
  }

  /** A given value that only grows never repeats a roll, but passes the limit of depth. */
  private static Map<String, Fraction> tooDeep(Map<Roll, Map<Roll, Fraction>> means) {
    Set<Roll> going = new LinkedHashSet<>(means.keySet());
    going.removeIf(roll -> roll.given().isEmpty());
    for (int depth = 0; depth < Limit.TABLE_DEPTH.most(); depth++) {
      Set<Roll> before = Set.copyOf(going);
      going.removeIf(
          roll -> total(means.getOrDefault(roll, Map.of()), before).compareTo(Fraction.ONE) < 0);
    }
    Map<String, Fraction> tooDeep = new HashMap<>();
    for (Roll roll : going) {
      tooDeep.putIfAbsent(roll.table(), total(means.getOrDefault(roll, Map.of()), means.keySet()));
    }
    return tooDeep;
  }

  private static Fraction total(Map<Roll, Fraction> means, Set<Roll> among) {
    return means.entrySet().stream()
        .filter(mean -> among.contains(mean.getKey()))
        .map(Map.Entry::getValue)
        .reduce(Fraction.ZERO, Fraction::plus);
  }
}
