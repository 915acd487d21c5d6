package muster.rules;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import muster.model.Scenario;
import muster.model.Written;
import muster.names.Resolution;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Report;
import muster.source.Sources;
import muster.source.Typing;

/** Runs every static check, and gives a scenario that passes them leave to be rolled. */
public final class Proofreader {
  private static final List<Check> CHECKS =
      List.of(
          new DistinctNames(),
          new OptionDefaults(),
          new KeysThatGoTogether(),
          new Cycles(),
          new Recursion(),
          new Reachable(),
          new Secrets(),
          new Unused());

  private Proofreader() {}

  /**
   * Checks what the loader read.
   *
   * @param unreadable the names of things that the loader has already found fault with
   * @param report holds the loader's problems, and gains these
   * @throws InputException with every problem, if any is an error
   */
  public static CheckedScenario check(
      Scenario scenario, Sources sources, Set<String> unreadable, Report report) {
    Resolution names = Resolution.of(scenario, unreadable, report);
    for (Check check : CHECKS) {
      report.attempt(() -> check.inspect(names, report));
    }
    // Half-read definitions make warnings such as "unused" untrue.
    boolean failed = report.hasErrors();
    List<Diagnostic> left =
        unaccepted(scenario, report.diagnostics()).stream()
            .filter(found -> !(failed && found.code().equals(Unused.CODE)))
            .toList();
    if (failed) {
      throw new InputException(left);
    }
    return new CheckedScenario(names, sources, left);
  }

  /** The problems without the warnings that the scenario's author accepts. */
  public static List<Diagnostic> unaccepted(Scenario scenario, List<Diagnostic> found) {
    return found.stream()
        .filter(
            problem ->
                problem.isError()
                    || scenario.accept().stream().noneMatch(accept -> covers(accept, problem)))
        .toList();
  }

  private static boolean covers(Written accept, Diagnostic warning) {
    String[] words = accept.text().strip().split("[\\s:]+", 2);
    return words[0].equalsIgnoreCase(warning.code())
        && (words.length == 1
            || Pattern.compile("\\b" + Pattern.quote(Typing.key(words[1])) + "\\b")
                .matcher(warning.message())
                .find());
  }
}
