package muster.sheet.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import muster.game.Game;
import muster.game.Seat;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Scenario;
import muster.scenario.model.sheets.Section;
import muster.scenario.semantics.SheetFamily;

/** Picks the sheets of one named player. */
public record PlayersSheets(Game game, KitPlan plan) {
  /**
   * Everyone has the rules, notes and a map, and the table's first player what else is public. With
   * no umpire, a side's last record has any turn track and score box that its player would lack.
   */
  public List<PlannedSheet> of(List<PlannedSheet> all, Seat seat) {
    if (seat.isFaceDown()) {
      return all.stream().filter(this::liesFaceDown).toList();
    }
    Scenario scenario = game.scenario();
    List<PlannedSheet> own = new ArrayList<>(all);
    own.removeIf(sheet -> !game.isSolo() && !isFor(seat, sheet));
    boolean usual =
        own.stream()
            .filter(sheet -> sheet.printedAs() == SheetFamily.RECORD)
            .anyMatch(sheet -> sheet.subject().equals(seat.side()));
    List<PlannedSheet> seen = all.stream().filter(one -> seat.side().sees(one.holder())).toList();
    boolean tracked = seen.stream().anyMatch(sheet -> sheet.has(part -> part.turns() != null));
    Value turns = tracked ? null : game.turns();
    boolean score =
        scenario.victory() != null
            && !scenario.victory().scores().isEmpty()
            && seen.stream().noneMatch(sheet -> sheet.has(Section::score));
    int last =
        IntStream.range(0, own.size())
            .filter(
                i ->
                    own.get(i).holder().equals(seat.side())
                        && !own.get(i).isCutOut()
                        && own.get(i).printed() == PlannedSheet.Printed.ALWAYS)
            .max()
            .orElse(-1);
    if (!seat.umpired() && !usual && last >= 0 && (turns instanceof Value.Num || score)) {
      Expr track = turns instanceof Value.Num ? new Expr.Literal(turns, scenario.span()) : null;
      own.set(last, own.get(last).and(Section.keeping(track, score, scenario.span())));
    }
    return own;
  }

  private boolean isFor(Seat seat, PlannedSheet sheet) {
    boolean shared =
        switch (sheet.family()) {
          case RULES, BRIEFING, NOTES -> true;
          case MAP -> seat.first() || sheet.own() != null || !plan.hasOwnPlaces(seat.side());
          case COUNTERS -> seat.first() || CounterPlan.hasSide(game, seat.side());
          default -> seat.first();
        };
    return sheet.holder().equals(seat.side())
        || (sheet.holder().equals(Audience.EVERYONE) && shared);
  }

  /** The umpire's sheets, but for one that only lists the figures to bring. */
  private boolean liesFaceDown(PlannedSheet sheet) {
    return sheet.holder().equals(Audience.UMPIRE)
        && (sheet.family() != SheetFamily.UMPIRE
            || sheet.own() != null
            || plan.leftovers.anyFor(Audience.UMPIRE));
  }
}
