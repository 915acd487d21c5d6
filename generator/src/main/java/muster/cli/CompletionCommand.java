package muster.cli;

import java.util.List;
import java.util.stream.Collectors;
import muster.service.Opening;
import muster.service.PackSetup;
import muster.source.NearMiss;

/** Gives a shell's completion script, which is made from the commands' own flags. */
final class CompletionCommand {
  static final Command COMMAND =
      new Command(
          "completion bash|zsh|fish",
          "Show a script that completes these commands in a shell",
          List.of(),
          CompletionCommand::run,
          "muster completion bash # to save, and source from .bashrc");

  private static void run(Call call, Terminal terminal) {
    String shell = call.operand();
    List<String> shells = List.of("bash", "zsh", "fish");
    if (!shells.contains(shell)) {
      throw new UsageException("there is no completion for " + shell, NearMiss.hint(shell, shells));
    }
    if (shell.equals("zsh")) {
      terminal.print(
          "autoload -Uz compinit bashcompinit\n(( $+functions[compdef] )) || compinit\nbashcompinit\n");
    }
    terminal.print(shell.equals("fish") ? fish() : bash());
  }

  private static String bash() {
    StringBuilder values = new StringBuilder();
    StringBuilder words = new StringBuilder();
    for (Command command : Command.all()) {
      StringBuilder flags = new StringBuilder("--help");
      for (Flag flag : command.flags()) {
        flags.append(" --").append(flag.name());
        if (!flag.value().isEmpty()) {
          String after = command.name() + " --" + flag.name();
          values.append("    '%s') words='%s' ;;\n".formatted(after, offered(flag.value())));
        }
      }
      words.append(
          "    '%s '*) words='%s' flags='%s' ;;\n"
              .formatted(command.name(), offered(command.operands()), flags));
    }
    String names = Command.all().stream().map(Command::name).collect(Collectors.joining(" "));
    return """
    # Completes muster's commands in bash. Where it offers nothing, the shell offers files.
    _muster() {
      local word=${COMP_WORDS[COMP_CWORD]} words= flags=
      case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]}" in
    %s%s  esac
      if [[ $COMP_CWORD == 1 ]]; then words='%s' flags='--help --version'; fi
      if [[ $word == -* ]]; then words=$flags; fi
      COMPREPLY=($(compgen -W "$words" -- "$word"))
    }
    complete -o default -F _muster muster ./muster
    """
        .formatted(values, words, names);
  }

  private static String fish() {
    StringBuilder script = new StringBuilder();
    for (Command command : Command.all()) {
      String summary = " -d " + quoted(command.summary()) + "\n";
      script.append(
          "complete -c muster -f -n __fish_use_subcommand -a " + command.name() + summary);
      String within = "complete -c muster -n '__fish_seen_subcommand_from " + command.name() + "'";
      script.append(within + " -l help\n");
      script.append(within + " -a " + quoted(offered(command.operands())) + "\n");
      for (Flag flag : command.flags()) {
        String offered = offered(flag.value());
        String value =
            flag.value().isEmpty() ? "" : offered.isEmpty() ? " -r" : " -x -a " + quoted(offered);
        script.append(within + " -l " + flag.name() + value + " -d " + quoted(flag.about()) + "\n");
      }
    }
    return script.toString();
  }

  /** The words that suit an operand or a value, going by what the help calls it. */
  private static String offered(String usage) {
    if (usage.contains("SCENARIO") || usage.equals("FILE…")) {
      return String.join(" ", Opening.bundled()) + " " + String.join(" ", PackSetup.campaigns());
    }
    return usage.contains("|") ? usage.replace('|', ' ') : "";
  }

  private static String quoted(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }
}
