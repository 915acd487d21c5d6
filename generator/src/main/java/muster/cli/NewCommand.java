package muster.cli;

import java.nio.file.Path;
import java.util.List;
import muster.plumbing.ShellWords;
import muster.service.Opening;
import muster.service.Starter;
import muster.source.Sources;

/** Starts a scenario file. */
final class NewCommand {
  private static final Flag FROM = Flag.taking("from", "SCENARIO", "Start from a copy of this one");

  static final Command COMMAND =
      new Command(
          "new NAME",
          "Write NAME.yaml, a scenario to make your own",
          List.of(FROM),
          NewCommand::run,
          "muster new bridge # a short one, with comments",
          "muster new longdon --from tumbledown # a copy of a bundled one");

  private static void run(Call call, Terminal terminal) {
    String name = call.operand();
    if (name.isBlank() || name.endsWith("/")) {
      throw new UsageException("new needs a name for the file", "For example: muster new bridge");
    }
    Path file = Call.yaml(name);
    Sources from =
        call.value(FROM)
            .map(scenario -> Opening.named(scenario).sources())
            .orElseGet(() -> Starter.fresh(file));
    Starter.write(file, from).forEach(written -> terminal.print("Wrote " + written + "\n"));
    terminal.print(
        "Edit it in any text editor, then: muster print " + ShellWords.shown(file) + "\n");
  }
}
