package muster.sheet;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.ground.Board;
import muster.language.dice.Fraction;
import muster.language.expr.Value;
import muster.page.layout.Typesetter;
import muster.page.layout.UnfootedPages;
import muster.plumbing.Cache;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Hosting;
import muster.scenario.resolve.Resolution;
import muster.sheet.plan.PlannedSheet;
import muster.sheet.plan.UnrolledSheets;
import muster.source.Limit;

/**
 * Sheets that are worded and laid out once, and then used again under other footers: the unrolled
 * sheets of many games, or one game's public sheets for each of its players.
 */
final class KeptSheets {
  private static final Cache<Setting, Unrolled> RECENT = new Cache<>(4);

  /** All that decides an unrolled sheet. A scenario's names are compared by identity. */
  private record Setting(
      Resolution names,
      Map<String, Value> options,
      HostFacts host,
      Hosting hosting,
      String title,
      Fraction scale,
      Map<String, String> printing,
      FooterStyle footer,
      Typesetter typesetter) {}

  /** Which sheets no roll changes, and those that have been made. */
  record Unrolled(UnrolledSheets which, KeptSheets kept) {}

  /** {@code paired} is whether the sheet is filled to go with another. */
  private record Part(String name, boolean paired) {}

  private final Cache<Part, SheetHeight> parts = new Cache<>(Limit.PAGES.most());
  private final Cache<List<String>, UnfootedPages> pages = new Cache<>(Limit.PAGES.most());

  /** For every game of this scenario that has the same options and is printed in the same way. */
  static Unrolled unrolled(
      Game game, PrintOptions options, FooterStyle footer, Typesetter typesetter) {
    Recipe recipe = game.recipe();
    Board board = game.board();
    Setting setting =
        new Setting(
            game.names(),
            game.options(),
            recipe.host(),
            recipe.hosting(),
            game.title(),
            board == null ? Fraction.ONE : board.scale(),
            options.unusual(),
            footer,
            typesetter);
    return RECENT.get(
        setting, () -> new Unrolled(new UnrolledSheets(game.names()), new KeptSheets()));
  }

  SheetHeight part(PlannedSheet planned, boolean paired, Supplier<SheetHeight> make) {
    return parts.get(new Part(planned.name(), paired), make);
  }

  UnfootedPages page(FilledSheet sheet, Supplier<UnfootedPages> lay) {
    return pages.get(sheet.parts().stream().map(PlannedSheet::name).toList(), lay);
  }
}
