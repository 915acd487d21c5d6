package muster.sheet;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import muster.model.Written;
import muster.source.InputException;
import muster.source.Sources;

/** The pictures and fonts that were read with a scenario. Nothing is read from disk here. */
public final class LookFiles {
  private LookFiles() {}

  /** The bytes of a file that the scenario, or a file that it imports, names. */
  public static byte[] bytes(Sources sources, Written file) {
    String typed = file.text().strip().replace('\\', '/');
    // A path is relative to the file that names it, which may be an import in another folder.
    String namer = file.span().file().name().replace('\\', '/');
    String folder =
        sources.files().keySet().stream()
            .filter(path -> namer.equals(path) || namer.endsWith("/" + path))
            .max(Comparator.comparingInt(String::length))
            .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
            .orElse("");
    for (String path : List.of(folder + typed, typed)) {
      byte[] found = sources.files().get(tidy(path));
      if (found != null) {
        return found;
      }
    }
    throw new InputException(
        file.span(),
        "there is no file " + file.text(),
        "Put it in the scenario's folder or below it.");
  }

  private static String tidy(String path) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : path.split("/", -1)) {
      if (part.equals("..")) {
        parts.pollLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return String.join("/", parts);
  }
}
