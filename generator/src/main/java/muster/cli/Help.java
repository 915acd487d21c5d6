package muster.cli;

import java.util.List;
import muster.plumbing.TextTable;

/** The texts of {@code --help}. */
final class Help {
  static String overview() {
    List<Command> all = Command.all();
    return "Muster rolls a fresh wargame from a YAML scenario, and prints its sheets.\n\n"
        + "Usage: muster COMMAND …\n\nCommands:\n"
        + TextTable.of(all.stream().map(each -> List.of(each.usage(), each.summary())).toList())
        + examples(all.stream().map(command -> command.examples().get(0)).toList())
        + "\nSee muster COMMAND --help for more, and muster --version.\n";
  }

  static String of(Command command) {
    String flags =
        TextTable.of(
            command.flags().stream().map(flag -> List.of(flag.usage(), flag.about())).toList());
    return command.summary()
        + ".\n\n"
        + "Usage: muster "
        + command.usage()
        + (flags.isEmpty() ? "\n" : " [FLAGS]\n")
        + (command.operands().startsWith("SCENARIO")
            ? "SCENARIO is a bundled name, a YAML file, a saved game.json, or a kit's all.pdf or kit.zip.\n"
            : "")
        + (flags.isEmpty() ? "" : "\nFlags:\n" + flags)
        + examples(command.examples());
  }

  private static String examples(List<String> lines) {
    return "\nExamples:\n"
        + TextTable.of(lines.stream().map(line -> List.of(line.split(" +(?=#)", 2))).toList());
  }
}
