package muster.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import muster.game.odds.OddsJson;
import muster.game.odds.Statistics;
import muster.game.odds.StatsText;
import muster.publish.FileContent;
import muster.publish.OutputFolder;
import muster.service.GameSetup;
import muster.sheet.PrintOptions;
import muster.sheet.StatsSheet;
import muster.source.Limit;

/** Shows how a scenario behaves over many seeds. */
final class StatsCommand {
  private static final int USUAL_GAMES = 1_000;

  private static final String FILE = "stats.pdf";
  private static final Flag FORMAT =
      Flag.taking("format", "text|json|pdf", "Text unless you say; the PDF is one page");
  private static final Flag COUNT =
      Flag.taking("count", "N", "How many games; 1,000 unless you say");
  private static final Flag OUT =
      Flag.taking("out", "DIR", "Where to write stats.pdf; out/SCENARIO-stats unless you say");

  static final Command COMMAND =
      new Command(
          "stats SCENARIO",
          "Show how forces and arrivals vary over many seeds",
          List.of(COUNT, FORMAT, OUT, PrintFlags.PAPER, GameFlags.SET, GameFlags.WITH),
          StatsCommand::run,
          "muster stats tumbledown # how many figures to bring",
          "muster stats dunkirk --count 200 --set german_points=500 --format json # for a program",
          "muster stats dunkirk --count 200 --format pdf # a page of histograms");

  private static void run(Call call, Terminal terminal) {
    String format = call.has(OUT) && !call.has(FORMAT) ? "pdf" : call.choice(FORMAT);
    if (!format.equals("pdf") && (call.has(OUT) || call.has(PrintFlags.PAPER))) {
      throw new UsageException(
          "--out and --paper are for the PDF", "Give --format pdf, or leave them out.");
    }
    int games = call.number(COUNT, 2, Limit.SAMPLES.most()).orElse(USUAL_GAMES);
    PrintOptions options = PrintFlags.over(PrintOptions.USUAL, call);
    GameSetup setup = new GameFlags(call, terminal).open(call.operand());
    Path folder = call.path(OUT).orElse(Path.of("out", setup.name() + "-stats"));
    Statistics stats = setup.stats(games, done -> terminal.progress("Rolling games", done, games));
    switch (format) {
      case "json" -> terminal.print(OddsJson.of(stats).text(true));
      case "pdf" -> {
        byte[] pdf = StatsSheet.pdf(stats, setup.recipe(), options);
        OutputFolder.write(folder, Map.of(FILE, FileContent.of(pdf))).forEach(terminal::tell);
        terminal.print(setup.title() + ": the statistics are in " + folder.resolve(FILE) + "\n");
      }
      default -> terminal.print(StatsText.of(stats));
    }
  }
}
