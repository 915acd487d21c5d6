package muster.web.form;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.game.Seeds;
import muster.plumbing.Fingerprint;
import muster.source.InputException;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;

/**
 * Turns a submitted form into the shortest address of its game. Every button of a game's page
 * submits the form, so that what it shows is what is printed.
 */
public final class RollForm {
  /** The seed that the form was showing. */
  public static final String WAS = "was";

  /** The {@link #mark} of the game that was shown beside it. */
  public static final String SHOWN = "shown";

  /** In a game's address, a file to download once the page is shown. */
  public static final String GET = "get";

  private static final Pattern DOWNLOAD = Pattern.compile("/(files|held)/[\\w%.-]+");
  private static final Pattern VIEW =
      Pattern.compile(
          "/(game|page|solo|results|figures|pick|bring|battlefield|campaign)(?:\\?(.*))?");
  private static final Set<String> UNROLLED = Set.of("figures", "pick", "bring");

  private RollForm() {}

  /**
   * The button that was pressed is {@code fresh} for new dice; {@code again} or {@code back} with a
   * part to reroll or undo; {@code use} or {@code drop} with a name for the address; or {@code
   * then} with a route to go on to.
   */
  public static Reply submitted(KitCache games, Query form) {
    Query game = pressed(form, address(games, form));
    return Suggestions.remembering(Reply.redirect(onward(games, game, form)), form);
  }

  /** The same for any order of the same choices. */
  public static String mark(Query game) {
    return Fingerprint.of(
        List.of(new TreeMap<>(game.values()).toString().getBytes(StandardCharsets.UTF_8)));
  }

  public static boolean isDownload(String route) {
    return DOWNLOAD.matcher(route).matches();
  }

  private static Query address(KitCache games, Query form) {
    String seed = form.get(AddressChoices.SEED).strip();
    if (seed.isEmpty() || (form.has("fresh") && seed.equals(form.get(WAS)))) {
      seed = Seeds.fresh();
    }
    boolean otherDice = form.has(WAS) && !seed.equals(form.get(WAS));
    Query rest =
        form.without(
                AddressChoices.SEED, WAS, SHOWN, "fresh", "again", "back", "use", "drop", "then")
            .dropping(name -> otherDice && name.startsWith(AddressChoices.REROLL));
    AddressChoices shown = games.choices(rest);
    Query changed = Field.changed(rest, Form.of(shown).all());
    return shown.scenario.query().with(AddressChoices.SEED, seed).and("", changed);
  }

  private static Query pressed(Query form, Query game) {
    String part = AddressChoices.REROLL + form.get("again") + form.get("back");
    if (!part.equals(AddressChoices.REROLL)) {
      int times = game.number(part, 0, AddressChoices.MOST_REROLLS) + (form.has("again") ? 1 : -1);
      return times > 0 ? game.with(part, times) : game.without(part);
    }
    String dropped = form.get("drop");
    if (dropped.startsWith(AddressChoices.PICK)) {
      return game.with(dropped, "");
    }
    return form.has("use") ? game.with(form.get("use"), "yes") : game.without(dropped);
  }

  private static String onward(KitCache games, Query game, Query form) {
    String then = form.get("then");
    Matcher view = VIEW.matcher(then);
    if (isDownload(then)) {
      // A changed game is shown as well, so that the page and the file agree.
      return mark(game).equals(form.get(SHOWN)) ? game.at(then) : game.with(GET, then).at("/game");
    } else if (!view.matches()) {
      return game.at("/game");
    }
    AddressChoices choices = games.choices(game);
    try {
      if (UNROLLED.contains(view.group(1))) {
        choices.checked();
      } else {
        games.lay(choices);
      }
    } catch (InputException explainedThere) {
      return game.at("/game");
    }
    return game.and("", Query.parse(Objects.requireNonNullElse(view.group(2), "")))
        .at("/" + view.group(1));
  }
}
