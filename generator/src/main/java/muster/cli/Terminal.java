package muster.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import muster.cli.system.WindowsConsole;
import muster.plumbing.OperatingSystem;
import muster.source.Diagnostic;
import muster.source.Span;

/**
 * Standard output for results and standard error for messages, in UTF-8 whatever the locale, except
 * on a Windows console.
 */
public final class Terminal {
  private static final long PROGRESS_NANOS = 200_000_000;

  private final OutputStream out;
  private final PrintStream err;

  private final boolean watched;
  private final Set<Diagnostic> told = new HashSet<>();
  private Charset outCharset = StandardCharsets.UTF_8;
  private Charset errCharset = StandardCharsets.UTF_8;
  private long lastProgress = System.nanoTime();
  private int progressWidth;

  /** The reader of standard output has gone, as after {@code | head}. */
  static final class Closed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** {@code watched} is whether a person sees standard error, and so wants progress shown. */
  public Terminal(OutputStream out, OutputStream err, boolean watched) {

    this.out = new BufferedOutputStream(out, 1 << 16);
    this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
    this.watched = watched;
  }

  /** This process's own. */
  static Terminal standard() {
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    OutputStream err = new FileOutputStream(FileDescriptor.err);
    if (OperatingSystem.current() != OperatingSystem.WINDOWS) {
      return new Terminal(out, err, isWatched());
    }
    Optional<Charset> messages = WindowsConsole.of("stderr", System.getProperties());
    Terminal terminal = new Terminal(out, err, messages.isPresent());
    messages.ifPresent(page -> terminal.errCharset = page);
    WindowsConsole.of("stdout", System.getProperties())
        .ifPresent(page -> terminal.outCharset = page);
    return terminal;
  }

  /** Java can't ask this of standard error alone, so the launcher says. */
  private static boolean isWatched() {
    String said = System.getProperty("muster.terminal");
    return said == null
        ? Runtime.version().feature() < 22 && Optional.ofNullable(System.console()).isPresent()
        : Boolean.parseBoolean(said);
  }

  /** Writes a result as it is. */
  void print(String text) {
    try {
      clearProgress();
      out.write(WindowsConsole.encode(text, outCharset));
    } catch (IOException e) {
      throw failure(e);
    }
  }

  void flush() {
    try {
      clearProgress();
      out.flush();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Writes a message or a diagnostic, and ends the line. */
  synchronized void tell(Object message) {
    clearProgress();
    err.writeBytes(WindowsConsole.encode(message + "\n", errCharset));
  }

  /** For a warning that many games of one run may give. */
  synchronized void tellOnce(Diagnostic warning) {
    if (told.add(warning)) {
      tell(warning);
    }
  }

  /** Shows how far a long run has come, a few times a second, if anyone is watching. */
  synchronized void progress(String what, long done, long total) {
    if (watched && System.nanoTime() - lastProgress > PROGRESS_NANOS) {
      lastProgress = System.nanoTime();
      String line = String.format(Locale.ROOT, "%s: %,d of %,d", what, done, total);
      err.print("\r" + line + " ".repeat(Math.max(0, progressWidth - line.length())));
      progressWidth = line.length();
    }
  }

  private synchronized void clearProgress() {
    if (progressWidth > 0) {
      err.print("\r" + " ".repeat(progressWidth) + "\r");
      progressWidth = 0;
    }
  }

  private static RuntimeException failure(IOException e) {
    String cause = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT);
    return cause.contains("pipe")
        ? new Closed()
        : Span.named("standard output")
            .error("can't write here: " + cause, "Check that the disk has room.");
  }
}
