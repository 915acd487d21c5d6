package muster.service;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muster.game.Game;
import muster.game.pace.DryRun;
import muster.publish.pack.Progress;
import muster.scenario.model.Name;
import muster.scenario.model.ground.RolledGround;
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
    return of(file, false, Progress.NONE, pace -> {});
  }

  /**
   * {@code deep} adds many seeds and their layout, and tells of its progress. {@code pace} is given
   * the trial game's dry run, in words.
   */
  public static List<Diagnostic> of(
      String file, boolean deep, Progress progress, Consumer<String> pace) {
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
            report.addAll(Proofreader.advice(setup.recipe().scenario()));
            report.addAll(DeepCheck.run(setup.recipe(), progress));
          } else {
            GameSetup setup = Opening.proofread(file);
            List<GameSetup> trials = eachMission(setup);
            trials.forEach(
                trial -> report.addAll(of(trial, trial.equals(trials.get(0)) ? pace : text -> {})));
          }
        });
    return report.diagnostics();
  }

  /**
   * A trial for each mission that a host can ask for. The last comes first, since it is likeliest
   * to be the author's own.
   */
  private static List<GameSetup> eachMission(GameSetup setup) {
    List<GameSetup> trials = new ArrayList<>();
    if (setup.scenario().options().containsKey(Name.of(RolledGround.MISSION))) {
      setup
          .scenario()
          .missions()
          .keySet()
          .forEach(mission -> trials.add(0, setup.set(RolledGround.MISSION, mission.key())));
    }
    return trials.isEmpty() ? List.of(setup) : trials;
  }

  /** The warnings so far, and what stops a trial game from rolling or printing. */
  public static List<Diagnostic> of(GameSetup setup) {
    return of(setup, pace -> {});
  }

  private static List<Diagnostic> of(GameSetup setup, Consumer<String> pace) {
    Report report = new Report();
    List<Diagnostic> advice = Proofreader.advice(setup.recipe().scenario());
    report.addAll(advice);
    report.addAll(setup.warnings());
    Proofreader.checkForPrint(setup.recipe().scenario(), report);
    ResolvedLook.inspect(setup.recipe().scenario(), report);
    report.attempt(
        () -> {
          Game game = setup.seed(SEED).roll();
          List<Diagnostic> broken = game.brokenRules();
          game.warnings().stream()
              .filter(warning -> !warning.span().equals(Span.NOWHERE))
              .filter(
                  warning -> advice.stream().noneMatch(said -> said.span().equals(warning.span())))
              .map(warning -> broken.contains(warning.asError()) ? warning.asError() : warning)
              .forEach(report::add);
          DryRun.of(game)
              .ifPresent(
                  run -> {
                    report.addAll(run.warnings());
                    pace.accept(run.text());
                  });
          if (!report.hasErrors()) {
            SheetTrial.inspect(game, report);
          }
        });
    return report.diagnostics();
  }
}
