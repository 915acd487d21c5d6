package muster.publish;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import muster.plumbing.OperatingSystem;
import muster.plumbing.files.RefusedChange;
import muster.plumbing.files.SafeWriter;
import muster.source.InputException;
import muster.source.Span;

/**
 * Writes a set of files into a folder so that a fault loses nothing. A new folder appears whole. In
 * an existing one, a list of what Muster wrote says which files it may replace or remove, and
 * either all are changed or none.
 */
public final class OutputFolder {
  private static final String LIST = ".muster-files";
  private static final String LOCK = ".muster-lock";
  private static final String STAGE = ".muster-new";

  /** File locks are held by the process, so its own threads must take turns some other way. */
  private static final Object TURN = new Object();

  private OutputFolder() {}

  /**
   * Makes {@code folder} hold these files in place of the last set.
   *
   * @param files by path within the folder, with {@code /} between parts
   * @param forms those that users fill in, which are theirs once they have changed them
   * @return the forms that were left as the user had filled them in
   */
  static List<String> write(
      Path folder, Map<String, FileContent> files, Set<String> forms, EarlierGame earlier) {
    Map<String, FileContent> named = new LinkedHashMap<>();
    files.forEach((name, file) -> named.put(OperatingSystem.current().writable(name), file));
    Ownership owned = Ownership.of(named, forms);
    Path target = folder.toAbsolutePath().normalize();
    try {
      if (!Files.exists(target) && create(target, named, owned)) {
        return List.of();
      }
      if (!Files.isDirectory(target)) {
        throw Span.named(folder.toString())
            .error("this is a file, not a folder", "Name a folder with --out.");
      }
      synchronized (TURN) {
        try (FileChannel lock =
            FileChannel.open(
                target.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
          lock.lock();
          return replace(folder, named, owned, earlier);
        }
      }
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
  }

  /** The same for files that are no kit. Gives what to tell of any game that they replaced. */
  public static List<String> write(Path folder, Map<String, FileContent> files) {
    EarlierGame earlier = new EarlierGame(null, false);
    write(folder, files, Set.of(), earlier);
    return earlier.told;
  }

  /** Writes one file whole or not at all, refusing to replace another. */
  public static void writeNew(Path file, byte[] bytes) {
    try (SafeWriter writer = SafeWriter.beside(file)) {
      writer.putNew(writer.draft(file, bytes), file);
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  /** Explains why something couldn't be written. */
  public static InputException unwritable(Path path, IOException e) {
    if (e instanceof RefusedChange refused) {
      String stuck =
          "Until then the folder is part old and part new. These couldn't be put back: "
              + String.join(", ", refused.stuck);
      return refusal(path, refused)
          .hinting(refused.stuck.isEmpty() ? "The folder is as it was." : stuck);
    }
    String cause = e instanceof FileSystemException fault ? fault.getReason() : e.getMessage();
    if (e instanceof AccessDeniedException) {
      cause = "permission denied";
    } else if (e instanceof FileAlreadyExistsException inTheWay) {
      cause = inTheWay.getFile() + " is a file, not a folder";
    }
    String why =
        cause == null
            ? ""
            : ": " + cause.substring(0, 1).toLowerCase(Locale.ROOT) + cause.substring(1);
    String advice =
        "Check that the disk has room, that you may write there and that no viewer has the files open, or choose another place with --out.";
    return Span.named(path.toString()).error("can't write here" + why, advice);
  }

  private static InputException refusal(Path path, RefusedChange refused) {
    return refused.isHeld()
        ? Span.named(path.toString())
            .error(
                "can't replace this file, which is open in another program or protected",
                "Close it there and try again, or choose another folder with --out.")
        : unwritable(path, refused.reason);
  }

  /** False if another run made the folder first. */
  private static boolean create(Path target, Map<String, FileContent> files, Ownership owned)
      throws IOException {
    try (SafeWriter writer = SafeWriter.beside(target)) {
      stage(files, writer);
      list(owned, writer);
      return writer.putAllAs(target);
    }
  }

  private static List<String> replace(
      Path folder, Map<String, FileContent> files, Ownership owned, EarlierGame earlier)
      throws IOException {
    Ownership before = Ownership.read(folder.resolve(LIST));
    List<String> filledIn = before.filledIn(folder);
    for (String name : files.keySet()) {
      Path path = folder.resolve(name);
      if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)
          && (!before.names().contains(name) || Files.isDirectory(path))) {
        throw Span.named(path.toString())
            .error(
                "Muster didn't write this, and won't replace it",
                "Move it away, or choose another folder with --out.");
      }
    }
    try (SafeWriter writer = new SafeWriter(folder.resolve(STAGE))) {
      stage(files, writer);
      EarlierGame.Fate fate = earlier.settle(folder, before.names(), filledIn);
      filledIn.removeIf(form -> fate == EarlierGame.Fate.GO);
      Map<String, FileContent> wanted = new LinkedHashMap<>(files);
      wanted.keySet().removeAll(filledIn);
      Set<String> staying =
          new HashSet<>(fate == EarlierGame.Fate.STAY ? before.names() : filledIn);
      staying.removeAll(wanted.keySet());
      Ownership after = owned.only(wanted.keySet()).and(before.only(staying));
      List<Path> leaving = leaving(folder, before, after);
      // Both sets are listed first, so that the next run can mend one that is killed after that.
      writer.put(list(before.and(after), writer), folder.resolve(LIST));
      for (Path file : leaving) {
        writer.remove(file);
      }
      for (String name : wanted.keySet()) {
        writer.put(writer.staged(name), folder.resolve(name));
      }
      writer.put(list(after, writer), folder.resolve(LIST));
      leaving.forEach(file -> prune(file, folder));
    } catch (RefusedChange e) {
      if (e.stuck.isEmpty()) {
        earlier.withdraw();
      }
      throw unwritable(e.file, e);
    }
    return filledIn.stream().filter(files::containsKey).toList();
  }

  /** The last set's files that the next lacks, but for any that a link leads out to. */
  private static List<Path> leaving(Path folder, Ownership before, Ownership after)
      throws IOException {
    Path root = folder.toRealPath();
    List<Path> leaving = new ArrayList<>();
    for (String name : before.names()) {
      Path path = folder.resolve(name);
      if (!after.names().contains(name)
          && Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
          && path.toRealPath().startsWith(root)) {
        leaving.add(path);
      }
    }
    return leaving;
  }

  /** Removes the folders that a file has left empty. */
  private static void prune(Path gone, Path folder) {
    Path emptied = gone.getParent();
    // Deleting a folder fails if anything is still in it.
    while (emptied != null && !emptied.equals(folder) && emptied.toFile().delete()) {
      emptied = emptied.getParent();
    }
  }

  private static Path list(Ownership owned, SafeWriter writer) throws IOException {
    return Files.writeString(writer.staged(LIST), owned.text());
  }

  /** Content that is listed under two names is made once, and copied. */
  private static void stage(Map<String, FileContent> files, SafeWriter writer) throws IOException {
    Map<FileContent, Path> made = new HashMap<>();
    for (Map.Entry<String, FileContent> file : files.entrySet()) {
      Path path = writer.staged(file.getKey());
      Path first = made.putIfAbsent(file.getValue(), path);
      if (first != null) {
        Files.copy(first, path);
        continue;
      }
      try (OutputStream out =
          new BufferedOutputStream(
              Files.newOutputStream(path, StandardOpenOption.CREATE_NEW), 1 << 16)) {
        file.getValue().writeTo(out);
      }
    }
  }

  /** Refuses early what {@link #writeNew} would, in the words of a command. */
  public static void requireNew(Path file, String command, String advice) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      String fault = "this file is already there, and " + command + " never overwrites";
      throw Span.named(file.toString()).error(fault, advice + ", or move the old file away.");
    }
  }
}
