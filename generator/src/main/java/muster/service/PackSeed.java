package muster.service;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import muster.language.dice.DiceStream;
import muster.plumbing.files.FileType;
import muster.plumbing.files.SafeWriter;
import muster.publish.OutputFolder;
import muster.source.Decoding;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * The random word from which a pack's games with secrets and no seed get theirs. It is kept beside
 * the pack or, where nothing can be written there, among the user's own settings.
 */
final class PackSeed {
  private static final String ABOUT =
      """
      # Muster rolls this pack's games that have no seed from the word below. Keep it from the players.
      # Delete this file for new games.
      """;

  private final List<Path> places = new ArrayList<>();
  private @Nullable String word;
  private boolean kept = true;

  /** {@code dir} is null for a bundled pack. */
  PackSeed(@Nullable Path dir, String file) {
    String name = FileType.YAML.strip(file) + ".seed";
    String whole = dir == null ? name : dir.resolve(name).toAbsolutePath().normalize().toString();
    Stream.ofNullable(dir).forEach(folder -> places.add(folder.resolve(name)));
    places.add(
        HostDefaults.file()
            .resolveSibling(HexFormat.of().formatHex(DiceStream.hash(whole), 0, 8) + ".seed"));
  }

  String word() {
    if (word == null) {
      Optional<Path> file = places.stream().filter(Files::exists).findFirst();
      kept = file.isPresent();
      word =
          file.map(PackSeed::read)
              .orElseGet(() -> HexFormat.of().toHexDigits(new SecureRandom().nextLong()));
    }
    return word;
  }

  private static String read(Path file) {
    return Decoding.verbatim(Opening.bytes(file, Limit.FILE_BYTES))
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .findFirst()
        .orElseThrow(
            () ->
                Span.named(file.toString())
                    .error(
                        "this has lost the word that the pack's games are rolled from",
                        "Put it back, or delete the file for new games."));
  }

  /** Where the word is kept, if the pack has needed one. */
  Optional<Path> file() {
    return places.stream().filter(place -> word != null && Files.exists(place)).findFirst();
  }

  /** Writes a word that is new, so that later builds give the same games. */
  synchronized void keep() {
    byte[] bytes = (ABOUT + word + "\n").getBytes(StandardCharsets.UTF_8);
    for (Iterator<Path> each = places.iterator(); !kept; ) {
      Path file = each.next();
      try (SafeWriter writer = SafeWriter.beside(file)) {
        writer.put(writer.draft(file, bytes), file);
        kept = true;
      } catch (IOException e) {
        if (!each.hasNext()) {
          throw OutputFolder.unwritable(places.get(0), e);
        }
      }
    }
  }
}
