package muster.scenario.exact;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import muster.language.dice.Effort;
import muster.language.dice.TooCostly;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Resolution;
import muster.source.Diagnostic;
import muster.source.InputException;

/**
 * One probe with one set of options.
 *
 * @param setting the option that was changed, as in turns=60, or nothing
 */
record ProbeRun(Resolution names, Probes.Probe probe, Map<String, Value> options, String setting) {
  /**
   * What a trial saw.
   *
   * @param optionsRead those that it turned on, or none if it couldn't be finished
   * @param unsure the tables that it may not have seen every score of
   */
  record Outcome(
      Probes.Probe probe,
      long allowed,
      long spent,
      Set<String> optionsRead,
      Set<String> unsure,
      Map<String, Map<Value, Reach.Cause>> scores,
      Map<String, Diagnostic> faults) {}

  Outcome run(long allowed) {
    Notes notes = new Notes(setting);
    Effort effort = new Effort(allowed);
    ExactOdds chance =
        new ExactOdds(names, options, HostFacts.NONE, effort, notes, notes::misspelt);
    Set<String> read = Set.of();
    Set<String> unsure = Set.of();
    try {
      probe.run().accept(chance);
      read = chance.optionsRead();
    } catch (InputException e) {
      notes.fault(e);
    } catch (TooCostly e) {
      unsure = probe.tables();
    }
    return new Outcome(
        probe,
        allowed,
        allowed - Math.max(0, effort.left()),
        read,
        unsure,
        notes.scores,
        notes.faults);
  }

  private static final class Notes implements ProbeListener {
    private final String setting;
    private final Map<String, Map<Value, Reach.Cause>> scores = new HashMap<>();
    private final Map<String, Diagnostic> faults = new LinkedHashMap<>();

    Notes(String setting) {
      this.setting = setting;
    }

    @Override
    public void read(String table, Value score, Expr source, Map<String, Value> locals) {
      scores
          .computeIfAbsent(table, key -> new LinkedHashMap<>())
          .putIfAbsent(score, new Reach.Cause(source, locals, setting));
    }

    @Override
    public void fault(InputException fault) {
      note(fault, found -> found);
    }

    void misspelt(InputException fault) {
      note(fault, found -> found.asWarning("given"));
    }

    private void note(InputException fault, UnaryOperator<Diagnostic> as) {
      Diagnostic found = as.apply(fault.diagnostics().get(0));
      String place = found.span().file().name() + ":" + found.span().start() + found.code();
      faults.putIfAbsent(
          place,
          setting.isEmpty() ? found : found.hinting("It can happen with --set " + setting + "."));
    }
  }
}
