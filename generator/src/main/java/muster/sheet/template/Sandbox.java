package muster.sheet.template;

import freemarker.template.Configuration;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.time.Duration;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.SourceFile;
import muster.source.Span;

/**
 * A second Java process, with a small heap, in which users' templates run. Nothing inside one
 * process can stop every template, but a process can always be ended. One that has done its work is
 * kept for the next template, and ends when Muster does.
 */
final class Sandbox {
  private static final int MOST_AT_ONCE = 2;
  private static final Semaphore TURNS = new Semaphore(MOST_AT_ONCE, true);
  private static final Deque<Sandbox> IDLE = new ConcurrentLinkedDeque<>();

  private final Process process;
  private final ObjectOutputStream out;
  private final ObjectInputStream in;

  /**
   * One template to fill.
   *
   * @param job the same for templates that may share parsed files
   */
  record Request(long job, String folder, String name, Map<String, Object> data)
      implements Serializable {}

  /** What comes back, in place of its text, from a template that failed. */
  record Fault(String file, String text, int start, int end, String message, String hint)
      implements Serializable {

    static Fault of(InputException fault) {
      Diagnostic first =
          fault.diagnostics().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
      Span span = first.span();
      SourceFile file = span.file();
      return new Fault(
          file.name(), file.text(), span.start(), span.end(), first.message(), first.hint());
    }

    InputException error() {
      return new SourceFile(file, text).span(start, end).error(message, hint);
    }
  }

  /** Waits for its stream to open, so that starting doesn't count against a template. */
  private Sandbox(Process process) throws IOException {
    this.process = process;
    this.out = new ObjectOutputStream(process.getOutputStream());
    this.in = new ObjectInputStream(process.getInputStream());
    in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(Fault.class.getName() + ";!*"));
  }

  /** {@code place} is what to blame if the template has to be stopped. */
  static String fill(Request request, Span place, Duration patience) {
    TURNS.acquireUninterruptibly();
    try {
      IDLE.removeIf(idle -> !idle.process.isAlive());
      Sandbox sandbox = IDLE.poll();
      return (sandbox == null ? start(place) : sandbox).ask(request, place, patience);
    } finally {
      TURNS.release();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the alarm.
  private String ask(Request request, Span place, Duration patience) {
    CompletableFuture<Process> overdue = new CompletableFuture<>();
    overdue.thenAccept(Process::destroyForcibly);
    overdue.completeOnTimeout(process, patience.toMillis(), TimeUnit.MILLISECONDS);
    boolean sound = false;
    try {
      out.writeObject(request);
      out.reset();
      out.flush();
      Object answer = in.readObject();
      sound = true;
      if (answer instanceof Fault fault) {
        throw fault.error();
      }
      return (String) answer;
    } catch (IOException e) {
      throw overdue.isDone()
          ? Limit.TEMPLATE_SECONDS.passed(place, Templates.ENDLESS)
          : TemplateErrors.outOfMemory(place);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    } finally {
      if (overdue.cancel(false) && sound) {
        IDLE.push(this);
      } else {
        process.destroyForcibly().onExit().join();
      }
    }
  }

  private static Sandbox start(Span place) {
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                // Standard output is for answers alone.
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-cp",
                classPath(),
                SandboxMain.class.getName())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    Set<String> inherited = Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");
    builder.environment().keySet().removeAll(inherited);
    try {
      return new Sandbox(builder.start());
    } catch (IOException e) {
      throw place.error(
          "your templates run in a second Java process, which can't be started",
          "Check that " + builder.command().get(0) + " may be run, or use the usual templates.");
    }
  }

  /** A program that embeds Muster may have loaded it from outside its own class path. */
  private static String classPath() {
    Set<String> paths = new LinkedHashSet<>();
    for (Class<?> type : List.of(Sandbox.class, Configuration.class)) {
      CodeSource source = type.getProtectionDomain().getCodeSource();
      if (source != null && source.getLocation().getProtocol().equals("file")) {
        try {
          paths.add(Path.of(source.getLocation().toURI()).toString());
        } catch (URISyntaxException e) {
          paths.add(source.getLocation().getPath());
        }
      }
    }
    paths.add(System.getProperty("java.class.path", ""));
    paths.remove("");
    return String.join(File.pathSeparator, paths);
  }
}
