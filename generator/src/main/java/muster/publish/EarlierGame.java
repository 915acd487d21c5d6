package muster.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.game.save.SavedGame;
import muster.plumbing.files.FileType;
import muster.plumbing.files.HeldFiles;
import muster.source.Decoding;
import muster.source.InputException;
import muster.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Looks after the saved game and results that a folder already holds, which may be the only copy.
 */
public final class EarlierGame {
  /** Where replaced games go. Muster never removes one of them. */
  public static final String FOLDER = "earlier";

  /** What becomes of the files that a folder has, where new ones don't replace them. */
  enum Fate {
    STAY,
    /** All go, but for forms that have been filled in. */
    FORMS_STAY,
    GO
  }

  /** What the host should know of it. */
  final List<String> told = new ArrayList<>();

  private final byte @Nullable [] next;
  private final boolean partial;
  private final List<Path> written = new ArrayList<>();

  /**
   * {@code next} is any saved game about to be written, and {@code partial} with only some sheets.
   */
  EarlierGame(byte @Nullable [] next, boolean partial) {
    this.next = next;
    this.partial = partial;
  }

  /** The form of this name that goes with a kit's folder, or with a saved game in or below it. */
  public static Path formOf(Path kit, String form) {
    String name = String.valueOf(kit.getFileName());
    return Files.isDirectory(kit)
        ? kit.resolve(form)
        : kit.resolveSibling(
            FileType.stem(name).matches("game-\\d+") ? FileType.stem(name) + "-" + form : form);
  }

  /** Just before a folder's {@code files} are replaced, of which some are {@code filledIn}. */
  Fate settle(Path folder, Set<String> files, List<String> filledIn) throws IOException {
    Path saved = folder.resolve(SavedGame.FILE);
    if (next == null && partial) {
      return Fate.STAY;
    } else if (!files.contains(SavedGame.FILE)
        || !Files.isRegularFile(saved, LinkOption.NOFOLLOW_LINKS)) {
      return Fate.FORMS_STAY;
    }
    byte[] earlier = Files.readAllBytes(saved);
    if (next != null && (Arrays.equals(earlier, next) || isSameGame(earlier, next))) {
      if (partial) {
        told.add("This game's other sheets are as they were last printed. all.pdf has only these.");
      }
      return partial ? Fate.STAY : Fate.FORMS_STAY;
    }
    Map<String, byte[]> byEnding = new LinkedHashMap<>(Map.of(".json", earlier));
    for (String form : filledIn) {
      byEnding.put("-" + form, Files.readAllBytes(folder.resolve(form)));
    }
    List<String> kept = new ArrayList<>();
    for (Map.Entry<Path, byte[]> copy :
        places(folder.resolve(FOLDER), number(earlier), byEnding).entrySet()) {
      kept.add(copy.getKey().toString());
      if (!Files.exists(copy.getKey())) {
        OutputFolder.writeNew(copy.getKey(), copy.getValue());
        written.add(copy.getKey());
      }
    }
    told.add(
        "This replaced the kit of a different game. That game is kept as "
            + String.join(", and its results as ", kept));
    return Fate.GO;
  }

  /** Takes back its copies, since the files weren't replaced after all. */
  void withdraw() throws IOException {
    for (Path copy : written) {
      HeldFiles.retry(() -> Files.delete(copy));
      // This fails if the folder has other games.
      copy.resolveSibling("").toFile().delete();
    }
  }

  /** Its place in a run of games. */
  private static int number(byte[] game) {
    try {
      return read(game).host().hosting().number();
    } catch (InputException e) {
      return 1;
    }
  }

  /** Under the first number at which each name is free, or has that very file already. */
  private static Map<Path, byte[]> places(Path folder, int least, Map<String, byte[]> byEnding)
      throws IOException {
    for (int number = least; ; number++) {
      Map<Path, byte[]> places = new LinkedHashMap<>();
      for (Map.Entry<String, byte[]> copy : byEnding.entrySet()) {
        Path file = folder.resolve("game-" + number + copy.getKey());
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)
            || (Files.isRegularFile(file)
                && Files.size(file) == copy.getValue().length
                && Arrays.equals(Files.readAllBytes(file), copy.getValue()))) {
          places.put(file, copy.getValue());
        }
      }
      if (places.size() == byEnding.size()) {
        return places;
      }
    }
  }

  private static boolean isSameGame(byte[] one, byte[] other) {
    try {
      return read(one).isSameGame(read(other));
    } catch (InputException e) {
      return false;
    }
  }

  private static SavedGame read(byte[] bytes) {
    return SavedGame.read(new SourceFile(SavedGame.FILE, Decoding.verbatim(bytes)));
  }
}
