package muster.cli;

import java.util.List;
import java.util.function.Function;
import muster.game.Game;
import muster.game.save.GameCsv;
import muster.game.save.GameJson;
import muster.game.save.GameText;
import muster.service.GameSetup;

/** Shows a game without printing it. */
final class RollCommand {
  private static final Flag FORMAT =
      Flag.taking(
          "format",
          "text|json|csv",
          "Text unless you say. With --count, JSON has a game to a line");

  static final Command COMMAND =
      new Command(
          "roll SCENARIO",
          "Roll a game and show it, secrets and all",
          Flag.all(GameFlags.ALL, List.of(FORMAT)),
          RollCommand::run,
          "muster roll dunkirk --set german_points=500 # see the fleets first",
          "muster roll tumbledown --seed 7 --format json # for a program",
          "muster roll tumbledown --count 10 --format csv # for a spreadsheet");

  private static void run(Call call, Terminal terminal) {
    String format = call.choice(FORMAT);
    GameFlags flags = new GameFlags(call, terminal);
    boolean one = flags.count().isEmpty();
    GameSetup setup = flags.open();
    GameCsv csv = new GameCsv();
    Function<Game, String> text =
        switch (format) {
          case "json" -> game -> GameJson.of(game).text(one);
          case "csv" -> csv::rows;
          default -> game -> GameText.of(game) + (one ? "" : "\n");
        };
    if (one) {
      Game game = flags.one(setup);
      csv.include(game);
      terminal.print((format.equals("csv") ? csv.header() : "") + text.apply(game));
      return;
    }
    if (format.equals("csv")) {
      // The header needs every game's fields. Rolling them twice costs less than keeping them.
      flags.each(setup, "Rolling games", game -> game, csv::include);
      terminal.print(csv.header());
    }
    flags.each(setup, "Rolling games", text, terminal::print);
  }
}
