package muster.service;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import muster.game.Recipe;
import muster.game.save.SavedGame;
import muster.page.pdf.Pdf;
import muster.plumbing.files.FileType;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.HostFile;
import muster.scenario.model.host.Hosting;
import muster.scenario.read.files.Folder;
import muster.scenario.rules.CheckedScenario;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.source.Decoding;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.SourceFile;
import muster.source.Sources;
import muster.source.Span;
import muster.source.Unzipping;
import muster.source.picture.SharedFiles;

/** A saved game as it comes back: a game.json, a kit's all.pdf, or the zip of a kit. */
public final class GameFile {
  private final String name;
  private final SavedGame saved;

  public GameFile(String name, byte[] bytes) {
    Span span = Span.named(name);
    Limit.SAVED_BYTES.check(bytes.length, span, "Give the game.json or all.pdf that Muster wrote.");
    this.name = name;
    this.saved = SavedGame.read(new SourceFile(name, json(name, bytes, span)));
  }

  /** The file at a path, or the game.json in a kit's folder. */
  static GameFile at(Path path) {
    Path file = Files.isDirectory(path) ? path.resolve(SavedGame.FILE) : path;
    return new GameFile(file.toString(), Opening.bytes(file, Limit.SAVED_BYTES));
  }

  private static String json(String name, byte[] bytes, Span span) {
    if (Unzipping.isZip(bytes)) {
      return Unzipping.files(bytes, span).entrySet().stream()
          .filter(file -> ("/" + file.getKey()).endsWith("/" + SavedGame.FILE))
          .min(Comparator.comparingInt(file -> file.getKey().length()))
          .map(file -> Decoding.verbatim(file.getValue()))
          .orElseThrow(
              () ->
                  span.error(
                      "this zipped file has no game.json in it",
                      "Give the kit.zip, game.json or all.pdf that Muster wrote."));
    }
    return FileType.PDF.matches(name)
        ? Pdf.attachment(bytes, SavedGame.FILE, span)
        : Decoding.verbatim(bytes);
  }

  public GameSetup open() {
    return open(Opening::named);
  }

  /** The oldest files only name their scenario, which {@code named} then finds. */
  public GameSetup open(Function<String, GameSetup> named) {
    return openBeside(named, Folder.bundled());
  }

  /** {@code current} has the scenario as it is now, if that is known. */
  GameSetup openBeside(Function<String, GameSetup> named, Folder... current) {
    Optional<Sources> carried = saved.sources();
    boolean checked = carried.filter(saved::isChecked).isPresent();
    HostFile host = saved.host();
    CheckedScenario scenario =
        carried
            .map(sources -> carried(sources, host.facts(), checked))
            .orElseGet(() -> named.apply(saved.scenario()).recipe().scenario());
    Recipe recipe = saved.recipe(scenario, host).bySeedIf(!isOutdated(scenario.sources(), current));
    Map<Name, Written> printed = new LinkedHashMap<>();
    if (carried.isPresent()) {
      PrintOptions printing = printing();
      for (PrintOption<?> option : PrintOption.ALL) {
        printed.put(Name.of(option.name()), new Written(printing.typed(option), Span.named(name)));
      }
    }
    Hosting hosting =
        recipe
            .hosting()
            .printedSo(printed)
            .in(saved.campaign(files -> PackSetup.saved(files).campaign().plan()));
    return new GameSetup(recipe.withHosting(hosting), List.of());
  }

  /** How its kit was printed. */
  public PrintOptions printing() {
    return PrintOptions.USUAL.orElse(saved.printed());
  }

  private static boolean isOutdated(Sources saved, Folder... current) {
    for (Folder folder : current) {
      if (folder.has(saved.main())) {
        return saved.files().entrySet().stream()
            .anyMatch(
                file ->
                    folder.has(file.getKey()) && !isSame(folder, file.getKey(), file.getValue()));
      }
    }
    return false;
  }

  private static boolean isSame(Folder folder, String path, byte[] bytes) {
    try {
      byte[] now = folder.read(path, Limit.SAVED_BYTES, Span.NOWHERE);
      return Arrays.equals(now, bytes)
          || (Sources.isPicture(now) && SharedFiles.isCopy(bytes, now));
    } catch (InputException e) {
      return false;
    }
  }

  /**
   * A scenario that has passed its checks isn't checked again, so that a stricter Muster still
   * opens it. Errors say that they are in this copy, not in the user's file of that name.
   */
  private CheckedScenario carried(Sources sources, HostFacts host, boolean checked) {
    try {
      return Armies.fielded(sources, host, checked);
    } catch (InputException e) {
      throw e.hinting("This is in the copy inside " + name + ".");
    }
  }
}
