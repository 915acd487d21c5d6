package muster.scenario.read.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Span;

/**
 * A folder on disk, out of which no path leads.
 *
 * @param dir an absolute path
 * @param wanted is told of each file that is looked for, whether or not it is there
 */
record DiskFolder(Path dir, String shownAs, Consumer<Path> wanted) implements Folder {
  private static final int MOST_NEIGHBOURS = 2_000;

  @Override
  public boolean has(String path) {
    try {
      Path file = locate(path);
      wanted.accept(file);
      return isInside(file)
          && Files.exists(file, LinkOption.NOFOLLOW_LINKS)
          && !Files.isDirectory(file);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  @Override
  public byte[] read(String path, Limit limit, Span at) {
    try {
      Path named = locate(path);
      wanted.accept(named);
      if (!isInside(named)) {
        throw FilePaths.outside(path, at);
      }
      Path file = named.toRealPath();
      if (!file.startsWith(dir.toRealPath())) {
        throw FilePaths.outside("the file that " + shown(path) + " links to", at);
      }
      if (!Files.isRegularFile(file)) {
        String what =
            Files.isDirectory(file) ? " is a folder, not a file" : " isn't an ordinary file";
        throw at.error(shown(path) + what, "Give the name of a saved file.");
      }
      FilePaths.checkSize(Files.size(file), shown(path), limit, at);
      return Files.readAllBytes(file);
    } catch (NoSuchFileException e) {
      throw FilePaths.missing(shown(path), neighbour(locate(path)), at);
    } catch (InvalidPathException e) {
      throw at.error(
          "this computer can't use " + shown(path) + " as a file's name",
          "Rename the file with plain letters and digits.");
    } catch (IOException e) {
      throw at.error(
          shown(path) + " can't be read",
          "Check that you may open it, and that no other program has it locked.");
    }
  }

  @Override
  public String shown(String path) {
    return shownAs + path;
  }

  /** A Mac stores é as e and an accent, and a copy of its files keeps that spelling. */
  private Path locate(String path) {
    Path exact = dir.resolve(path);
    if (!isInside(exact) || Files.exists(exact, LinkOption.NOFOLLOW_LINKS)) {
      return exact;
    }
    Path found = dir;
    for (Path part : dir.normalize().relativize(exact.normalize())) {
      found = found.resolve(spelling(found, part.toString()));
    }
    return found;
  }

  private String spelling(Path folder, String name) {
    String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
    return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)
        ? name
        : namesIn(folder).stream()
            .filter(other -> Normalizer.normalize(other, Normalizer.Form.NFC).equals(composed))
            .findFirst()
            .orElse(name);
  }

  private boolean isInside(Path file) {
    return file.normalize().startsWith(dir.normalize());
  }

  /** A file beside the missing one with nearly its name, or with the .txt that Notepad adds. */
  private Optional<String> neighbour(Path missing) {
    String name = String.valueOf(missing.getFileName());
    return NearMiss.closest(name, namesIn(Objects.requireNonNullElse(missing.getParent(), dir)))
        .filter(near -> !near.equals(name));
  }

  /** None, if the folder can't be read or a link leads out to it. */
  private List<String> namesIn(Path folder) {
    try {
      if (!folder.toRealPath().startsWith(dir.toRealPath())) {
        return List.of();
      }
      try (Stream<Path> files = Files.list(folder)) {
        return files
            .limit(MOST_NEIGHBOURS)
            .map(f -> String.valueOf(f.getFileName()))
            .sorted()
            .toList();
      }
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }
}
