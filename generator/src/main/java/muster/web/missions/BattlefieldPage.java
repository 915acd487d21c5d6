package muster.web.missions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Seeds;
import muster.publish.TablePicture;
import muster.service.hosting.HostView;
import muster.service.hosting.MissionGame;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.web.form.Field;
import muster.web.form.Form;
import muster.web.form.PageWords;
import muster.web.form.RollFault;
import muster.web.form.RollForm;
import muster.web.form.Suggestions;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.GameLink;
import muster.web.library.KitCache;
import org.jspecify.annotations.Nullable;

/**
 * A rolled mission: its map, and each of its parts to keep or reroll.
 *
 * @param carried what the form must send back unseen
 * @param rolled null if the game can't be rolled, which the problems or a field then explain
 */
public record BattlefieldPage(
    GameLink game,
    String scenario,
    Map<String, String> carried,
    List<String> kept,
    List<Field> options,
    List<Field> printing,
    List<Problem> problems,
    @Nullable Rolled rolled) {
  public static final String PATH = "/battlefield";
  public static final String FORM = "/battlefield-form";
  public static final String MAP = "/battlefield.png";

  private static final String KEEP = "keep.";
  private static final String CHOOSE = "choose.";
  private static final String AGAIN = "again";
  private static final String FRESH = "fresh";
  private static final String THEN = "then";
  private static final String DROP = "drop";

  /** What was rolled. {@code files} has the label of each side's own army, which may be empty. */
  public record Rolled(
      String headline,
      boolean map,
      List<Picker> pickers,
      List<MissionGame.SideArmy> armies,
      Map<String, String> files) {}

  /** The mission or the country, and all that it could be. */
  public record Picker(String key, String chosen, List<MissionGame.Named> choices) {}

  /**
   * An address with no seed leads to a new game, on the host's usual paper and from their shelf.
   */
  public static Reply of(KitCache games, Request request) {
    Query address = request.query().without(RollForm.GET);
    AddressChoices choices = games.choices(address.dropping(name -> name.startsWith(KEEP)));
    if (!MissionGame.suits(choices.base)) {
      return Reply.redirect(choices.query.at("/game"));
    } else if (!choices.hasSeed()) {
      Query usual =
          Suggestions.printing(request, choices.usual)
              .and("", Suggestions.shelf(games, choices.base));
      return Reply.redirect(
          address
              .and("", usual)
              .and("", address)
              .with(AddressChoices.SEED, Seeds.fresh())
              .at(PATH));
    }
    Reply page = page(games, choices, kept(address), List.of());
    String wanted = request.query().get(RollForm.GET);
    return RollForm.isDownload(wanted) ? page.fetching(choices.query.at(wanted)) : page;
  }

  /**
   * Sends the form on to the address of its game. The button was {@code fresh}, {@code again} with
   * a part, {@code choose.PART} with a key, {@code drop} with a name, or {@code then} with a route.
   */
  public static Reply submitted(KitCache games, Query form) {
    Query typed =
        form.without(AGAIN, FRESH, THEN, DROP, RollForm.SHOWN, form.get(DROP))
            .dropping(name -> name.startsWith(KEEP) || name.startsWith(CHOOSE));
    Query game = Field.changed(typed, Form.of(games.choices(typed)).all());
    Set<String> kept = kept(form);
    String then = form.get(THEN);
    try {
      games.roll(games.choices(game));
    } catch (InputException explainedThere) {
      Query bare =
          game.without(
              AddressChoices.SET + MissionGame.MISSION, AddressChoices.SET + MissionGame.COUNTRY);
      return Reply.redirect(
          form.has(FRESH) ? PartRerolls.afresh(bare).at(PATH) : shown(game, kept).at(PATH));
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
      return Suggestions.remembering(Reply.redirect(shown(next, kept).at(PATH)), form);
    } catch (InputException refused) {
      return page(games, games.choices(game), kept, refused.diagnostics());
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

  private static Set<String> kept(Query address) {
    return new TreeSet<>(address.under(KEEP).names());
  }

  private static Query shown(Query game, Set<String> kept) {
    Query address = game;
    for (String part : kept) {
      address = address.with(KEEP + part, "on");
    }
    return address;
  }

  private static Reply page(
      KitCache games, AddressChoices choices, Set<String> kept, List<Diagnostic> refusals) {
    List<Diagnostic> problems = new ArrayList<>(refusals);
    Rolled rolled = null;
    String code = "";
    try {
      if (choices.faults.isEmpty()) {
        Game game = games.roll(choices);
        problems.addAll(new HostView(game).harmless(game.warnings()));
        rolled = rolled(new MissionGame(game), choices);
        code = game.code();
      }
    } catch (InputException e) {
      problems.addAll(RollFault.blame(games, choices, e));
    }
    Form form = Form.of(choices);
    Set<String> pictured =
        Set.of(AddressChoices.SET + MissionGame.MISSION, AddressChoices.SET + MissionGame.COUNTRY);
    List<Field> options =
        form.options().stream().filter(field -> !pictured.contains(field.name())).toList();
    Query carried =
        Field.carried(
                choices, Stream.concat(options.stream(), form.print().stream()).toList(), problems)
            .with(RollForm.SHOWN, RollForm.mark(choices.query));
    BattlefieldPage page =
        new BattlefieldPage(
            new GameLink(choices.base.title(), code, choices.query.toString()),
            choices.scenario.query().toString(),
            carried.values(),
            List.copyOf(kept),
            options,
            form.print(),
            new PageWords(choices.base).problems(problems),
            rolled);
    return Reply.page(rolled == null || !refusals.isEmpty() ? 400 : 200, "battlefield", page);
  }

  private static Rolled rolled(MissionGame game, AddressChoices choices) {
    return new Rolled(
        game.game().title(),
        new TablePicture(game.game(), choices.options()).isPublic(),
        Stream.of(MissionGame.MISSION, MissionGame.COUNTRY)
            .map(part -> new Picker(part, game.chosen(part), game.choices(part)))
            .toList(),
        game.armies(),
        game.armies().stream()
            .collect(
                Collectors.toMap(MissionGame.SideArmy::side, army -> choices.armyOf(army.side()))));
  }
}
