package muster.web.missions;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import muster.service.hosting.MissionGame;
import muster.source.InputException;
import muster.web.form.Field;
import muster.web.form.Form;
import muster.web.form.RollForm;
import muster.web.form.Suggestions;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;

/** Turns a press of any button on a {@link BattlefieldPage} into the address of the next game. */
public final class BattlefieldForm {
  public static final String PATH = "/battlefield-form";

  private static final String CHOOSE = "choose.";
  private static final String AGAIN = "again";
  private static final String FRESH = "fresh";
  private static final String THEN = "then";
  private static final String DROP = "drop";

  private BattlefieldForm() {}

  /**
   * Sends the form on to the address of its game. The button was {@code fresh}, {@code again} with
   * a part, {@code choose.PART} with a key, {@code drop} with a name, or {@code then} with a route.
   */
  public static Reply submitted(KitCache games, Query form) {
    Query typed =
        form.without(
                "files", AGAIN, FRESH, THEN, DROP, RollForm.SHOWN, RollForm.WAS, form.get(DROP))
            .dropping(name -> name.startsWith(BattlefieldPage.KEEP) || name.startsWith(CHOOSE));
    AddressChoices sent = games.choices(typed);
    Query game = Field.changed(typed, Form.of(sent).all());
    if (form.has(RollForm.WAS) && !form.get(RollForm.WAS).equals(optionsMark(game))) {
      // An army that was kept for the old options, such as its period, may not suit the new.
      List<String> lists =
          MissionGame.keptLists(sent.setup()).stream()
              .map(force -> AddressChoices.PICK + force)
              .toList();
      game = game.dropping(lists::contains).without(PartRerolls.FITTED);
    }
    Set<String> kept = kept(form);
    String then = form.get(THEN);
    try {
      games.roll(games.choices(game));
    } catch (InputException explainedThere) {
      Query bare =
          game.without(
              AddressChoices.SET + MissionGame.MISSION, AddressChoices.SET + MissionGame.COUNTRY);
      return Reply.redirect(
          form.has(FRESH)
              ? PartRerolls.afresh(bare).at(BattlefieldPage.PATH)
              : shown(game, kept).at(BattlefieldPage.PATH));
    }
    if (then.equals("/game")
        || (RollForm.isDownload(then) && RollForm.mark(game).equals(form.get(RollForm.SHOWN)))) {
      return Reply.redirect(game.at(then));
    }
    try {
      Query next = pressed(new PartRerolls(games, game, kept), form);
      games.roll(games.choices(next));
      kept.addAll(form.under(CHOOSE).names());
      // A changed game is shown as well, so that the page and the file agree.
      next = then.isEmpty() ? next : next.with(RollForm.GET, then);
      return Suggestions.remembering(
          Reply.redirect(shown(next, kept).at(BattlefieldPage.PATH)), form);
    } catch (InputException refused) {
      return BattlefieldPage.page(games, games.choices(game), kept, refused.diagnostics());
    }
  }

  private static Query pressed(PartRerolls parts, Query form) {
    for (String part : List.of(MissionGame.MISSION, MissionGame.COUNTRY)) {
      if (form.has(CHOOSE + part)) {
        return parts.choose(part, form.get(CHOOSE + part));
      }
    }
    return form.has(FRESH)
        ? parts.allButKept()
        : form.has(AGAIN) ? parts.again(form.get(AGAIN)) : parts.game();
  }

  static String optionsMark(Query game) {
    return RollForm.mark(game.under(AddressChoices.SET));
  }

  static Set<String> kept(Query address) {
    return new TreeSet<>(address.under(BattlefieldPage.KEEP).names());
  }

  private static Query shown(Query game, Set<String> kept) {
    Query address = game;
    for (String part : kept) {
      address = address.with(BattlefieldPage.KEEP + part, "on");
    }
    return address;
  }
}
