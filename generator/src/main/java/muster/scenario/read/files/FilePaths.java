package muster.scenario.read.files;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;

/** Relative paths inside a folder, and the refusals that every kind of folder shares. */
public final class FilePaths {
  private FilePaths() {}

  /**
   * The path of what the file at {@code from} calls {@code typed}; empty if that leads out of the
   * folder.
   */
  public static Optional<String> beside(String from, String typed) {
    String path = typed.strip().replace('\\', '/');
    if (path.startsWith("/") || path.startsWith("~/") || path.indexOf(':') >= 0) {
      return Optional.empty();
    }
    Deque<String> parts = new ArrayDeque<>();
    for (String part : (from.substring(0, from.lastIndexOf('/') + 1) + path).split("/", -1)) {
      if (part.equals("..")) {
        if (parts.pollLast() == null) {
          return Optional.empty();
        }
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return Optional.of(String.join("/", parts));
  }

  public static InputException outside(String shown, Span at) {
    return at.error(
        shown + " is outside the scenario's folder",
        "Copy the file into that folder or one below it, and give its path from there.");
  }

  static InputException missing(String shown, Optional<String> meant, Span at) {
    Optional<String> hint = meant.map(name -> "Did you mean " + name + "?");
    return at.error("there is no file " + shown, hint.orElse("Check its spelling and its folder."));
  }

  static void checkSize(long size, String shown, Limit limit, Span at) {
    limit.check(size, at, "Make " + shown + " smaller.");
  }
}
