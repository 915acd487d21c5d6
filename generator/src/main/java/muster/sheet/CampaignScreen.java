package muster.sheet;

import muster.game.Game;
import muster.page.Page;
import muster.page.layout.Typesetter;
import muster.scenario.model.Audience;
import muster.sheet.campaign.CampaignSheet;
import muster.sheet.content.Content;
import muster.sheet.content.HolderView;

/** What a game's campaign sheet says, for a screen to lay out in its own way. */
public final class CampaignScreen {
  public final Content.Campaign content;

  private final Typesetter typesetter;
  private final HolderView view;

  /** The game must be in a campaign. */
  public CampaignScreen(Game game, PrintOptions options, Typesetter typesetter, boolean narrow) {
    SheetFiller filler = new SheetFiller(game, options, typesetter, FooterStyle.KIT, false, null);
    this.typesetter = typesetter;
    this.view = filler.view(Audience.EVERYONE);
    this.content =
        (Content.Campaign)
            new CampaignSheet(view, filler.drawings.type.sized(9.5), narrow).content();
  }

  public Page tree() {
    return typesetter.alone(content.tree().nodes().get(0), view.artwork, 4);
  }
}
