package muster.web.missions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  public static final String MAP = "/battlefield.png";

  public static final String KEEP = "keep.";

  /** What was rolled. {@code files} has the label of each side's own army, which may be empty. */
  public record Rolled(
      String headline,
      List<String> settled,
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
    Reply page = page(games, choices, BattlefieldForm.kept(address), List.of());
    String wanted = request.query().get(RollForm.GET);
    return RollForm.isDownload(wanted) ? page.fetching(choices.query.at(wanted)) : page;
  }

  static Reply page(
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
    Set<String> elsewhere =
        Set.of(
            PartRerolls.FITTED,
            AddressChoices.SET + MissionGame.MISSION,
            AddressChoices.SET + MissionGame.COUNTRY);
    List<Field> options =
        form.options().stream().filter(field -> !elsewhere.contains(field.name())).toList();
    Query carried =
        Field.carried(
                choices, Stream.concat(options.stream(), form.print().stream()).toList(), problems)
            .with(RollForm.SHOWN, RollForm.mark(choices.query))
            .with(
                RollForm.WAS,
                BattlefieldForm.optionsMark(Field.changed(choices.query, form.all())));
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
    List<MissionGame.SideArmy> armies = game.armies();
    return new Rolled(
        game.game().title(),
        game.settled(),
        new TablePicture(game.game(), choices.options()).isPublic(),
        Stream.of(MissionGame.MISSION, MissionGame.COUNTRY)
            .map(part -> new Picker(part, game.chosen(part), game.choices(part)))
            .toList(),
        armies,
        armies.stream()
            .collect(
                Collectors.toMap(MissionGame.SideArmy::side, army -> choices.armyOf(army.side()))));
  }
}
