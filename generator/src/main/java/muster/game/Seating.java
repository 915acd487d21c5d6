package muster.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.plumbing.Plural;
import muster.plumbing.files.FileNames;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.host.Player;
import muster.scenario.semantics.FieldedUnit;
import muster.source.NearMiss;

/** Shares each side's units among its players. It rolls nothing. */
public final class Seating {
  private static final int LONGEST_NAME = 30;

  private Seating() {}

  /** In the order in which the players were named. */
  public static List<Seat> of(Game game) {
    List<Player> players = game.recipe().hosting().players();
    Set<String> files = new HashSet<>();
    Map<Audience, List<Player>> teams = new LinkedHashMap<>();
    for (Player player : players) {
      if (file(player.name()).isEmpty() || player.name().length() > LONGEST_NAME) {
        throw player
            .span()
            .error(
                "a player can't be called " + player.name(),
                "Give a name with a letter or digit in it, of "
                    + LONGEST_NAME
                    + " characters at most.");
      } else if (!files.add(file(player.name()))) {
        throw player
            .span()
            .error("two players are called " + player.name(), "Add an initial to one.");
      }
      teams
          .computeIfAbsent(side(game.scenario(), player.side()), side -> new ArrayList<>())
          .add(player);
    }
    Map<String, Seat> seats = new HashMap<>();
    teams.forEach(
        (side, team) -> {
          List<FieldedUnit> units =
              game.scenario().forces().entrySet().stream()
                  .filter(
                      force ->
                          side.equals(Audience.of(force.getValue().side()))
                              && side.sees(game.names().audience(force.getKey().key())))
                  .flatMap(force -> game.units(force.getKey()).stream())
                  .toList();
          List<List<FieldedUnit>> shares = shares(units, team);
          for (int i = 0; i < team.size(); i++) {
            List<FieldedUnit> own = shares.get(i);
            Function<Function<FieldedUnit, String>, Set<String>> notOwn =
                field ->
                    units.stream()
                        .map(field)
                        .filter(
                            text ->
                                !text.isEmpty() && own.stream().map(field).noneMatch(text::equals))
                        .collect(Collectors.toSet());
            String name = team.get(i).name();
            seats.put(
                name,
                new Seat(
                    name,
                    side,
                    name.equals(players.get(0).name()),
                    i == 0,
                    notOwn.apply(FieldedUnit::label),
                    notOwn.apply(FieldedUnit::group),
                    teams.containsKey(Audience.UMPIRE)));
          }
        });
    return players.stream()
        .map(player -> Objects.requireNonNull(seats.get(player.name())))
        .toList();
  }

  /** A player's name as part of a file's. */
  public static String file(String name) {
    return FileNames.of(name);
  }

  private static Audience side(Scenario scenario, Name typed) {
    List<String> known =
        Stream.concat(
                Name.keys(scenario.sides().keySet()).stream(), Stream.of(Audience.UMPIRE.key()))
            .toList();
    return known.contains(typed.key())
        ? Audience.of(typed)
        : scenario.sides().entrySet().stream()
            .filter(side -> Name.of(side.getKey().titleOr(side.getValue().name())).equals(typed))
            .map(side -> Audience.of(side.getKey()))
            .findFirst()
            .orElseThrow(
                () ->
                    typed.error(
                        scenario.title() + " has no side called " + typed.typed(),
                        NearMiss.hint(typed.key(), known)));
  }

  /**
   * Groups go where the host says, and then whole if there are enough. Other units even out the
   * points, leaders first.
   */
  private static List<List<FieldedUnit>> shares(List<FieldedUnit> units, List<Player> team) {
    if (team.size() > Math.max(1, units.size())) {
      throw team.get(team.size() - 1)
          .span()
          .error(
              team.size() + " players can't share " + Plural.of(units.size(), "unit"),
              "Name fewer for " + team.get(0).side().typed() + ", or make its force larger.");
    }
    Map<Name, List<FieldedUnit>> groups =
        units.stream()
            .collect(
                Collectors.groupingBy(
                    unit -> Name.of(unit.group()), LinkedHashMap::new, Collectors.toList()));
    List<FieldedUnit> loose =
        new ArrayList<>(Objects.requireNonNullElse(groups.remove(Name.of("")), List.of()));
    List<String> known = groups.keySet().stream().map(Name::typed).toList();
    List<List<FieldedUnit>> shares = new ArrayList<>();
    List<List<FieldedUnit>> open = new ArrayList<>();
    for (Player player : team) {
      List<FieldedUnit> share = new ArrayList<>();
      for (Name group : player.groups()) {
        List<FieldedUnit> members = groups.remove(group);
        if (members == null) {
          throw known.stream().map(Name::of).anyMatch(group::equals)
              ? group.error("two players have the group " + group.typed(), "Give it to one.")
              : group.error(
                  player.side().typed() + " has no group called " + group.typed(),
                  known.isEmpty()
                      ? "Its force has no groups, and is shared by points."
                      : NearMiss.hint(group.typed(), known));
        }
        share.addAll(members);
      }
      shares.add(share);
      Stream.of(share).filter(List::isEmpty).forEach(open::add);
    }
    List<List<FieldedUnit>> lots = new ArrayList<>(groups.values());
    if (lots.size() < open.size()) {
      lots.forEach(loose::addAll);
      lots.clear();
    }
    loose.forEach(unit -> lots.add(List.of(unit)));
    lots.sort(
        Comparator.comparing((List<FieldedUnit> lot) -> !isLed(lot))
            .thenComparingDouble(lot -> -worth(lot)));
    for (List<FieldedUnit> lot : lots) {
      Collections.min(
              open.isEmpty() ? shares : open,
              Comparator.comparing((List<FieldedUnit> share) -> isLed(lot) && isLed(share))
                  .thenComparing(share -> !share.isEmpty())
                  .thenComparingDouble(Seating::worth))
          .addAll(lot);
    }
    for (int i = 0; i < team.size(); i++) {
      if (shares.get(i).isEmpty() && team.size() > 1) {
        throw team.get(i)
            .span()
            .error("no unit is left for " + team.get(i).name(), "Give the others fewer groups.");
      }
    }
    return shares;
  }

  private static boolean isLed(List<FieldedUnit> units) {
    return units.stream()
        .flatMap(FieldedUnit::words)
        .anyMatch(
            word -> word.matches("(?is).*(leader|officer|commander|headquarters|\\bhq\\b).*"));
  }

  /** A unit with no price counts as one. */
  private static double worth(List<FieldedUnit> units) {
    return units.stream()
        .mapToDouble(unit -> unit.points() == null ? 1 : unit.points().toDouble())
        .sum();
  }
}
