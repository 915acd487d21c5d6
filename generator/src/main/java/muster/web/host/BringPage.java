package muster.web.host;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import muster.service.Armies;
import muster.service.hosting.BroughtFiles;
import muster.service.hosting.Teams;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.web.form.Field;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.http.Upload;
import muster.web.library.AddressChoices;
import muster.web.library.GameLink;
import muster.web.library.KitCache;
import muster.web.missions.BattlefieldPage;

/**
 * Takes a host's spreadsheets, YAML or armies for one game.
 *
 * @param back the address of the page that led here: the game's, unless {@code from} names another
 * @param side the menu of whom an army is for
 * @param replaced what would have to make way for the armies that were sent
 * @param onward the game's address with the files that were sent, if they were read; or else empty
 */
public record BringPage(
    GameLink game,
    String back,
    Field side,
    List<Problem> problems,
    List<Held> replaced,
    String onward) {
  private static final String FROM = "from";
  private static final String SIDE = "side";

  /** A side that has an army, and the label of its file, which is empty in a saved game. */
  public record Held(String side, String file) {}

  public static Reply of(KitCache games, Request request) {
    String from = request.query().get(FROM);
    String route = "/" + (from.matches("[a-z]+") ? from : "game");
    AddressChoices choices = games.choices(request.query().without(FROM)).checked();
    Field side = menu(choices);
    List<Diagnostic> problems = List.of();
    List<Held> replaced = List.of();
    String onward = "";
    if (request.isPost()) {
      Upload upload = Upload.of(request.requireOwnPage());
      side =
          side.filled(upload.fields().dropping(name -> upload.fields().get(name).isEmpty()), null);
      try {
        BroughtFiles brought =
            BroughtFiles.keep(
                games.files, choices.setup(), upload.files(), upload.fields().get(SIDE));
        Query game = with(games, choices, brought);
        onward =
            game.and(BattlefieldPage.KEEP, upload.fields().under(BattlefieldPage.KEEP)).at(route);
        problems = brought.warnings();
        replaced = replaced(choices, brought, game);
      } catch (InputException e) {
        problems = e.diagnostics();
      }
      if (problems.isEmpty() && replaced.isEmpty()) {
        return Reply.redirect(onward);
      }
    }
    BringPage page =
        new BringPage(
            choices.link(), choices.query.at(route), side, Problem.all(problems), replaced, onward);
    return Reply.page(problems.isEmpty() || !onward.isEmpty() ? 200 : 400, "bring", page);
  }

  /** It starts at the first side that has no army. */
  private static Field menu(AddressChoices choices) {
    List<Field.Choice> menu = new ArrayList<>();
    List<Teams.Team> sides = new Teams(choices.base).sides();
    Predicate<Teams.Team> taken = side -> Armies.has(choices.base, side.key());
    sides.forEach(
        side ->
            menu.add(
                new Field.Choice(
                    side.key(), side.label() + (taken.test(side) ? " (has one)" : ""))));
    String first =
        sides.stream().min(Comparator.comparing(taken::test)).map(Teams.Team::key).orElse("");
    return Field.chosen(
        SIDE, "An army is for", "A second army goes to the next side.", first, menu);
  }

  /** The address lets go of the lists, armies and options that the new files take the place of. */
  private static Query with(KitCache games, AddressChoices before, BroughtFiles brought) {
    Query game = before.query;
    for (String side : brought.sides()) {
      String label = before.armyOf(side);
      game =
          !label.isEmpty() && games.files.isOnlyArmies(before.base, label)
              ? game.without(AddressChoices.WITH + label)
              : game;
    }
    for (String force : brought.forces()) {
      game = game.without(AddressChoices.PICK + force, AddressChoices.REROLL + force);
    }
    for (String label : brought.labels()) {
      game = game.without(AddressChoices.WITH + label).with(AddressChoices.WITH + label, "yes");
    }
    Set<String> faulty = games.choices(game).faults.keySet();
    return game.dropping(name -> faulty.contains(name) && !name.startsWith(AddressChoices.WITH));
  }

  private static List<Held> replaced(AddressChoices before, BroughtFiles brought, Query game) {
    List<Held> replaced = new ArrayList<>();
    for (Teams.Team side : new Teams(before.base).sides()) {
      String label = before.armyOf(side.key());
      boolean dropped = !label.isEmpty() && !game.has(AddressChoices.WITH + label);
      if (Armies.has(before.base, side.key())
          && !brought.labels().contains(label)
          && (dropped || brought.sides().contains(side.key()))) {
        replaced.add(new Held(side.label(), label));
      }
    }
    return replaced;
  }
}
