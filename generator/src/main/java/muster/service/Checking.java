package muster.service;

import java.util.List;
import muster.game.Game;
import muster.publish.pack.Progress;
import muster.scenario.rules.Proofreader;
import muster.sheet.ResolvedLook;
import muster.sheet.SheetTrial;
import muster.source.Diagnostic;
import muster.source.Report;
import muster.source.Span;

/** Finds the problems of a scenario or a pack. */
public final class Checking {
  /** The seed of the trial game. */
  public static final String SEED = "check";

  private Checking() {}

  public static List<Diagnostic> of(String file) {
    return of(file, false, Progress.NONE);
  }

  /** {@code deep} adds many seeds and their layout, and tells of its progress. */
  public static List<Diagnostic> of(String file, boolean deep, Progress progress) {
    Report report = new Report();
    report.attempt(
        () -> {
          if (PackSetup.isPack(file)) {
            PackSetup.open(file).check(deep, progress, report);
          } else if (deep) {
            GameSetup setup = Opening.proofread(file);
            report.addAll(setup.warnings());
            Proofreader.checkForPrint(setup.recipe().scenario(), report);
            report.stopOnErrors();
            report.addAll(DeepCheck.run(setup.recipe(), progress));
          } else {
            report.addAll(of(Opening.proofread(file)));
          }
        });
    return report.diagnostics();
  }

  /** The warnings so far, and what stops a trial game from rolling or printing. */
  public static List<Diagnostic> of(GameSetup setup) {
    Report report = new Report();
    report.addAll(setup.warnings());
    Proofreader.checkForPrint(setup.recipe().scenario(), report);
    ResolvedLook.inspect(setup.recipe().scenario(), report);
    report.attempt(
        () -> {
          Game game = setup.seed(SEED).roll();
          List<Diagnostic> broken = game.brokenRules();
          game.warnings().stream()
              .filter(warning -> !warning.span().equals(Span.NOWHERE))
              .map(warning -> broken.contains(warning.asError()) ? warning.asError() : warning)
              .forEach(report::add);
          if (!report.hasErrors()) {
            SheetTrial.inspect(game, report);
          }
        });
    return report.diagnostics();
  }
}
