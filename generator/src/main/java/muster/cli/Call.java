package muster.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import muster.plumbing.OperatingSystem;
import muster.plumbing.files.FileType;
import muster.source.NearMiss;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** The flags and operands given to one command. */
record Call(Command command, CommandLine line) {

  static Call parse(Command command, List<String> args) {
    Options options = new Options();
    for (Flag flag : command.flags()) {
      options.addOption(null, flag.name(), !flag.value().isEmpty(), null);
    }
    for (String arg : args) {
      if (arg.matches("[‐-―−]+-?\\p{L}.*")) {
        throw new UsageException(
            arg + " starts with a long dash",
            "Type two plain hyphens: --" + arg.replaceFirst("^\\P{L}+", ""));
      }
    }
    // Prefixes aren't matched, so that a new flag can't change what an old script means.
    DefaultParser parser =
        DefaultParser.builder()
            .setAllowPartialMatching(false)
            .setStripLeadingAndTrailingQuotes(false)
            .get();
    try {
      Call call = new Call(command, parser.parse(options, args.toArray(String[]::new)));
      command.flags().forEach(flag -> call.inspect(flag, args));
      return call;
    } catch (UnrecognizedOptionException e) {
      String typed = e.getOption().replaceFirst("=.*", "");
      List<String> flags = command.flags().stream().map(flag -> "--" + flag.name()).toList();
      String hint = flags.isEmpty() ? "It takes none." : NearMiss.hint(typed, flags);
      String minus =
          typed.startsWith("--") ? "" : " Put -- before an operand that starts with a minus.";
      throw new UsageException(command.name() + " has no flag " + typed, hint + minus);
    } catch (MissingArgumentException e) {
      throw needsValue(e.getOption().getLongOpt());
    } catch (ParseException e) {
      throw new UsageException(
          "these flags can't be read", "See muster " + command.name() + " --help.");
    }
  }

  private void inspect(Flag flag, List<String> args) {
    List<String> values = values(flag);
    if (values.size() > 1 && !flag.repeats()) {
      throw new UsageException("--" + flag.name() + " is given twice", "Keep one.");
    }
    if (values.stream()
        .anyMatch(value -> value.isEmpty() || (value.startsWith("--") && args.contains(value)))) {
      throw needsValue(flag.name());
    }
  }

  private static UsageException needsValue(String flag) {
    return new UsageException(
        "--" + flag + " needs a value",
        "Give it next, or write --" + flag + "=VALUE if it starts with a hyphen.");
  }

  boolean has(Flag flag) {
    return line.hasOption(flag.name());
  }

  List<String> values(Flag flag) {
    String[] values = line.getOptionValues(flag.name());
    return values == null ? List.of() : List.of(values);
  }

  /** The values of a flag that takes a list, however they were split between commas and repeats. */
  List<String> listed(Flag flag) {
    List<String> all =
        values(flag).stream()
            .flatMap(value -> Stream.of(value.split(",", -1)))
            .map(String::strip)
            .filter(value -> !value.isEmpty())
            .toList();
    if (all.isEmpty() && has(flag)) {
      throw needsValue(flag.name());
    }
    return all;
  }

  Optional<String> value(Flag flag) {
    return values(flag).stream().findFirst();
  }

  /** One of the values that the help lists as {@code a|b}; the first if it isn't given. */
  String choice(Flag flag) {
    List<String> choices = List.of(flag.value().split("\\|", -1));
    String choice = value(flag).orElse(choices.get(0)).toLowerCase(Locale.ROOT);
    if (!choices.contains(choice)) {
      throw new UsageException(
          "--" + flag.name() + " can't be " + choice, NearMiss.hint(choice, choices));
    }
    return choice;
  }

  OptionalInt number(Flag flag, int least, int most) {
    if (!has(flag)) {
      return OptionalInt.empty();
    }
    String typed = value(flag).orElseThrow();
    String digits = typed.replaceAll("(?<=\\d),(?=\\d{3}(,|$))", "");
    int number = digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : -1;
    if (number < least || number > most) {
      throw new UsageException(
          "--" + flag.name() + " can't be " + typed,
          String.format(Locale.ROOT, "Give a whole number from %,d to %,d.", least, most));
    }
    return OptionalInt.of(number);
  }

  Optional<Path> path(Flag flag) {
    return value(flag).map(Call::path);
  }

  /** A YAML file to write, whether or not its ending was typed. */
  static Path yaml(String typed) {
    String name = FileType.YAML.matches(typed) ? typed : typed + ".yaml";
    return path(OperatingSystem.current().writable(name));
  }

  static Path path(String typed) {
    String writable = OperatingSystem.current().writable(typed);
    if (!writable.equals(typed)) {
      throw new UsageException(
          "Windows keeps the name in " + typed + " for a device",
          "Choose another, such as " + writable);
    }
    try {
      return Path.of(typed);
    } catch (InvalidPathException e) {
      throw new UsageException(
          typed + " can't be the name of a file here",
          "Choose another name, or run Muster in a UTF-8 locale.");
    }
  }

  List<String> operands(int fewest, int most) {
    List<String> operands = line.getArgList();
    if (operands.size() < fewest) {
      throw new UsageException(
          command.name() + " needs " + command.operands(),
          "For example: " + command.examples().get(0).replaceFirst(" +#.*", ""));
    }
    if (operands.size() > most) {
      String extra = operands.get(most);
      String see = "See muster " + command.name() + " --help.";
      throw new UsageException(
          command.name() + " doesn't know what to do with " + extra,
          extra.contains("=")
              ? "To set an option, write --set " + extra + "."
              : "Put quotes round anything with a space in it. " + see);
    }
    return operands;
  }

  String operand() {
    return operands(1, 1).get(0);
  }
}
