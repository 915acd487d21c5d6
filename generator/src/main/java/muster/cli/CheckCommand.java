package muster.cli;

import java.util.ArrayList;
import java.util.List;
import muster.plumbing.Json;
import muster.plumbing.Plural;
import muster.service.Checking;
import muster.source.Diagnostic;
import muster.source.InputException;

/** Reports every problem in some files. */
final class CheckCommand {
  private static final Flag FORMAT =
      Flag.taking("format", "text|json", "Text unless you say; JSON is for editors");
  private static final Flag STRICT = Flag.plain("strict", "Fail on warnings too");

  private static final Flag DEEP =
      Flag.plain(
          "deep", "Also roll many seeds, at the options' limits too, and lay out their sheets");

  static final Command COMMAND =
      new Command(
          "check FILE…",
          "Find every problem in a scenario or pack",
          List.of(FORMAT, STRICT, DEEP),
          CheckCommand::run,
          "muster check hancock # or a file of your own",
          "muster check hancock --strict --format json # for an editor");

  private static void run(Call call, Terminal terminal) {
    boolean json = call.choice(FORMAT).equals("json");
    List<Diagnostic> all = new ArrayList<>();
    for (String file : call.operands(1, Integer.MAX_VALUE)) {
      StringBuilder pace = new StringBuilder();
      List<Diagnostic> found = Checking.of(file, call.has(DEEP), terminal::progress, pace::append);
      all.addAll(found);
      if (!json) {
        found.forEach(terminal::tell);
        terminal.print(file + ": " + tally(found) + "\n" + pace);
        terminal.flush();
      }
    }
    boolean passed = all.stream().noneMatch(problem -> problem.isError() || call.has(STRICT));
    if (json) {
      Json problems = Json.list(all.stream().map(Diagnostic::json));
      terminal.print(
          Json.fields().with("passed", Json.of(passed)).with("problems", problems).text(true));
    }
    if (!passed) {
      terminal.flush();
      // The problems have been shown, so this only sets the exit status.
      throw new InputException(List.of());
    }
  }

  private static String tally(List<Diagnostic> found) {
    long errors = found.stream().filter(Diagnostic::isError).count();
    return found.isEmpty()
        ? "no problems"
        : Plural.of(errors, "error") + ", " + Plural.of(found.size() - errors, "warning");
  }
}
