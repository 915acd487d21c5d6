package muster.scenario.exact;

import java.util.Map;
import java.util.Set;
import muster.language.dice.Effort;
import muster.language.dice.TooCostly;
import muster.language.expr.Value;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Resolution;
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
      ProbeNotes notes) {}

  Outcome run(long allowed) {
    ProbeNotes notes = new ProbeNotes(setting);
    Effort effort = new Effort(allowed);
    ExactOdds chance =
        new ExactOdds(names, options, HostFacts.NONE, effort, notes, notes::misspelt);
    Set<String> read = Set.of();
    Set<String> unsure = Set.of();
    try {
      probe.run().accept(chance);
      read = chance.optionsRead;
    } catch (InputException e) {
      notes.fault(e);
    } catch (TooCostly e) {
      unsure = probe.tables();
    }
    return new Outcome(probe, allowed, allowed - Math.max(0, effort.left()), read, unsure, notes);
  }
}
