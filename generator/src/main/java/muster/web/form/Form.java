package muster.web.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.service.ScenarioSummary;
import muster.service.hosting.Teams;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.source.Typing;
import muster.web.http.Problem;
import muster.web.library.AddressChoices;

/** The form that a scenario's options, sides and units make, filled in from an address. */
public record Form(
    List<Field> options, List<Field> players, List<Field> owned, List<Field> print, Field seed) {
  private static final String ABOUT_SEED = "Any word. The same seed gives the same game.";
  private static final Field SEED =
      Field.typed(AddressChoices.SEED, "Seed", ABOUT_SEED, "A fresh one", "", false);

  public static Form of(AddressChoices given) {
    ScenarioSummary scenario = ScenarioSummary.of(given.base);
    // Two scales would multiply, so the scenario's own is the only one offered.
    String scale = PrintOption.SCALE.name();
    boolean oneScale =
        scenario.scaled() && !given.query.has(scale) && !given.usual.unusual().containsKey(scale);
    Function<Stream<Field>, List<Field>> fill =
        fields -> fields.map(field -> field.filled(given)).toList();
    return new Form(
        scenario.options().stream().map(option -> filled(option, given)).toList(),
        fill.apply(new Teams(given.base).all().stream().map(Form::team)),
        fill.apply(scenario.units().stream().map(Form::owned)),
        fill.apply(
            printing(given.usual).stream()
                .filter(field -> !(oneScale && field.name().equals(scale)))),
        SEED.filled(given));
  }

  public List<Field> all() {
    return Stream.of(options, players, owned, print, List.of(seed)).flatMap(List::stream).toList();
  }

  /** A field for each print option. */
  public static List<Field> printing(PrintOptions usual) {
    return PrintOption.ALL.stream().map(option -> printing(option, usual.typed(option))).toList();
  }

  private static Field printing(PrintOption<?> option, String usual) {
    List<Field.Choice> menu = new ArrayList<>();
    for (int i = 0; i < option.menu().size(); i += 2) {
      menu.add(new Field.Choice(option.menu().get(i), option.menu().get(i + 1)));
    }
    return menu.size() == 1
        ? Field.typed(option.name(), option.label(), menu.get(0).label(), "", usual, false)
        : Field.chosen(option.name(), option.label(), "", usual, menu);
  }

  /** With its limits in the chosen units, in its fault as well. */
  private static Field filled(ScenarioSummary.Setting option, AddressChoices given) {
    String accepted = ScenarioSummary.accepted(given.base, option.key(), given.options());
    Field field = option(option, accepted).filled(given);
    Problem fault = field.fault();
    return fault == null
        ? field
        : field.filled(
            given.query,
            new Problem(
                fault.severity(),
                fault.message(),
                fault.hint().replace(option.accepted(), accepted),
                "",
                ""));
  }

  private static Field option(ScenarioSummary.Setting option, String accepted) {
    String name = AddressChoices.SET + option.key();
    String about = option.about().replaceFirst("[^.?!]$", "$0.");
    if (!option.choices().isEmpty()) {
      List<Field.Choice> menu = new ArrayList<>();
      option
          .choices()
          .forEach(one -> menu.add(new Field.Choice(one, Typing.capital(one.replace('_', ' ')))));
      return Field.chosen(name, option.label(), about, option.value(), menu);
    }
    String limits = option.text() ? "" : Typing.capital(accepted) + ".";
    // A phone's number pad has no minus, point or inch mark.
    return Field.typed(
        name, option.label(), (about + " " + limits).strip(), "", option.value(), option.count());
  }

  private static Field team(Teams.Team team) {
    return Field.typed(
        AddressChoices.PLAYER + team.key(), team.label(), "", "", team.players(), false);
  }

  private static Field owned(ScenarioSummary.Model unit) {
    return Field.typed(
        AddressChoices.OWN + unit.key(), unit.label(), "", "No limit", unit.owned(), true);
  }
}
