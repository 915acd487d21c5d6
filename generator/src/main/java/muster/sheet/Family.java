package muster.sheet;

import java.util.Locale;

/** The kinds of sheet, in the order in which one holder's are bound. */
enum Family {
  BRIEFING,
  RULES,
  MAP,
  SETUP,
  UMPIRE,
  ROSTER,
  RECORD,
  /** One that an author adds. */
  SHEET,
  WORKSHEET,
  ONWARD,
  NOTES,
  COUNTERS;

  /** The name of its template, its label and, for most, its file. */
  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
