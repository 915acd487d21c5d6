package muster.scenario.exact;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.source.Diagnostic;
import muster.source.InputException;

/** What was seen to be possible while a probe was tried out. */
public final class ProbeNotes {
  final Map<String, Map<Value, Reach.Cause>> scores = new HashMap<>();
  final Map<String, Diagnostic> faults = new LinkedHashMap<>();
  private final String setting;

  ProbeNotes(String setting) {
    this.setting = setting;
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

  void misspelt(InputException fault) {
    note(fault.diagnostics().get(0).asWarning("given"));
  }

  private void note(Diagnostic found) {
    String place = found.span().file().name() + ":" + found.span().start() + found.code();
    faults.putIfAbsent(
        place,
        setting.isEmpty() ? found : found.hinting("It can happen with --set " + setting + "."));
  }
}
