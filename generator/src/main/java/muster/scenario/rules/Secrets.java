package muster.scenario.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.language.expr.Expr;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.resolve.Resolution;
import muster.source.Report;
import muster.source.Span;

/** No sheet uses what its holder may not see. */
final class Secrets implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    for (Resolution.Mention mention : names.printed()) {
      for (Expr secret : giveaways(mention.expr(), mention.holder(), names)) {
        String needed = names.audience(secret).key();
        report.error(
            secret.span(),
            "%s is a secret for %s, but this sheet is for %s"
                .formatted(secret.span().text(), needed, mention.holder().key()),
            "Move it to a sheet with for: "
                + needed
                + ". To give away part of a secret, name that part under generate with for: everyone.");
      }
    }
    Scenario scenario = names.scenario();
    Set<Span> umpires = new HashSet<>();
    for (Map.Entry<Name, Sheet> sheet : scenario.sheets().entrySet()) {
      if (sheet.getValue().holder(sheet.getKey(), scenario).equals(Audience.UMPIRE)) {
        sheet.getValue().sections().stream()
            .flatMap(Section::all)
            .forEach(section -> umpires.add(section.span()));
      }
    }
    for (Section section : scenario.sections().filter(Section::figures).toList()) {
      if (names.hasSecrets() && !umpires.contains(section.span())) {
        report.error(
            section.span(),
            "the figures to bring would give away secrets on this sheet",
            "Move them to a sheet with for: umpire.");
      }
    }
  }

  /** The smallest parts of an expression that a holder may not see. */
  static List<Expr> giveaways(Expr expr, Audience holder, Resolution names) {
    if (holder.sees(names.audience(expr))) {
      return List.of();
    }
    List<Expr> inside =
        expr.parts().stream().flatMap(part -> giveaways(part, holder, names).stream()).toList();
    return inside.isEmpty() ? List.of(expr) : inside;
  }
}
