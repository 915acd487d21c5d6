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
    TextTable flags = new TextTable("l");
    command.flags().forEach(flag -> flags.add(flag.usage(), flag.about()));
    boolean plain = command.flags().isEmpty();
    String usage = "Usage: muster " + command.usage() + (plain ? "\n" : " [FLAGS]\n");
    if (command.operands().startsWith("SCENARIO")) {
      usage +=
          "SCENARIO is a bundled name, a YAML file, a saved game.json, or a kit's all.pdf or kit.zip.\n";
    }
    String listed = plain ? "" : "\nFlags:\n" + flags;
    return command.summary() + ".\n\n" + usage + listed + examples(command.examples());
  }

  private static String examples(List<String> lines) {
    return "\nExamples:\n"
        + TextTable.of(lines.stream().map(line -> List.of(line.split(" +(?=#)", 2))).toList());
  }
}
