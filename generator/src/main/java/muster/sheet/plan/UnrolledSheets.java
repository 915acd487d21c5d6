package muster.sheet.plan;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Table;
import muster.scenario.model.sheets.Aid;
import muster.scenario.model.sheets.Briefing;
import muster.scenario.model.sheets.Counter;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.SectionVisitor;
import muster.scenario.model.sheets.Victory;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.SheetFamily;
import org.jspecify.annotations.Nullable;

/**
 * Knows from a scenario which of its sheets no roll can change. Where it can't tell, a sheet counts
 * as rolled.
 */
public final class UnrolledSheets {
  private final RolledParts rolled;
  private final Scenario scenario;
  private final Map<String, Boolean> known = new ConcurrentHashMap<>();

  public UnrolledSheets(Resolution names) {
    this.rolled = new RolledParts(names);
    this.scenario = names.scenario();
  }

  /**
   * The rules count as having the briefing, with these {@code facts} that no other sheet prints.
   */
  public boolean isUnrolled(PlannedSheet sheet, List<Name> facts) {
    boolean briefed =
        sheet.printedAs() == SheetFamily.RULES || sheet.printedAs() == SheetFamily.BRIEFING;
    return known.computeIfAbsent(sheet.name(), any -> isUnrolled(sheet))
        && !(briefed && facts.stream().anyMatch(fact -> rolled.is(fact.key())));
  }

  /** The umpire's sheets have the seed, so they are never the same. */
  private boolean isUnrolled(PlannedSheet sheet) {
    Search search = new Search();
    search.sections(sheet.sections());
    scenario
        .rulings()
        .forEach(
            (name, ruling) -> {
              if (sheet.family() == SheetFamily.NOTES || !rolled.names.isPublic(name)) {
                search.see(Prose.slots(ruling.question(), ruling.ruling()));
              }
            });
    switch (sheet.printedAs()) {
      case RULES, BRIEFING -> readings(search);
      case COUNTERS -> counters(search);
      case SHEET, NOTES -> {}
      default -> search.found = true;
    }
    return !search.found && !sheet.holder().equals(Audience.UMPIRE);
  }

  private void readings(Search search) {
    search.sections(scenario.rules());
    scenario.sides().values().forEach(side -> search.optional(side.aim()));
    Briefing briefing = scenario.briefing();
    if (briefing != null) {
      search.see(Prose.slots(briefing.situation(), briefing.setup(), briefing.bring()));
      search.sections(briefing.sections());
    }
    Victory victory = scenario.victory();
    if (victory != null) {
      search.optional(victory.text());
      victory.results().values().forEach(search::prose);
      victory
          .scores()
          .forEach(
              score ->
                  search.see(Stream.concat(Prose.slots(score.each()), Stream.of(score.points()))));
    }
  }

  private void counters(Search search) {
    search.found |=
        scenario.counters().isEmpty()
            || scenario.lookups().values().stream().anyMatch(set -> set.counters() != null);
    search.see(scenario.counters().stream().flatMap(Counter::expressions));
    search.see(scenario.aids().stream().flatMap(Aid::expressions));
  }

  /** Looks through sections for anything that a roll decides. */
  private final class Search implements SectionVisitor {
    boolean found;

    void see(Stream<Expr> expressions) {
      found = found || expressions.anyMatch(rolled::isUsedBy);
    }

    @Override
    public List<Section> sections(List<Section> sections) {
      found |=
          sections.stream()
              .anyMatch(
                  one ->
                      one.map()
                          || one.figures()
                          || one.score()
                          || one.turns() != null
                          || one.decks().findAny().isPresent());
      return SectionVisitor.super.sections(sections);
    }

    @Override
    public Prose prose(Prose prose) {
      see(Prose.slots(prose));
      return prose;
    }

    @Override
    public @Nullable Expr condition(@Nullable Expr when) {
      see(Stream.ofNullable(when));
      return when;
    }

    @Override
    public Section.Rows rows(Section.Rows grid) {
      see(Stream.concat(Stream.ofNullable(grid.rows()), Stream.ofNullable(grid.foldBy())));
      return SectionVisitor.super.rows(grid);
    }

    @Override
    public List<Name> names(Named kind, List<Name> names) {
      for (Name name : names) {
        switch (kind) {
          case TABLE ->
              found |=
                  rolled.isUsedBy(new Definition(Meaning.TABLE, name.key()))
                      || hasRolledWords(name.in(scenario.tables()).getValue());
          case QUESTION -> see(name.in(scenario.questions()).getValue().expressions());
          case UNIT, FORCE, LOOKUPS -> found = true;
        }
      }
      return names;
    }

    private boolean hasRolledWords(Table table) {
      return Stream.of(
              Stream.ofNullable(table.note()),
              table.printed().values().stream(),
              table.columns().values().stream(),
              table.modifiers().stream().map(modifier -> modifier.text()))
          .flatMap(words -> words)
          .flatMap(words -> words.slots().stream())
          .anyMatch(rolled::isUsedBy);
    }
  }
}
