package muster.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CountDownLatch;
import muster.sheet.PrintOptions;
import muster.sheet.template.Templates;
import muster.source.InputException;
import muster.web.Server;
import muster.web.UsersBrowser;

/** Serves the web page until it is stopped. */
final class ServeCommand {
  private static final int USUAL_PORT = 8066;
  private static final Flag PORT =
      Flag.taking(
          "port", "N", "The port; " + USUAL_PORT + " unless you say, 0 for any that is free");

  private static final Flag OPEN =
      Flag.plain("open", "Open it in your browser, on another port if the usual one is taken");

  static final Command COMMAND =
      new Command(
          "serve",
          "Roll, tweak, print and write scenarios in your browser",
          List.of(OPEN, PORT, PrintFlags.TEMPLATES),
          ServeCommand::run,
          "muster serve --open # the bundled scenarios, and those in this folder",
          "muster serve --port 9000 # if the usual port is taken");

  private static void run(Call call, Terminal terminal) {
    call.operands(0, 0);
    PrintOptions printing = PrintFlags.over(PrintOptions.USUAL, call);
    Templates.requireFolder(printing.templates());
    try (Server server = start(call, printing, terminal)) {
      terminal.print("Muster is ready. Open this in your browser:\n\n  " + server.addressWithKey());
      terminal.print("\n\nIts key lets only you use this folder. Press Ctrl-C here to stop.\n");
      terminal.flush();
      if (call.has(OPEN) && !UsersBrowser.open(server.addressForOnce())) {
        terminal.tell("No browser could be started. Copy that address into yours.");
      }
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static Server start(Call call, PrintOptions printing, Terminal terminal) {
    OptionalInt port = call.number(PORT, 0, 65_535);
    try {
      return Server.start(port.orElse(USUAL_PORT), Path.of(""), printing, terminal::tell);
    } catch (InputException taken) {
      if (port.isPresent() || !call.has(OPEN)) {
        throw taken;
      }
      return Server.start(0, Path.of(""), printing, terminal::tell);
    }
  }
}
