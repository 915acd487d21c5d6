package muster.publish;

import java.io.IOException;
import muster.plumbing.files.HeldFiles;

/** Outwaits a program that holds a file for a moment. */
final class Retry {
  private Retry() {}

  static void briefly(HeldFiles.Step step) throws IOException {
    HeldFiles.retry(step);
  }
}
