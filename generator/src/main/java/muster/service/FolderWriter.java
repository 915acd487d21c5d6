package muster.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import muster.plumbing.Fingerprint;
import muster.plumbing.files.FileType;
import muster.plumbing.files.SafeWriter;
import muster.publish.OutputFolder;
import muster.scenario.read.files.Folder;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * The server's one way to write. A file is written whole, inside the served folder, through no
 * link, and never over a version that the writer hasn't seen.
 */
public final class FolderWriter {
  private static final String PART = "[^./\\\\:*?\"<>|\\p{Cc}][^/\\\\:*?\"<>|\\p{Cc}]{0,119}";
  private static final Pattern PATH = Pattern.compile("(" + PART + "/){0,4}" + PART);

  private final @Nullable Path dir;

  /** What is to be at a path, and the {@link #version} that it replaces, or none. */
  @SuppressWarnings("ArrayRecordComponent") // Changes are never compared.
  public record Change(String path, byte[] bytes, String seen) {}

  /** With no folder, it finds nothing and refuses to write. */
  public FolderWriter(@Nullable Path dir) {
    this.dir = dir == null ? null : dir.toAbsolutePath();
  }

  /** What {@link #write} takes as proof that these bytes have been seen. */
  public static String version(byte[] bytes) {
    return Fingerprint.of(List.of(bytes));
  }

  /** What is at a path now. */
  public Optional<byte[]> current(String path) {
    return dir != null && Files.exists(place(path))
        ? Optional.of(Folder.on(dir, "").read(path, Limit.PICTURE_BYTES, Span.named(path)))
        : Optional.empty();
  }

  /**
   * Writes one file.
   *
   * @param seen the {@link #version} that is to be replaced; empty for a new file
   * @return false, with nothing written, if that is not what is there
   */
  public boolean write(String path, byte[] bytes, String seen) {
    return write(List.of(new Change(path, bytes, seen))).isEmpty();
  }

  /**
   * Writes several files, all or none.
   *
   * @return the paths that hold a version that wasn't seen; if there is one, nothing is written
   */
  public synchronized List<String> write(List<Change> changes) {
    List<String> unseen = unseen(changes);
    if (!unseen.isEmpty() || changes.isEmpty()) {
      return unseen;
    }
    String path = changes.get(0).path;
    try (SafeWriter writer = SafeWriter.beside(place(path))) {
      Map<String, Path> drafts = new LinkedHashMap<>();
      for (Change change : changes) {
        path = change.path;
        drafts.put(path, writer.draft(place(path), change.bytes));
      }
      // Another program may have saved while these were being written.
      unseen = unseen(changes);
      if (unseen.isEmpty()) {
        for (Map.Entry<String, Path> draft : drafts.entrySet()) {
          path = draft.getKey();
          writer.put(draft.getValue(), place(path));
        }
      }
      return unseen;
    } catch (IOException e) {
      throw OutputFolder.unwritable(Path.of(path), e);
    }
  }

  /**
   * Writes under the first of {@code name}, {@code name-2} and so on whose file is free, and gives
   * that name. A file that already has these very bytes will do, so sending a form twice is
   * harmless.
   */
  public String add(String name, UnaryOperator<String> file, byte[] bytes) {
    for (int number = 1; ; number++) {
      String tried = number == 1 ? name : name + "-" + number;
      String path = file.apply(tried);
      if (write(path, bytes, "") || versionAt(path).equals(version(bytes))) {
        return tried;
      }
    }
  }

  /** The {@link #version} at a path now; empty if there is no file. */
  public String versionAt(String path) {
    return current(path).map(FolderWriter::version).orElse("");
  }

  private List<String> unseen(List<Change> changes) {
    return changes.stream()
        .filter(change -> !versionAt(change.path).equals(change.seen))
        .map(change -> change.path)
        .toList();
  }

  private Path place(String path) {
    Span span = Span.named(path);
    String advice = "Use a plain name such as my-game.yaml, with none of \\ : * ? \" < > |.";
    FileType type = FileType.of(path);
    boolean ours =
        type == FileType.YAML || type == FileType.CSV || type == FileType.JSON || type.isPicture();
    if (dir == null || !ours || !PATH.matcher(FileType.stem(path)).matches()) {
      throw span.error("Muster can't save a file under this name", advice);
    }
    try {
      Path file = dir;
      for (Path part : Path.of(path)) {
        file = file.resolve(part);
        // A Windows junction is no link to Java, so where it leads is checked too.
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
            && (Files.isSymbolicLink(file) || !file.toRealPath().startsWith(dir.toRealPath()))) {
          throw span.error("Muster doesn't save through a link", "Choose another name.");
        }
      }
      return file;
    } catch (InvalidPathException | IOException e) {
      throw span.error("this computer can't use that as a file's name", advice);
    }
  }
}
