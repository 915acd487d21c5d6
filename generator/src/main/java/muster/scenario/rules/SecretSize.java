package muster.scenario.rules;

import java.util.Objects;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.scenario.model.Audience;
import muster.scenario.model.ground.Terrain;
import muster.scenario.resolve.Resolution;
import muster.source.Report;

/** The table's size is on everyone's map, so it has nothing of a secret. */
final class SecretSize implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    Terrain map = names.scenario().map();
    if (map == null) {
      return;
    }
    for (Expr size :
        Stream.of(map.width(), map.depth(), map.scale()).filter(Objects::nonNull).toList()) {
      for (Expr secret : Secrets.giveaways(size, Audience.EVERYONE, names)) {
        report.error(
            secret.span(),
            secret.span().text() + " is a secret, but the size of the table is on everyone's map",
            "Give that value for: everyone, or size the table from something else.");
      }
    }
  }
}
