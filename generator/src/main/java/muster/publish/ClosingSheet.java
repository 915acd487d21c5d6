package muster.publish;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.game.Game;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.PrintOptions;
import muster.sheet.PrintedSheet;
import muster.sheet.ResolvedLook;
import muster.sheet.SheetPrinter;
import muster.sheet.campaign.StoryWords;

/**
 * The campaign sheet by itself, once the last game has been played.
 *
 * @param game that game, with every result in its story
 * @param name with {@code seed}, what its folder is called unless the host says
 */
public record ClosingSheet(Game game, PrintOptions options, String name, String seed) {
  public static final String FILE = "campaign.pdf";

  public byte[] pdf() {
    ResolvedLook look = ResolvedLook.of(game.recipe().scenario());
    PrintOptions only = options.withOnly(List.of(SheetFamily.CAMPAIGN.word()));
    List<PrintedSheet> sheets = SheetPrinter.print(game, only, look.typesetter(only));
    return Binding.of(sheets.get(0).title(), sheets, only, look).pdf();
  }

  /** Any kit that is in the folder stays as it is, but for its own campaign sheet. */
  public void write(Path folder) {
    OutputFolder.write(
        folder, Map.of(FILE, FileContent.of(pdf())), Set.of(), new EarlierGame(null, true));
  }

  /** Who has won, in a few words. */
  public String verdict() {
    return new StoryWords(game).verdict();
  }
}
