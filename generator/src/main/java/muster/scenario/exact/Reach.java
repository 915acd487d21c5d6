package muster.scenario.exact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.plumbing.InOrder;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Written;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.OptionValues;
import muster.source.Diagnostic;
import muster.source.Report;

/**
 * The scores at which each table can be read and the errors that the dice can lead to, with the
 * options at their defaults and then, one at a time, at their limits and other choices.
 */
public final class Reach {
  private static final int STEPS_A_PROBE = 30_000;
  private static final int STEPS_IN_ALL = 600_000;

  private final Resolution names;
  private final Map<String, Map<Value, Cause>> scores = new HashMap<>();
  private final Map<String, Diagnostic> faults = new LinkedHashMap<>();
  private final Map<String, Diagnostic> doubts = new LinkedHashMap<>();
  private final Set<String> unsure = new HashSet<>();
  private final AtomicLong stepsLeft = new AtomicLong(STEPS_IN_ALL);

  /**
   * One way to a score.
   *
   * @param setting the option that had to be changed, as in turns=60, or nothing
   */
  public record Cause(Expr source, Map<String, Value> locals, String setting) {}

  public Reach(Resolution names) {
    this.names = names;
    Probes found = new Probes(names);
    unsure.addAll(found.untried);
    Map<String, Value> usual = OptionValues.of(names.scenario(), Map.of(), new Report());
    tryOut(found.probes, usual).forEach(this::note);
    // A scenario with such a count can roll its other games, so these are only warnings.
    for (ProbeRun outcome : tryOut(found.counts, usual)) {
      outcome.faults.forEach(doubts::putIfAbsent);
    }
    doubts.keySet().removeAll(faults.keySet());
    doubts.replaceAll((place, fault) -> fault.asWarning("count").prefixed("in some games "));
  }

  private List<ProbeRun> tryOut(List<Probes.Probe> probes, Map<String, Value> usual) {
    List<ProbeRun> outcomes = run(probes.stream().map(probe -> trial(probe, usual, "")).toList());
    List<LongFunction<ProbeRun>> varied = new ArrayList<>();
    for (ProbeRun outcome : outcomes) {
      for (String option : outcome.optionsRead) {
        varied.addAll(varied(outcome.probe, Name.of(option), usual));
      }
    }
    outcomes.addAll(run(varied));
    return outcomes;
  }

  private void note(ProbeRun outcome) {
    for (Map.Entry<String, Map<Value, Cause>> table : outcome.scores.entrySet()) {
      Map<Value, Cause> seen = scores.computeIfAbsent(table.getKey(), key -> new LinkedHashMap<>());
      table.getValue().forEach(seen::putIfAbsent);
    }
    outcome.faults.forEach(faults::putIfAbsent);
    unsure.addAll(outcome.unsure);
  }

  private List<LongFunction<ProbeRun>> varied(
      Probes.Probe probe, Name name, Map<String, Value> usual) {
    Option option = Objects.requireNonNull(names.scenario().options().get(name));
    if (option.choices().isEmpty() && !(usual.get(name.key()) instanceof Value.Bool)) {
      // Values between the limits may reach rows that the limits themselves don't.
      unsure.addAll(probe.tables());
    }
    List<LongFunction<ProbeRun>> trials = new ArrayList<>();
    for (Written other : OptionValues.extremes(option)) {
      Report unfit = new Report();
      Map<String, Value> options = OptionValues.of(names.scenario(), Map.of(name, other), unfit);
      if (!unfit.hasErrors()) {
        trials.add(trial(probe, options, name + "=" + other.text()));
      }
    }
    return trials;
  }

  private LongFunction<ProbeRun> trial(
      Probes.Probe probe, Map<String, Value> options, String setting) {
    return allowed -> new ProbeRun(names, probe, options, setting, allowed);
  }

  /** On every core. One that began with more steps than were left at its turn is run again. */
  private List<ProbeRun> run(List<LongFunction<ProbeRun>> trials) {
    List<ProbeRun> outcomes = new ArrayList<>();
    InOrder.run(
        trials.size(),
        number -> trials.get(number - 1).apply(allowance()),
        early -> {
          ProbeRun outcome =
              early.allowed == allowance() ? early : trials.get(outcomes.size()).apply(allowance());
          stepsLeft.addAndGet(-outcome.spent);

          outcomes.add(outcome);
        });
    return outcomes;
  }

  private long allowance() {
    return Math.max(0, Math.min(STEPS_A_PROBE, stepsLeft.get()));
  }

  /** Scores that can certainly come up. */
  public Map<Value, Cause> scores(Name table) {
    return scores.getOrDefault(table.key(), Map.of());
  }

  /** Whether no other score can. */
  public boolean isComplete(Name table) {
    return !unsure.contains(table.key()) && scores.containsKey(table.key()) && faults.isEmpty();
  }

  public List<Diagnostic> faults() {
    return Stream.concat(faults.values().stream(), doubts.values().stream()).toList();
  }
}
