package muster;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import muster.publish.Kit;
import muster.publish.KitFiles;
import muster.source.Diagnostic;

/** The laid-out kit of one game. */
public final class Printout {
  private final Kit kit;

  Printout(Kit kit) {
    this.kit = kit;
  }

  /** What the host should know about how it was printed, such as a distance left unconverted. */
  public List<Diagnostic> warnings() {
    return kit.warnings();
  }

  /** Each file's bytes by its name: a PDF per page, all.pdf, game.json and any results.csv. */
  public Map<String, byte[]> files() {
    return new KitFiles(kit).all();
  }

  /**
   * Writes the files in place of any kit that Muster wrote there before, touching nothing else. A
   * results.csv that has been filled in is kept, and a different game's game.json goes under
   * earlier/.
   *
   * @return the names of the files written
   */
  public List<String> writeTo(Path folder) {
    return new KitFiles(kit).ready().write(folder, message -> {});
  }
}
