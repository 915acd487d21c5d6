package muster.web.night;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import muster.game.save.SavedGame;
import muster.publish.Kit;
import muster.service.GameFile;
import muster.service.GameSetup;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.source.InputException;
import muster.web.form.Field;
import muster.web.form.Form;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.http.Upload;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;

/**
 * Opens a saved game that a form sent, on its own paper and with its rerolls still to be undone.
 */
public final class OpenGame {
  private OpenGame() {}

  /** One at a time, because a large file takes many times its size to read. */
  public static synchronized Reply of(KitCache games, Request request) {
    byte[] file = Upload.of(request).files().values().iterator().next();
    boolean pdf =
        new String(file, 0, Math.min(4, file.length), StandardCharsets.ISO_8859_1).equals("%PDF");
    try {
      GameFile saved = new GameFile(pdf ? Kit.ALL : SavedGame.FILE, file);
      GameSetup game = saved.open(games.library::named);
      Map<String, Integer> rerolls = new TreeMap<>(game.recipe().rerolls());
      long times = rerolls.values().stream().mapToLong(Integer::longValue).sum();
      game = times <= AddressChoices.MOST_REROLLS ? game.unrerolled() : game;
      rerolls.keySet().removeAll(game.recipe().rerolls().keySet());
      Query address =
          games.library.keepSaved(game, file).query().with(AddressChoices.SEED, game.seed());
      for (PrintOption<?> option : PrintOption.ALL) {
        address = address.with(option.name(), saved.printing().typed(option));
      }
      PrintOptions usual = game.printing(PrintOptions.USUAL).over(games.usual);
      address = Field.changed(address, Form.printing(usual));
      for (Map.Entry<String, Integer> part : rerolls.entrySet()) {
        address = address.with(AddressChoices.REROLL + part.getKey(), part.getValue());
      }
      return Reply.redirect(address.at("/game"));
    } catch (InputException e) {
      // Whatever it is, its lines would mean nothing to a host.
      List<Problem> problems = e.diagnostics().stream().map(Problem::brief).toList();
      String title = "That file won’t open as a saved game";
      String advice =
          "Choose a game.json, a kit.zip or the PDF of a whole kit, just as Muster wrote it.";
      throw new Refusal(400, new Refusal.Notice(title, advice, problems, "", true));
    }
  }
}
