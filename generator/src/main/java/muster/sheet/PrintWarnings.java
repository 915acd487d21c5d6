package muster.sheet;

import java.util.List;
import java.util.stream.Stream;
import muster.game.Game;
import muster.language.dice.Fraction;
import muster.scenario.model.ground.Terrain;
import muster.scenario.rules.Proofreader;
import muster.sheet.prose.DoubtfulDistance;
import muster.source.Diagnostic;
import muster.source.Limit;
import muster.source.Mention;
import muster.source.Report;
import muster.source.Span;

/** What a host should know about how a game's distances were printed. */
public final class PrintWarnings {
  private PrintWarnings() {}

  /** But for those that the scenario's author accepts. */
  public static List<Diagnostic> of(Game game, PrintOptions options, List<PrintedSheet> sheets) {
    Report report = new Report();
    doubts(game, sheets.stream().flatMap(sheet -> sheet.doubts().stream()), report);
    Terrain map = game.scenario().map();
    Fraction own = game.board() == null ? Fraction.ONE : game.board().scale();
    Fraction asked = options.get(PrintOption.SCALE);
    if (map != null
        && map.scale() != null
        && !own.equals(Fraction.ONE)
        && !asked.equals(Fraction.ONE)) {
      String message =
          "this game has its own scale of %s, so with a scale of %s distances are multiplied by %s"
              .formatted(own.decimal(3), asked.decimal(3), own.times(asked).decimal(3));
      String hint = "For just one of them, leave out --scale, or set the scenario's own to 1.";
      report.add(
          Diagnostic.warning("scale", map.scale().span(), message, hint)
              .mentioning(List.of(new Mention.Flag("scale")))
              .publicIf(true));
    }
    return report.diagnostics();
  }

  static void doubts(Game game, Stream<DoubtfulDistance> doubts, Report report) {
    List<Span> files = LayoutErrors.texts(game.recipe());
    List<Diagnostic> all =
        doubts
            .distinct()
            .limit(Limit.PROBLEMS.most())
            .flatMap(doubt -> doubt.warnings(files).stream())
            .toList();
    report.addAll(Proofreader.unaccepted(game.scenario(), all));
  }
}
