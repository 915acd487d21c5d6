package muster.service;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import muster.plumbing.OperatingSystem;
import muster.plumbing.files.SafeWriter;
import muster.plumbing.yaml.Yaml;
import muster.publish.OutputFolder;
import muster.scenario.read.HostReader;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.source.Limit;

/** How this user prints unless they say otherwise, kept where their system keeps such things. */
public final class HostDefaults {
  /** A flag can undo each of these, as it couldn't undo a switch. */
  public static final List<PrintOption<?>> KEPT =
      List.of(PrintOption.PAPER, PrintOption.UNITS, PrintOption.LOW_INK);

  private HostDefaults() {}

  public static Path file() {
    OperatingSystem system = OperatingSystem.current();
    String usual =
        switch (system) {
          case WINDOWS -> "AppData/Roaming";
          case MAC -> "Library/Application Support";
          case UNIX -> ".config";
        };
    String variable = system == OperatingSystem.WINDOWS ? "APPDATA" : "XDG_CONFIG_HOME";
    String given = System.getProperty("muster.config", System.getenv(variable));
    Path home = Path.of(System.getProperty("user.home"));
    return (given == null || given.isBlank() ? home.resolve(usual) : Path.of(given))
        .resolve("muster")
        .resolve("defaults.yaml");
  }

  /** With the user's defaults wherever these say nothing. */
  public static PrintOptions under(PrintOptions options) {
    if (!Files.exists(file())) {
      return options;
    }
    byte[] kept = Opening.bytes(file(), Limit.FILE_BYTES);
    return options.orElse(HostReader.read(file().toString(), kept).options());
  }

  /** Keeps these in place of any others. */
  public static void write(PrintOptions options) {
    Yaml.Keyed yaml = Yaml.keyed().with("muster", 1);
    KEPT.forEach(
        option -> yaml.with(option.name(), options.chosen().getOrDefault(option.name(), "")));
    byte[] bytes = yaml.document().getBytes(StandardCharsets.UTF_8);
    try (SafeWriter writer = SafeWriter.beside(file())) {
      writer.put(writer.draft(file(), bytes), file());
    } catch (IOException e) {
      throw OutputFolder.unwritable(file(), e);
    }
  }

  /**
   * The key to this user's servers, which only they can read. It lasts, so that a bookmark does. If
   * there is none yet, {@code fresh} becomes it.
   */
  public static String serverKey(String fresh) throws IOException {
    Path file = file().resolveSibling("serve.key").toAbsolutePath();
    if (!Files.exists(file) || Files.readString(file).isBlank()) {
      // A temporary file is made for its owner alone.
      Path dir = Files.createDirectories(file.resolveSibling(""));
      Path draft = Files.writeString(Files.createTempFile(dir, "serve", ".new"), fresh);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
    return Files.readString(file).strip();
  }
}
