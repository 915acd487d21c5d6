package muster.service;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Finds a name for a new file in the served folder. */
public final class FreshNames {
  private FreshNames() {}

  /**
   * Writes under the first of {@code name}, {@code name-2} and so on whose file is free, and gives
   * that name. A file that already has these very bytes will do, so sending a form twice is
   * harmless.
   */
  public static String write(
      FolderWriter writer, String name, UnaryOperator<String> file, byte[] bytes) {
    for (int number = 1; ; number++) {
      String tried = number == 1 ? name : name + "-" + number;
      String path = file.apply(tried);
      if (writer.write(path, bytes, "")
          || writer.current(path).filter(there -> Arrays.equals(there, bytes)).isPresent()) {
        return tried;
      }
    }
  }
}
