package muster.scenario.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.OptionValues;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Report;
import muster.source.Sources;

/** Runs every static check, and gives a scenario that passes them leave to be rolled. */
public final class Proofreader {
  private static final List<Check> CHECKS =
      List.of(
          new DistinctNames(),
          // Each option's default is one that a host could have set.
          (names, report) -> OptionValues.of(names.scenario(), Map.of(), report),
          new KeysThatGoTogether(),
          new LandscapeKeys(),
          new Cycles(),
          new Recursion(),
          new Reachable(),
          new Secrets(),
          new WordsThatAreNames(),
          new Unused(),
          new Acceptances());

  /** What these find stops only a sheet that needs it, so the scenario can still be rolled. */
  private static final List<Check> FOR_PRINT =
      List.of(
          new CounterSizes(),
          new MapSections(),
          new LookValues(),
          new SheetNames(),
          new SecretSize());

  private Proofreader() {}

  /** Reports what would stop some sheet from being printed, whatever is rolled. */
  public static void checkForPrint(CheckedScenario checked, Report report) {
    FOR_PRINT.forEach(check -> check.inspect(checked.names(), report));
  }

  /** What only its author needs to be told: that a game may not be won as it is written. */
  public static List<Diagnostic> advice(CheckedScenario checked) {
    Report report = new Report();
    new Winnable(checked.names(), report).inspect();
    return unaccepted(checked.scenario(), report.diagnostics());
  }

  /** Refuses a scenario whose public sheets would give a secret away. */
  public static void requireDiscreet(CheckedScenario checked) {
    Report report = new Report();
    new SecretSize().inspect(checked.names(), report);
    report.stopOnErrors();
  }

  /**
   * Checks what the loader read.
   *
   * @param unreadable the names of things that the loader has already found fault with
   * @param report holds the loader's problems, and gains these
   * @throws InputException with every problem, if any is an error
   */
  public static CheckedScenario check(
      Scenario scenario, Sources sources, Set<String> unreadable, Report report) {
    Resolution names;
    try {
      names = Resolution.of(scenario, unreadable, report);
      for (Check check : CHECKS) {
        report.attempt(() -> check.inspect(names, report));
      }
    } catch (StackOverflowError e) {
      throw Limit.tooDeep(scenario.span());
    }

    List<Diagnostic> left = unaccepted(scenario, report.diagnostics());
    if (report.hasErrors()) { // Half-read definitions make warnings such as "unused" untrue.
      throw new InputException(
          left.stream().filter(one -> !one.code().equals(Unused.CODE)).toList());
    }
    return new CheckedScenario(names, sources, left);
  }

  /**
   * Takes a scenario as sound: a bundled one, which the build has checked, or the copy in a saved
   * game. Checking again would be a fifth of a print.
   */
  public static CheckedScenario trusted(Scenario scenario, Sources sources) {
    return new CheckedScenario(Resolution.of(scenario, Set.of(), new Report()), sources, List.of());
  }

  /** The problems without the warnings that the scenario's author accepts. */
  public static List<Diagnostic> unaccepted(Scenario scenario, List<Diagnostic> found) {
    List<Diagnostic> left = new ArrayList<>(found);
    for (Written accept : scenario.accept()) {
      left.removeIf(problem -> !problem.isError() && Acceptances.covers(accept, problem));
    }
    return List.copyOf(left);
  }
}
