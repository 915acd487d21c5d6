package muster.scenario.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import muster.plumbing.files.FileNames;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.SheetFamily;
import muster.source.NearMiss;
import muster.source.Report;

/** No two sheets would be written to one file. */
public final class SheetNames implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    Scenario scenario = names.scenario();
    Set<String> usual = new HashSet<>();
    for (SheetFamily.Usual sheet : SheetFamily.usual(scenario)) {
      if (!usual.add(sheet.name())) {
        report.error(
            scenario.span(),
            "two sides would both have the file " + sheet.name() + ".pdf",
            "Rename one of the sides.");
      }
    }
    List<String> all =
        Stream.concat(
                Stream.concat(usual.stream(), Stream.of("lookups")),
                scenario.sheets().keySet().stream().map(sheet -> FileNames.of(sheet.key())))
            .sorted()
            .toList();
    for (Name brief : scenario.brief()) {
      String word = FileNames.of(brief.key());
      if (all.stream().noneMatch(name -> (name + "-").startsWith(word + "-"))) {
        report.error(
            brief.span(),
            "there is no sheet called " + brief.typed(),
            NearMiss.hint(brief.span(), word, all));
      }
    }
    Set<String> taken = new HashSet<>(Set.of(""));
    for (Name sheet : scenario.sheets().keySet()) {
      String name = FileNames.of(sheet.key());
      if (!taken.add(name)) {
        String why = name.isEmpty() ? "" : ": the kit already has " + name + ".pdf";
        report.error(
            sheet.span(),
            "a sheet can't be called " + sheet.typed() + why,
            "Give it another name, of letters and digits.");
      }
    }
  }
}
