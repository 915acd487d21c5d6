package muster.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import muster.plumbing.TextTable;
import muster.publish.FileContent;
import muster.publish.OutputFolder;
import muster.publish.evening.Handouts;
import muster.publish.pack.PackBuild;
import muster.service.PackSetup;
import muster.sheet.PrintOptions;
import muster.source.Report;

/** Publishes a pack as books, and if asked as booklets and a site. */
final class PackCommand {
  private static final Flag OUT =
      Flag.taking("out", "DIR", "Where to write; out/PACK unless you say");
  private static final Flag BOOKLET =
      Flag.plain(
          "booklet", "Also write it for folding, with forms and counters in a separate insert");
  private static final Flag GATHERING =
      Flag.taking(
          "gathering",
          "SHEETS",
          "How many sheets of a booklet are folded together; "
              + PackBuild.GATHERING
              + " unless you say");
  private static final Flag HANDOUTS =
      Flag.plain(
          "handouts",
          "In place of the books, one file for a club night, sorted by table and player");
  private static final Flag SITE =
      Flag.plain("site", "Also write a web site that works from a folder");

  static final Command COMMAND =
      new Command(
          "pack FILE",
          "Publish several scenarios as a book, a booklet and a site",
          Flag.all(List.of(OUT, BOOKLET, GATHERING, SITE, HANDOUTS), PrintFlags.ALL),
          PackCommand::run,
          "muster pack collection # every bundled scenario, or give a file of your own",
          "muster pack collection --booklet --site --out club # to fold, and for the web");

  private static void run(Call call, Terminal terminal) {
    PackSetup pack = PackSetup.open(call.operand());
    PrintOptions options = PrintFlags.over(pack.options(), call);
    String name = pack.name().replaceFirst("^\\.*$", "pack");
    Path folder =
        call.path(OUT)
            .orElseGet(() -> Path.of("out", call.has(HANDOUTS) ? name + "-handouts" : name));
    int sheets = call.number(GATHERING, 1, 999).orElse(call.has(BOOKLET) ? PackBuild.GATHERING : 0);
    Report report = new Report();
    if (call.has(HANDOUTS)) {
      if (call.has(BOOKLET) || call.has(SITE) || call.has(GATHERING)) {
        throw new UsageException(
            "--handouts takes the place of the books and the site",
            "Write those in another run, to another folder.");
      }
      OutputFolder.write(
          folder, Map.of(Handouts.FILE, FileContent.of(pack.handouts(options, report))));
      report.diagnostics().forEach(terminal::tell);
      terminal.print(pack.title() + " is in " + folder.resolve(Handouts.FILE) + "\n");
      terminal.print(PrintFlags.paper(options) + seeds(pack));
      return;
    }
    PackBuild build = pack.build(options, report, terminal::progress);
    TextTable files = new TextTable("l");
    PackSetup.write(build, folder, sheets, call.has(SITE)).forEach(files::add);
    report.diagnostics().forEach(terminal::tell);
    terminal.print(
        pack.title() + " is in " + folder + "\n" + files + PrintFlags.paper(options) + seeds(pack));
  }

  private static String seeds(PackSetup pack) {
    return pack.seedFile()
        .map(
            file -> "To build the same games again, keep " + file + ". Don't give it to players.\n")
        .orElse("");
  }
}
