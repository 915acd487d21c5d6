package muster.service;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import muster.plumbing.JarFiles;
import muster.plumbing.files.FileType;
import muster.plumbing.yaml.Yaml;
import muster.publish.OutputFolder;
import muster.scenario.model.Pack;
import muster.scenario.model.Scenario;
import muster.scenario.model.host.HostFile;
import muster.scenario.read.Schema;
import muster.source.Decoding;
import muster.source.Sources;
import muster.source.Typing;

/** Writes the files that an author starts a scenario from. It never overwrites one. */
public final class Starter {
  /** The name of the JSON Schema beside a new scenario. */
  public static final String SCHEMA = "muster.schema.json";

  private static final String SCHEMA_LINE = "# yaml-language-server: $schema=" + SCHEMA + "\n";

  private Starter() {}

  /** The JSON Schema of a kind of file: scenario, with or pack. */
  public static String schema(String kind) {
    return Schema.json(
        kind.equals("with") ? HostFile.class : kind.equals("pack") ? Pack.class : Scenario.class);
  }

  /** A short commented scenario, titled after its file. */
  public static Sources fresh(Path file) {
    String name = String.valueOf(file.getFileName());
    return starter(
        "starter", name, "save, and run: muster print " + name.replaceAll("\\p{Cc}", " "));
  }

  /** The same, for an author who has the editor and no terminal. */
  public static Sources forBrowser(String name) {
    return starter("starter", name, "and watch the page.");
  }

  /** Two empty armies and no rules, for one who has come to draw a map. */
  public static Sources forDrawing(String name) {
    return starter("map-starter", name, "");
  }

  private static Sources starter(String kind, String name, String next) {
    String words = FileType.stem(name).replaceAll("[-_\\s\\p{Cc}]+", " ").strip();
    String text =
        JarFiles.text("/muster/service/" + kind + ".yaml")
            .replace("TITLE", Yaml.of(Typing.capital(words)).flow())
            .replace("save, and run: muster print FILE", next);
    return new Sources(name, new TreeMap<>(Map.of(name, text.getBytes(StandardCharsets.UTF_8))));
  }

  /**
   * Writes a scenario's main file as {@code file}, and beside it the schema and whatever it
   * imports, unless those are there already.
   *
   * @return the files written
   */
  public static List<Path> write(Path file, Sources from) {
    OutputFolder.requireNew(file, "new", "Choose another name");
    Map<Path, byte[]> files = new LinkedHashMap<>();
    from.files()
        .forEach(
            (path, bytes) ->
                files.put(path.equals(from.main()) ? file : file.resolveSibling(path), bytes));
    String text =
        SCHEMA_LINE + Decoding.verbatim(Objects.requireNonNull(from.files().get(from.main())));
    files.put(file, text.getBytes(StandardCharsets.UTF_8));
    files.put(file.resolveSibling(SCHEMA), schema("scenario").getBytes(StandardCharsets.UTF_8));
    files.keySet().removeIf(Files::exists);
    files.forEach(OutputFolder::writeNew);
    return List.copyOf(files.keySet());
  }
}
