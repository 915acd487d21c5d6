package muster.scenario.catalogue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import muster.plumbing.files.FileType;
import muster.source.Decoding;
import org.jspecify.annotations.Nullable;

/** Finds the game system and the linked catalogues that lie beside a catalogue. */
public final class CatalogueFolder {
  private static final Pattern ROOT =
      Pattern.compile("<(?:catalogue|gameSystem)\\s[^>]*?(?<=\\s)id=[\"']([^\"']+)");
  private static final int HEAD = 4_000;

  private final Path folder;
  private @Nullable Map<String, Path> byId;

  public CatalogueFolder(Path catalogue) {
    folder = Objects.requireNonNullElse(catalogue.getParent(), Path.of(""));
  }

  /** The file whose catalogue or game system has an id. Of several, the last by name. */
  public Optional<Path> find(String id) {
    if (byId == null) {
      Map<String, Path> found = new HashMap<>();
      try (Stream<Path> files = Files.list(folder)) {
        files
            .filter(CatalogueFolder::isData)
            .sorted()
            .forEach(file -> id(file).ifPresent(its -> found.put(its, file)));
      } catch (IOException | UncheckedIOException e) {
        // What isn't found is then named as missing.
        return Optional.empty();
      }
      byId = found;
    }
    return Optional.ofNullable(byId.get(id));
  }

  private static boolean isData(Path file) {
    return Files.isRegularFile(file)
        && (FileType.CATALOGUE.matches(file.toString())
            || FileType.GAME_SYSTEM.matches(file.toString()));
  }

  /** Reads only the file's start. One that can't be read may be of no concern to this army. */
  private static Optional<String> id(Path file) {
    try (InputStream in = Files.newInputStream(file);
        ZipInputStream zip =
            new ZipInputStream(Files.newInputStream(file), StandardCharsets.ISO_8859_1)) {
      byte[] head = (zip.getNextEntry() == null ? in : zip).readNBytes(HEAD);
      return ROOT.matcher(Decoding.verbatim(head))
          .results()
          .map(match -> match.group(1))
          .findFirst();
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
