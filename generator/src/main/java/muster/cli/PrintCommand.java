package muster.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import muster.game.Game;
import muster.game.Seeds;
import muster.game.campaign.ResultsSheet;
import muster.game.save.SavedGame;
import muster.plumbing.OperatingSystem;
import muster.plumbing.Plural;
import muster.plumbing.ShellWords;
import muster.plumbing.TextTable;
import muster.plumbing.files.FileType;
import muster.publish.ClosingSheet;
import muster.publish.Kit;
import muster.publish.KitFiles;
import muster.publish.KitFolder;
import muster.service.GameSetup;
import muster.service.HostDefaults;
import muster.service.PlayedGame;
import muster.sheet.PrintOptions;
import muster.source.Span;

/** The main job: check, roll, and write the kit. */
record PrintCommand(Call call, Terminal terminal, GameFlags games) {
  private static final Flag OUT =
      Flag.taking("out", "DIR", "Where to write; out/SCENARIO-SEED unless you say");
  private static final Flag ONLY =
      Flag.repeating(
          "only",
          "SHEET,…",
          "Only these sheets: a file's name, a family such as roster, or a holder");
  private static final Flag PNG =
      Flag.plain("png", "Also write each page, and the map alone, as a picture");
  private static final Flag HTML =
      Flag.plain("html", "Also write each holder's sheets as one web page, to send to a phone");
  private static final Flag TABLETOP =
      Flag.plain("tabletop", "Also write the map and counters for a virtual tabletop");
  private static final Flag PLAYER =
      Flag.repeating(
          "player",
          "NAME=SIDE",
          "Write this player's pages as one file; NAME=SIDE:GROUP,… gives them groups");
  private static final Flag WATCH =
      Flag.plain("watch", "Print again, with the same seed, whenever a file that it uses is saved");

  static final Command COMMAND =
      new Command(
          "print SCENARIO",
          "Roll a game and write its sheets as PDFs",
          Flag.all(
              GameFlags.ALL,
              Flag.all(
                  List.of(OUT, ONLY, PLAYER, PNG, HTML, TABLETOP, WATCH),
                  Flag.all(PrintFlags.ALL, PrintFlags.UNDOING))),
          PrintCommand::run,
          "muster print tumbledown # a fresh game, ready to hand out",
          "muster print hancock --paper letter --set kayaks=3 # with an option changed",
          "muster print tumbledown --only roster-argentine # just a roster",
          "muster print dunkirk --seed friday --out friday # a game that you can roll again",
          "muster print friday/game.json --reroll german_fleet # change one thing",
          "muster print frontier --out game-1 # a campaign, which goes on with --after game-1");

  private static void run(Call call, Terminal terminal) {
    Kit.prepare();
    PrintOptions printing = PrintFlags.given(PrintOptions.USUAL, call).withOnly(call.listed(ONLY));
    PrintCommand print = new PrintCommand(call, terminal, new GameFlags(call, terminal));
    if (call.has(WATCH)) {
      print.watch(printing);
    } else {
      Optional<PlayedGame> played = print.games.played();
      print
          .games
          .next(played)
          .ifPresentOrElse(
              setup -> print.print(setup, printing),
              () -> print.close(played.orElseThrow(), printing));
    }
  }

  private void close(PlayedGame played, PrintOptions flags) {
    ClosingSheet sheet = played.closing(paper -> HostDefaults.under(flags.over(paper)));
    Path folder =
        call.path(OUT).orElseGet(() -> KitFolder.in(Path.of("out"), sheet.name(), sheet.seed()));
    sheet.write(folder);
    terminal.print(
        sheet.verdict() + "\nThe standings are in " + folder.resolve(ClosingSheet.FILE) + "\n");
    terminal.print(PrintFlags.paper(sheet.options()));
    terminal.print(
        played.isInCampaign()
            ? ""
            : "To play on instead, name the next scenario as well as --after.\n");
  }

  private void watch(PrintOptions printing) {
    String scenario = call.operand();
    if (FileType.of(scenario).isSavedGame()
        || Files.isRegularFile(Call.path(scenario).resolve(SavedGame.FILE))) {
      throw new UsageException(
          "a saved game never changes, so there is nothing to watch",
          "Give the scenario's YAML file, with --seed for the same game.");
    }
    Watch watch = new Watch();
    watch.add(Call.path(scenario));
    watch.add(Call.path(scenario + ".yaml"));
    call.values(GameFlags.WITH).forEach(file -> watch.add(Call.path(file)));
    call.path(PrintFlags.TEMPLATES).ifPresent(watch::add);
    String typed = call.value(GameFlags.SEED).orElseGet(Seeds::fresh);
    String seed = Seeds.checked(typed, Span.named("seed"));
    watch.run(
        () ->
            games
                .next(games.played(), watch::add)
                .ifPresent(setup -> print(setup.seed(seed), printing)),
        terminal);
  }

  private void print(GameSetup opened, PrintOptions flags) {
    GameSetup setup = opened.seating(call.values(PLAYER));
    PrintOptions options = HostDefaults.under(setup.printing(flags));
    OptionalInt count = games.count();
    Path folder =
        call.path(OUT).orElseGet(() -> KitFolder.in(Path.of("out"), setup.kitName(), setup.seed()));
    if (count.isEmpty()) {
      printOne(setup, options, folder);
      return;
    }
    Function<String, Path> place = seed -> KitFolder.in(folder, setup.kitName(), seed);
    games.each(
        setup,
        "Printing games",
        game ->
            Map.entry(
                place.apply(new GameSetup(game.recipe(), List.of()).seed()),
                files(game, options).ready()),
        kit -> kit.getValue().write(kit.getKey(), terminal::tell));
    String many = Plural.of(count.getAsInt(), "game") + (count.getAsInt() == 1 ? " is" : " are");
    String first = Seeds.derived(setup.seed(), 1);
    terminal.print(setup.title() + ": " + many + " in " + folder + ", a folder each\n");
    terminal.print(PrintFlags.paper(options));
    String last = Seeds.derived(setup.seed(), count.getAsInt());
    terminal.print("Seeds: " + first + " to " + last + "\n");
    terminal.print("To reprint one: " + reprint(place.apply(first)));
  }

  private void printOne(GameSetup setup, PrintOptions options, Path folder) {
    Game game = games.one(setup);
    List<String> told = new ArrayList<>();
    KitFiles made = files(game, options);
    List<String> written = made.ready().write(folder, told::add);
    terminal.print(game.title() + ", game " + game.code() + ", is in " + folder + "\n");
    TextTable table = new TextTable("l");
    Map<String, String> listed = new LinkedHashMap<>();
    written.forEach(file -> listed.putIfAbsent(file.replaceFirst("/.*", "/"), made.about(file)));
    listed.forEach(
        (file, about) ->
            table.add(file.endsWith("/") ? file : OperatingSystem.current().writable(file), about));
    terminal.print(table.toString());
    if (!written.contains(ResultsSheet.FILE) && made.all().containsKey(ResultsSheet.FILE)) {
      terminal.print("The " + ResultsSheet.FILE + " that you filled in is as you left it.\n");
    }
    told.forEach(line -> terminal.print(line + "\n"));
    terminal.print(PrintFlags.paper(options));
    terminal.print("Seed: " + setup.seed() + "\nTo reprint: " + reprint(folder));
    if (!setup.inCampaign().isEmpty()) {
      terminal.print(
          "This is "
              + setup.inCampaign()
              + ". Afterwards, fill in its results.html or results.csv.\n");
      terminal.print("For the next game: muster print --after " + ShellWords.shown(folder) + "\n");
    }
  }

  private KitFiles files(Game game, PrintOptions options) {
    Kit kit = new Kit(game, options);
    kit.warnings().forEach(games.count().isEmpty() ? terminal::tell : terminal::tellOnce);
    KitFiles files = new KitFiles(kit);
    files = call.has(HTML) ? files.withPhonePages() : files;
    files = call.has(TABLETOP) ? files.withTabletop() : files;
    return call.has(PNG) ? files.withPictures() : files;
  }

  /** The command that prints a kit again from its saved game. */
  private String reprint(Path kit) {
    String saved = ShellWords.shown(kit.resolve(SavedGame.FILE));
    List<Flag> flags = Flag.all(PrintFlags.ALL, List.of(ONLY, PNG, HTML, TABLETOP));
    return "muster print " + saved + PrintFlags.repeated(call, flags) + "\n";
  }
}
