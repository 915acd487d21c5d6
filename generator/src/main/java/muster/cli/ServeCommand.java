package muster.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import muster.Printing;
import muster.source.InputException;
import muster.source.Span;
import muster.web.Server;

/** Serves the web page until it is stopped. */
final class ServeCommand implements Command {
  private static final int USUAL_PORT = 8066;
  private static final Flag PORT =
      Flag.taking(
          "port", "N", "The port; " + USUAL_PORT + " unless you say, 0 for any that is free");

  @Override
  public String name() {
    return "serve";
  }

  @Override
  public String operands() {
    return "";
  }

  @Override
  public String summary() {
    return "Roll, tweak, print and write scenarios in your browser";
  }

  @Override
  public List<Flag> flags() {
    return List.of(PORT, PrintFlags.TEMPLATES);
  }

  @Override
  public List<String> examples() {
    return List.of(
        "muster serve # the bundled scenarios, and those in this folder",
        "muster serve --port 9000 # if the usual port is taken");
  }

  @Override
  public int run(Call call, Terminal terminal) {
    call.operands(0, 0);
    int port = call.number(PORT, 0, 65_535).orElse(USUAL_PORT);
    Printing printing = Printing.usual();
    Path templates = call.path(PrintFlags.TEMPLATES).orElse(null);
    if (templates != null) {
      if (!Files.isDirectory(templates)) {
        throw new InputException(
            Span.named(templates.toString()),
            "there is no such folder of templates",
            "Give the folder that holds your .ftl files.");
      }
      printing = printing.templates(templates);
    }
    try (Server server = Server.start(port, Path.of(""), printing, terminal::tell)) {
      terminal.print(
          "Muster is ready. Open this in your browser:\n\n  "
              + server.address()
              + "\n\nOnly this computer can reach it. Press Ctrl-C here to stop.\n");
      terminal.flush();
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return Main.DONE;
  }
}
