package muster.web.form;

import java.util.List;
import java.util.regex.Pattern;
import muster.service.GameSetup;
import muster.service.HostDefaults;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;

/**
 * What a fresh form starts with: the paper that was used last, or that is usual where its user
 * lives.
 */
public final class Suggestions {
  private static final String COOKIE = "muster-printing";
  private static final Pattern ON_LETTER =
      Pattern.compile("(?i)[a-z]+(-[a-z]{4})?-(US|CA|MX|PH|PR|CL|CO|VE|CR|GT|PA|DO|SV|NI)\\b.*");

  private Suggestions() {}

  /** Only those that differ from {@code usual}, which has the host's own defaults. */
  public static Query printing(Request request, PrintOptions usual) {
    Query last = request.remembered(COOKIE);
    String paper = PrintOption.PAPER.name();
    if (!last.has(paper)
        && !usual.chosen().containsKey(paper)
        && ON_LETTER.matcher(request.header("Accept-Language")).matches()) {
      last = last.with(paper, "letter");
    }
    return Field.changed(kept(last), Form.printing(usual));
  }

  /** The scenario's kept shelf as it is now, if it has one. */
  public static Query shelf(KitCache games, GameSetup setup) {
    return games
        .files
        .shelf(setup)
        .map(label -> Query.EMPTY.with(AddressChoices.WITH + label, "yes"))
        .orElse(Query.EMPTY);
  }

  /** The same reply, which has the browser remember how a form was to be printed. */
  public static Reply remembering(Reply reply, Query form) {
    return form.has(PrintOption.PAPER.name()) ? reply.remembering(COOKIE, kept(form), "/") : reply;
  }

  private static Query kept(Query form) {
    List<String> valid =
        HostDefaults.KEPT.stream()
            .filter(option -> option.reader().apply(form.get(option.name())).isPresent())
            .map(PrintOption::name)
            .toList();
    return form.dropping(name -> !valid.contains(name));
  }
}
