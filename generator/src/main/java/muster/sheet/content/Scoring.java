package muster.sheet.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import muster.language.expr.Prose;
import muster.page.markup.Markup;
import muster.scenario.model.Audience;
import muster.scenario.model.RowKey;
import muster.scenario.model.sheets.Victory;
import muster.sheet.data.Grid;
import muster.sheet.data.Tally;
import org.jspecify.annotations.Nullable;

/** The victory conditions, for the rules and for the score box. */
final class Scoring {
  static Content.@Nullable Winning conditions(HolderView view) {
    Victory victory = view.scenario.victory();
    if (victory == null) {
      return null;
    }
    List<Grid> tables = new ArrayList<>();
    if (!victory.scores().isEmpty()) {
      tables.add(scores(view, victory));
    }
    if (!victory.results().isEmpty()) {
      GridBuilder<Map.Entry<RowKey, Prose>> grid =
          new GridBuilder<>(view, victory.results().entrySet());
      grid.add(view.label("total"), "score", "", row -> DiceTables.key(view, row.getKey()));
      grid.add(view.label("result"), "text", "", row -> view.cell(row.getValue(), view.evaluator));
      tables.add(grid.done(""));
    }
    return new Content.Winning(view.blocks(victory.text(), "body"), tables);
  }

  /** A tally for each wanted side that can score. */
  static List<Tally> box(HolderView view, Predicate<Audience> wanted) {
    Victory victory = view.scenario.victory();
    List<Victory.Score> scores = victory == null ? List.of() : victory.scores();
    List<Audience> sides = view.scenario.sides().keySet().stream().map(Audience::of).toList();
    List<Tally> tallies = new ArrayList<>();
    for (Audience side : sides.isEmpty() ? List.of(Audience.EVERYONE) : sides) {
      List<Tally.Earning> earnings =
          scores.stream()
              .filter(score -> side.sees(Audience.of(score.side())))
              .map(score -> new Tally.Earning(view.inline(score.each()), points(view, score)))
              .toList();
      if ((!earnings.isEmpty() || scores.isEmpty()) && wanted.test(side)) {
        tallies.add(new Tally(sides.isEmpty() ? "" : view.nameOf(side), earnings));
      }
    }
    return tallies;
  }

  private static Grid scores(HolderView view, Victory victory) {
    List<Audience> sides =
        victory.scores().stream().map(s -> Audience.of(s.side())).distinct().toList();
    GridBuilder<Victory.Score> grid = new GridBuilder<>(view, victory.scores());
    if (sides.size() > 1) {
      grid.text("side", "text", "", s -> view.nameOf(Audience.of(s.side())));
    }
    grid.add(view.label("for_each"), "text", "", score -> view.inline(score.each()));
    grid.add(view.label("victory_points"), "score", "right", score -> points(view, score));
    boolean oneSide = sides.size() == 1 && !sides.contains(Audience.EVERYONE);
    return grid.done(oneSide ? view.nameOf(sides.get(0)) : "");
  }

  private static Markup points(HolderView view, Victory.Score score) {
    return view.wording.value(view.evaluator.value(score.points()));
  }
}
