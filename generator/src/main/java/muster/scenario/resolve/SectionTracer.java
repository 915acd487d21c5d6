package muster.scenario.resolve;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.Name;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.SectionVisitor;
import org.jspecify.annotations.Nullable;

/** Traces the sections of one sheet. */
record SectionTracer(Definitions definitions, Site site) implements SectionVisitor {
  @Override
  public Prose prose(Prose prose) {
    definitions.tracer.prose(prose, site);
    return prose;
  }

  @Override
  public @Nullable Expr condition(@Nullable Expr when) {
    definitions.tracer.expect(Type.Plain.TRUTH, when, site);
    return when;
  }

  @Override
  public @Nullable Expr count(@Nullable Expr count) {
    definitions.tracer.expect(Type.Plain.NUMBER, count, site);
    return count;
  }

  @Override
  public List<Name> names(Named kind, List<Name> names) {
    switch (kind) {
      case TABLE -> printed(names, Meaning.TABLE, "table", definitions.scenario.tables());
      case FORCE -> printed(names, Meaning.VALUE, "force", definitions.scenario.forces());
      case QUESTION -> definitions.known(names, "question", definitions.scenario.questions());
      case UNIT -> definitions.units(names);
      case LOOKUPS -> {
        definitions.known(names, "set of look-ups", definitions.scenario.lookups());
        names.forEach(name -> new LookupTracer(definitions).words(name, site));
      }
    }
    return names;
  }

  @Override
  public Section.Rows rows(Section.Rows grid) {
    SectionTracer row = through(grid.rows());
    grid.columns().values().forEach(row::prose);
    definitions.tracer.trace(grid.foldBy(), row.site);
    return grid;
  }

  @Override
  public Section.Cards cards(Section.Cards cards, boolean slips) {
    SectionTracer card = through(cards.forEach());
    card.optional(cards.title());
    card.optional(cards.back());
    card.optional(cards.symbol());
    card.count(cards.copies());
    card.optional(cards.note());
    card.sections(cards.sections());
    return cards;
  }

  private SectionTracer through(@Nullable Expr list) {
    return new SectionTracer(definitions, site.through(definitions.tracer.trace(list, site, true)));
  }

  /** A table or force that is printed whole counts as a use of its name on that sheet. */
  private void printed(List<Name> names, Meaning kind, String what, Map<Name, ?> defined) {
    definitions.known(names, what, defined);
    for (Name name : names.stream().filter(defined::containsKey).toList()) {
      Expr.Ref ref = new Expr.Ref(name.key(), name.span());
      definitions.resolution.meanings.put(ref, kind);
      definitions.resolution.printed.add(
          new Resolution.Mention(ref, Objects.requireNonNull(site.holder())));
      definitions.tracer.use(new Definition(kind, name.key()), site, name.span());
    }
  }
}
