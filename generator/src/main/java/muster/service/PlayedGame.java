package muster.service;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.campaign.GameResult;
import muster.game.campaign.NextGame;
import muster.game.campaign.Refit;
import muster.game.campaign.ResultsReader;
import muster.game.campaign.ResultsSheet;
import muster.game.campaign.Standings;
import muster.plumbing.files.FileType;
import muster.publish.ClosingSheet;
import muster.publish.EarlierGame;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.Between;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Stage;
import muster.scenario.model.host.Episode;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.HostFile;
import muster.scenario.model.host.Hosting;
import muster.scenario.read.HostReader;
import muster.scenario.semantics.FieldedUnit;
import muster.sheet.PrintOptions;
import muster.source.Decoding;
import muster.source.Diagnostic;
import muster.source.Limit;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Sources;
import muster.source.Span;
import muster.source.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/** A game with its results, and what follows from them: another game, or the end of a campaign. */
public final class PlayedGame {
  final Game game;
  final ResultsSheet form;
  final GameResult result;
  final PrintOptions paper;
  private final Report report;
  private String csv = "";

  private PlayedGame(ResultsSheet form, PrintOptions paper, String fileName, byte[] results) {
    this.game = form.game();
    this.form = form;
    this.paper = paper;
    this.report = new Report();
    this.result = read(fileName, results);
  }

  /**
   * The results are in the kit's form, which must have been filled in.
   *
   * @param results a file of them from elsewhere, if not
   */
  public static PlayedGame at(Path kit, @Nullable Path results) {
    GameFile saved = GameFile.at(kit);
    ResultsSheet form = form(saved.open().roll(), Span.named(kit.toString()));
    if (results != null) {
      return new PlayedGame(
          form, saved.printing(), results.toString(), Opening.bytes(results, Limit.FILE_BYTES));
    }
    PlayedGame blank = unplayed(form, saved.printing());
    if (form.isEmpty()) {
      return blank;
    }
    // A kit in format 1 has a second form, in YAML.
    List<Path> forms =
        Stream.of(ResultsSheet.FILE, "results.yaml")
            .map(name -> EarlierGame.formOf(kit, name))
            .toList();
    List<PlayedGame> filled = new ArrayList<>();
    for (Path file : forms.stream().filter(Files::exists).toList()) {
      byte[] bytes = Opening.bytes(file, Limit.FILE_BYTES);
      PlayedGame played = new PlayedGame(form, blank.paper, file.toString(), bytes);
      if (!played.result.saysTheSame(blank.result)
          || (FileType.CSV.matches(file.toString()) && played.isConfirmedBy(bytes))) {
        filled.add(played);
      }
    }
    if (filled.size() != 1) {
      throw Span.named(forms.get(0).toString())
          .error(
              filled.isEmpty()
                  ? "this hasn't been filled in"
                  : "both this and results.yaml have been filled in",
              (filled.isEmpty()
                      ? "Fill it in, with a spreadsheet or with results.html, and save it here under just that name. Or name"
                      : "Name")
                  + " the file to use with --results.");
    }
    return filled.get(0);
  }

  /** Outside a campaign, saving the form unchanged says that every unit came through. */
  private boolean isConfirmedBy(byte[] csv) {
    String text = Decoding.verbatim(csv);
    return !form.handsOn().forces().isEmpty()
        && (!isInCampaign() || game.scenario().sides().isEmpty())
        // An older form has fewer rows at its end, and no apostrophe before a name.
        && !form.csv().replace("'", "").contains(text.replace("'", ""));
  }

  /** With its form as it was printed, on which every unit survives. */
  static PlayedGame unplayed(ResultsSheet form, PrintOptions paper) {
    return new PlayedGame(form, paper, "", form.csv().getBytes(StandardCharsets.UTF_8));
  }

  /** With results that a browser sent. */
  public static PlayedGame of(Game game, PrintOptions paper, String fileName, byte[] results) {
    return new PlayedGame(form(game, Span.NOWHERE), paper, fileName, results);
  }

  /** The form for a game's results. */
  public static ResultsSheet form(Game game, Span span) {
    ResultsSheet form = ResultsSheet.of(game);
    if (!form.isWanted()) {
      throw span.error(
          game.scenario().title() + " has no sides, and hands nothing on to a later game",
          "Its author can give it sides, or say what goes on under hands_on.");
    }
    return form;
  }

  private GameResult read(String name, byte[] bytes) {
    if (FileType.YAML.matches(name)) {
      HostFile facts = HostReader.read(name, bytes);
      Span file = Span.named(name);
      return new GameResult(
          facts.options(), facts.forces(), Map.of(), null, new Written("", file), file);
    }
    SourceFile sheet =
        Workbook.is(name, bytes)
            ? Workbook.sheets(name, bytes, report).stream()
                .findFirst()
                .map(Workbook.Leaf::csv)
                .orElse(new SourceFile(name, ""))
            : Decoding.decode(name, bytes, report);
    csv = sheet.text();
    return ResultsReader.read(form, sheet, report);
  }

  /** The results as a results.csv, whatever kind of spreadsheet they came in. */
  public byte[] csv() {
    return (csv.isEmpty() ? form.csv() : "\uFEFF" + csv).getBytes(StandardCharsets.UTF_8);
  }

  /** What the host should know of the results. */
  public List<Diagnostic> warnings() {
    return report.diagnostics();
  }

  /** With this game, as the last. */
  Standings standings() {
    List<String> lost = new ArrayList<>();
    for (Name force : form.handsOn().forces().keySet()) {
      for (FieldedUnit unit : refit().lost(force, result.forces().getOrDefault(force, List.of()))) {
        lost.add((unit.label() + " " + unit.called()).strip());
      }
    }
    return Standings.before(game).and(game, result.scores(), result.winner(), lost);
  }

  Refit refit() {
    return new Refit(
        form, game.recipe().hosting().stage().map(Stage::between).orElse(Between.NONE));
  }

  /** The next game of its campaign, before anything is carried into it. Empty at the end. */
  public Optional<GameSetup> next() {
    CampaignPlan.Progress progress = game.recipe().hosting().campaign();
    return progress == null ? Optional.empty() : next(progress.plan().files());
  }

  private Optional<GameSetup> next(Sources files) {
    CampaignGames pack = PackSetup.saved(files).campaign();
    Name played = game.recipe().hosting().stage().map(Stage::name).orElse(Name.of(""));
    Stage stage =
        pack.plan()
            .stage(played)
            .orElseThrow(
                () ->
                    Span.named(files.main())
                        .error(
                            game.title() + " is not a game of " + pack.plan().title(),
                            "To start this campaign, leave out --after. To go on with another, leave out its name."));
    return new NextGame(form, result, standings()).after(stage).map(pack::game);
  }

  /**
   * What follows, where a host has named a scenario or a campaign. The campaign may be a mended
   * copy of this game's own.
   */
  public Optional<GameSetup> next(GameSetup named) {
    CampaignPlan.Progress progress = named.recipe().hosting().campaign();
    return progress == null || named.recipe().saved() != null
        ? Optional.of(named)
        : next(progress.plan().files());
  }

  /** A later game, with all that this one hands on. {@code choices} are the host's, which win. */
  public GameSetup into(GameSetup next, UnaryOperator<GameSetup> choices) {
    return new CarryOver(this, next).with(choices);
  }

  /** The same, as the text of a host's file. */
  public String hostFile(GameSetup next) {
    Recipe recipe = into(next, same -> same).roll().recipe();
    return HostReader.write(recipe.host(), recipe.hosting());
  }

  public boolean isInCampaign() {
    return game.recipe().hosting().campaign() != null;
  }

  /** The game as its campaign's last sheet has it: with every result, and nothing to follow. */
  private Game closed() {
    CampaignPlan.Progress was = game.recipe().hosting().campaign();
    List<Episode> story = standings().story();
    CampaignPlan plan =
        was == null
            ? new CampaignPlan(story.get(0).title(), List.of(), game.recipe().scenario().sources())
            : was.plan();
    HostFacts veterans = HostFacts.NONE.withForces(refit().units(result.forces()));
    Hosting hosting =
        game.recipe()
            .hosting()
            .after(story, veterans)
            .in(new CampaignPlan.Progress(plan, null, ""));
    return game.under(game.recipe().withHosting(hosting));
  }

  /** The sheet that ends a campaign, or sums up any run of games, on the last game's paper. */
  public ClosingSheet closing(UnaryOperator<PrintOptions> flags) {
    GameSetup last = new GameSetup(game.recipe(), List.of());
    return new ClosingSheet(closed(), flags.apply(paper), last.kitName() + "-end", last.seed());
  }
}
