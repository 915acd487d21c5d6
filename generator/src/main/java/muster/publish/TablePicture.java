package muster.publish;

import muster.game.Game;
import muster.page.Page;
import muster.page.pdf.Pdf;
import muster.scenario.model.Audience;
import muster.sheet.PlayingPieces;
import muster.sheet.PrintOptions;
import muster.sheet.ResolvedLook;

/** A game's table as a picture for the screen. No sheet is laid out for it. */
public record TablePicture(Game game, PrintOptions options) {
  /** In points, the table's longer side on a printed map, whose lettering this has. */
  private static final double PRINTED = 640;

  private static final double THUMBNAIL = 300;

  /** Whether there is a map that everyone may see. */
  public boolean isPublic() {
    return game.board() != null && pieces(look()).mapHolder().equals(Audience.EVERYONE);
  }

  /** With {@code secrets}, it is the umpire's map. */
  public byte[] png(boolean secrets, int pixels) {
    ResolvedLook look = look();
    // A small picture has larger lettering and markers, as a small printed map has.
    double longer = pixels < 2 * THUMBNAIL ? THUMBNAIL : PRINTED;
    Page page = pieces(look).scene(secrets ? Audience.UMPIRE : Audience.EVERYONE, longer);
    return Pdf.preview(page, look.fonts(), (int) Math.max(1, pixels * page.width() / longer));
  }

  private ResolvedLook look() {
    return ResolvedLook.of(game.recipe().scenario());
  }

  private PlayingPieces pieces(ResolvedLook look) {
    return new PlayingPieces(game, options, look.typesetter(options));
  }
}
