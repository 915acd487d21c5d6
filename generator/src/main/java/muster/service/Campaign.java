package muster.service;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.game.Game;
import muster.game.campaign.ResultsSheet;
import muster.plumbing.files.FileType;
import muster.scenario.model.HandsOn;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.host.Episode;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.HostFile;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.Pick;
import muster.scenario.model.host.Player;
import muster.scenario.model.host.UnitFacts;
import muster.scenario.read.HostReader;
import muster.scenario.semantics.FieldedUnit;
import muster.sheet.PrintOptions;
import muster.source.Decoding;
import muster.source.Limit;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/** Carries a game that has been played into the next: its results, its players and its paper. */
public final class Campaign {
  private Campaign() {}

  /**
   * The results are in the kit's form, which must have been filled in.
   *
   * @param results a file of them from elsewhere, if not
   */
  public static GameSetup after(GameSetup next, Path kit, @Nullable Path results) {
    Path folder = Files.isDirectory(kit) ? kit : kit.resolveSibling("");
    GameFile saved = GameFile.at(kit);
    Game earlier = saved.open().roll();
    ResultsSheet sheet = sheet(earlier, Span.named(kit.toString()));
    Path file = results != null ? results : filledIn(folder, sheet);
    ResultsSheet.Outcome outcome =
        read(file.toString(), Opening.bytes(file, Limit.FILE_BYTES), sheet);
    return next.with(carried(next, sheet, outcome, saved.printing()));
  }

  /** The same, for results that a browser sent, as the text of a host's file. */
  public static String after(
      GameSetup next, Game earlier, PrintOptions paper, String fileName, byte[] results) {
    ResultsSheet sheet = sheet(earlier);
    HostFile facts = carried(next, sheet, read(fileName, results, sheet), paper);
    // What the next game can't take is refused now, while the results can still be mended.
    next.with(facts).roll();
    return HostReader.write(facts.facts(), facts.hosting());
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

  private static HostFile carried(
      GameSetup next, ResultsSheet sheet, ResultsSheet.Outcome outcome, PrintOptions paper) {
    Game earlier = sheet.game();
    List<String> lost = new ArrayList<>();
    for (Map.Entry<Name, Name> force : sheet.handsOn().forces().entrySet()) {
      List<FieldedUnit> gone = new ArrayList<>(earlier.units(force.getValue()));
      for (Pick pick : outcome.forces().getOrDefault(force.getKey(), List.of())) {
        pick.label().ifPresent(label -> gone.remove(sheet.unit(force.getValue(), label)));
      }
      gone.forEach(unit -> lost.add(unit.label() + " " + unit.called()));
    }
    Hosting was = earlier.recipe().hosting();
    List<Episode> story = new ArrayList<>(was.story());
    story.add(new Episode(earlier.scenario().title(), outcome.scores(), lost, Span.NOWHERE));
    List<Name> before = List.copyOf(earlier.scenario().sides().keySet());
    List<Name> now = List.copyOf(next.scenario().sides().keySet());
    // A side that the next game lacks becomes the one in its place.
    List<Player> players = new ArrayList<>();
    for (Player player : was.players()) {
      int place = before.indexOf(player.side());
      boolean stays = now.contains(player.side()) || place < 0 || place >= now.size();
      players.add(
          stays ? player : new Player(player.name(), now.get(place), List.of(), player.span()));
    }
    Map<Name, UnitFacts> figures = new LinkedHashMap<>(earlier.recipe().host().units());
    figures.keySet().removeIf(unit -> next.scenario().unitCalled(unit).isEmpty());
    Map<Name, Written> print = new LinkedHashMap<>();
    paper
        .unusual()
        .forEach((name, value) -> print.put(Name.of(name), new Written(value, Span.NOWHERE)));
    return HostFile.of(
        HostFacts.setting(outcome.options())
            .withShelf(figures, Map.of())
            .withForces(outcome.forces()),
        new Hosting(players, print, story));
  }

  /** A kit in format 1 has a second form, in YAML. */
  private static Path filledIn(Path folder, ResultsSheet sheet) {
    Path form = folder.resolve(ResultsSheet.FILE);
    Path older = folder.resolve("results.yaml");
    byte[] blank = sheet.csv().getBytes(StandardCharsets.UTF_8);
    boolean filled =
        Files.exists(form) && !Arrays.equals(Opening.bytes(form, Limit.FILE_BYTES), blank);
    boolean olderFilled =
        Files.exists(older)
            && !read(older.toString(), Opening.bytes(older, Limit.FILE_BYTES), sheet)
                .facts()
                .equals(read(form.toString(), blank, sheet).facts());
    if (filled == olderFilled) {
      throw Span.named(form.toString())
          .error(
              filled
                  ? "both this and results.yaml have been filled in"
                  : "this hasn't been filled in",
              (filled ? "Name" : "Fill it in, with a spreadsheet or with results.html. Or name")
                  + " the file to use with --results.");
    }
    return filled ? form : older;
  }

  private static ResultsSheet.Outcome read(String name, byte[] bytes, ResultsSheet sheet) {
    Report report = new Report();
    if (FileType.YAML.matches(name)) {
      HostFile facts = HostReader.read(name, bytes);
      return new ResultsSheet.Outcome(facts.options(), facts.forces(), List.of());
    }
    return sheet.read(
        Workbook.is(name, bytes)
            ? Workbook.sheets(name, bytes, report).stream()
                .findFirst()
                .map(Workbook.Leaf::csv)
                .orElse(new SourceFile(name, ""))
            : Decoding.decode(name, bytes, report));
  }
}
