package muster.sheet.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.ground.Board;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.sheets.Aid;
import muster.scenario.model.sheets.Counter;

/** Which sheets of counters a game has, and who holds each. */
public final class CounterPlan {

  private CounterPlan() {}

  /**
   * Counters that are one side's secret are on a sheet of that side's. The rest are on the usual
   * sheet, with the aids. If there are no others, the first side's are there, to save a page.
   */
  static List<Audience> apart(Game game) {
    Scenario scenario = game.scenario();
    if (scenario.sheets().keySet().stream().anyMatch(name -> name.key().startsWith("counters"))) {
      return List.of();
    }
    List<Audience> all = secrecies(game).distinct().toList();
    List<Audience> sides =
        scenario.sides().keySet().stream().map(Audience::of).filter(all::contains).toList();
    return sides.size() == all.size() && !hasLookups(scenario)
        ? sides.stream().skip(1).toList()
        : sides;
  }

  /** Who may see each set of counters. */
  private static Stream<Audience> secrecies(Game game) {
    return Stream.concat(
        game.scenario().counters().stream().map(counter -> audience(game, counter)),
        usual(game).stream().map(game.names()::audience));
  }

  /** Whether counters as secret as this are on the sheet of that subject. */
  public static boolean isOn(Game game, Audience secrecy, Audience subject) {
    return subject.equals(apart(game).contains(secrecy) ? secrecy : Audience.EVERYONE);
  }

  public static Audience audience(Game game, Counter counter) {
    return counter
        .expressions()
        .map(game.names()::audience)
        .reduce(Audience.of(counter.audience()), Audience::and);
  }

  /** Who may see the usual sheet. Empty if the game has no counters and no aids. */
  static Optional<Audience> audience(Game game) {
    Stream<Audience> counters =
        secrecies(game).filter(secrecy -> isOn(game, secrecy, Audience.EVERYONE));
    Stream<Audience> aids =
        game.scenario().aids().stream().flatMap(Aid::expressions).map(game.names()::audience);
    return hasLookups(game.scenario())
        ? Optional.of(Audience.UMPIRE)
        : Stream.concat(counters, aids).reduce(Audience::and);
  }

  /** The lists that have counters when the author names none. */
  public static List<String> usual(Game game) {
    if (game.board() == null || !game.scenario().counters().isEmpty()) {
      return List.of();
    }
    List<String> lists = new ArrayList<>(Name.keys(game.scenario().forces().keySet()));
    lists.addAll(game.board().entryPoints().isEmpty() ? List.of() : List.of(Board.ENTRY_POINTS));
    return lists;
  }

  private static boolean hasLookups(Scenario scenario) {
    return scenario.lookups().values().stream().anyMatch(lookups -> lookups.counters() != null);
  }

  /** Whether any of a side's counters are among the public ones. */
  static boolean hasSide(Game game, Audience side) {
    List<String> lists = new ArrayList<>(usual(game));
    for (Counter counter : game.scenario().counters()) {
      if (audience(game, counter).equals(Audience.EVERYONE)) {
        if (Audience.of(counter.side()).equals(side)) {
          return true;
        }
        game.names().named(counter.forEach()).forEach(list -> lists.add(list.name()));
      }
    }
    lists.removeIf(list -> !game.names().audience(list).equals(Audience.EVERYONE));
    return lists.stream()
        .map(list -> game.scenario().forces().get(Name.of(list)))
        .anyMatch(force -> force != null && Audience.of(force.side()).equals(side));
  }
}
