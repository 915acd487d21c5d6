package muster.sheet.byhand;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.SectionVisitor;
import muster.sheet.plan.RolledParts;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * Leaves room to write where one of an author's sections would show what was rolled.
 *
 * @param card the rolled list on whose cards it stands, of whose members nothing is known
 */
record ByHandSection(ByHandScenario whole, Section section, @Nullable Expr card)
    implements SectionVisitor {
  static List<Section> of(List<Section> sections, ByHandScenario whole, @Nullable Expr card) {
    List<Section> all = new ArrayList<>();
    for (Section section : sections) {
      Section blank = section.visit(new ByHandSection(whole, section, card));
      if (!isBare(blank) || isBare(section)) {
        all.add(blank);
      }
      all.addAll(whole.grids(section.roster(), false));
      all.addAll(whole.grids(section.records(), true));
    }
    return all;
  }

  /** Whether it has nothing but a heading, a condition and a note. */
  private static boolean isBare(Section section) {
    SectionVisitor framing =
        new SectionVisitor() {
          @Override
          public Prose prose(Prose prose) {
            return prose;
          }

          @Override
          public @Nullable Prose optional(@Nullable Prose prose) {
            return null;
          }

          @Override
          public @Nullable Expr condition(@Nullable Expr when) {
            return null;
          }
        };
    Section empty = Section.keeping(null, false, section.span());
    return section.text() == null && section.visit(framing).equals(empty);
  }

  @Override
  public Prose prose(Prose prose) {
    return RolledParts.blanked(prose, this::isUnknown);
  }

  /** A condition that can't be tested is printed before the text. */
  @Override
  public @Nullable Prose text(@Nullable Prose text) {
    Expr when = section.when();
    if (when == null || !isUnknown(when)) {
      return optional(text);
    }
    String only = Typing.capital(whole.labels.get("hand_when", "what", whole.directions.of(when)));
    ProseBuilder lead = new ProseBuilder(section.span()).markdown("*").text(only);
    return lead.markdown(".*\n\n").prose(optional(text)).done();
  }

  @Override
  public @Nullable Expr condition(@Nullable Expr when) {
    return isUnknown(when) ? null : when;
  }

  @Override
  public @Nullable Expr count(@Nullable Expr count) {
    return count != null && isUnknown(count) ? whole.writeIns.size(count, card) : count;
  }

  @Override
  public List<Name> names(Named kind, List<Name> names) {
    return switch (kind) {
      case QUESTION -> names.stream().filter(whole.questions::containsKey).toList();
      case FORCE -> whole.rolled.unrolled(names);
      case LOOKUPS -> List.of();
      case TABLE, UNIT -> names;
    };
  }

  @Override
  public boolean map(boolean shown) {
    return shown && !whole.rolled.is("map");
  }

  @Override
  public boolean figures(boolean shown) {
    return false;
  }

  @Override
  public Section.Rows rows(Section.Rows grid) {
    if (!isUnknown(grid.rows())) {
      return SectionVisitor.super.rows(
          new Section.Rows(grid.rows(), grid.columns(), condition(grid.foldBy())));
    }
    ByHandSection row = new ByHandSection(whole, section, grid.rows());
    Map<Written, Prose> columns = new LinkedHashMap<>(grid.columns());
    columns.replaceAll(
        (heading, cell) ->
            cell.slots().stream().anyMatch(row::isUnknown) ? WriteIns.blank(section.span()) : cell);
    // A grid of every field is on the sheet that says how to roll the list.
    return new Section.Rows(columns.isEmpty() ? null : count(grid.rows()), columns, null);
  }

  @Override
  public Section.@Nullable Cards cards(Section.Cards cards, boolean slips) {
    boolean open = isUnknown(cards.forEach());
    ByHandSection each = open ? new ByHandSection(whole, section, cards.forEach()) : this;
    // Slips hide rolls from whoever made them, which can't be done by hand.
    return open && slips
        ? null
        : new Section.Cards(
            open ? whole.writeIns.size(cards.forEach(), card) : cards.forEach(),
            each.optional(cards.title()),
            each.optional(cards.note()),
            cards.across(),
            cards.size(),
            each.optional(cards.back()),
            open ? null : cards.symbol(),
            open ? null : cards.copies(),
            each.sections(cards.sections()),
            cards.span());
  }

  @Override
  public List<Section> sections(List<Section> sections) {
    return of(sections, whole, card);
  }

  private boolean isUnknown(@Nullable Expr expr) {
    return expr != null
        && (whole.rolled.isUsedBy(expr) || (card != null && whole.rolled.usesMember(expr)));
  }
}
