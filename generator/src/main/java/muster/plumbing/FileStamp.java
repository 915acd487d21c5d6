package muster.plumbing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.plumbing.files.FileType;

/** A text that changes whenever a file does, or any template in a folder. */
public final class FileStamp {
  private static final int DEEPEST = 6;

  private FileStamp() {}

  public static String of(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      if (!file.isDirectory()) {
        return file.size() + " " + file.lastModifiedTime() + " " + file.fileKey();
      }
      try (Stream<Path> inside = Files.walk(path, DEEPEST)) {
        return inside
            .filter(each -> FileType.TEMPLATE.matches(each.toString()) && !Files.isDirectory(each))
            .sorted()
            .map(each -> each + " " + of(each))
            .collect(Collectors.joining("\n"));
      }
    } catch (IOException | UncheckedIOException e) {
      return "missing";
    }
  }
}
