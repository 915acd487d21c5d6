package muster;

import java.util.List;
import muster.game.Game;
import muster.game.save.GameJson;
import muster.game.save.GameText;
import muster.game.save.SavedGame;
import muster.publish.Kit;
import muster.sheet.PrintOptions;
import muster.source.Diagnostic;

/** One rolled game. Showing or printing it rolls nothing. */
public final class RolledGame {
  private final Game game;

  RolledGame(Game game) {
    this.game = game;
  }

  /** The short code that is on each of its sheets. */
  public String code() {
    return game.code();
  }

  /** What the host should know about this game, such as cargo that fits no hold. */
  public List<Diagnostic> warnings() {
    return game.warnings();
  }

  /** For reading, secrets and all. */
  public String text() {
    return GameText.of(game);
  }

  /** As {@code roll --format json} gives it. */
  public String json() {
    return GameJson.of(game).text(true);
  }

  /** The text of game.json, from which the game can be reprinted or rerolled. */
  public String saved() {
    return SavedGame.write(game, PrintOptions.USUAL.over(game.recipe()).unusual());
  }

  /** Lays out the whole kit: on A4, unless its saved game or its host's file says otherwise. */
  public Printout print() {
    return print(Printing.usual());
  }

  public Printout print(Printing printing) {
    return new Printout(new Kit(game, printing.options.over(game.recipe())));
  }
}
