package muster.scenario.rules;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.ground.Terrain;
import muster.scenario.resolve.Resolution;
import muster.source.Report;

/** The table's size and the rulings are on everyone's sheets, so they have nothing of a secret. */
final class PublicParts implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    for (Name ruling : names.scenario().rulings().keySet()) {
      Set<Audience> readers = names.readers(ruling);
      if (!readers.isEmpty()
          && readers.stream().allMatch(reader -> hasSecretSheets(reader, names))) {
        report.warning(
            "secret",
            ruling.span(),
            "only secret sheets mark the ruling %s, but it is printed on everyone's notes"
                .formatted(ruling),
            "If it tells a secret, move its words to those sheets. If not, add: accept: [secret %s]"
                .formatted(ruling));
      }
    }
    Terrain map = names.scenario().map();
    if (map == null) {
      return;
    }
    for (Expr size :
        Stream.of(map.width(), map.depth(), map.scale()).filter(Objects::nonNull).toList()) {
      for (Expr secret : Secrets.giveaways(size, Audience.EVERYONE, names)) {
        report.warning(
            "secret",
            secret.span(),
            secret.span().text() + " is a secret, but the size of the table is on everyone's map",
            "Give that value for: everyone, or size the table from something else.");
      }
    }
  }

  private static boolean hasSecretSheets(Audience holder, Resolution names) {
    Scenario scenario = names.scenario();
    Stream<Audience> stated =
        scenario.sheets().values().stream().map(sheet -> Audience.of(sheet.audience()));
    return !holder.equals(Audience.EVERYONE)
        && (holder.equals(Audience.UMPIRE)
            || Stream.concat(stated, Name.keys(scenario.values()).stream().map(names::audience))
                .anyMatch(holder::equals));
  }
}
