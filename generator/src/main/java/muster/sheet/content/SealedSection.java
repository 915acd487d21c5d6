package muster.sheet.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.sheets.Section;
import muster.sheet.data.Grid;
import org.jspecify.annotations.Nullable;

/**
 * A section of a secret sheet that is meant to be opened a piece at a time.
 *
 * @param schedule its rows, if they have folds
 */
public record SealedSection(String title, @Nullable Schedule schedule, @Nullable Slips slips) {
  /**
   * Rows with folds.
   *
   * @param field what the folds go by, such as turn
   * @param folds the value of that for each fold
   */
  public record Schedule(Grid grid, String field, List<Value> folds) {}

  /** Slips, and what each is about. */
  public record Slips(Deck deck, List<Value> members) {
    /** How many folds of a schedule are open once a slip has come into play; 0 if it can't tell. */
    public int due(int slip, Schedule schedule) {
      if (!(members.get(slip) instanceof Value.Entry member)
          || member.get(schedule.field) instanceof Value.Blank) {
        return 0;
      }
      Value own = member.get(schedule.field);
      for (int fold = 0; fold < schedule.folds.size(); fold++) {
        if (reaches(schedule.folds.get(fold), own)) {
          return fold + 1;
        }
      }
      return own instanceof Value.Num ? schedule.folds.size() : 0;
    }

    private static boolean reaches(Value fold, Value own) {
      if (own instanceof Value.Num turn && fold instanceof Value.Num shown) {
        return shown.amount().compareTo(turn.amount()) >= 0;
      }
      return fold.equals(own);
    }
  }

  /** Those among a sheet's sections, and the sections beside them. */
  public static List<SealedSection> among(List<Section> sections, String sheet, HolderView view) {
    List<SealedSection> found = new ArrayList<>();
    for (Section section : sections) {
      if (!view.evaluator.holds(section.when())) {
        continue;
      }
      String heading = view.inline(section.heading()).plain();
      String title = heading.isEmpty() ? sheet : heading;
      Schedule schedule = schedule(section, view);
      Slips slips = slips(section.slips(), view);
      if (schedule != null || slips != null) {
        found.add(new SealedSection(title, schedule, slips));
      }
      section.lookups().forEach(name -> found.add(new LookupPages(view, name).sealed(title)));
      found.addAll(among(section.beside(), sheet, view));
    }
    return found;
  }

  private static @Nullable Schedule schedule(Section section, HolderView view) {
    Expr by = section.foldBy();
    Grid grid = by == null ? null : new Grids(view).of(section, view.evaluator, false);
    if (by == null || grid == null || grid.rows().isEmpty()) {
      return null;
    }
    List<Value> folds = new ArrayList<>();
    if (section.rows() != null) {
      for (ListMember row : ListMember.of(section.rows(), view.evaluator)) {
        if (folds.isEmpty() || grid.rows().get(row.number() - 1).fold()) {
          folds.add(row.reach().value(by));
        }
      }
    }
    String field = by instanceof Expr.Ref ref ? ref.name() : "number";
    return new Schedule(grid, field.equals("number") ? "turn" : field, folds);
  }

  private static @Nullable Slips slips(Section.@Nullable Cards cards, HolderView view) {
    Deck deck = Deck.of(cards, view, view.evaluator);
    if (cards == null || deck == null) {
      return null;
    }
    List<Value> members = new ArrayList<>();
    for (ListMember member : ListMember.of(cards.forEach(), view.evaluator)) {
      members.addAll(Collections.nCopies(Deck.copies(cards, member.reach()), member.value()));
    }
    return new Slips(deck, members);
  }
}
