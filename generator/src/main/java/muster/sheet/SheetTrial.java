package muster.sheet;

import java.util.regex.Pattern;
import muster.game.Game;
import muster.page.Metrics;
import muster.page.Paper;
import muster.page.layout.PageStyle;
import muster.page.layout.Typesetter;
import muster.scenario.model.Audience;
import muster.scenario.model.sheets.Section;
import muster.scenario.rules.Proofreader;
import muster.sheet.content.Block;
import muster.sheet.content.HolderView;
import muster.sheet.content.UsualSheets;
import muster.sheet.plan.PlannedSheet;
import muster.source.InputException;
import muster.source.Report;

/**
 * Finds what would stop a game from printing, short of a page that overflows. Fonts, Markdown and
 * layout are slow to start, so the sheets are printed in earnest only where there is cause.
 */
public final class SheetTrial {
  /** A picture, a table, deep Markdown, or a character that the fonts may lack. */
  private static final Pattern DOUBTFUL =
      Pattern.compile(
          "!\\[|\\|[ :]*-|([>*+-] ){8}|[>*]{8}|\n {24}[-*+\\d]|[^\\x00-\\x7E¡-ÿ–—−‘’“”…′″]");

  /** The width of a letter in ems, a little over the average. */
  private static final Metrics ROUGH = (face, character) -> 0.5;

  private SheetTrial() {}

  public static void inspect(Game game, Report report) {
    if (!fillsIn(game, report)
        || game.scenario().sections().anyMatch(Section::hasDeck)
        || LayoutErrors.texts(game.recipe()).stream()
            .anyMatch(file -> DOUBTFUL.matcher(file.text()).find())) {
      Typesetter typesetter =
          ResolvedLook.of(game.recipe().scenario()).typesetter(PrintOptions.USUAL);
      report.attempt(() -> SheetPrinter.print(game, PrintOptions.USUAL, typesetter));
    }
  }

  /**
   * Whether its sheets can be filled in. The report gains the distances that they leave in doubt.
   */
  public static boolean fillsIn(Game game, Report report) {
    Typesetter rough = new Typesetter(ROUGH, PageStyle.on(Paper.A4));
    PrintOptions scaled = PrintOptions.USUAL.with(PrintOption.SCALE, "0.999");
    SheetFiller filler = new SheetFiller(game, scaled, rough, FooterStyle.KIT, true, null);
    try {
      for (PlannedSheet sheet : filler.plan.sheets()) {
        HolderView view = filler.view(sheet.holder());
        Block.of(sheet.sections(), view);
        filler.content(sheet, view, false);
        filler.masthead(sheet, view, false);
        PrintWarnings.doubts(game, view.wording.doubts.stream(), report);
        report.addAll(Proofreader.unaccepted(game.scenario(), view.wording.warnings));
      }
      new UsualSheets(filler.view(Audience.EVERYONE)).article(false);
      return !filler.plan.sheets().isEmpty();
    } catch (InputException e) {
      return false;
    }
  }
}
