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
import muster.plumbing.Plural;
import muster.plumbing.files.FileNames;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.host.Player;
import muster.scenario.semantics.FieldedUnit;
import muster.source.InputException;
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
      String name = player.name();
      if (file(name).isEmpty() || name.length() > LONGEST_NAME) {
        String hint =
            "Give a name with a letter or digit in it, of " + LONGEST_NAME + " characters at most.";
        throw player.span().error("a player can't be called " + name, hint);
      } else if (!files.add(file(name))) {
        throw player.span().error("two players are called " + name, "Add an initial to one.");
      }
      Audience side = side(game.scenario(), player.side());
      teams.computeIfAbsent(side, key -> new ArrayList<>()).add(player);
    }
    Map<String, Seat> seats = new HashMap<>();
    boolean umpired = teams.containsKey(Audience.UMPIRE);
    for (Map.Entry<Audience, List<Player>> team : teams.entrySet()) {
      List<FieldedUnit> units = units(game, team.getKey());
      List<List<FieldedUnit>> shares = shares(units, team.getValue());
      for (int i = 0; i < shares.size(); i++) {
        String name = team.getValue().get(i).name();
        Set<String> labels = others(units, shares.get(i), FieldedUnit::label);
        Set<String> groups = others(units, shares.get(i), FieldedUnit::group);
        boolean first = name.equals(players.get(0).name());
        seats.put(name, new Seat(name, team.getKey(), first, i == 0, labels, groups, umpired));
      }
    }
    return players.stream()
        .map(player -> Objects.requireNonNull(seats.get(player.name())))
        .toList();
  }

  /** Those of a side's units that it may see. */
  private static List<FieldedUnit> units(Game game, Audience side) {
    return game.scenario().forces().entrySet().stream()
        .filter(force -> side.equals(Audience.of(force.getValue().side())))
        .filter(force -> side.sees(game.names().audience(force.getKey().key())))
        .flatMap(force -> game.units(force.getKey()).stream())
        .toList();
  }

  /** The values of a field that none of a player's own units has. */
  private static Set<String> others(
      List<FieldedUnit> units, List<FieldedUnit> own, Function<FieldedUnit, String> field) {
    Set<String> others = new HashSet<>(units.stream().map(field).toList());
    own.stream().map(field).forEach(others::remove);
    others.remove("");
    return others;
  }

  /** A player's name as part of a file's. */
  public static String file(String name) {
    return FileNames.of(name);
  }

  private static Audience side(Scenario scenario, Name typed) {
    List<String> known = new ArrayList<>(Name.keys(scenario.sides().keySet()));
    known.add(Audience.UMPIRE.key());
    if (known.contains(typed.key())) {
      return Audience.of(typed);
    }
    for (Map.Entry<Name, String> side : scenario.sideNames().entrySet()) {
      if (Name.of(side.getValue()).equals(typed)) {
        return Audience.of(side.getKey());
      }
    }
    throw typed.error(
        scenario.title() + " has no side called " + typed.typed(),
        NearMiss.hint(typed.key(), known));
  }

  /**
   * Groups go where the host says, and then whole if there are enough. Other units even out the
   * points, leaders first.
   */
  private static List<List<FieldedUnit>> shares(List<FieldedUnit> units, List<Player> team) {
    if (team.size() > Math.max(1, units.size())) {
      throw new InputException(
          team.get(team.size() - 1).span(),
          team.size() + " players can't share " + Plural.of(units.size(), "unit"),
          "Name fewer for " + team.get(0).side().typed() + ", or make its force larger.");
    }
    Map<Name, List<FieldedUnit>> groups = new LinkedHashMap<>();
    for (FieldedUnit unit : units) {
      groups.computeIfAbsent(Name.of(unit.group()), name -> new ArrayList<>()).add(unit);
    }
    List<FieldedUnit> loose =
        new ArrayList<>(Objects.requireNonNullElse(groups.remove(Name.of("")), List.of()));
    List<String> known = groups.keySet().stream().map(Name::typed).toList();
    List<List<FieldedUnit>> shares = new ArrayList<>();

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
    }
    List<List<FieldedUnit>> open = shares.stream().filter(List::isEmpty).toList();
    List<List<FieldedUnit>> lots = new ArrayList<>(groups.values());
    if (lots.size() < open.size()) {
      lots.forEach(loose::addAll);
      lots.clear();
    }
    loose.forEach(unit -> lots.add(List.of(unit)));
    lots.sort(
        Comparator.comparing((List<FieldedUnit> lot) -> !isLed(lot))
            .thenComparingDouble(lot -> -FieldedUnit.worth(lot)));
    for (List<FieldedUnit> lot : lots) {
      Comparator<List<FieldedUnit>> led = Comparator.comparing(share -> isLed(lot) && isLed(share));
      Comparator<List<FieldedUnit>> neediest =
          led.thenComparing(share -> !share.isEmpty()).thenComparingDouble(FieldedUnit::worth);
      Collections.min(open.isEmpty() ? shares : open, neediest).addAll(lot);
    }
    for (int i = 0; i < team.size(); i++) {
      if (shares.get(i).isEmpty() && team.size() > 1) {
        String hint = "Give the others fewer groups.";
        throw team.get(i).span().error("no unit is left for " + team.get(i).name(), hint);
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
}
