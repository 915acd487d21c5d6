package muster.cli;

import java.util.List;
import java.util.stream.Stream;

/**
 * A flag of a command.
 *
 * @param value what its value is called in the help; empty if it takes none
 * @param repeats whether it may be given more than once
 */
record Flag(String name, String value, String about, boolean repeats) {
  static Flag plain(String name, String about) {
    return new Flag(name, "", about, false);
  }

  static Flag taking(String name, String value, String about) {
    return new Flag(name, value, about, false);
  }

  static Flag repeating(String name, String value, String about) {
    return new Flag(name, value, about, true);
  }

  /** Some groups of flags as one list. */
  static List<Flag> all(List<Flag> first, List<Flag> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  String usage() {
    return ("--" + name + " " + value).strip();
  }
}
