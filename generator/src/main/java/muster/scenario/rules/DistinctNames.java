package muster.scenario.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.language.expr.Builtin;
import muster.language.expr.Parser;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Unit;
import muster.scenario.model.ground.Terrain;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.UnitType;
import muster.source.Report;

/** Every name can be written in an expression, and no two values share one. */
final class DistinctNames implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    Scenario scenario = names.scenario();
    Map<String, String> taken = new HashMap<>();
    Terrain map = scenario.map();
    if (map != null) {
      taken.put("map", "the map");
      if (map.entryPoints() != null) {
        taken.put("entry_points", "the map's entry points");
      }
    }
    scenario.landscapeValues().forEach(name -> taken.put(name.key(), "a part of the landscape"));
    claim(scenario.forces().keySet(), "a force", taken, report);
    claim(scenario.generate().keySet(), "a value", taken, report);
    claim(scenario.lookups().keySet(), "a set of look-ups", taken, report);
    claim(map == null ? Set.of() : map.zones().keySet(), "a zone", taken, report);
    Map<String, String> outer = new HashMap<>();
    claim(scenario.options().keySet(), "an option", outer, report);
    claim(scenario.tables().keySet(), "a table", outer, report);
    claim(scenario.lists().keySet(), "a list", outer, report);
    claim(scenario.names().keySet(), "a list of names", outer, report);
    claim(scenario.dice().keySet(), "a die", outer, report);
    Map<String, String> holders =
        new HashMap<>(Map.of("everyone", "an audience", "umpire", "an audience"));
    claim(scenario.sides().keySet(), "a side", holders, report);
    for (Name sheet : scenario.sheets().keySet()) {
      if (!sheet.key().matches("[\\p{L}\\p{N}_]{1,60}") || sheet.key().equals("all")) {
        report.error(
            sheet.span(),
            sheet.typed() + " can't be a sheet's file name",
            "Use up to 60 letters, digits and hyphens; all.pdf is the whole kit. Put its heading under title.");
      }
    }
    for (Name field : scenario.handsOn() == null ? List.<Name>of() : scenario.handsOn().fields()) {
      if (UnitType.FIXED.contains(field.key())) {
        report.error(
            field.span(),
            field.typed() + " can't be handed on as a field",
            "Take it out. A survivor's unit, name and damage go on by themselves.");
      }
    }
    for (Unit unit : scenario.units().values()) {

      for (Name track : unit.tracks().keySet()) {
        if (unit.profile().containsKey(track)) {
          String message = track + " is both a characteristic and a track";
          report.error(track.span(), message, "Keep one, or rename one.");
        }
      }
    }
  }

  private static void claim(
      Set<Name> claims, String what, Map<String, String> taken, Report report) {
    for (Name name : claims) {
      String other = taken.putIfAbsent(name.key(), what);
      if (other != null) {
        String message = name + " is the name of both " + other + " and " + what;
        report.error(name.span(), message, "Rename one of them.");
      } else if (!name.key().matches("\\p{L}[\\p{L}\\p{N}_]{0,59}")) {
        report.error(
            name.span(),
            name.typed() + " can't be the name of " + what,
            "Start with a letter, and use up to 60 letters, digits and underscores. A printed heading goes under title or name.");
      } else if (Parser.isReserved(name.key())
          || (what.equals("a table") && Builtin.names().contains(name.key()))) {
        report.error(
            name.span(),
            name + " already has a meaning in expressions",
            "Call it something longer, such as my_" + name + ".");
      }
    }
  }
}
