package muster.scenario.rules;

import java.util.Map;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.scenario.model.Datum;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.resolve.Resolution;
import muster.source.Fixes;
import muster.source.Report;

/** A force is bought at its units' own prices, so nothing changes those afterwards. */
final class PricesAfterBuying implements Check {
  private static final Name POINTS = Name.of("points");

  @Override
  public void inspect(Resolution names, Report report) {
    for (Map.Entry<Name, Force> named : names.scenario().forces().entrySet()) {
      Force force = named.getValue();
      if (force.buy() == null) {
        continue;
      }
      String message =
          "points are changed after %s is bought, so it may end up over or under its budget"
              .formatted(named.getKey());
      String advice =
          "Give each size or grade a unit of its own, with its own price. To print another figure beside the price, rename this";
      Stream.concat(Stream.of(force.each()), force.units().stream().map(Force.Line::each))
          .filter(each -> each.containsKey(POINTS))
          .map(each -> POINTS.in(each).getKey().span())
          .forEach(
              key -> report.warning("price", key, message, Fixes.showing(advice, key, "worth")));
      for (Force.Line line : force.units()) {
        Expr with = line.with();
        if (with != null
            && new Datum.Many(names.results(with)).under(POINTS).findAny().isPresent()) {
          report.warning("price", with.span(), message, advice + " table's points.");
        }
      }
    }
  }
}
