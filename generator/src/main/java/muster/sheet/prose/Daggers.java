package muster.sheet.prose;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.language.expr.Prose;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Table;
import muster.scenario.model.sheets.Briefing;
import muster.scenario.model.sheets.SectionVisitor;
import muster.scenario.model.sheets.Victory;
import muster.scenario.resolve.Resolution;
import muster.scenario.resolve.RulingMarks;

/** Numbers a scenario's rulings in the order in which a reader meets their daggers. */
public final class Daggers implements SectionVisitor {

  private final Scenario scenario;
  private final Set<Name> met = new LinkedHashSet<>();

  private Daggers(Scenario scenario) {
    this.scenario = scenario;
  }

  /**
   * First those of the briefing and rules, then of other sheets, then the rest. Secret ones are
   * last.
   */
  public static List<Name> inOrder(Resolution names) {
    Scenario scenario = names.scenario();
    Daggers reader = new Daggers(scenario);
    Briefing briefing = scenario.briefing();
    if (briefing != null) {
      reader.optional(briefing.situation());
    }
    reader.sections(scenario.rules());
    Victory victory = scenario.victory();
    if (victory != null) {
      reader.optional(victory.text());
      victory.scores().forEach(score -> reader.optional(score.each()));
      victory.results().values().forEach(reader::prose);
    }
    scenario.sides().values().forEach(side -> reader.optional(side.aim()));
    if (briefing != null) {
      reader.optional(briefing.setup());
      reader.optional(briefing.bring());
      reader.sections(briefing.sections());
    }
    if (scenario.map() != null) {
      reader.optional(scenario.map().note());
    }
    scenario.sheets().values().forEach(sheet -> reader.sections(sheet.sections()));
    reader.met.retainAll(scenario.rulings().keySet());
    reader.met.addAll(scenario.rulings().keySet());
    return reader.met.stream()
        .sorted(Comparator.comparing(ruling -> !names.isPublic(ruling)))
        .toList();
  }

  @Override
  public Prose prose(Prose prose) {
    met.addAll(RulingMarks.in(prose));
    return prose;
  }

  @Override
  public List<Name> names(Named kind, List<Name> names) {
    for (Name name : kind == Named.TABLE ? names : List.<Name>of()) {
      Table table = name.in(scenario.tables()).getValue();
      table.lines().forEach(line -> line.result().allProse().forEach(this::prose));
      table.modifiers().forEach(modifier -> prose(modifier.text()));
      optional(table.note());
    }
    return names;
  }
}
