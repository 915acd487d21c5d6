package muster.service;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.game.Recipe;
import muster.game.Seeds;
import muster.game.save.SavedGame;
import muster.language.expr.Expr;
import muster.language.expr.Parser;
import muster.plumbing.files.FileType;
import muster.scenario.model.host.HostFacts;
import muster.scenario.read.Loaded;
import muster.scenario.read.ScenarioReader;
import muster.scenario.read.SlippedLines;
import muster.scenario.read.files.Bundled;
import muster.scenario.read.files.Folder;
import muster.scenario.rules.CheckedScenario;
import muster.scenario.rules.Proofreader;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;

/** Finds out what a SCENARIO argument is, and reads and checks it. */
public final class Opening {
  private Opening() {}

  public static List<String> bundled() {
    return Bundled.names();
  }

  /** A bundled scenario, even if a file has the same name. */
  public static GameSetup bundled(String name) {
    return trusted(Folder.bundled(), name + ".yaml");
  }

  /** A scenario that has passed its checks before. */
  static GameSetup trusted(Folder folder, String file) {
    Loaded loaded = read(folder, file, new Report());
    return fresh(Proofreader.trusted(loaded.scenario(), loaded.sources()));
  }

  /** As {@link #named}, but a bundled scenario too is given every check. */
  static GameSetup proofread(String typed) {
    return named(typed, file -> {}, name -> scenario(Folder.bundled(), name + ".yaml"));
  }

  /** A scenario with nothing in it, for the odds of plain dice. */
  public static GameSetup blank() {
    return scenario(Folder.bundled().with("blank.yaml", "title: Dice"), "blank.yaml");
  }

  /** Whether a word is a scenario and not dice. A lone name can't be dice, even if mistyped. */
  public static boolean isScenario(String word) {
    boolean exists =
        !word.isBlank() && (new File(word).exists() || new File(word + ".yaml").exists());
    try {
      return FileType.of(word).isScenario()
          || FileType.of(word).isSavedGame()
          || Parser.parse(word, Span.NOWHERE) instanceof Expr.Ref
          || (word.matches(".*\\p{L}{3}.*") && (exists || bundled().contains(word)));
    } catch (InputException e) {
      return exists;
    }
  }

  public static GameSetup named(String typed) {
    return named(typed, file -> {});
  }

  /**
   * A file of that very name wins; then a bundled scenario; then the name with its ending added.
   */
  public static GameSetup named(String typed, Consumer<Path> wanted) {
    return named(typed, wanted, Opening::bundled);
  }

  private static GameSetup named(
      String typed, Consumer<Path> wanted, Function<String, GameSetup> ours) {
    Path path;
    try {
      path = Path.of(typed);
    } catch (InvalidPathException e) {
      throw Span.named(typed)
          .error(
              "this can't be the name of a file here",
              "Rename the file, or run Muster in a UTF-8 locale.");
    }
    if (Files.isRegularFile(path)) {
      return file(path, wanted);
    }
    String name = Bundled.spelt(typed);
    if (name.matches("[a-z0-9-]+") && Folder.bundled().has(name + ".yaml")) {
      return ours.apply(name);
    }
    for (Path other : List.of(Path.of(typed + ".yaml"), path.resolve(SavedGame.FILE))) {
      if (Files.isRegularFile(other)) {
        return file(other, wanted);
      }
    }
    if (PackSetup.bundled().contains(name)) {
      return PackSetup.open(typed).firstGame();
    }
    String fault =
        Files.isDirectory(path)
            ? "this is a folder with no game.json in it"
            : "there is no such file or bundled scenario";
    List<String> names = Stream.concat(bundled().stream(), PackSetup.campaigns().stream()).toList();
    throw Span.named(typed)
        .error(fault, hint(name, names, "Give a YAML file, a game.json or an all.pdf"));
  }

  /** Offers the nearest of some names, or else the advice and all of them. */
  static String hint(String name, List<String> names, String advice) {
    return NearMiss.closest(name, names)
        .map(near -> "Did you mean " + near + "?")
        .orElse(advice + ", or one of: " + String.join(", ", names) + ".");
  }

  public static GameSetup file(Path path, Consumer<Path> wanted) {
    wanted.accept(path);
    String name = String.valueOf(path.getFileName());
    if (FileType.of(name).isSavedGame()) {
      return GameFile.at(path)
          .openBeside(Opening::named, Folder.on(Path.of(""), ""), Folder.bundled());
    }
    if (Files.isSymbolicLink(path) && Files.exists(path)) {
      // The user named the link, so its target is theirs to read, with the imports beside it.
      try {
        return file(path.toRealPath(), wanted);
      } catch (IOException e) {
        throw Span.named(path.toString())
            .error("this link can't be followed", "Give the file that it leads to.");
      }
    }
    try {
      return scenario(Folder.around(path, wanted), name);
    } catch (InputException e) {
      if (PackSetup.isPack(path.toString())) {
        return PackSetup.open(path.toString()).firstGame();
      }
      throw e;
    }
  }

  public static GameSetup scenario(Folder folder, String file) {
    try {
      return checked(folder, file);
    } catch (InputException e) {
      int prefix = folder.shown(file).length() - file.length();
      throw new InputException(
          SlippedLines.explain(
              e.diagnostics(),
              (faulty, text) -> {
                Report report = new Report();
                String path =
                    faulty.name().substring(Math.min(Math.max(0, prefix), faulty.name().length()));
                report.attempt(
                    () -> report.addAll(checked(folder.with(path, text), file).warnings()));
                return report.diagnostics();
              }));
    }
  }

  private static GameSetup checked(Folder folder, String file) {
    Report report = new Report();
    Loaded loaded = read(folder, file, report);
    VariableFonts.inspect(loaded.scenario().look(), loaded.sources(), report);
    return fresh(
        Proofreader.check(loaded.scenario(), loaded.sources(), loaded.unreadable(), report));
  }

  static Loaded read(Folder folder, String file, Report report) {
    return ScenarioReader.read(folder, file, report)
        .orElseThrow(() -> new InputException(report.diagnostics()));
  }

  private static GameSetup fresh(CheckedScenario checked) {
    return new GameSetup(new Recipe(checked, Seeds.fresh(), HostFacts.NONE), checked.warnings());
  }

  /** A file that the user named themselves, wherever it or a link to it lies. */
  static byte[] bytes(Path file, Limit limit) {
    Span span = Span.named(file.toString());
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw span.error(
          Files.exists(file) ? "this is a folder, not a file" : "there is no such file",
          "Check the file's name and folder.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(limit.most() + 1);
      limit.check(bytes.length, span, "Check that this is the right file.");
      return bytes;
    } catch (IOException e) {
      throw span.error(
          "this file can't be read",
          "Check that you may read it, and that no other program has it open.");
    }
  }
}
