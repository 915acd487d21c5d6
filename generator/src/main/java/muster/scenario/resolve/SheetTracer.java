package muster.scenario.resolve;

import java.util.List;
import muster.language.expr.Prose;
import muster.scenario.model.Audience;
import muster.scenario.model.Caution;
import muster.scenario.model.HandsOn;
import muster.scenario.model.Name;
import muster.scenario.model.Question;
import muster.scenario.model.Scenario;
import muster.scenario.model.Takes;
import muster.scenario.model.sheets.Aid;
import muster.scenario.model.sheets.Briefing;
import muster.scenario.model.sheets.Counter;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.SectionVisitor;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.model.sheets.Victory;
import muster.scenario.resolve.Type.Plain;
import org.jspecify.annotations.Nullable;

/** Traces all that is printed, asked or asserted, noting who holds each sheet. */
record SheetTracer(Definitions definitions, Scenario scenario, Tracer tracer) {
  private static final Site PUBLIC = Site.sheetFor(Audience.EVERYONE);

  void traceAll() {
    tracer.prose(scenario.headline(), PUBLIC);
    sections(scenario.rules(), PUBLIC);
    scenario.sides().values().forEach(side -> tracer.prose(side.aim(), PUBLIC));
    scenario.specialRules().values().forEach(rule -> tracer.prose(rule, PUBLIC));
    scenario.rulings().values().forEach(one -> prose(PUBLIC, one.question(), one.ruling()));
    Briefing briefing = scenario.briefing();
    if (briefing != null) {
      prose(PUBLIC, briefing.situation(), briefing.setup(), briefing.bring());
      sections(briefing.sections(), PUBLIC);
    }
    if (scenario.map() != null) {
      tracer.prose(scenario.map().note(), PUBLIC);
      scenario.map().zones().values().forEach(zone -> definitions.side(zone.side()));
    }
    victory(scenario.victory());
    sections(scenario.article() == null ? List.of() : scenario.article().sections(), PUBLIC);
    scenario.sheets().forEach(this::sheet);
    new SectionTracer(definitions, Site.sheetFor(Audience.UMPIRE))
        .names(SectionVisitor.Named.LOOKUPS, scenario.looseLookups());
    scenario.questions().values().forEach(this::question);
    scenario.counters().forEach(this::counter);
    for (Aid aid : scenario.aids()) {
      tracer.expect(Plain.DISTANCE, aid.length(), PUBLIC);
      tracer.expect(Plain.NUMBER, aid.angle(), PUBLIC);
      tracer.expectAll(Plain.DISTANCE, aid.marks().values(), PUBLIC);
    }
    definitions.known(scenario.bring().keySet(), "unit", scenario.units());
    definitions.units(
        scenario.bring().keySet().stream().filter(scenario.units()::containsKey).toList());
    tracer.expectAll(Plain.NUMBER, scenario.bring().values(), Site.AFTERWARDS);
    tracer.expectAll(Plain.TRUTH, scenario.always().values(), Site.AFTERWARDS);
    for (Caution caution : scenario.warnings()) {
      tracer.expect(Plain.TRUTH, caution.when(), Site.AFTERWARDS);
      tracer.prose(caution.text(), Site.AFTERWARDS);
    }
    links(scenario.takes(), scenario.handsOn());
  }

  private void victory(@Nullable Victory victory) {
    if (victory != null) {
      tracer.prose(victory.text(), PUBLIC);
      victory.results().values().forEach(result -> tracer.prose(result, PUBLIC));
      for (Victory.Score score : victory.scores()) {
        definitions.side(score.side());
        tracer.prose(score.each(), PUBLIC);
        tracer.expect(Plain.NUMBER, score.points(), PUBLIC);
        tracer.expect(Plain.NUMBER, score.most(), PUBLIC);
      }
    }
  }

  private void links(@Nullable Takes takes, @Nullable HandsOn handsOn) {
    if (takes != null) {
      tracer.prose(takes.text(), PUBLIC);
      definitions.known(takes.options(), "option", scenario.options());
      definitions.known(takes.forces(), "force", scenario.forces());
    }
    if (handsOn != null) {
      tracer.prose(handsOn.text(), Site.sheetFor(Audience.UMPIRE));
      definitions.known(handsOn.forces().values(), "force", scenario.forces());
    }
  }

  private void sheet(Name name, Sheet sheet) {
    Audience holder =
        sheet.audience() == null
            ? Sheet.usualHolder(name, scenario)
            : definitions.audience(sheet.audience());
    tracer.expect(Plain.TRUTH, sheet.when(), Site.sheetFor(holder));
    sections(sheet.sections(), Site.sheetFor(holder));
  }

  private void question(Question question) {
    Site site = tracer.given(question.given(), Site.ASKING);
    question.asked().forEach(asked -> tracer.trace(asked, site));
    tracer.prose(question.note(), PUBLIC);
  }

  private void counter(Counter counter) {
    Site site = Site.AFTERWARDS.through(tracer.trace(counter.forEach(), Site.AFTERWARDS));
    prose(site, counter.label(), counter.caption(), counter.figures(), counter.back());
    counter.size().forEach(length -> tracer.trace(length, site));
    definitions.side(counter.audience());
    definitions.side(counter.side());
  }

  private void sections(List<Section> sections, Site site) {
    new SectionTracer(definitions, site).sections(sections);
  }

  private void prose(Site site, @Nullable Prose... all) {
    for (Prose prose : all) {
      tracer.prose(prose, site);
    }
  }
}
