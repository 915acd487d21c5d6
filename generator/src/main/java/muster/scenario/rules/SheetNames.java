package muster.scenario.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.plumbing.files.FileNames;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.SheetFamily;
import muster.source.Hint;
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
        String message = "two sides would both have the file " + sheet.name() + ".pdf";
        report.error(scenario.span(), message, "Rename one of the sides.");
      }
    }
    List<String> all = new ArrayList<>(usual);
    all.add("lookups");
    scenario.sheets().keySet().forEach(sheet -> all.add(FileNames.of(sheet.key())));
    Collections.sort(all);
    for (Name brief : scenario.brief()) {
      String word = FileNames.of(brief.key());
      if (all.stream().noneMatch(name -> (name + "-").startsWith(word + "-"))) {
        Hint hint = NearMiss.hint(brief.span(), word, all);
        report.error(brief.span(), "there is no sheet called " + brief.typed(), hint);
      }
    }
    Set<String> taken = new HashSet<>(Set.of(""));
    for (Name sheet : scenario.sheets().keySet()) {
      String name = FileNames.of(sheet.key());
      if (!taken.add(name)) {
        String why = name.isEmpty() ? "" : ": the kit already has " + name + ".pdf";
        String message = "a sheet can't be called " + sheet.typed() + why;
        report.error(sheet.span(), message, "Give it another name, of letters and digits.");
      }
    }
  }
}
