package muster.web.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Seating;
import muster.publish.evening.Handouts;
import muster.publish.pack.PackBuild;
import muster.service.hosting.HostFiles;
import muster.service.hosting.HostView;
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
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.GameLink;
import muster.web.library.KitCache;

/**
 * Several tables' games, or a pack, to print as handouts or publish as a book.
 *
 * @param pack the name of the pack that is shown; empty for tables
 */
public record ClubPage(
    String pack,
    String packTitle,
    List<Table> tables,
    Field another,
    List<Field> fields,
    List<String> packs,
    List<Problem> problems) {
  public static final String FILES = "/club/";

  private static final Set<String> MADE =
      Set.of(
          Handouts.FILE,
          PackBuild.BOOK,
          PackBuild.PLAYERS,
          PackBuild.INSERT,
          PackBuild.PLAYERS_INSERT,
          "pack.zip");

  /**
   * One game.
   *
   * @param carried what its form must send back unseen
   * @param game with no code if it can't be rolled
   */
  public record Table(
      GameLink game,
      List<Problem> warnings,
      int hiddenWarnings,
      Map<String, String> carried,
      List<Field> players,
      List<Field> options,
      boolean shelf) {}

  /** A form is sent on to the shortest address, with {@code get} if it asked for a file. */
  public static Reply of(KitCache games, Request request) {
    if (request.isPost()) {
      Query form = request.form();
      Query next = new ClubNight(games, form).pressed(games);
      next = form.has(RollForm.GET) ? next.with(RollForm.GET, form.get(RollForm.GET)) : next;
      return Suggestions.remembering(Reply.redirect(next.at("/club")), form);
    }
    Query address = request.query().without(RollForm.GET);
    boolean untouched = request.query().without(ClubNight.PACK).names().isEmpty();
    ClubNight night = new ClubNight(games, address);
    if (untouched && (night.pack == null || night.pack.options().chosen().isEmpty())) {
      night = new ClubNight(games, address.and("", Suggestions.printing(request, games.usual)));
    }
    List<Problem> problems = new ArrayList<>();
    List<Table> tables = new ArrayList<>();
    for (AddressChoices table : night.tables) {
      tables.add(table(games, table, tables.size() + 1, problems));
    }
    List<Field.Choice> menu = ResultsPage.menu(games.library);
    Field another = Field.chosen("another", "Another table", "", menu.get(0).value(), menu);
    String title = night.pack == null ? "" : night.pack.title();
    List<String> packs = games.library.folder.packs();
    ClubPage shown =
        new ClubPage(
            address.get(ClubNight.PACK), title, tables, another, night.fields, packs, problems);
    Reply page = Reply.page(200, "club", shown);
    String wanted = request.query().get(RollForm.GET);
    return MADE.contains(wanted) && night.isSound() && problems.isEmpty()
        ? page.fetching(address.at(FILES + wanted))
        : page;
  }

  /** One at a time, since a whole pack is held in memory. */
  public static synchronized Reply file(KitCache games, String name, Query address) {
    if (!MADE.contains(name)) {
      throw Refusal.notFound("file called " + name);
    }
    ClubNight night = new ClubNight(games, address);
    return night.isSound() ? night.download(name) : Reply.redirect(address.at("/club"));
  }

  private static Table table(
      KitCache games, AddressChoices table, int number, List<Problem> problems) {
    List<Diagnostic> faults = new ArrayList<>();
    GameLink link = table.link();
    List<Problem> warnings = List.of();
    int hidden = 0;
    if (table.faults.isEmpty()) {
      try {
        Game game = table.setup().roll();
        Seating.of(game);
        link = new GameLink(link.scenario(), game.code(), link.query());
        warnings = new PageWords(table.base).problems(new HostView(game).harmless(game.warnings()));
        hidden = new HostView(game).secret(game.warnings()).size();
      } catch (InputException e) {
        faults.addAll(RollFault.blame(games, table, e));
      }
    }
    Form form = Form.of(table);
    List<Field> shown = Stream.concat(form.players().stream(), form.options().stream()).toList();
    Query carried = Field.carried(table, shown, faults);
    String where = "This is at table " + number + ".";
    faults.forEach(fault -> problems.add(new PageWords(table.base).problem(fault.hinting(where))));
    String prefix = ClubNight.prefix(number);
    return new Table(
        link,
        warnings,
        hidden,
        Query.EMPTY.and(prefix, carried).values(),
        form.players().stream().map(field -> field.under(prefix)).toList(),
        form.options().stream().map(field -> field.under(prefix)).toList(),
        table.query.under(AddressChoices.WITH).names().stream().anyMatch(HostFiles::isShelf));
  }
}
