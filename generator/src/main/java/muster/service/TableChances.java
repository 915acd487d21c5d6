package muster.service;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import muster.game.Game;
import muster.game.odds.Figure;
import muster.game.odds.Odds;
import muster.game.odds.OddsText;
import muster.game.odds.RowChances;
import muster.page.layout.Typesetter;
import muster.page.markup.Markup;
import muster.scenario.model.Name;
import muster.scenario.model.Table;
import muster.sheet.PrintOptions;
import muster.sheet.ResolvedLook;
import muster.sheet.SheetPrinter;
import muster.sheet.content.DiceTables;
import muster.sheet.content.HolderView;
import muster.sheet.data.Grid;
import org.jspecify.annotations.Nullable;

/** The chance of each row of each dice table, ready to be shown. */
public record TableChances(List<Chart> tables) {
  /** One table: its printed headings, and a column of chances for each case of its given values. */
  public record Chart(
      String title, List<Markup> headings, List<String> cases, List<Row> rows, boolean estimated) {}

  /** A row as it is printed, its scores first. */
  public record Row(List<Markup> cells, List<Share> shares) {}

  /** A chance. {@code fraction} is empty unless it is exact and short. */
  public record Share(String percent, String fraction, double size) {}

  /** A table with columns or a choice of parts is given as the plain tables that it stands for. */
  public static TableChances of(GameSetup setup) {
    Odds odds = setup.odds();
    Game game = setup.roll();
    Typesetter typesetter =
        ResolvedLook.of(setup.recipe().scenario()).typesetter(PrintOptions.USUAL);
    HolderView view = SheetPrinter.wholeView(game, PrintOptions.USUAL, typesetter);
    Map<Name, Table> tables = game.scenario().tables();
    List<@Nullable String> titles = tables.values().stream().map(Table::title).toList();
    List<Chart> charts = new ArrayList<>();
    tables.forEach(
        (name, table) -> {
          boolean shared = Collections.frequency(titles, table.title()) > 1;
          String title = view.wording.title(shared ? name.title() : name.titleOr(table.title()));
          if (table.results().isEmpty() && table.join().isEmpty()) {
            odds.rows(name)
                .ifPresent(rows -> charts.add(chart(title, DiceTables.results(view, name), rows)));
          }
        });
    return new TableChances(charts);
  }

  private static Chart chart(String title, Grid printed, RowChances chances) {
    List<Row> rows =
        printed.rows().stream().map(row -> new Row(row.cells(), new ArrayList<>())).toList();
    List<String> cases = new ArrayList<>();
    boolean estimated = false;
    for (RowChances.Case each : chances.cases()) {
      cases.add(OddsText.given(chances.given(), each.given()).replace('_', ' '));
      estimated |= !each.chances().stream().allMatch(Figure::isExact);
      for (int i = 0; i < rows.size(); i++) {
        rows.get(i).shares.add(share(each.chances().get(i)));
      }
    }
    List<Markup> headings = printed.columns().stream().map(Grid.Column::heading).toList();
    return new Chart(title, headings, cases, rows, estimated);
  }

  private static Share share(Figure chance) {
    boolean brief = chance.isExact() && chance.amount().denominator().bitLength() < 14;
    String fraction = brief ? chance.amount().toString() : "";
    return new Share(chance.percent(1, true), fraction, chance.amount().toDouble());
  }
}
