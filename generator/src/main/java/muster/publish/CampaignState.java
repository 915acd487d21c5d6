package muster.publish;

import java.util.Objects;
import muster.game.Game;
import muster.page.pdf.Pdf;
import muster.sheet.CampaignScreen;
import muster.sheet.PrintOptions;
import muster.sheet.ResolvedLook;
import muster.sheet.content.Content;

/**
 * Where a campaign stands, as every player may see it.
 *
 * @param tree its games and what leads to each, in words
 */
public record CampaignState(String title, String tree, Content.Campaign sheet) {
  private static final int TREE_PIXELS = 1400;

  /** Before a game of it, or as {@link ClosingSheet} has the last. */
  public static CampaignState of(Game game, PrintOptions options) {
    CampaignScreen screen =
        new CampaignScreen(game, options, look(game).typesetter(options), false);
    String title = Objects.requireNonNull(game.recipe().hosting().campaign()).plan().title();
    return new CampaignState(title, screen.tree().title(), screen.content);
  }

  /** The tree as a PNG, with the path that has been taken. */
  public static byte[] treePicture(Game game, PrintOptions options, boolean narrow) {
    ResolvedLook look = look(game);
    return Pdf.preview(
        new CampaignScreen(game, options, look.typesetter(options), narrow).tree(),
        look.fonts(),
        TREE_PIXELS);
  }

  private static ResolvedLook look(Game game) {
    return ResolvedLook.of(game.recipe().scenario());
  }
}
