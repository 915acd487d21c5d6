package muster.scenario.rules;

import java.util.List;
import java.util.Map;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.Buy;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Question;
import muster.scenario.model.Reroll;
import muster.scenario.model.RowKey;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Table;
import muster.scenario.model.sheets.Lookups;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.resolve.Resolution;
import muster.source.Limit;
import muster.source.Report;
import org.jspecify.annotations.Nullable;

/** No key is left with nothing to act on, and none contradicts its neighbour. */
final class KeysThatGoTogether implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    Scenario scenario = names.scenario();
    names.readable(scenario.tables()).forEach((name, table) -> table(name, table, report));
    names.readable(scenario.generate()).values().forEach(step -> step(step, true, report));
    names.readable(scenario.forces()).values().forEach(force -> force(force, report));
    for (Question question : names.readable(scenario.questions()).values()) {
      if (KeyRules.given(question.ask().one(), question.ask().columns()) != 1) {
        report.error(
            question.span(),
            "a question asks one thing, or several under headings",
            "Write it as in ask: 2D6 >= 7, or ask: {Hit: D6 >= 4, Kill: D6 = 6}.");
      }
    }
    for (Map.Entry<Name, List<Integer>> die : scenario.dice().entrySet()) {
      if (die.getValue().isEmpty() || die.getValue().size() > Limit.FACES.most()) {
        report.error(
            die.getKey().span(),
            "a die needs from 1 to 10,000 faces",
            "List them, as in [-1, 0, 1].");
      }
    }
    for (Map.Entry<Name, List<String>> list : scenario.names().entrySet()) {
      if (list.getValue().isEmpty()) {
        report.error(
            list.getKey().span(), "this list has no names", "Add some, as in [Smith, Jones].");
      }
    }
    if (scenario.map() != null) {
      new MapKeys(report).map(scenario.map(), names.readable(scenario.map().zones()).values());
    }
    names.readable(scenario.lookups()).values().forEach(lookups -> lookups(lookups, report));
    sections(scenario.rules(), report);
    sections(scenario.briefing() == null ? List.of() : scenario.briefing().sections(), report);
    for (Sheet sheet : names.readable(scenario.sheets()).values()) {
      new KeyRules(sheet.span(), report).between(sheet.columns(), 1, 4, "columns");
      sections(sheet.sections(), report);
    }
  }

  private static void table(Name name, Table table, Report report) {
    KeyRules keys = new KeyRules(table.span(), report);
    keys.exactlyOne("rows or weights", table.rows(), table.weights());
    keys.require(
        table.weights().isEmpty() || table.roll() == null,
        "a table by weights has no roll",
        "Take out the roll, or use rows.");
    for (Map.Entry<Prose, Integer> row : table.weights().entrySet()) {
      if (row.getValue() <= 0) {
        report.error(
            row.getKey().span(), "a weight must be 1 or more", "Raise it, or take the row out.");
      }
    }
    for (RowKey key : table.printed().keySet()) {
      if (table.printedRow(key).isEmpty()) {
        String message = "table " + name + " has no row " + key.typed() + " to print this for";
        report.error(key.span(), message, "Write the scores just as the row has them.");
      }
    }
    boolean scored = table.rows().keySet().stream().anyMatch(key -> key.scores() != null);
    boolean diced = table.roll() instanceof Expr.Roll || (scored && table.roll() != null);
    for (RowKey key : table.rows().keySet()) {
      if (diced && key.scores() == null && !table.isCaption(key)) {
        report.error(
            key.span(),
            "table " + name + " is rolled, but " + key.typed() + " isn't a score",
            "Write the lower score first, as in 3, 4-6, 1, 2 or 3, 10+ or 2 or less. For a caption, leave its result empty.");
      }
    }
  }

  private static void step(Step step, boolean outermost, Report report) {
    KeyRules keys = new KeyRules(step.span(), report);
    int bodies = KeyRules.given(step.value(), step.text(), step.each(), step.load());
    keys.require(
        bodies <= 1,
        "only one of value, text, each and load can be given",
        "Keep one. Further fields go under each.");
    keys.require(
        bodies > 0 || step.place() != null || step.label() != null || step.forEach() != null,
        "this doesn't say what to roll",
        "Add value, as in value: D6, or each with some fields.");
    keys.require(
        KeyRules.given(step.repeat(), step.forEach()) <= 1,
        "repeat and for_each can't both be given",
        "Keep one, or put the repeat on a field under each.");
    keys.require(
        step.start().isEmpty() || step.repeats(),
        "start has nothing to start",
        "Add repeat, for_each or until.");
    keys.require(
        (step.load() == null) == (step.onto() == null),
        "load and onto go together",
        "Give both, as in load: lots and onto: fleet.");
    keys.require(
        step.match() == null || step.load() != null,
        "match is for loading",
        "Add load and onto, or take it out.");
    keys.require(
        outermost || step.audience() == null,
        "a single field can't be kept secret",
        "Put for on the whole value, or make this a value of its own.");
    step.each().values().forEach(field -> step(field, false, report));
    new MapKeys(report).place(step.place(), false);
    reroll(step.rerollUntil(), report);
    keys.require(
        outermost || step.rerollUntil() == null,
        "reroll_until is for a whole value",
        "Move it up to the value, or write this field as in D6 until it > 2.");
  }

  private static void force(Force force, Report report) {
    if (force.units().isEmpty() && force.buy() == null && !force.anyUnit()) {
      report.error(force.span(), "this force has no units", "List them under units, or add buy.");
    }
    force.each().values().forEach(field -> step(field, false, report));
    force
        .units()
        .forEach(line -> line.each().values().forEach(field -> step(field, false, report)));
    MapKeys onMap = new MapKeys(report);
    force.places().forEach(place -> onMap.place(place, true));
    onMap.arrival(force.arrives());
    force.units().forEach(line -> onMap.arrival(line.arrives()));
    reroll(force.rerollUntil(), report);
    Buy buy = force.buy();
    if (buy != null) {
      if (buy.from().isEmpty() && buy.catalogue() == null) {
        report.error(buy.span(), "nothing is on offer", "List units or tags under from.");
      }
      for (Buy.Quota quota : buy.limits()) {
        KeyRules keys = new KeyRules(quota.span(), report);
        keys.require(
            !quota.of().isEmpty(),
            "this limit doesn't say what it counts",
            "Add of, with a unit or tag.");
        int counts = KeyRules.given(quota.min(), quota.max(), quota.exactly());
        int shares = KeyRules.given(quota.minShare(), quota.maxShare());
        keys.require(
            counts > 0 || (quota.per().isEmpty() && shares > 0),
            "this limit has no amount",
            "Add min, max or exactly; or, without per, min_share or max_share.");
      }
    }
  }

  private static void reroll(@Nullable Reroll again, Report report) {
    if (again != null) {
      new KeyRules(again.span(), report).between(again.tries(), 1, 1000, "tries");
    }
  }

  private static void lookups(Lookups lookups, Report report) {
    KeyRules keys = new KeyRules(lookups.span(), report);
    keys.require(
        !lookups.readings().isEmpty(),
        "there is nothing to look up",
        "Add readings, as in readings: {news: All is quiet.}");
    keys.between(lookups.decoys(), 0, 500, "decoys");
    keys.between(lookups.counters(), 8, 150, "counters");
    for (Lookups.Reading reading : lookups.readings().values()) {
      if (reading.units() == null && KeyRules.given(reading.each(), reading.side()) > 0) {
        report.error(
            reading.span(), "each and side are for a look-up's units", "Add units, with a list.");
      }
    }
  }

  private static void sections(List<Section> sections, Report report) {
    for (Section section : sections.stream().flatMap(Section::all).toList()) {
      if (section.rows() == null && KeyRules.given(section.columns(), section.foldBy()) > 0) {
        report.error(section.span(), "this grid has no rows", "Add rows, with a list or a number.");
      }
      for (Section.Cards cards : section.decks().toList()) {
        new KeyRules(cards.span(), report).between(cards.across(), 1, 6, "across");
      }
    }
  }
}
