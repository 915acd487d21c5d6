package muster.scenario.read;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import muster.scenario.model.Pack;
import muster.scenario.read.files.Folder;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.YamlFile;
import muster.source.Decoding;
import muster.source.InputException;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Sources;
import muster.source.Span;

/** Reads a pack's own file, with its pictures and fonts. */
public final class PackReader {
  /** As much of a pack as could be read. */
  public record Read(Pack pack, Sources sources) {}

  private static final Pattern LIST = Pattern.compile("(?im)^[\"']?scenarios[\"']? *:");

  private PackReader() {}

  /** Whether a file lists scenarios, even if it is too broken to be read. */
  public static boolean isPack(byte[] bytes) {
    try {
      SourceFile file = Decoding.decode("", bytes, new Report());
      if (!file.text().toLowerCase(Locale.ROOT).contains("scenarios")) {
        return false;
      }
      return YamlFile.read(file, new Report()).orElse(null) instanceof Node.Pairs top
          ? !top.under("scenarios").isEmpty()
          : LIST.matcher(file.text()).find();
    } catch (InputException e) {
      return false;
    }
  }

  /** Empty if nothing could be made of it. Either way, look at the report. */
  public static Optional<Read> read(Folder folder, String file, Report report) {
    ScenarioFiles files = new ScenarioFiles(folder, report);
    return files
        .yaml(file, Span.named(folder.shown(file)))
        .flatMap(
            root -> new Binder(report, made -> files.withFiles(file, made)).bind(Pack.class, root))
        .map(pack -> new Read(pack, files.sources(file)));
  }
}
