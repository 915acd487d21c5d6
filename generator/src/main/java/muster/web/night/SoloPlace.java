package muster.web.night;

import java.math.BigInteger;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.KitCache;

/** How far a solo game has come, and which slips have been opened. The browser remembers it. */
final class SoloPlace {
  private static final String SEEN = "seen-";
  private static final int MOST_SLIPS = 10_000;

  private final String cookie;
  private final Query game;
  private Query kept;

  /** The address says how many folds are open, unless it names none. */
  SoloPlace(Request request, KitCache.Laid game) {
    this.game = game.query();
    // The code is the game's own, whatever its address, paper or players.
    this.cookie = "muster-solo-" + game.kit().game.code();
    Query address = request.query();
    this.kept =
        (address.has("restart") ? Query.EMPTY : request.remembered(cookie))
            .and("", address.dropping(name -> !isTurn(name)));
  }

  static boolean isOurs(String name) {
    return isTurn(name) || name.matches("slip\\d*|restart");
  }

  private static boolean isTurn(String name) {
    return name.matches("turn\\d*");
  }

  /** The game, with the folds that are open. */
  Query address() {
    return game.and("", kept.dropping(name -> !isTurn(name)));
  }

  /** The slips of a pile that have been opened, by number. */
  BigInteger seen(String pile) {
    String bits = kept.get(SEEN + pile);
    return bits.matches("[0-9a-z]{1," + MOST_SLIPS / 5 + "}")
        ? new BigInteger(bits, Character.MAX_RADIX)
        : BigInteger.ZERO;
  }

  void see(String pile, int slip) {
    kept = kept.with(SEEN + pile, seen(pile).setBit(slip).toString(Character.MAX_RADIX));
  }

  Reply remembered(Reply page) {
    return page.remembering(cookie, kept, "/solo");
  }
}
