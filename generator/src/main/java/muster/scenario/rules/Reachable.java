package muster.scenario.rules;

import java.util.List;
import java.util.Map;
import muster.scenario.exact.Reach;
import muster.scenario.model.Name;
import muster.scenario.model.Table;
import muster.scenario.resolve.Resolution;
import muster.source.Diagnostic;
import muster.source.Report;

/**
 * Whatever the dice can really give is provided for: each table has one row for each score, no draw
 * outruns its pool, nothing divides by zero, and every {@code until} can pass.
 */
final class Reachable implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    Reach reach = new Reach(names);
    List<Diagnostic> earlier = report.diagnostics();
    for (Diagnostic fault : reach.faults()) {
      if (earlier.stream().noneMatch(other -> other.isError() && onOneLine(other, fault))) {
        report.add(fault);
      }
    }
    for (Map.Entry<Name, Table> table : names.readable(names.scenario().tables()).entrySet()) {
      if (!table.getValue().rows().isEmpty()) {
        new TableCoverage(table.getKey(), table.getValue(), reach, report).inspect();
      }
    }
  }

  private static boolean onOneLine(Diagnostic one, Diagnostic other) {
    return one.span().file().name().equals(other.span().file().name())
        && one.span().line() == other.span().line();
  }
}
