package muster.cli;

import java.util.List;

/** One thing that {@code muster} does. */
interface Command {
  String name();

  /** What follows the name, such as {@code SCENARIO}. */
  String operands();

  /** One line on what it does. */
  String summary();

  List<Flag> flags();

  /** Command lines to copy, each followed by a remark after a {@code #}. */
  List<String> examples();

  /** Gives the exit status. */
  int run(Call call, Terminal terminal);
}
