package muster.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import muster.game.save.SavedGame;
import muster.plumbing.files.HeldFiles;
import muster.source.Decoding;
import muster.source.InputException;
import muster.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** Looks after the saved game that a folder already holds, which may be the only copy. */
public final class EarlierGame {
  /** Where replaced games go. Muster never removes one of them. */
  public static final String FOLDER = "earlier";

  /** What the host should know of it. */
  final List<String> told = new ArrayList<>();

  private final byte @Nullable [] next;
  private final boolean partial;

  private @Nullable Path written;

  /**
   * {@code next} is any saved game about to be written, and {@code partial} with only some sheets.
   */
  EarlierGame(byte @Nullable [] next, boolean partial) {
    this.next = next;
    this.partial = partial;
  }

  /** Just before a folder's {@code files} are replaced. Gives whether the others are to stay. */
  boolean settle(Path folder, Set<String> files) throws IOException {
    Path saved = folder.resolve(SavedGame.FILE);
    if (!files.contains(SavedGame.FILE) || !Files.isRegularFile(saved, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    byte[] earlier = Files.readAllBytes(saved);
    if (next != null && (Arrays.equals(earlier, next) || isSameGame(earlier, next))) {
      if (partial) {
        told.add("This game's other sheets are as they were last printed. all.pdf has only these.");
      }
      return partial;
    }
    Path kept = place(folder.resolve(FOLDER), earlier);
    if (!Files.exists(kept)) {
      OutputFolder.writeNew(kept, earlier);
      written = kept;
    }
    told.add("This replaced the kit of a different game. That game is kept as " + kept);
    return false;
  }

  /** Takes back its copy, since the files weren't replaced after all. */
  void withdraw() throws IOException {
    Path copy = written;
    if (copy != null) {
      HeldFiles.retry(() -> Files.delete(copy));
      // This fails if the folder has other games.
      copy.resolveSibling("").toFile().delete();
    }
  }

  /** The first free name, or one that has this very game already. */
  private static Path place(Path folder, byte[] game) throws IOException {
    for (int number = 1; ; number++) {
      Path file = folder.resolve("game-" + number + ".json");
      if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)
          || (Files.isRegularFile(file)
              && Files.size(file) == game.length
              && Arrays.equals(Files.readAllBytes(file), game))) {
        return file;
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
