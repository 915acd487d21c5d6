package muster.cli;

import java.util.List;
import muster.plumbing.ShellWords;
import muster.service.HostDefaults;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;

/** The flags that say how sheets are printed. */
final class PrintFlags {
  static final Flag PAPER = of(PrintOption.PAPER);
  static final Flag TEMPLATES =
      Flag.taking(
          "templates", "DIR", "Use the templates in this folder in place of the usual ones");
  static final List<Flag> ALL =
      Flag.all(PrintOption.ALL.stream().map(PrintFlags::of).toList(), List.of(TEMPLATES));

  /** These undo the switches that a saved game was printed with. */
  static final List<Flag> UNDOING =
      PrintOption.ALL.stream().filter(PrintOption::isSwitch).map(PrintFlags::without).toList();

  /** The flags that were given, laid over the usual choices or a pack's. */
  static PrintOptions over(PrintOptions usual, Call call) {
    return HostDefaults.under(given(usual, call));
  }

  /** The same, without the user's defaults. */
  static PrintOptions given(PrintOptions usual, Call call) {
    PrintOptions options = call.path(TEMPLATES).map(usual::withTemplates).orElse(usual);
    for (PrintOption<?> option : PrintOption.ALL) {
      if (call.has(of(option))) {
        String typed = call.value(of(option)).orElse("yes");
        if (option.reader().apply(typed).isEmpty()) {
          throw new UsageException("--" + option.name() + " can't be " + typed, option.accepts());
        }
        options = options.with(option, typed);
      } else if (call.has(without(option))) {
        options = options.with(option, "no");
      }
    }
    return options;
  }

  /** Those of the flags that were given, to type again. */
  static String repeated(Call call, List<Flag> flags) {
    StringBuilder words = new StringBuilder();
    for (Flag flag : flags) {
      words.append(flag.value().isEmpty() && call.has(flag) ? " --" + flag.name() : "");
      for (String value : call.values(flag)) {
        words.append(" --" + flag.name() + " ");
        words.append(
            flag.equals(TEMPLATES) ? ShellWords.shown(Call.path(value)) : ShellWords.shown(value));
      }
    }
    return words.toString();
  }

  /** A page that is printed on the other paper loses an edge, so a result says which it needs. */
  static String paper(PrintOptions options) {
    return options.typed(PrintOption.PAPER).equals("letter")
        ? "Print at 100% on US Letter paper. For A4, add --paper a4.\n"
        : "Print at 100% on A4 paper. For US Letter, add --paper letter.\n";
  }

  static Flag of(PrintOption<?> option) {
    return Flag.taking(option.name(), option.usage(), option.help());
  }

  private static Flag without(PrintOption<?> option) {
    return Flag.plain(
        "no-" + option.name(), "For a saved game that was printed with --" + option.name());
  }
}
