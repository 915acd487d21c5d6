package muster.scenario.rules;

import java.util.List;
import java.util.Map;
import muster.language.expr.Expr;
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
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** No key is left with nothing to act on, and none contradicts its neighbour. */
final class KeysThatGoTogether implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    Scenario scenario = names.scenario();
    Keys keys = new Keys(new KeyRules(report), names);
    scenario.tables().forEach((name, table) -> keys.ifRead(name, () -> keys.table(name, table)));
    scenario.generate().forEach((name, step) -> keys.ifRead(name, () -> keys.step(step, true)));
    scenario.forces().forEach((name, force) -> keys.ifRead(name, () -> keys.force(force)));
    scenario.questions().forEach((name, asked) -> keys.ifRead(name, () -> keys.question(asked)));
    for (Map.Entry<Name, List<Integer>> die : scenario.dice().entrySet()) {
      boolean sound = !die.getValue().isEmpty() && die.getValue().size() <= Limit.FACES.most();
      keys.rules.require(
          sound,
          die.getKey().span(),
          "a die needs from 1 to 10,000 faces",
          "List them, as in [-1, 0, 1].");
    }
    for (Map.Entry<Name, List<String>> list : scenario.names().entrySet()) {
      keys.rules.require(
          !list.getValue().isEmpty(),
          list.getKey().span(),
          "this list has no names",
          "Add some, as in [Smith, Jones].");
    }
    if (scenario.map() != null) {
      scenario
          .map()
          .zones()
          .forEach((name, zone) -> keys.ifRead(name, () -> new MapKeys(keys.rules).zone(zone)));
    }
    scenario.lookups().forEach((name, lookups) -> keys.ifRead(name, () -> keys.lookups(lookups)));
    keys.sections(scenario.rules());
    keys.sections(scenario.briefing() == null ? List.of() : scenario.briefing().sections());
    scenario.sheets().forEach((name, sheet) -> keys.ifRead(name, () -> keys.sheet(sheet)));
  }

  private record Keys(KeyRules rules, Resolution names) {
    void ifRead(Name name, Runnable check) {
      if (names.isReadable(name.key())) {
        check.run();
      }
    }

    void table(Name name, Table table) {
      rules.exactlyOne(table.span(), "rows or weights", table.rows(), table.weights());
      rules.require(
          table.weights().isEmpty() || table.roll() == null,
          table.span(),
          "a table by weights has no roll",
          "Take out the roll, or use rows.");
      table
          .weights()
          .forEach(
              (result, weight) ->
                  rules.require(
                      weight > 0,
                      result.span(),
                      "a weight must be 1 or more",
                      "Raise it, or take the row out."));
      table.printed().keySet().stream()
          .filter(key -> table.printedRow(key).isEmpty())
          .forEach(
              key ->
                  rules
                      .report()
                      .error(
                          key.span(),
                          "table " + name + " has no row " + key.typed() + " to print this for",
                          "Write the scores just as the row has them."));

      boolean scored = table.rows().keySet().stream().anyMatch(key -> key.scores() != null);
      for (RowKey key : table.rows().keySet()) {
        boolean diced = table.roll() instanceof Expr.Roll || (scored && table.roll() != null);
        rules.require(
            key.scores() != null || !diced || table.isCaption(key),
            key.span(),
            "table " + name + " is rolled, but " + key.typed() + " isn't a score",
            "Write the lower score first, as in 3, 4-6, 1, 2 or 3, 10+ or 2 or less. For a caption, leave its result empty.");
      }
    }

    void step(Step step, boolean outermost) {
      Span span = step.span();
      int bodies = KeyRules.given(step.value(), step.text(), step.each(), step.load());
      rules.require(
          bodies <= 1,
          span,
          "only one of value, text, each and load can be given",
          "Keep one. Further fields go under each.");
      rules.require(
          bodies > 0 || step.place() != null || step.label() != null || step.forEach() != null,
          span,
          "this doesn't say what to roll",
          "Add value, as in value: D6, or each with some fields.");
      rules.require(
          KeyRules.given(step.repeat(), step.forEach()) <= 1,
          span,
          "repeat and for_each can't both be given",
          "Keep one, or put the repeat on a field under each.");
      rules.require(
          step.start().isEmpty() || step.repeats(),
          span,
          "start has nothing to start",
          "Add repeat, for_each or until.");
      rules.require(
          (step.load() == null) == (step.onto() == null),
          span,
          "load and onto go together",
          "Give both, as in load: lots and onto: fleet.");
      rules.require(
          step.match() == null || step.load() != null,
          span,
          "match is for loading",
          "Add load and onto, or take it out.");
      rules.require(
          outermost || step.audience() == null,
          span,
          "a single field can't be kept secret",
          "Put for on the whole value, or make this a value of its own.");
      step.each().values().forEach(field -> step(field, false));
      new MapKeys(rules).place(step.place(), false);
      reroll(step.rerollUntil());
      rules.require(
          outermost || step.rerollUntil() == null,
          span,
          "reroll_until is for a whole value",
          "Move it up to the value, or write this field as in D6 until it > 2.");
    }

    void force(Force force) {
      rules.require(
          !force.units().isEmpty() || force.buy() != null || force.anyUnit(),
          force.span(),
          "this force has no units",
          "List them under units, or add buy.");
      force.each().values().forEach(field -> step(field, false));
      new MapKeys(rules).place(force.place(), true);
      reroll(force.rerollUntil());
      for (Force.Line line : force.units()) {
        line.each().values().forEach(field -> step(field, false));
        new MapKeys(rules).place(line.place(), true);
      }
      Buy buy = force.buy();
      if (buy != null) {
        rules.require(
            !buy.from().isEmpty(),
            buy.span(),
            "nothing is on offer",
            "List units or tags under from.");
        for (Buy.Quota quota : buy.limits()) {
          rules.require(
              !quota.of().isEmpty(),
              quota.span(),
              "this limit doesn't say what it counts",
              "Add of, with a unit or tag.");
          int counts = KeyRules.given(quota.min(), quota.max(), quota.exactly());
          rules.require(
              counts > 0
                  || (quota.per().isEmpty()
                      && KeyRules.given(quota.minShare(), quota.maxShare()) > 0),
              quota.span(),
              "this limit has no amount",
              "Add min, max or exactly; or, without per, min_share or max_share.");
        }
      }
    }

    void question(Question question) {
      rules.require(
          KeyRules.given(question.ask().one(), question.ask().columns()) == 1,
          question.span(),
          "a question asks one thing, or several under headings",
          "Write it as in ask: 2D6 >= 7, or ask: {Hit: D6 >= 4, Kill: D6 = 6}.");
    }

    void reroll(@Nullable Reroll again) {
      if (again != null) {
        rules.between(again.tries(), 1, 1000, again.span(), "tries");
      }
    }

    void lookups(Lookups lookups) {
      rules.require(
          !lookups.readings().isEmpty(),
          lookups.span(),
          "there is nothing to look up",
          "Add readings, as in readings: {news: All is quiet.}");
      rules.between(lookups.decoys(), 0, 500, lookups.span(), "decoys");
      rules.between(lookups.counters(), 8, 150, lookups.span(), "counters");
      for (Lookups.Reading reading : lookups.readings().values()) {
        rules.require(
            reading.units() != null || KeyRules.given(reading.each(), reading.side()) == 0,
            reading.span(),
            "each and side are for a look-up's units",
            "Add units, with a list.");
      }
    }

    void sheet(Sheet sheet) {
      rules.between(sheet.columns(), 1, 4, sheet.span(), "columns");
      sections(sheet.sections());
    }

    void sections(List<Section> sections) {
      for (Section section : sections.stream().flatMap(Section::all).toList()) {
        rules.require(
            section.rows() != null || KeyRules.given(section.columns(), section.foldBy()) == 0,
            section.span(),
            "this grid has no rows",
            "Add rows, with a list or a number.");
        section
            .decks()
            .forEach(cards -> rules.between(cards.across(), 1, 6, cards.span(), "across"));
      }
    }
  }
}
