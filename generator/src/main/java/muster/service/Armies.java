package muster.service;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import muster.game.Recipe;
import muster.plumbing.files.FileType;
import muster.scenario.armies.ArmyGraft;
import muster.scenario.armies.ArmySizes;
import muster.scenario.catalogue.CatalogueFolder;
import muster.scenario.imports.Importer;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.read.Loaded;
import muster.scenario.read.files.Folder;
import muster.scenario.rules.CheckedScenario;
import muster.scenario.rules.Proofreader;
import muster.source.Decoding;
import muster.source.Limit;
import muster.source.Report;
import muster.source.Sources;
import muster.source.Span;

/** Puts a host's own armies in the place of a scenario's forces. */
public final class Armies {
  private Armies() {}

  /** Whether a file is a whole army: a roster, or a scenario with sides. */
  public static boolean isArmy(String fileName, byte[] bytes) {
    return Importer.isArmy(fileName, bytes)
        || (FileType.YAML.matches(fileName)
            && Pattern.compile("(?m)^sides:").matcher(Decoding.verbatim(bytes)).find());
  }

  /** For a side or, if that is empty, for the next sides that have no army yet. */
  public static HostFacts read(String side, String fileName, byte[] bytes, Recipe recipe) {
    return read(side, fileName, bytes, recipe, id -> Map.of());
  }

  /** The same for a file on disk. A catalogue's game system and linked catalogues lie beside it. */
  static HostFacts read(String side, Path file, byte[] bytes, Recipe recipe) {
    CatalogueFolder folder = new CatalogueFolder(file);
    return read(
        side,
        file.toString(),
        bytes,
        recipe,
        id ->
            folder
                .find(id)
                .map(found -> Map.of(found.toString(), Opening.bytes(found, Limit.IMPORT_BYTES)))
                .orElse(Map.of()));
  }

  private static HostFacts read(
      String side,
      String fileName,
      byte[] bytes,
      Recipe recipe,
      Function<String, Map<String, byte[]>> beside) {
    Span span = Span.named(fileName);
    if (FileType.GAME_SYSTEM.matches(fileName)) {
      throw span.error(
          "a game system has no army in it",
          "Give just one of its catalogues, a .cat file, and keep this in the same folder.");
    }
    String text =
        Importer.isArmy(fileName, bytes)
            ? Importer.of(Map.of(fileName, bytes), List.of(), beside).yaml()
            : Decoding.decode(fileName, bytes, new Report()).text();
    Written army = new Written(text, span);
    Scenario scenario = recipe.scenario().scenario();
    List<Name> sides =
        !side.isEmpty()
            ? List.of(Name.of(side, span))
            : ArmyGraft.sides(scenario).stream()
                .filter(one -> !recipe.host().armies().containsKey(one))
                .limit(scenario(army).forces().size())
                .toList();
    if (sides.isEmpty()) {
      throw span.error(
          scenario.title() + " has no side left to take this army",
          "Give one army for each side that has a force, as in --with SIDE=FILE.");
    }
    Map<Name, Written> armies = new LinkedHashMap<>();
    sides.forEach(one -> armies.put(one, army));
    return HostFacts.fielding(armies);
  }

  /**
   * A scenario read again, and given the host's armies. It is proofread unless it is {@code
   * checked} already.
   */
  static CheckedScenario fielded(Sources sources, HostFacts host, boolean checked) {
    Report report = new Report();
    Loaded loaded = Opening.read(Folder.of(sources), sources.main(), report);
    Scenario scenario = loaded.scenario();
    List<String> texts = new ArrayList<>();
    for (Map.Entry<Name, Written> army : host.armies().entrySet()) {
      int copies = Collections.frequency(texts, army.getValue().text());
      scenario =
          ArmyGraft.of(
              scenario,
              army.getKey(),
              scenario(army.getValue()),
              copies,
              army.getValue().span().isMergedArmy());
      texts.add(army.getValue().text());
    }
    if (!host.armies().values().stream().allMatch(army -> army.span().isMergedArmy())) {
      scenario = ArmySizes.of(loaded.scenario(), scenario);
    }
    return checked && !report.hasErrors()
        ? Proofreader.trusted(scenario, loaded.sources())
        : Proofreader.check(scenario, loaded.sources(), loaded.unreadable(), report);
  }

  /** What the text of an army says. */
  public static Scenario scenario(Written army) {
    String name = army.span().file().name().replaceFirst("^.*[/\\\\]", "");
    Report report = new Report();
    Loaded loaded = Opening.read(Folder.bundled().with(name, army.text()), name, report);
    report.stopOnErrors();
    return loaded.scenario();
  }

  /** The keys of the sides that one set-up has a new army for, compared with an earlier one. */
  public static List<String> given(GameSetup before, GameSetup after) {
    return after.host().armies().entrySet().stream()
        .filter(army -> !army.getValue().equals(before.host().armies().get(army.getKey())))
        .map(army -> army.getKey().key())
        .toList();
  }

  /** Whether a side has an army of the host's. */
  public static boolean has(GameSetup setup, String side) {
    return setup.host().armies().containsKey(Name.of(side));
  }
}
