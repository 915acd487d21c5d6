package muster.cli;

import java.util.List;
import muster.source.NearMiss;

/**
 * One thing that {@code muster} does.
 *
 * @param usage its name, then what follows that, such as {@code SCENARIO}
 * @param examples command lines to copy, each followed by a remark after a {@code #}
 */
record Command(
    String usage, String summary, List<Flag> flags, Action action, List<String> examples) {
  interface Action {
    void run(Call call, Terminal terminal);
  }

  Command(String usage, String summary, List<Flag> flags, Action action, String... examples) {
    this(usage, summary, flags, action, List.of(examples));
  }

  /** Every command, in the order of the help. */
  static List<Command> all() {
    return List.of(
        PrintCommand.COMMAND,
        RollCommand.COMMAND,
        CheckCommand.COMMAND,
        OddsCommand.COMMAND,
        StatsCommand.COMMAND,
        PackCommand.COMMAND,
        ListCommand.COMMAND,
        NewCommand.COMMAND,
        ImportCommand.COMMAND,
        DefaultsCommand.COMMAND,
        SchemaCommand.COMMAND,
        CompletionCommand.COMMAND,
        ServeCommand.COMMAND);
  }

  static Command named(String name) {
    List<String> names = all().stream().map(Command::name).toList();
    if (!names.contains(name)) {
      throw new UsageException(
          "there is no command called " + name,
          NearMiss.hint(name, names) + " The command comes first, as in: muster print SCENARIO");
    }
    return all().get(names.indexOf(name));
  }

  String name() {
    return usage.split(" ", 2)[0];
  }

  String operands() {
    return usage.substring(name().length()).strip();
  }
}
