package muster.sheet.content;

import java.util.List;
import java.util.stream.Stream;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.page.markup.Markup;
import muster.scenario.model.sheets.Section;
import muster.scenario.semantics.UnitType;
import muster.sheet.data.Chances;
import muster.sheet.data.Grid;
import muster.sheet.data.Illustration;
import muster.sheet.data.Ledger;
import muster.sheet.data.Paragraphs;
import muster.sheet.data.Plan;
import muster.sheet.data.Roster;
import muster.sheet.data.Tally;
import muster.sheet.data.Term;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A section of a sheet, with its placeholders filled. A part that it lacks is empty or absent. */
public record Block(
    String heading,
    boolean ruling,
    boolean rulebook,
    Markup text,
    List<Markup> steps,
    @Nullable Illustration picture,
    @Nullable Plan map,
    List<Grid> tables,
    List<Chances> odds,
    List<Grid> profiles,
    List<Roster> rosters,
    List<Ledger> records,
    List<Term> special,
    @Nullable Grid grid,
    @Nullable Deck cards,
    @Nullable Deck slips,
    List<Paragraphs> lookups,
    int turns,
    List<Tally> score,
    @Nullable Grid figures,
    Markup note,
    boolean lines,
    List<Block> beside) {
  /** The author's sections whose conditions hold, filled in. */
  public static List<Block> of(List<Section> sections, HolderView view) {
    return of(sections, view, view.evaluator);
  }

  static List<Block> of(List<Section> sections, HolderView view, Evaluator reach) {
    return sections.stream()
        .filter(section -> reach.holds(section.when()))
        .map(section -> of(section, view.blocks(section.text(), "body", reach), view, reach))
        .filter(block -> !block.isEmptyGrid())
        .toList();
  }

  /** One with only text. */
  static Block of(Markup text, HolderView view) {
    return of(Section.keeping(null, false, Span.NOWHERE), text, view, view.evaluator);
  }

  private static Block of(Section section, Markup text, HolderView view, Evaluator reach) {
    Rosters rosters = new Rosters(view);
    Grids grids = new Grids(view);
    String heading = view.inline(section.heading(), reach).plain();
    List<UnitType> types = view.units.matching(section.units());

    Expr turns = section.turns();
    return new Block(
        heading,
        section.source() == Section.Origin.RULING,
        section.source() == Section.Origin.RULEBOOK,
        text,
        section.steps().stream().map(step -> view.inline(step, reach)).toList(),
        view.artwork.hang(section.picture()),
        section.map() ? Maps.inSection(view, section.span()) : null,
        section.tables().stream().map(name -> DiceTables.print(view, name, heading)).toList(),
        section.odds().stream()
            .filter(name -> !view.wording.trial)
            .map(name -> new OddsTables(view).print(name, heading))
            .toList(),
        Profiles.of(view, types),
        rosters.rosters(section.roster(), false),
        rosters.records(section.records()),
        Stream.concat(
                rosters.special(section.roster()).stream(),
                new Armoury(view, types).special().stream())
            .distinct()
            .toList(),
        grids.of(section, reach, !reach.equals(view.evaluator)),
        Deck.of(section.cards(), view, reach),
        Deck.of(section.slips(), view, reach),
        section.lookups().stream()
            .map(name -> new LookupPages(view, name))
            .map(pages -> new Paragraphs(pages.index(), pages.shuffled()))
            .toList(),
        turns == null ? 0 : Expect.count(reach.value(turns), Limit.BOXES, turns.span()),
        section.score() ? Scoring.box(view, side -> true) : List.of(),
        section.figures() ? grids.figures() : null,
        view.blocks(section.note(), "note", reach),
        section.lines(),
        of(section.beside(), view, reach));
  }

  /** Whether it is a heading over a grid that has no rows in this game. */
  private boolean isEmptyGrid() {
    return grid != null
        && grid.rows().isEmpty()
        && Stream.of(steps, tables, odds, profiles, rosters, records, lookups, score, beside)
            .allMatch(List::isEmpty)
        && text.isEmpty()
        && note.isEmpty()
        && picture == null
        && map == null
        && cards == null
        && slips == null
        && figures == null
        && turns == 0
        && !lines;
  }
}
