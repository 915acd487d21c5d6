package muster.cli;

import java.util.List;
import muster.plumbing.ShellWords;
import muster.plumbing.TextTable;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.service.PackSetup;
import muster.service.ScenarioSummary;

/** Shows the bundled scenarios, or one scenario, with the options. */
final class ListCommand {
  static final Command COMMAND =
      new Command(
          "list [SCENARIO]",
          "Show the bundled scenarios and their options",
          List.of(),
          ListCommand::run,
          "muster list # what there is to play",
          "muster list dunkirk # one scenario, with its units and what can be rerolled");

  private static void run(Call call, Terminal terminal) {
    List<String> named = call.operands(0, 1);
    if (named.isEmpty()) {
      Opening.bundled().forEach(name -> terminal.print(describe(Opening.bundled(name)) + "\n"));
      terminal.print(
          "Campaigns, for muster print: " + String.join(", ", PackSetup.campaigns()) + "\n");
      terminal.print("Packs, for muster pack: " + String.join(", ", PackSetup.bundled()) + "\n");
    } else {
      GameSetup setup = Opening.named(named.get(0));
      ScenarioSummary scenario = ScenarioSummary.of(setup);
      List<String> units = scenario.units().stream().map(ScenarioSummary.Model::key).toList();
      terminal.print(
          describe(setup)
              + listed("Units, for --with", units)
              + listed("Forces, for --with", scenario.forces())
              + listed("For --reroll", setup.rerollable()));
    }
  }

  private static String describe(GameSetup setup) {
    ScenarioSummary scenario = ScenarioSummary.of(setup);
    TextTable options = new TextTable("l");
    for (ScenarioSummary.Setting option : scenario.options()) {
      String about =
          (option.about().isEmpty() ? option.label() : option.about()).replaceFirst("\\.$", "");
      String setting = option.key() + "=" + ShellWords.withoutInchMark(option.value());
      options.add("--set " + ShellWords.shown(setting), about + " (" + option.accepted() + ")");
    }
    String about = scenario.about().indent(2) + scenario.credit().indent(2);
    return setup.name() + ": " + scenario.title() + "\n" + about + options;
  }

  private static String listed(String heading, List<String> names) {
    return names.isEmpty() ? "" : "  " + heading + ": " + String.join(", ", names) + "\n";
  }
}
