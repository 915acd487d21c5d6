package muster.plumbing.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Outwaits a virus scanner or an indexer, which on Windows holds each new file for a moment. */
public final class HeldFiles {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(10);
  private static final int PAUSES = 8;

  /** A change to the disk that either happens whole or doesn't. */
  public interface Step {
    void run() throws IOException;
  }

  private HeldFiles() {}

  /** Tries for two or three seconds, and then throws the last refusal. */
  public static void retry(Step step) throws IOException {
    for (int pauses = 0; ; pauses++) {
      try {
        step.run();
        return;
      } catch (IOException e) {
        if (pauses == PAUSES || !mayBeHeld(e)) {
          throw e;
        }
        LockSupport.parkNanos(FIRST_PAUSE.toNanos() << pauses);
      }
    }
  }

  /** Java has no type for a file that is in use. It gives one of these two. */
  static boolean mayBeHeld(IOException e) {
    return e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
  }
}
