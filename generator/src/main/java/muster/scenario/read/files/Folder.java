package muster.scenario.read.files;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import muster.source.Limit;
import muster.source.Sources;
import muster.source.Span;

/** The files that a scenario may use, by relative paths with {@code /} between their parts. */
public interface Folder {
  /** Whether there is a file to try at this path. */
  boolean has(String path);

  /**
   * A file's bytes.
   *
   * @param at where to report a file that is missing, unreadable or past the limit
   */
  byte[] read(String path, Limit limit, Span at);

  /** What messages call the file at this path. */
  default String shown(String path) {
    return path;
  }

  /** This folder with one text that isn't saved, in place of any file at that path. */
  default Folder with(String path, String text) {
    return new MemoryFolder(Map.of(path, text.getBytes(StandardCharsets.UTF_8)), this);
  }

  /**
   * A folder on disk. Nothing outside it can be read, by {@code ..} or through a link.
   *
   * @param shownAs what messages put before a path: nothing, or such as {@code games/}
   */
  static Folder on(Path dir, String shownAs) {
    return new DiskFolder(dir.toAbsolutePath(), shownAs, file -> {});
  }

  /** The folder that a file is in. It tells {@code wanted} of each file that is looked for. */
  static Folder around(Path file, Consumer<Path> wanted) {
    Path parent = file.getParent();
    Path dir = parent == null ? Path.of("") : parent;
    return new DiskFolder(dir.toAbsolutePath(), parent == null ? "" : parent + "/", wanted);
  }

  /** The scenarios that come with Muster. */
  static Folder bundled() {
    return new Bundled();
  }

  /** The files of a saved game or a web form. */
  static Folder of(Sources sources) {
    return new MemoryFolder(sources.files(), null);
  }
}
