package muster.plumbing.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A file that a {@link SafeWriter} couldn't change, which made it undo its other changes. */
public final class RefusedChange extends IOException {
  private static final long serialVersionUID = 1;

  public final transient Path file;
  public final IOException reason;

  /** The names of the files that couldn't be put back. */
  public final transient List<String> stuck;

  RefusedChange(Path file, IOException reason, List<String> stuck) {
    super(reason);
    this.file = file;
    this.reason = reason;
    this.stuck = stuck;
  }

  /** Whether the file seems to be open in another program, or protected. */
  public boolean isHeld() {
    return HeldFiles.mayBeHeld(reason) && Files.isRegularFile(file);
  }
}
