package muster.scenario.exact;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import muster.language.dice.Effort;
import muster.language.dice.TooCostly;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Resolution;
import muster.source.Diagnostic;
import muster.source.InputException;

/** What one probe showed to be possible with one set of options, in so many steps. */
public final class ProbeRun {
  final Probes.Probe probe;
  final long allowed;
  final long spent;
  final Map<String, Map<Value, Reach.Cause>> scores = new HashMap<>();
  final Map<String, Diagnostic> faults = new LinkedHashMap<>();

  /** Those that it turned on, or none if it couldn't be finished. */
  final Set<String> optionsRead = new LinkedHashSet<>();

  /** The tables that it may not have seen every score of. */
  final Set<String> unsure = new HashSet<>();

  private final String setting;

  /** {@code setting} is the option that was changed, as in turns=60, or nothing. */
  ProbeRun(
      Resolution names,
      Probes.Probe probe,
      Map<String, Value> options,
      String setting,
      long allowed) {
    this.probe = probe;
    this.setting = setting;
    this.allowed = allowed;
    Effort effort = new Effort(allowed);
    ExactOdds chance = new ExactOdds(names, options, HostFacts.NONE, effort, this, this::misspelt);
    try {
      probe.run().accept(chance);
      optionsRead.addAll(chance.optionsRead);
    } catch (InputException e) {
      fault(e);
    } catch (TooCostly e) {
      unsure.addAll(probe.tables());
    }
    spent = allowed - Math.max(0, effort.left());
  }

  /**
   * A table can be read at a score.
   *
   * @param source the table's own dice, or what stands in the brackets of {@code table[…]}
   * @param locals the fields and given values in one case that leads to it
   */
  void read(String table, Value score, Expr source, Map<String, Value> locals) {
    Reach.Cause cause = new Reach.Cause(source, locals, setting);
    scores.computeIfAbsent(table, key -> new LinkedHashMap<>()).putIfAbsent(score, cause);
  }

  /** Some game would stop with this error. */
  void fault(InputException fault) {
    note(fault.diagnostics().get(0));
  }

  private void misspelt(InputException fault) {
    note(fault.diagnostics().get(0).asWarning("given"));
  }

  private void note(Diagnostic found) {
    String place = found.span().file().name() + ":" + found.span().start() + found.code();
    faults.putIfAbsent(
        place,
        setting.isEmpty() ? found : found.hinting("It can happen with --set " + setting + "."));
  }
}
