package muster;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.publish.pack.PackBuild;
import muster.publish.pack.Progress;
import muster.service.PackSetup;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Report;

/**
 * Scenarios to publish together, as a pack's file lists them.
 *
 * <p>Every method throws {@link InputException} for a fault in what it was given.
 */
public final class ScenarioPack {
  /** What may be written besides the two books. */
  public enum Extra {
    BOOKLET,
    SITE
  }

  /** What was written, each file with a few words on it, and what its games warn of. */
  public record Published(Map<String, String> files, List<Diagnostic> warnings) {}

  private final PackSetup pack;

  private ScenarioPack(PackSetup pack) {
    this.pack = pack;
  }

  /** Opens a YAML file or a bundled pack. A fault in a scenario waits for {@link #publish}. */
  public static ScenarioPack open(String pack) {
    return new ScenarioPack(PackSetup.open(pack));
  }

  /** The names of the packs that come with Muster. */
  public static List<String> bundled() {
    return PackSetup.bundled();
  }

  /** The paper and templates that the pack asks for. */
  public Printing printing() {
    return new Printing(pack.options());
  }

  /**
   * Writes the pack in place of any that Muster wrote there before. After a fault the folder is as
   * it was. The same files and choices always give the same bytes.
   */
  public Published publish(Path folder, Printing how, Set<Extra> extras, Progress progress) {
    Report report = new Report();
    PackBuild build = pack.build(how.options, report, progress);
    return new Published(
        PackSetup.write(
            build,
            folder,
            extras.contains(Extra.BOOKLET) ? PackBuild.GATHERING : 0,
            extras.contains(Extra.SITE)),
        report.diagnostics());
  }
}
