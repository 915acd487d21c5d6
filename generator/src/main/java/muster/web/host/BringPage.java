package muster.web.host;

import java.util.List;
import java.util.Set;
import muster.service.GameSetup;
import muster.service.hosting.HostFiles;
import muster.service.hosting.Teams;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.http.Upload;
import muster.web.library.AddressChoices;
import muster.web.library.GameLink;
import muster.web.library.KitCache;

/**
 * Takes a host's spreadsheet, YAML or army for one game.
 *
 * @param onward the game's address, once a file has been read with warnings; until then empty
 */
public record BringPage(
    GameLink game, List<Teams.Team> sides, List<Problem> problems, String onward) {
  public static Reply of(KitCache games, Request request) {
    AddressChoices choices = games.choices(request.query()).checked();
    GameSetup setup = choices.setup();
    List<Diagnostic> problems = List.of();
    String onward = "";
    if (request.isPost()) {
      Upload upload = Upload.of(request.requireOwnPage());
      try {
        HostFiles.Brought brought =
            games.files.bring(setup, upload.files(), upload.fields().get("side"));
        onward = with(games, choices.query, brought.label()).at("/game");
        problems = brought.warnings();
      } catch (InputException e) {
        problems = e.diagnostics();
      }
      if (problems.isEmpty()) {
        return Reply.redirect(onward);
      }
    }
    BringPage page =
        new BringPage(choices.link(), new Teams(setup).sides(), Problem.all(problems), onward);
    return Reply.page(problems.isEmpty() || !onward.isEmpty() ? 200 : 400, "bring", page);
  }

  /** An army takes the place of units that the address may name, which are then let go. */
  private static Query with(KitCache games, Query address, String label) {
    String name = AddressChoices.WITH + label;
    Query game = address.without(name).with(name, "yes");
    Set<String> faulty = games.choices(game).faults.keySet();
    return game.dropping(other -> faulty.contains(other) && !other.equals(name));
  }
}
