package muster.source.picture;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Sources;
import muster.source.Span;

/** A scenario's files as a saved game or a site passes them on, which print as the originals do. */
public final class SharedFiles {
  private SharedFiles() {}

  /** Each picture is made ready, unless that would swell the files past their limit. */
  public static SortedMap<String, byte[]> of(Map<String, byte[]> files) {
    SortedMap<String, byte[]> shared = new TreeMap<>(files);
    shared.replaceAll((path, file) -> ready(file));
    if (size(shared) > Limit.SCENARIO_BYTES.most()) {
      files.forEach(
          (path, file) ->
              shared.merge(
                  path, stripped(file), (ready, own) -> own.length < ready.length ? own : ready));
    }
    return shared;
  }

  public static long size(Map<String, byte[]> files) {
    return files.values().stream().mapToLong(file -> file.length).sum();
  }

  /** Whether {@code shared} is what passing on {@code original} may give. */
  public static boolean isCopy(byte[] shared, byte[] original) {
    return Arrays.equals(shared, stripped(original)) || Arrays.equals(shared, ready(original));
  }

  private static byte[] ready(byte[] file) {
    try {
      return Sources.isPicture(file) ? ReadyPicture.of(file, "", Span.NOWHERE).file() : file;
    } catch (InputException e) {
      // It is refused, at its place, by any sheet that shows it.
      return stripped(file);
    }
  }

  /** Not redrawn, and so with the orientation and colour profile that redrawing needs. */
  private static byte[] stripped(byte[] file) {
    if (!Sources.isPicture(file)) {
      return file;
    }
    PictureFile parts = PictureFile.of(file);
    return parts.with(parts.exif().orientation(), ColourProfile.bytes(parts));
  }
}
