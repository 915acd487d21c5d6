package muster.service;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.odds.SampledGame;
import muster.game.pace.DryRun;
import muster.language.expr.ValueSize;
import muster.plumbing.ShellWords;
import muster.publish.pack.Progress;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.semantics.OptionValues;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.sheet.ResolvedLook;
import muster.sheet.SheetPrinter;
import muster.sheet.SheetTrial;
import muster.source.Diagnostic;
import muster.source.Hint;
import muster.source.InputException;
import muster.source.Report;
import muster.source.Span;

/**
 * Rolls many seeds, with the options as they are and then with each at its limits and other
 * choices, and lays out the fullest game of each kind on both papers.
 */
public final class DeepCheck {
  private static final int USUAL_SEEDS = 200;
  private static final int SEEDS_AT_A_LIMIT = 20;
  private static final int BATCH = 10;

  private final ResolvedLook look;
  private final Map<String, Diagnostic> found = new LinkedHashMap<>();

  /** Some changed options, and the flag that changes them. */
  private record Setting(Recipe recipe, String flag) {}

  private DeepCheck(Recipe base) {

    this.look = ResolvedLook.of(base.scenario());
  }

  /** Each problem once, with the flags that show it. */
  public static List<Diagnostic> run(Recipe base, Progress progress) {
    DeepCheck check = new DeepCheck(base);
    List<Setting> settings = settings(base);
    for (int i = 0; i < settings.size(); i++) {
      check.tryOut(settings.get(i), i == 0 ? USUAL_SEEDS : SEEDS_AT_A_LIMIT);
      progress.at("Trying options", i + 1, settings.size());
    }
    return List.copyOf(check.found.values());
  }

  private static List<Setting> settings(Recipe base) {
    List<Setting> settings = new ArrayList<>(List.of(new Setting(base, "")));
    for (Map.Entry<Name, Option> option : base.scenario().scenario().options().entrySet()) {
      for (Written value : OptionValues.extremes(option.getValue())) {
        String pair = option.getKey() + "=" + value.text();
        Recipe changed = base.with(HostFacts.setting(Map.of(option.getKey(), value)));
        settings.add(new Setting(changed, " --set " + ShellWords.shown(pair)));
      }
    }
    return settings;
  }

  private void tryOut(Setting setting, int seeds) {
    Game fullest = null;
    int failures = 0;
    // A failure can be slow to reach, and after a few the rest would say the same.
    for (int done = 0; done < seeds && failures < BATCH / 2; done += BATCH) {
      for (SampledGame attempt : SampledGame.of(setting.recipe, done + 1, done + BATCH)) {
        String flags = "--seed " + attempt.seed() + setting.flag;
        Game game = attempt.game();
        if (game == null) {
          attempt.errors().forEach(error -> note(error, flags));
          failures++;
        } else {
          game.warnings().forEach(warning -> noteWarning(warning, setting, flags));
          if (setting.flag.isEmpty()) {
            DryRun.of(game)
                .ifPresent(run -> run.warnings().forEach(warning -> note(warning, flags)));
          }
          fullest = fullest == null || bulk(game) > bulk(fullest) ? game : fullest;
        }
      }
    }
    if (fullest != null) {
      Report doubts = new Report();
      SheetTrial.fillsIn(fullest, doubts);
      String flags = "--seed " + fullest.recipe().seed() + setting.flag;
      doubts.diagnostics().forEach(warning -> note(warning, flags + " --scale 0.5"));
      layOut(fullest, "a4", flags);
      layOut(fullest, "letter", flags);
    }
  }

  private void layOut(Game game, String paper, String flags) {
    PrintOptions options = PrintOptions.USUAL.with(PrintOption.PAPER, paper);
    try {
      SheetPrinter.print(game, options, look.typesetter(options));
    } catch (InputException e) {
      e.diagnostics().forEach(problem -> note(problem, flags + " --paper " + paper));
    }
  }

  /** Other warnings are for the host who sets an option so, and no fault of the author's. */
  private void noteWarning(Diagnostic warning, Setting setting, String flags) {
    if (warning.code().equals("always")) {
      note(warning.asError().advising(Hint.of("Mend the scenario or the rule.")), flags);
    } else if (setting.flag.isEmpty() && !warning.span().equals(Span.NOWHERE)) {
      note(warning, flags);
    }
  }

  private void note(Diagnostic problem, String flags) {
    String kind = problem.span() + problem.code() + problem.subject();
    found.putIfAbsent(kind, problem.hinting("To see it, print with " + flags));
  }

  /** Roughly how much there is to print. */
  private static long bulk(Game game) {
    return ValueSize.of(game.values().values());
  }
}
