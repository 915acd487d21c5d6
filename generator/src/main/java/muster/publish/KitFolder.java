package muster.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import muster.language.dice.DiceStream;
import muster.plumbing.files.FileNames;

/** Names a game's folder after its scenario and seed, so that two games never share one. */
public final class KitFolder {
  private KitFolder() {}

  /**
   * The name gains a hash if the seed had to be altered, or if the disk ignores case and the plain
   * name is another seed's.
   */
  public static Path in(Path parent, String scenario, String seed) {
    String name = scenario + "-" + seed;
    boolean plain = name.matches("[A-Za-z0-9_-]+");
    if (plain && !isAnothers(parent.resolve(name), name)) {
      return parent.resolve(name);
    }
    String hash = HexFormat.of().formatHex(DiceStream.hash(name), 0, 3);
    return parent.resolve((plain ? name : FileNames.brief(name, "game")) + "-" + hash);
  }

  private static boolean isAnothers(Path folder, String name) {
    try {
      String stored =
          Files.exists(folder) ? String.valueOf(folder.toRealPath().getFileName()) : name;
      return stored.equalsIgnoreCase(name) && !stored.equals(name);
    } catch (IOException e) {
      throw OutputFolder.unwritable(folder, e);
    }
  }
}
