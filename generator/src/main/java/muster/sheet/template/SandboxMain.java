package muster.sheet.template;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** The program that runs in a {@link Sandbox}: it fills templates until its input closes. */
public final class SandboxMain {
  private SandboxMain() {}

  public static void main(String[] args) {
    try {
      serve();
    } catch (IOException | ClassNotFoundException e) {
      // Muster has gone, and a template that is still looping must go with it.
      Runtime.getRuntime().halt(0);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  /** This thread only listens, so that it hears the input close whatever a template is doing. */
  private static void serve() throws IOException, ClassNotFoundException {
    ObjectOutputStream out = new ObjectOutputStream(System.out);
    out.flush();
    ObjectInputStream in = new ObjectInputStream(System.in);
    Executor worker = Executors.newSingleThreadExecutor();
    Templates templates = Templates.of(null);
    long current = -1;
    while (true) {
      Sandbox.Request request = (Sandbox.Request) in.readObject();
      // Files are read afresh for each job, since they may have been edited since the last.
      if (request.job() != current) {
        templates = new Templates(Path.of(request.folder()), Duration.ZERO);
        current = request.job();
      }
      Templates chosen = templates;
      worker.execute(() -> answer(chosen, request, out));
    }
  }

  private static void answer(Templates templates, Sandbox.Request request, ObjectOutputStream out) {
    try {
      out.writeObject(templates.fillHere(request.name(), request.data()));
      out.reset();
      out.flush();
    } catch (IOException | RuntimeException | VirtualMachineError e) {
      Runtime.getRuntime().halt(1);
    }
  }
}
