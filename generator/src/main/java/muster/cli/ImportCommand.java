package muster.cli;

import java.nio.file.Path;
import java.util.List;
import muster.plumbing.ShellWords;
import muster.service.Checking;
import muster.service.Importing;
import muster.source.Diagnostic;
import muster.source.Limit;

/** Turns an army list or dice tables into a scenario. */
final class ImportCommand {
  private static final Flag OUT =
      Flag.taking("out", "FILE", "The YAML file to write; it must not be there yet");
  private static final Flag CHOOSE =
      Flag.repeating("choose", "NAME", "A catalogue's kind of force, theatre or other setting");

  static final Command COMMAND =
      new Command(
          "import FILE...",
          "Write a BattleScribe or New Recruit list, or dice tables, as a scenario",
          List.of(OUT, CHOOSE),
          ImportCommand::run,
          "muster import army.rosz # a roster",
          "muster import game.gst army.cat --out army.yaml # a catalogue, to roll forces from",
          "muster import loot.json # tables from Datasworn, Foundry, Markdown, CSV or text");

  private static void run(Call call, Terminal terminal) {
    Path out = call.value(OUT).map(Call::yaml).orElse(null);
    List<Path> files = call.operands(1, Limit.FILES.most()).stream().map(Call::path).toList();
    Importing.Outcome done = Importing.write(files, out, call.values(CHOOSE));
    done.omissions().forEach(line -> terminal.print(line + "\n"));
    List<Diagnostic> problems = Checking.of(done.file().toString());
    problems.forEach(terminal::tell);
    boolean faulty = problems.stream().anyMatch(Diagnostic::isError);
    terminal.print("Wrote " + done.file() + ": " + done.summary() + "\n");
    terminal.print(faulty ? "Mend the faults above, then: " : "To print it: ");
    terminal.print("muster print " + ShellWords.shown(done.file()) + "\n");
  }
}
