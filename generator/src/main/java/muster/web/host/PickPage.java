package muster.web.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.game.roll.OwnListTotal;
import muster.service.GameSetup;
import muster.service.hosting.HandPicking;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Mention;
import muster.web.form.PageWords;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.GameLink;
import muster.web.library.KitCache;
import org.jspecify.annotations.Nullable;

/**
 * A force picked by hand, with its running total and its limits.
 *
 * @param list the text that the lines' {@code from} counts in
 * @param tally null if a line can't be read, which {@code problems} then explains
 */
public record PickPage(
    GameLink game,
    HandPicking.Pickable force,
    String list,
    List<HandPicking.Line> lines,
    @Nullable OwnListTotal tally,
    List<Problem> problems) {

  /** A posted form's button is {@code use}, or {@code more} with a unit; any other adds it up. */
  public static Reply of(KitCache games, Request request) {
    String force = request.query().get("force");
    Query address = request.query().without("force");
    Query form = request.isPost() ? request.form() : Query.EMPTY;
    AddressChoices choices = games.choices(address).checked();
    GameSetup setup = choices.setup();
    String list = form.get("list");
    if (request.isPost()) {
      setup = list.isEmpty() ? setup : new HandPicking(setup, force).set(list);
      list = new HandPicking(setup, force).written(typed(form));
      setup = new HandPicking(setup, force).set(list);
    }
    HandPicking picking = new HandPicking(setup, force);
    OwnListTotal tally = null;
    List<Diagnostic> faults = List.of();
    try {
      tally = picking.tally();
      if (form.has("use")) {
        Query game =
            address.without(AddressChoices.REROLL + force).with(AddressChoices.PICK + force, list);
        games.at(game);
        return Reply.redirect(game.at("/game"));
      }
    } catch (InputException e) {
      faults = e.mentioning(List.of(new Mention.Key(force))).diagnostics();
    }
    List<Problem> problems = new PageWords(setup).problems(faults);
    List<HandPicking.Line> lines = picking.lines(form.get("more"));
    PickPage page = new PickPage(choices.link(), picking.about(), list, lines, tally, problems);
    return Reply.page(form.has("use") ? 400 : 200, "pick", page);
  }

  private static List<HandPicking.Typed> typed(Query form) {
    List<HandPicking.Typed> lines = new ArrayList<>();
    while (form.has(lines.size() + ".unit") && lines.size() < Limit.UNITS.most()) {
      Query line = form.under(lines.size() + ".");
      int from = line.number("after", 0, Limit.UNITS.most()) - 1;
      Map<String, String> extras = line.under("extra.").values();
      lines.add(
          new HandPicking.Typed(
              line.get("unit"), line.get("count"), line.get("name"), from, extras));
    }
    return lines;
  }
}
