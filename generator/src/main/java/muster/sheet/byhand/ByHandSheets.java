package muster.sheet.byhand;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.language.expr.Expr;
import muster.scenario.model.Audience;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.Sheet;
import muster.sheet.PrintedSheet;
import muster.sheet.plan.RolledParts;

/** A by-hand scenario's sheets: each holder's directions, and the author's own. */
public final class ByHandSheets {
  private static final String DIRECTIONS = "by-hand-";

  private final ByHandScenario whole;
  private final RolledParts rolled;
  private final Scenario scenario;
  private final Map<Name, Sheet> sheets = new LinkedHashMap<>();

  ByHandSheets(ByHandScenario whole) {
    this.whole = whole;
    this.rolled = whole.rolled;
    this.scenario = rolled.scenario;
  }

  /** A blank kit's sheets with each holder's directions before the grids that they fill. */
  public static List<PrintedSheet> inOrder(List<PrintedSheet> sheets) {
    List<Audience> holders = sheets.stream().map(PrintedSheet::holder).distinct().toList();
    Comparator<PrintedSheet> byHolder =
        Comparator.comparingInt(one -> holders.indexOf(one.holder()));
    return sheets.stream().sorted(byHolder.thenComparingInt(one -> rank(one.name()))).toList();
  }

  private static int rank(String sheet) {
    return sheet.matches("briefing|rules") ? 0 : sheet.startsWith(DIRECTIONS) ? 1 : 2;
  }

  Map<Name, Sheet> all() {
    addDirections(Audience.EVERYONE);
    scenario.sides().keySet().forEach(side -> addDirections(Audience.of(side)));
    addDirections(Audience.UMPIRE);
    scenario.sheets().forEach(this::addOwn);
    for (Name side : scenario.sides().keySet()) {
      addForces(side, false);
      addForces(side, true);
    }
    return sheets;
  }

  private void addDirections(Audience holder) {
    List<Section> sections = new RollingSheet(whole, holder).sections();
    if (!sections.isEmpty()) {
      String title = whole.labels.get("title_by_hand");
      Name whose = Name.of(holder.key());
      Sheet sheet = new Sheet(title, whose, null, false, false, null, sections, scenario.span());
      sheets.put(Name.of(DIRECTIONS.replace('-', '_') + holder.key()), sheet);
    }
  }

  private void addOwn(Name name, Sheet sheet) {
    List<Section> own = ByHandSection.of(sheet.sections(), whole, null);
    // Look-ups hide rolls from whoever made them, which can't be done by hand.
    boolean lost =
        sheet.sections().stream().flatMap(Section::all).anyMatch(this::usesLookups)
            || (name.key().equals("onward") && whole.handsOnRolled())
            || (name.key().matches("map(_.*)?") && rolled.is("map"))
            || (own.isEmpty() && !sheet.sections().isEmpty());
    if (!lost) {
      put(name, sheet, own);
    }
  }

  private void addForces(Name side, boolean record) {
    List<Name> forces = new ArrayList<>();
    for (Map.Entry<Name, Force> one : scenario.forces().entrySet()) {
      if (side.equals(one.getValue().side()) && rolled.isOnRoster(one.getKey(), one.getValue())) {
        forces.add(one.getKey());
      }
    }
    List<Section> grids = whole.grids(forces, record);
    Name name = Name.of((record ? "record_" : "roster_") + side.key());
    Sheet sheet =
        sheets.getOrDefault(
            name, new Sheet(null, null, null, false, false, null, List.of(), scenario.span()));
    if (!sheet.replace() && !(record && grids.isEmpty())) {
      grids.addAll(sheet.sections());
      put(name, sheet, grids);
    }
  }

  private void put(Name name, Sheet sheet, List<Section> sections) {
    Audience holder = sheet.holder(name, scenario);
    // With its rolled secrets gone, a side's sheet would pass for public, though its prose may not
    // be.
    boolean secret =
        scenario.values().stream()
            .map(value -> rolled.names.audience(value.key()))
            .anyMatch(audience -> !audience.equals(Audience.EVERYONE) && holder.sees(audience));
    Name audience = secret ? Name.of(holder.key()) : sheet.audience();
    Expr when = sheet.when() == null || rolled.isUsedBy(sheet.when()) ? null : sheet.when();
    sheets.put(
        name,
        new Sheet(
            sheet.title(),
            audience,
            when,
            sheet.replace(),
            sheet.landscape(),
            sheet.columns(),
            sections,
            sheet.span()));
  }

  private boolean usesLookups(Section section) {
    return !section.lookups().isEmpty()
        || section.columns().values().stream()
            .flatMap(cell -> cell.slots().stream())
            .flatMap(slot -> rolled.names.named(slot).stream())
            .anyMatch(used -> scenario.lookups().containsKey(Name.of(used.name())));
  }
}
