package muster.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import muster.chance.Chance;
import muster.chance.Witness;
import muster.dice.Effort;
import muster.dice.TooCostly;
import muster.expr.Expr;
import muster.expr.Value;
import muster.model.HostFacts;
import muster.model.Name;
import muster.model.Option;
import muster.model.Written;
import muster.names.OptionValues;
import muster.names.Resolution;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Report;

/**
 * The scores at which each table can be read and the errors that the dice can lead to, with the
 * options at their defaults and then, one at a time, at their limits and other choices.
 */
final class Reach implements Witness {
  private static final int STEPS_A_PROBE = 30_000;
  private static final int STEPS_IN_ALL = 600_000;

  private final Resolution names;
  private final Map<String, Map<Value, Cause>> scores = new HashMap<>();
  private final Map<String, Diagnostic> faults = new LinkedHashMap<>();
  private final Set<String> unsure = new HashSet<>();
  private long stepsLeft = STEPS_IN_ALL;
  private String setting = "";

  /**
   * One way to a score.
   *
   * @param setting the option that had to be changed, as in turns=60, or nothing
   */
  record Cause(Expr source, Map<String, Value> locals, String setting) {}

  Reach(Resolution names) {
    this.names = names;
    Probes probes = new Probes(names);
    unsure.addAll(probes.untried());
    Map<String, Value> usual = OptionValues.of(names.scenario(), Map.of(), new Report());
    List<Set<String>> read = new ArrayList<>();
    for (Probes.Probe probe : probes.all()) {
      read.add(run(probe, usual));
    }
    for (int i = 0; i < read.size(); i++) {
      for (String option : read.get(i)) {
        vary(probes.all().get(i), Name.of(option), usual);
      }
    }
  }

  private void vary(Probes.Probe probe, Name name, Map<String, Value> usual) {
    Option option = Objects.requireNonNull(names.scenario().options().get(name));
    if (option.choices().isEmpty() && !(usual.get(name.key()) instanceof Value.Bool)) {
      // Values between the limits may reach rows that the limits themselves don't.
      unsure.addAll(probe.tables());
    }
    for (Written other : OptionValues.extremes(option)) {
      Report unfit = new Report();
      Map<String, Value> options = OptionValues.of(names.scenario(), Map.of(name, other), unfit);
      if (!unfit.hasErrors()) {
        setting = name + "=" + other.text();
        run(probe, options);
      }
    }
  }

  /** Returns the options that it turned on, or none if it couldn't be finished. */
  private Set<String> run(Probes.Probe probe, Map<String, Value> options) {
    long allowed = Math.max(0, Math.min(STEPS_A_PROBE, stepsLeft));
    Effort effort = new Effort(allowed);
    Chance chance = new Chance(names, options, HostFacts.NONE, effort, this);
    try {
      probe.run().accept(chance);
      return chance.optionsRead();
    } catch (InputException e) {
      fault(e);
      return Set.of();
    } catch (TooCostly e) {
      unsure.addAll(probe.tables());
      return Set.of();
    } finally {
      stepsLeft -= allowed - Math.max(0, effort.left());
    }
  }

  @Override
  public void read(String table, Value score, Expr source, Map<String, Value> locals) {
    scores
        .computeIfAbsent(table, key -> new LinkedHashMap<>())
        .putIfAbsent(score, new Cause(source, locals, setting));
  }

  @Override
  public void fault(InputException fault) {
    Diagnostic found = fault.diagnostics().get(0);
    String when = setting.isEmpty() ? "" : "It can happen with --set " + setting + ". ";
    faults.putIfAbsent(
        found.span().file().name() + ":" + found.span().start(),
        Diagnostic.error(found.span(), found.message(), when + found.hint()));
  }

  /** Scores that can certainly come up. */
  Map<Value, Cause> scores(Name table) {
    return scores.getOrDefault(table.key(), Map.of());
  }

  /** Whether no other score can. */
  boolean isComplete(Name table) {
    return !unsure.contains(table.key()) && scores.containsKey(table.key()) && faults.isEmpty();
  }

  Collection<Diagnostic> faults() {
    return faults.values();
  }
}
