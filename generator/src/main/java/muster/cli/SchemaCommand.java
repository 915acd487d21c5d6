package muster.cli;

import java.util.List;
import muster.service.Starter;

/** Gives the JSON Schema by which editors complete and explain keys. */
final class SchemaCommand {
  private static final Flag OF =
      Flag.taking("of", "scenario|with|pack", "The kind of file; a scenario unless you say");

  static final Command COMMAND =
      new Command(
          "schema",
          "Show the JSON Schema, for editors",
          List.of(OF),
          SchemaCommand::run,
          "muster schema # of a scenario",
          "muster schema --of with # of a file for --with");

  private static void run(Call call, Terminal terminal) {
    call.operands(0, 0);
    terminal.print(Starter.schema(call.choice(OF)));
  }
}
