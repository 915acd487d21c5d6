package muster.cli;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.cli.system.Checkout;
import muster.cli.system.WindowsArguments;
import muster.plumbing.OperatingSystem;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Span;

/** Runs a command, and turns whatever happens into a message and an exit status. */
public final class Main {
  static final int DONE = 0;
  static final int BAD_INPUT = 1;
  static final int WRONG_CALL = 2;
  static final int OUR_BUG = 70;
  private static final Set<String> HELP = Set.of("--help", "-h");

  /** Only for muster.cmd, which builds the jar and starts again. */
  private static final int STALE = 75;

  private Main() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    if (Checkout.isStale()) {
      System.exit(STALE);
    }
    System.exit(run(() -> typed(List.of(args)), Terminal.standard()));
  }

  private static List<String> typed(List<String> args) {
    return OperatingSystem.current() == OperatingSystem.WINDOWS
        ? WindowsArguments.of(args, System.getenv(WindowsArguments.VARIABLE))
        : args;
  }

  /** Runs one command line, and gives its exit status. */
  public static int run(List<String> args, Terminal terminal) {
    return run(() -> args, terminal);
  }

  private static int run(Supplier<List<String>> args, Terminal terminal) {
    try {
      List<String> words = args.get();
      if (words.isEmpty()) {
        terminal.tell(Help.overview().stripTrailing());
        return WRONG_CALL;
      }
      dispatch(words, terminal);
      terminal.flush();
      return DONE;
    } catch (Terminal.Closed e) {
      return DONE;
    } catch (UsageException e) {
      terminal.tell(e.problem);
      return WRONG_CALL;
    } catch (InputException e) {
      e.diagnostics().forEach(terminal::tell);
      return BAD_INPUT;
    } catch (OutOfMemoryError e) {
      String advice = "Make it smaller, or raise the limit, as in MUSTER_JAVA_OPTS=-Xmx2g.";
      terminal.tell(
          Diagnostic.error(Span.NOWHERE, "this job needs more memory than Java was given", advice));
      return BAD_INPUT;
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      String where = e.getStackTrace().length == 0 ? "" : " at " + e.getStackTrace()[0];
      String message = "Muster has a bug, and it isn't your doing: " + e + where;
      String advice = "Please report it, with the command and the files that you gave it.";
      terminal.tell(Diagnostic.error(Span.NOWHERE, message, advice));
      if (System.getenv("MUSTER_DEBUG") != null) {
        Stream.of(e.getStackTrace()).limit(25).forEach(frame -> terminal.tell("  at " + frame));
      }
      return OUR_BUG;
    }
  }

  private static void dispatch(List<String> args, Terminal terminal) {
    String first = args.get(0);
    List<String> rest = args.subList(1, args.size());
    if (Set.of("--version", "-V", "version").contains(first)) {
      String version = Main.class.getPackage().getImplementationVersion();
      terminal.print("muster " + Objects.requireNonNullElse(version, "(unpackaged)") + "\n");
    } else if (first.equals("help") || HELP.contains(first)) {
      terminal.print(rest.isEmpty() ? Help.overview() : Help.of(Command.named(rest.get(0))));
    } else if (rest.stream().takeWhile(arg -> !arg.equals("--")).anyMatch(HELP::contains)) {
      terminal.print(Help.of(Command.named(first)));
    } else {
      Command command = Command.named(first);
      rest.forEach(Main::refuseGarbled);
      refuseGarbled(System.getProperty("user.dir"));
      command.action().run(Call.parse(command, rest), terminal);
    }
  }

  /** Under the C locale Java loses every accent. A seed would then silently roll another game. */
  private static void refuseGarbled(String text) {
    if (text.indexOf(0xFFFD) >= 0) {
      throw new UsageException(
          "some letters of " + text + " can't be read in this locale",
          "Start Muster with its launcher, or in a UTF-8 locale such as LC_ALL=C.UTF-8.");
    }
  }
}
