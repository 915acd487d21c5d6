package muster.service;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.plumbing.files.FileNames;
import muster.plumbing.files.FileType;
import muster.publish.OutputFolder;
import muster.scenario.imports.Importer;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Writes other tools' files as a scenario. It never overwrites. */
public final class Importing {
  private Importing() {}

  /** What was done. The {@code omissions} are lines that say what was left out or changed. */
  public record Outcome(Path file, String summary, List<String> omissions) {}

  /** With no {@code out}, the file is named after the last one given, in the current folder. */
  public static Outcome write(List<Path> files, @Nullable Path out, List<String> choices) {
    Stream<String> names = files.stream().map(path -> String.valueOf(path.getFileName()));
    Path file = out != null ? out : Path.of(name(names) + ".yaml");
    OutputFolder.requireNew(file, "import", "Choose another name with --out");
    Map<String, byte[]> read = new LinkedHashMap<>();
    files.forEach(path -> read.put(path.toString(), Opening.bytes(path, Limit.IMPORT_BYTES)));
    Importer.Imported imported = Importer.of(read, choices);
    OutputFolder.writeNew(file, bytes(imported, file.toString()));
    return new Outcome(file, imported.summary(), imported.omissions());
  }

  /** Into the served folder, under a name that is free. */
  public static Outcome write(
      Map<String, byte[]> files, List<String> choices, FolderWriter writer) {
    Importer.Imported imported = Importer.of(files, choices);
    String wanted = name(files.keySet().stream());
    String name = writer.add(wanted, each -> each + ".yaml", bytes(imported, wanted + ".yaml"));
    return new Outcome(Path.of(name + ".yaml"), imported.summary(), imported.omissions());
  }

  private static String name(Stream<String> files) {
    String last =
        files
            .reduce((before, next) -> FileType.GAME_SYSTEM.matches(next) ? before : next)
            .orElseThrow();
    return FileNames.brief(FileType.stem(last), "imported");
  }

  private static byte[] bytes(Importer.Imported imported, String file) {
    byte[] yaml = imported.yaml().getBytes(StandardCharsets.UTF_8);
    String advice = "That is how large it would be. Import fewer files at once.";
    Limit.FILE_BYTES.check(yaml.length, Span.named(file), advice);
    return yaml;
  }
}
