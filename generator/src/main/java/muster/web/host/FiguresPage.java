package muster.web.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import muster.service.FolderWriter;
import muster.service.hosting.HostFiles;
import muster.service.hosting.Rulebook;
import muster.web.form.Field;
import muster.web.form.Form;
import muster.web.form.Suggestions;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.GameLink;
import muster.web.library.KitCache;

/**
 * The prices and profiles from the host's rulebook, and the models on their shelf.
 *
 * @param seen the version of the kept shelf that saving may replace
 * @param clash whether a shelf is kept that this game doesn't use as it stands
 */
public record FiguresPage(
    GameLink game, List<Unit> units, String seen, boolean clash, List<Problem> problems) {
  private static final String SHELF = AddressChoices.WITH + HostFiles.SHELF;

  /** A type of unit. */
  public record Unit(String label, boolean standIn, List<Field> fields) {}

  public static Reply of(KitCache games, Request request) {
    Query address = request.query();
    AddressChoices shown = games.choices(address);
    String kept =
        games.files.find(shown.base, HostFiles.SHELF).map(FolderWriter::version).orElse("");
    if (!request.isPost()) {
      boolean used =
          address.has(SHELF)
              || Suggestions.shelf(games, shown.base).names().stream().anyMatch(address::has);
      return page(shown.link(), shown, used ? kept : "", false, List.of());
    }
    Query form = request.requireOwnPage().form();
    List<Field> fields = fields(shown);
    Query game = Field.changed(address.and("", form.without("seen", "keep")), fields);
    AddressChoices typed = games.choices(game);
    if (!typed.faults.isEmpty()) {
      return page(shown.link(), typed, form.get("seen"), false, List.of());
    } else if (form.has("keep")) {
      String label = games.files.keepShelf(typed.setup(), form.get("seen")).orElse("");
      if (label.isEmpty()) {
        return page(shown.link(), typed, kept, true, List.of());
      }
      // The shelf goes last, so that it wins over any other file. What was emptied stays so.
      Set<String> shelved = fields.stream().map(Field::name).collect(Collectors.toSet());
      Query unshelved =
          game.dropping(name -> shelved.contains(name) && !typed.query.get(name).isEmpty());
      Query rest =
          unshelved
              .dropping(
                  name ->
                      name.startsWith(SHELF)
                          && HostFiles.isShelf(name.substring(AddressChoices.WITH.length())))
              .with(AddressChoices.WITH + label, "yes");
      game = Field.changed(rest, fields(games.choices(rest)));
    } else if (game.toString().length() > Request.LONGEST_ADDRESS / 2) {
      String message = "these are too many figures for one address";
      Problem tooMany = new Problem("error", message, "Use Keep for next time.", "", "");
      return page(shown.link(), typed, form.get("seen"), false, List.of(tooMany));
    }
    return Reply.redirect(game.at("/game"));
  }

  private static Reply page(
      GameLink game, AddressChoices typed, String seen, boolean clash, List<Problem> problems) {
    int status = clash ? 409 : typed.faults.isEmpty() && problems.isEmpty() ? 200 : 400;
    return Reply.page(
        status, "figures", new FiguresPage(game, units(typed), seen, clash, problems));
  }

  private static List<Field> fields(AddressChoices given) {
    return units(given).stream().flatMap(unit -> unit.fields.stream()).toList();
  }

  private static List<Unit> units(AddressChoices given) {
    List<Field> owned = Form.of(given).owned();
    List<Unit> units = new ArrayList<>();
    for (Rulebook.Entry entry : new Rulebook(given.base).entries()) {
      Field models = owned.get(units.size());
      List<Field> fields = new ArrayList<>();
      fields.add(
          Field.typed(models.name(), "Owned", "", models.placeholder(), models.usual(), true));
      for (Rulebook.Figure figure : entry.figures()) {
        String name = AddressChoices.FIGURE + figure.key();
        fields.add(
            Field.typed(name, figure.label(), "", figure.printed(), figure.own(), figure.whole()));
      }
      fields.replaceAll(field -> field.filled(given));
      units.add(new Unit(entry.label(), entry.standIn(), fields));
    }
    return units;
  }
}
