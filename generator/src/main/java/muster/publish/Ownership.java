package muster.publish;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * The files in a folder that Muster wrote.
 *
 * @param marks for each, the checksums that a form had when written, or a dash for any other file
 */
record Ownership(SortedMap<String, String> marks) {
  private static final String NOT_A_FORM = "-";
  private static final String PATH = "[^/\\\\:.\\p{Cc}][^\\\\:\\p{Cc}]*";

  static Ownership of(Map<String, FileContent> files, Set<String> forms) {
    SortedMap<String, String> marks = new TreeMap<>();
    files.forEach(
        (name, file) ->
            marks.put(name, forms.contains(name) ? checksum(file.bytes()) : NOT_A_FORM));
    return new Ownership(marks);
  }

  /** A downloaded kit's list may say anything, so paths that lead out are ignored. */
  static Ownership read(Path list) throws IOException {
    SortedMap<String, String> marks = new TreeMap<>();
    if (Files.isRegularFile(list)) {
      for (String line :
          new String(Files.readAllBytes(list), StandardCharsets.UTF_8).lines().toList()) {
        String[] parts = line.split(" ", 2);
        if (parts.length == 2 && parts[1].matches(PATH) && !parts[1].contains("/..")) {
          marks.put(parts[1], parts[0]);
        }
      }
    }
    return new Ownership(marks);
  }

  Set<String> names() {
    return marks.keySet();
  }

  Ownership and(Ownership other) {
    SortedMap<String, String> both = new TreeMap<>(marks);
    other.marks.forEach(
        (name, mark) ->
            both.merge(name, mark, (old, now) -> old.equals(now) ? now : old + "," + now));
    return new Ownership(both);
  }

  Ownership only(Collection<String> names) {
    SortedMap<String, String> some = new TreeMap<>(marks);
    some.keySet().retainAll(names);
    return new Ownership(some);
  }

  /** The forms that a user has changed since they were written. */
  List<String> filledIn(Path folder) throws IOException {
    List<String> changed = new ArrayList<>();
    for (Map.Entry<String, String> file : marks.entrySet()) {
      Path path = folder.resolve(file.getKey());
      if (!file.getValue().equals(NOT_A_FORM)
          && Files.isRegularFile(path)
          && !file.getValue().contains(checksum(Files.readAllBytes(path)))) {
        changed.add(file.getKey());
      }
    }
    return changed;
  }

  String text() {
    StringBuilder text = new StringBuilder();
    marks.forEach((name, mark) -> text.append(mark + " " + name + "\n"));
    return text.toString();
  }

  private static String checksum(byte[] bytes) {
    CRC32 sum = new CRC32();
    sum.update(bytes);
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }
}
