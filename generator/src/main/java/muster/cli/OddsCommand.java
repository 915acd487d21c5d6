package muster.cli;

import java.util.List;
import muster.game.odds.Odds;
import muster.game.odds.OddsJson;
import muster.game.odds.OddsText;
import muster.game.odds.Topic;
import muster.service.Opening;

/** Shows the chances of some dice, or of a scenario's tables, questions and values. */
final class OddsCommand {
  private static final Flag FORMAT =
      Flag.taking("format", "text|json", "Text unless you say; JSON has every fraction in full");

  static final Command COMMAND =
      new Command(
          "odds EXPRESSION | SCENARIO [NAME]",
          "Work out the exact chances of dice, tables and questions",
          List.of(FORMAT, GameFlags.SET, GameFlags.WITH),
          OddsCommand::run,
          "muster odds 4D6kh3 # every total, with a bar chart",
          "muster odds \"3D6 >= 13\" --format json # one chance, for a program",
          "muster odds hancock # every table and question",
          "muster odds tumbledown \"sum(arrivals.size)\" --set turns=8 # anything in a scenario");

  private static void run(Call call, Terminal terminal) {
    boolean json = call.choice(FORMAT).equals("json");
    List<String> words = call.operands(1, Integer.MAX_VALUE);
    boolean inScenario = Opening.isScenario(words.get(0));
    if (!inScenario && (call.has(GameFlags.SET) || call.has(GameFlags.WITH))) {
      throw new UsageException(
          "--set and --with need a scenario",
          "Name it first: muster odds SCENARIO NAME --set NAME=VALUE");
    }
    GameFlags flags = new GameFlags(call, terminal);
    Odds odds = (inScenario ? flags.open(words.get(0)) : Opening.blank()).odds();
    List<String> asked = words.subList(inScenario ? 1 : 0, words.size());
    if (asked.isEmpty()) {
      terminal.print(json ? OddsJson.of(odds.all()).text(true) : OddsText.of(odds.all()));
    } else {
      Topic topic = odds.about(String.join(" ", asked));
      terminal.print(json ? OddsJson.of(topic).text(true) : OddsText.of(List.of(topic)));
    }
  }
}
