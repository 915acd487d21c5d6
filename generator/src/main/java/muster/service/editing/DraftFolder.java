package muster.service.editing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.plumbing.files.FileType;
import muster.scenario.read.FileKind;
import muster.scenario.read.files.Bundled;
import muster.scenario.read.files.FilePaths;
import muster.scenario.read.files.Folder;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.source.Limit;
import muster.source.Sources;
import muster.source.Span;

/**
 * Unsaved texts lying over the host's folder, of which only scenarios, parts, pictures and fonts
 * can be read: even an error message would quote any other file. One serves one request.
 */
public final class DraftFolder implements Folder {
  private final Map<String, byte[]> unsaved;
  private final Folder disk;
  private final Set<String> used = new LinkedHashSet<>();

  public DraftFolder(Map<String, byte[]> unsaved, Folder disk) {
    this.unsaved = unsaved;
    this.disk = disk;
  }

  public GameSetup open(String main) {
    return Opening.scenario(this, main);
  }

  /** The YAML files that have been opened, whatever errors they had. */
  public List<String> used() {
    return List.copyOf(used);
  }

  /** The path at which an author would save a file that a message names. */
  public static String path(String shown) {
    return shown.startsWith(Bundled.PREFIX) ? shown.substring(Bundled.PREFIX.length()) : shown;
  }

  /** What the folder holds at a path, if the editor may show it. */
  public Optional<byte[]> saved(String path) {
    return isVisible(path) && disk.has(path)
        ? Optional.of(disk.read(path, Limit.FILE_BYTES, Span.named(path)))
            .filter(bytes -> FileKind.of(path, bytes) != FileKind.OTHER)
        : Optional.empty();
  }

  /** What stands for a file that the folder lacks: one that was carried here, or one of ours. */
  public Optional<byte[]> standIn(String path) {
    return Optional.ofNullable(unsaved.get(path)).or(() -> Bundled.find(path));
  }

  @Override
  public boolean has(String path) {
    // The reader fetches a bundled import for itself, having first asked for it here.
    if (path.startsWith(Bundled.PREFIX) && Folder.bundled().has(path(path))) {
      used.add(path(path));
    }
    return unsaved.containsKey(path) || (isVisible(path) && disk.has(path));
  }

  @Override
  public byte[] read(String path, Limit limit, Span at) {
    boolean yaml = limit == Limit.FILE_BYTES;
    byte[] bytes = unsaved.get(path);
    if (bytes == null) {
      if (!isVisible(path)) {
        throw at.error(
            "the editor doesn't read hidden files", "Take the dot off the start of its name.");
      }
      bytes = disk.read(path, limit, at);
      if (yaml && FileKind.of(path, bytes) == FileKind.OTHER) {
        throw at.error(
            path + " doesn't look like a part of a scenario",
            "Check its name. A file to import has a scenario's keys, such as units or tables.");
      }
      if (!yaml && !Sources.isPicture(bytes) && !FileType.FONT.matches(path)) {
        throw Sources.notAPicture(bytes, path + " is not a PNG, a JPEG or a TrueType font", at);
      }
    }
    if (yaml) {
      used.add(path);
    }
    return bytes;
  }

  private static boolean isVisible(String path) {
    return FilePaths.beside("", path).equals(Optional.of(path)) && !("/" + path).contains("/.");
  }
}
