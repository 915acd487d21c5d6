package muster.service.hosting;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import muster.game.Recipe;
import muster.plumbing.files.FileType;
import muster.scenario.armies.ArmyGraft;
import muster.scenario.imports.Importer;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Hosting;
import muster.scenario.read.HostReader;
import muster.service.Armies;
import muster.service.GameSetup;
import muster.source.Decoding;
import muster.source.Diagnostic;
import muster.source.Report;
import muster.source.Span;

/**
 * Files that a host has brought to a game, read and kept: each army by itself, and all else as one.
 *
 * @param labels of the files that they are kept in
 * @param sides the keys of those that are given an army
 * @param forces the keys of those that are given a list, or whose side is given an army
 */
public record BroughtFiles(
    List<String> labels, List<String> sides, List<String> forces, List<Diagnostic> warnings) {
  /**
   * Reads spreadsheets, a host's YAML, rosters, and catalogues with their game system.
   *
   * @param side the one that takes the first army. If it is empty, that is the first without one
   */
  public static BroughtFiles keep(
      HostFiles folder, GameSetup setup, Map<String, byte[]> files, String side) {
    Report report = new Report();
    Map<String, HostFacts> armies = dealt(armies(files, report), setup, side, report);
    HostFacts fielded = armies.values().stream().reduce(HostFacts.NONE, HostFacts::and);
    GameSetup rest =
        new GameSetup(
            new Recipe(setup.recipe().scenario(), setup.seed(), HostFacts.NONE), List.of());
    List<String> others =
        files.keySet().stream().filter(name -> !Armies.isArmy(name, bytes(files, name))).toList();
    for (String name : others) {
      rest = rest.with(name, bytes(files, name));
    }
    report.addAll(rest.warnings());
    // Once they are kept as YAML, a spreadsheet's odd headings would no longer be remarked on.
    armed(setup, fielded).with(rest.host()).roll().warnings().stream()
        .filter(warning -> warning.code().equals("heading"))
        .forEach(report::add);

    List<String> labels = new ArrayList<>();
    armies.forEach(
        (name, army) ->
            labels.add(
                folder.add(setup, FileType.stem(name), HostReader.write(army, Hosting.NONE))));
    if (!others.isEmpty()) {
      labels.add(
          folder.add(
              setup,
              FileType.stem(others.get(0)),
              HostReader.write(rest.host(), rest.recipe().hosting())));
    }
    List<String> forces = new ArrayList<>(Name.keys(rest.host().forces().keySet()));
    setup
        .scenario()
        .forces()
        .forEach(
            (name, force) -> {
              if (force.side() != null && fielded.armies().containsKey(force.side())) {
                forces.add(name.key());
              }
            });
    return new BroughtFiles(
        labels, Name.keys(fielded.armies().keySet()), forces, report.diagnostics());
  }

  private static byte[] bytes(Map<String, byte[]> files, String name) {
    return Objects.requireNonNull(files.get(name));
  }

  /** The text of each army, by its file's name and in the order given. */
  private static Map<String, Written> armies(Map<String, byte[]> files, Report report) {
    Map<String, byte[]> foreign = new LinkedHashMap<>(files);
    foreign.entrySet().removeIf(file -> !Importer.isArmy(file.getKey(), file.getValue()));
    Set<String> used = new HashSet<>();
    Map<String, String> imported = Importer.armies(foreign, used::add);
    Map<String, Written> armies = new LinkedHashMap<>();
    files.forEach(
        (name, bytes) -> {
          if (imported.containsKey(name)) {
            armies.put(name, new Written(imported.get(name), Span.named(name + ".yaml")));
          } else if (foreign.containsKey(name) && !used.contains(name)) {
            unused(name, "none of these armies needs it", report);
          } else if (!foreign.containsKey(name) && Armies.isArmy(name, bytes)) {
            armies.put(
                name,
                new Written(Decoding.decode(name, bytes, new Report()).text(), Span.named(name)));
          }
        });
    return armies;
  }

  /** The chosen side is served first, then those with no army, and last those that have one. */
  private static Map<String, HostFacts> dealt(
      Map<String, Written> armies, GameSetup setup, String side, Report report) {
    List<Name> sides = new ArrayList<>(ArmyGraft.sides(setup.scenario()));
    if (armies.size() < sides.size()) {
      sides.sort(Comparator.comparing(setup.host().armies()::containsKey));
    }
    if (!side.isEmpty()) {
      sides.remove(Name.of(side));
      sides.add(0, Name.of(side));
    }
    Map<String, HostFacts> dealt = new LinkedHashMap<>();
    armies.forEach(
        (name, army) -> {
          Map<Name, Written> given = new LinkedHashMap<>();
          for (int left = Math.max(1, Armies.scenario(army).forces().size());
              left > 0 && !sides.isEmpty();
              left--) {
            given.put(sides.remove(0), army);
          }
          if (given.isEmpty()) {
            unused(name, setup.title() + " has no side left to take it", report);
          } else {
            dealt.put(name, HostFacts.fielding(given));
          }
        });
    return dealt;
  }

  private static void unused(String name, String reason, Report report) {
    report.warning(
        "import", Span.NOWHERE, "the file " + name + " isn't used, because " + reason, "");
  }

  /**
   * A game in which to try new armies. What was said of the units that they replace is left out.
   */
  private static GameSetup armed(GameSetup setup, HostFacts armies) {
    if (armies.armies().isEmpty()) {
      return setup;
    }
    GameSetup armed = setup.with(armies);
    Map<Name, Written> options =
        HostFacts.only(setup.host().options(), armed.scenario().options()::containsKey);
    return armed.hosted(HostFacts.setting(options).and(HostFacts.fielding(armed.host().armies())));
  }
}
