package muster.cli;

import java.util.List;
import java.util.TreeMap;
import muster.service.HostDefaults;
import muster.sheet.PrintOptions;

/** Sets, once, how this user prints. */
final class DefaultsCommand {
  private static final Flag FORGET = Flag.plain("forget", "Forget those that were set before");

  static final Command COMMAND =
      new Command(
          "defaults",
          "Set your usual paper, units and ink, or show them",
          Flag.all(HostDefaults.KEPT.stream().map(PrintFlags::of).toList(), List.of(FORGET)),
          DefaultsCommand::run,
          "muster defaults --paper letter --units in # for every print from now on",
          "muster defaults # what they are, and where they are kept");

  private static void run(Call call, Terminal terminal) {
    call.operands(0, 0);
    PrintOptions given = PrintFlags.given(PrintOptions.USUAL, call);
    PrintOptions all = call.has(FORGET) ? given : HostDefaults.under(given);
    if (call.has(FORGET) || !given.chosen().isEmpty()) {
      HostDefaults.write(all);
    }
    new TreeMap<>(all.chosen())
        .forEach((name, value) -> terminal.print(name + ": " + value + "\n"));
    terminal.print(all.chosen().isEmpty() ? "None is set. They would be" : "They are");
    terminal.print(" kept in " + HostDefaults.file() + "\n");
  }
}
