package muster.scenario.semantics;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import muster.plumbing.files.FileNames;
import muster.scenario.model.Audience;
import muster.scenario.model.Scenario;

/** The kinds of sheet, in the order in which one holder's are bound. */
public enum SheetFamily {
  BRIEFING,
  RULES,
  MAP,
  SETUP,
  UMPIRE,
  ROSTER,
  RECORD,
  CAMPAIGN,
  /** One that an author adds. */
  SHEET,
  WORKSHEET,
  ONWARD,
  NOTES,
  COUNTERS;

  /** A sheet that a scenario may have with no word from its author, under the name of its file. */
  public record Usual(String name, SheetFamily family, Audience holder) {}

  /** All of those, wanted or not. */
  public static List<Usual> usual(Scenario scenario) {
    List<Usual> all = new ArrayList<>();
    List<Audience> sides = scenario.sides().keySet().stream().map(Audience::of).toList();
    for (SheetFamily family : values()) {
      switch (family) {
        case SHEET, ROSTER, RECORD -> {}
        case UMPIRE, ONWARD -> all.add(family.held("", Audience.UMPIRE));
        default -> all.add(family.held("", Audience.EVERYONE));
      }
      if (Set.of(ROSTER, RECORD, MAP, SETUP).contains(family)) {
        sides.forEach(side -> all.add(family.held(side.key(), side)));
      }
    }
    all.add(MAP.held(Audience.UMPIRE.key(), Audience.UMPIRE));
    if (!sides.contains(new Audience("neutral"))) {
      all.add(RECORD.held("neutral", Audience.EVERYONE));
    }
    return all;
  }

  private Usual held(String whose, Audience holder) {
    return new Usual(FileNames.of(word() + "_" + whose), this, holder);
  }

  /** The name of its template, its label and, for most, its file. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
