package muster.service;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.save.Results;
import muster.game.save.ResultsSheet;
import muster.language.expr.Value;
import muster.plumbing.files.FileType;
import muster.scenario.model.HandsOn;
import muster.scenario.model.HostFacts;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.read.HostReader;
import muster.scenario.read.csv.Workbook;
import muster.sheet.PrintOptions;
import muster.source.Decoding;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Carries a game that has been played into the next: its results, its players and its paper. */
public final class Campaign {
  private Campaign() {}

  /**
   * The results are in whichever of the kit's two forms has been filled in.
   *
   * @param results a file of them from elsewhere, if not
   */
  public static GameSetup after(GameSetup next, Path kit, @Nullable Path results) {
    Path folder = Files.isDirectory(kit) ? kit : kit.resolveSibling("");
    GameFile saved = GameFile.at(kit);
    Game earlier = saved.open().roll();
    ResultsSheet sheet = sheet(earlier, Span.named(kit.toString()));
    Path file =
        results != null
            ? results
            : filledIn(
                folder,
                Map.of(
                    ResultsSheet.FILE,
                    sheet.csv(),
                    Results.FILE,
                    Results.form(earlier, sheet.handsOn())));
    ResultsSheet.Outcome outcome =
        read(file.toString(), Opening.bytes(file, Limit.FILE_BYTES), sheet);
    return next.with(carried(next, sheet, outcome, saved.printing()));
  }

  /** The same, for results that a browser sent, as the text of a host's file. */
  public static String after(
      GameSetup next, Game earlier, PrintOptions paper, String fileName, byte[] results) {
    ResultsSheet sheet = sheet(earlier);
    HostFacts facts = carried(next, sheet, read(fileName, results, sheet), paper);
    // What the next game can't take is refused now, while the results can still be mended.
    next.with(facts).roll();
    return HostReader.write(facts);
  }

  /** The name of the game that follows a scenario; empty if none does. */
  public static String sequel(GameSetup setup) {
    HandsOn handsOn = setup.scenario().handsOn();
    return handsOn == null ? "" : handsOn.to();
  }

  /** The form for a game's results. */
  public static ResultsSheet sheet(Game game) {
    return sheet(game, Span.NOWHERE);
  }

  private static ResultsSheet sheet(Game game, Span span) {
    HandsOn handsOn = game.scenario().handsOn();
    if (handsOn == null) {
      throw span.error(
          game.scenario().title() + " hands nothing on to a later game",
          "Its author can say what does, under hands_on.");
    }
    return new ResultsSheet(game, handsOn);
  }

  private static HostFacts carried(
      GameSetup next, ResultsSheet sheet, ResultsSheet.Outcome outcome, PrintOptions paper) {
    Game earlier = sheet.game();
    List<String> lost = new ArrayList<>();
    sheet
        .handsOn()
        .forces()
        .forEach(
            (later, force) -> {
              Set<Value> going =
                  outcome.forces().getOrDefault(later, List.of()).stream()
                      .flatMap(pick -> Stream.ofNullable(pick.had().get(Name.of("label"))))
                      .map(label -> sheet.unit(force, label))
                      .collect(Collectors.toSet());
              earlier.members(force).stream()
                  .filter(unit -> !going.contains(unit))
                  .map(Value.Entry.class::cast)
                  .forEach(
                      unit ->
                          lost.add(
                              unit.get("label").shown()
                                  + " "
                                  + unit.get(unit.get("name").shown().isEmpty() ? "type" : "name")
                                      .shown()));
            });
    HostFacts was = earlier.recipe().host();
    List<HostFacts.Episode> story =
        Stream.concat(
                was.story().stream(),
                Stream.of(
                    new HostFacts.Episode(
                        earlier.scenario().title(), outcome.scores(), lost, Span.NOWHERE)))
            .toList();
    List<Name> before = List.copyOf(earlier.scenario().sides().keySet());
    List<Name> now = List.copyOf(next.scenario().sides().keySet());
    // A side that the next game lacks becomes the one in its place.
    List<HostFacts.Player> players =
        was.players().stream()
            .map(
                player ->
                    now.contains(player.side())
                            || !before.contains(player.side())
                            || before.indexOf(player.side()) >= now.size()
                        ? player
                        : new HostFacts.Player(
                            player.name(),
                            now.get(before.indexOf(player.side())),
                            List.of(),
                            player.span()))
            .toList();
    Map<Name, HostFacts.UnitFacts> figures = new LinkedHashMap<>(was.units());
    figures
        .keySet()
        .removeIf(
            name ->
                next.scenario().units().entrySet().stream()
                    .noneMatch(
                        unit ->
                            unit.getKey().equals(name)
                                || Name.of(unit.getKey().titleOr(unit.getValue().name()))
                                    .equals(name)));
    Map<Name, Written> print = new LinkedHashMap<>();
    paper
        .unusual()
        .forEach((name, value) -> print.put(Name.of(name), new Written(value, Span.NOWHERE)));
    return new HostFacts(
        null,
        outcome.options(),
        figures,
        Map.of(),
        Map.of(),
        outcome.forces(),
        Map.of(),
        players,
        print,
        story,
        Span.NOWHERE);
  }

  private static Path filledIn(Path folder, Map<String, String> blank) {
    List<Path> changed =
        new TreeMap<>(blank)
            .entrySet().stream()
                .filter(
                    form ->
                        Files.exists(folder.resolve(form.getKey()))
                            && !Arrays.equals(
                                Opening.bytes(folder.resolve(form.getKey()), Limit.FILE_BYTES),
                                form.getValue().getBytes(StandardCharsets.UTF_8)))
                .map(form -> folder.resolve(form.getKey()))
                .toList();
    if (changed.size() != 1) {
      throw Span.named(folder.resolve(ResultsSheet.FILE).toString())
          .error(
              changed.isEmpty()
                  ? "this hasn't been filled in"
                  : "both this and " + Results.FILE + " have been filled in",
              (changed.isEmpty()
                      ? "Fill it in, with a spreadsheet or with results.html. Or name"
                      : "Name")
                  + " the file to use with --results.");
    }
    return changed.get(0);
  }

  private static ResultsSheet.Outcome read(String name, byte[] bytes, ResultsSheet sheet) {
    Report report = new Report();
    if (FileType.YAML.matches(name)) {
      HostFacts facts =
          HostReader.read(name, bytes, report)
              .orElseThrow(() -> new InputException(report.diagnostics()));
      return new ResultsSheet.Outcome(facts.options(), facts.forces(), List.of());
    }
    byte[] csv =
        FileType.WORKBOOK.matches(name)
            ? Workbook.sheets(name, bytes).values().stream()
                .findFirst()
                .orElse("")
                .getBytes(StandardCharsets.UTF_8)
            : bytes;
    return sheet.read(Decoding.decode(name, csv, report));
  }
}
