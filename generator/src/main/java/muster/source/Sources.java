package muster.source;

import java.util.List;
import java.util.SortedMap;

/**
 * Every file of a scenario, so that a saved game can carry them.
 *
 * @param main the path of the scenario file itself
 * @param files each file's bytes, by its path from the scenario's folder with {@code /} between
 *     parts
 * @param texts those that are YAML, as they were read
 */
public record Sources(String main, SortedMap<String, byte[]> files, List<SourceFile> texts) {
  /** Files that have not been read yet. */
  public Sources(String main, SortedMap<String, byte[]> files) {
    this(main, files, List.of());
  }

  /** Whether a file starts as a JPEG or a PNG does. */
  public static boolean isPicture(byte[] file) {
    return file.length > 2
        && ((file[0] == (byte) 0xFF && file[1] == (byte) 0xD8)
            || (file[0] == (byte) 0x89 && file[1] == 'P'));
  }

  public boolean hasPictures() {
    return files.values().stream().anyMatch(Sources::isPicture);
  }
}
