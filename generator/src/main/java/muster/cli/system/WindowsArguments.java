package muster.cli.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * The words of a command line on Windows. Java changes the letters that the system's code page
 * lacks, so that the seed Łódź would roll the game of Lódz. So muster.cmd passes the line in a
 * variable, which Java reads faithfully.
 */
public final class WindowsArguments {
  public static final String VARIABLE = "MUSTER_ARGUMENTS";

  private WindowsArguments() {}

  /** Those that Java was given, if any, and otherwise those of the launcher's line. */
  public static List<String> of(List<String> given, @Nullable String line) {
    if (given.isEmpty() && line != null) {
      return split(line);
    }
    for (String word : given) {
      if (word.contains("?")) {
        throw Span.NOWHERE.error(
            "some letters of " + word + " may have been lost on the way to Java",
            "Start Muster with muster.cmd, which passes every letter.");
      }
    }
    return given;
  }

  /** By Windows' rules for quotes. A lone # starts a comment, as in the other shells. */
  private static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < line.length()) {
      int start = at;
      StringBuilder word = new StringBuilder();
      at = read(line, start, word);
      String typed = line.substring(start, at++);
      if (typed.equals("#")) {
        break;
      }
      if (!typed.isEmpty()) {
        words.addAll(typed.contains("\"") ? List.of(word.toString()) : matching(typed));
      }
    }
    return words;
  }

  /** Reads up to the first space that is outside quotes, and gives its place. */
  private static int read(String line, int start, StringBuilder word) {
    boolean quoted = false;
    int backslashes = 0;
    for (int at = start; at < line.length(); at++) {
      char next = line.charAt(at);
      if (!quoted && (next == ' ' || next == '\t')) {
        return at;
      }
      if (next != '"') {
        word.append(next);
      } else {
        word.setLength(word.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          word.append(next);
        } else if (quoted && line.startsWith("\"", at + 1)) {
          word.append(line.charAt(++at));
        } else {
          quoted = !quoted;
        }
      }
      backslashes = next == '\\' ? backslashes + 1 : 0;
    }
    return line.length();
  }

  /** The files that a word such as games\*.yaml stands for, or else the word. */
  private static List<String> matching(String word) {
    Matcher parts = Pattern.compile("(.*[/\\\\])?+(.*[*?].*)").matcher(word);
    // A lone * is a sign of multiplication, and a lone ? no file's name.
    if (!parts.matches() || !word.contains(".")) {
      return List.of(word);
    }
    String folder = word.substring(0, parts.start(2));
    String name =
        "(?iu)" + Pattern.quote(parts.group(2)).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      List<String> found =
          files
              .map(file -> String.valueOf(file.getFileName()))
              .filter(file -> file.matches(name))
              .sorted()
              .map(file -> folder + file)
              .toList();
      return found.isEmpty() ? List.of(word) : found;
    } catch (IOException | InvalidPathException e) {
      return List.of(word);
    }
  }
}
