package muster.source;

import java.nio.charset.StandardCharsets;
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

  /** How to make a JPEG or a PNG of a file that is neither. An iPhone's own kind is named. */
  public static InputException notAPicture(byte[] file, String message, Span span) {
    String start = new String(file, 0, Math.min(file.length, 12), StandardCharsets.ISO_8859_1);
    return start.matches("(?s).{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)")
        ? span.error(
            message + ": it is a HEIC file, as an iPhone takes",
            "Export it as a JPEG. In Photos on a Mac, choose File, then Export. On Windows, open it in Photos and choose Save as.\n"
                + "For an iPhone to take JPEGs, choose Most Compatible in Settings, under Camera and Formats.")
        : span.error(message, "Save it as one of those.");
  }
}
