package muster.plumbing.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Makes files in a hidden folder, its stage, and then moves them into place one by one, each whole.
 * If one can't be moved, it puts the others back.
 */
public final class SafeWriter implements AutoCloseable {
  /** Puts one file in place of another, in a single step. */
  interface Mover {
    Mover ATOMIC = (from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);

    void move(Path from, Path to) throws IOException;
  }

  private record Change(Path file, HeldFiles.Step undo) {}

  private final Path stage;
  private final Mover mover;
  private final Deque<Change> made = new ArrayDeque<>();
  private int scratchFiles;

  /** The stage must be on the files' disk, and in use by nobody else. It is emptied first. */
  public SafeWriter(Path stage) throws IOException {
    this(stage, Mover.ATOMIC);
  }

  SafeWriter(Path stage, Mover mover) throws IOException {
    delete(stage);
    this.stage = Files.createDirectory(stage);
    this.mover = mover;
  }

  /** With a stage of this thread's own, next to a file or folder that needn't exist yet. */
  public static SafeWriter beside(Path target) throws IOException {
    Path parent = makeParent(target);
    String prefix = "." + target.getFileName() + ".muster-new-";
    sweep(parent, prefix);
    int thread = System.identityHashCode(Thread.currentThread());
    return new SafeWriter(parent.resolve(prefix + ProcessHandle.current().pid() + "-" + thread));
  }

  /** Removes the stages that killed runs left. */
  private static void sweep(Path parent, String prefix) throws IOException {
    try (DirectoryStream<Path> all = Files.newDirectoryStream(parent)) {
      for (Path stage : all) {
        String name = stage.getFileName().toString();
        String pid =
            name.startsWith(prefix) ? name.substring(prefix.length()).split("-", 2)[0] : "";
        if (pid.matches("\\d{1,18}") && ProcessHandle.of(Long.parseLong(pid)).isEmpty()) {
          delete(stage);
        }
      }
    }
  }

  /** Where to make a file of this name, which may have {@code /} between its parts. */
  public Path staged(String name) throws IOException {
    Path path = stage.resolve(name);
    if (name.contains("/")) {
      makeParent(path);
    }
    return path;
  }

  /**
   * Makes the next version of a user's file, and gives where it waits. It has the permissions of
   * the last version, and outlasts a power cut. A read-only file is refused.
   */
  public Path draft(Path file, byte[] bytes) throws IOException {
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    makeParent(file);
    Path fresh =
        Files.write(scratch(), bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
    if (Files.exists(file)
        && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(fresh, Files.getPosixFilePermissions(file));
    }
    return fresh;
  }

  /** Any old file is copied aside, not moved, so that a run that is killed leaves none missing. */
  public void put(Path fresh, Path file) throws RefusedChange {
    Path spare = scratch();
    boolean replaces = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    change(
        file,
        () -> {
          if (replaces) {
            Files.copy(
                file,
                spare,
                StandardCopyOption.REPLACE_EXISTING,
                StandardCopyOption.COPY_ATTRIBUTES,
                LinkOption.NOFOLLOW_LINKS);
          } else {
            makeParent(file);
          }
          mover.move(fresh, file);
        },
        replaces ? () -> mover.move(spare, file) : () -> Files.delete(file));
  }

  /** Refuses to replace a file. */
  public void putNew(Path fresh, Path file) throws RefusedChange {
    change(file, () -> Files.move(fresh, file), () -> Files.delete(file));
  }

  public void remove(Path file) throws RefusedChange {
    Path spare = scratch();
    change(file, () -> mover.move(file, spare), () -> mover.move(spare, file));
  }

  /** Makes the whole stage a new folder. False if another run made that folder first. */
  public boolean putAllAs(Path folder) throws IOException {
    HeldFiles.retry(
        () -> {
          if (!Files.isDirectory(folder)) {
            mover.move(stage, folder);
          }
        });
    return !Files.exists(stage);
  }

  private Path scratch() {
    return stage.resolve(".scratch-" + scratchFiles++);
  }

  private void change(Path file, HeldFiles.Step step, HeldFiles.Step undo) throws RefusedChange {
    try {
      HeldFiles.retry(step);
      made.push(new Change(file, undo));
    } catch (IOException e) {
      throw new RefusedChange(file, e, undo());
    }
  }

  /** Gives the names of the files that couldn't be put back. */
  private List<String> undo() {
    try {
      while (!made.isEmpty()) {
        HeldFiles.retry(made.getFirst().undo());
        made.pop();
      }
      return List.of();
    } catch (IOException e) {
      return made.stream().map(change -> String.valueOf(change.file().getFileName())).toList();
    }
  }

  @Override
  public void close() {
    try {
      HeldFiles.retry(() -> delete(stage));
    } catch (IOException e) {
      // The outcome is settled, and the next run removes what is left.
    }
  }

  private static Path makeParent(Path path) throws IOException {
    return Files.createDirectories(Objects.requireNonNull(path.toAbsolutePath().getParent()));
  }

  /** Deletes a folder and all in it, following no link. */
  public static void delete(Path tree) throws IOException {
    if (Files.exists(tree, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> paths = Files.walk(tree)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(path);
        }
      }
    }
  }
}
