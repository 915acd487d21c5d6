package muster.service.hosting;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Rerolls;
import muster.game.campaign.Survivors;
import muster.language.dice.Fraction;
import muster.language.expr.Value;
import muster.scenario.armies.ArmyGraft;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.Pick;
import muster.scenario.read.HostReader;
import muster.scenario.semantics.FieldedUnit;
import muster.service.GameSetup;
import muster.service.ScenarioSummary;
import muster.sheet.content.map.Reinforcements;
import muster.source.Span;
import muster.source.Typing;

/**
 * A game of a scenario that rolls a mission and its ground, as a host keeps or rerolls its parts.
 */
public record MissionGame(Game game) {
  public static final String MISSION = RolledGround.MISSION;
  public static final String COUNTRY = RolledGround.GROUND;
  public static final String TABLE = RolledGround.LANDSCAPE;

  /** The option that sizes a game for an army that was bought at other odds. Budgets go in step. */
  public static final String FITTED = "fitted_points";

  /** A mission or a country. */
  public record Named(String key, String label, String about) {}

  /**
   * A side's first force, and any others as {@code extras}.
   *
   * @param rolled whether new dice would give it other units, as they wouldn't a roster
   * @param units a line for each kind; none if it is secret
   */
  public record SideArmy(
      String key,
      String side,
      String label,
      boolean rolled,
      long points,
      List<String> units,
      List<String> extras) {}

  /** Whether a host can choose its mission and its country. */
  public static boolean suits(GameSetup setup) {
    Scenario scenario = setup.scenario();
    return !scenario.missions().isEmpty()
        && scenario.landscape() != null
        && Name.keys(scenario.options().keySet()).containsAll(List.of(MISSION, COUNTRY));
  }

  /** All that {@link #MISSION} or {@link #COUNTRY} can be. */
  public List<Named> choices(String part) {
    Scenario scenario = game.scenario();
    List<Named> all = new ArrayList<>();
    if (part.equals(MISSION)) {
      scenario
          .missions()
          .forEach(
              (name, mission) ->
                  all.add(
                      new Named(
                          name.key(),
                          name.title(),
                          Objects.requireNonNullElse(mission.about(), ""))));
    } else {
      List<Name> allowed = Objects.requireNonNull(scenario.landscape()).country();
      scenario.countries().entrySet().stream()
          .filter(country -> allowed.isEmpty() || allowed.contains(country.getKey()))
          .forEach(
              country ->
                  all.add(
                      new Named(
                          country.getKey().key(),
                          country.getKey().titleOr(country.getValue().title()),
                          "")));
    }
    return all;
  }

  public String label(String part, String key) {
    return choices(part).stream()
        .filter(one -> one.key.equals(key))
        .map(Named::label)
        .findFirst()
        .orElse(key);
  }

  /** The key of the one that it has. */
  public String chosen(String part) {
    return game.values().getOrDefault(part, Value.BLANK).shown();
  }

  public List<SideArmy> armies() {
    List<SideArmy> armies = new ArrayList<>();
    for (Name side : ArmyGraft.sides(game.scenario())) {
      List<Name> forces =
          List.copyOf(
              HostFacts.only(
                      game.scenario().forces(),
                      force -> side.equals(force.in(game.scenario().forces()).getValue().side()))
                  .keySet());
      Name first = forces.get(0);
      armies.add(
          new SideArmy(
              first.key(),
              side.key(),
              side.in(game.scenario().sideNames()).getValue(),
              !game.units(first).isEmpty()
                  && Rerolls.offered(game.recipe()).contains(first.key())
                  && (first.in(game.scenario().forces()).getValue().buy() != null
                      || !game.recipe().host().armies().containsKey(side)),
              Math.round(
                  seen(forces).stream()
                      .flatMap(unit -> Stream.ofNullable(unit.points()))
                      .mapToDouble(Fraction::toDouble)
                      .sum()),
              counted(seen(List.of(first))),
              counted(seen(forces.subList(1, forces.size())))));
    }
    return armies;
  }

  /**
   * A force's very units, as the text that {@link HandPicking#set} takes. They come from another
   * game, so this one's budget doesn't hold them.
   */
  public String list(String force) {
    List<Pick> picks =
        game.units(Name.of(force)).stream()
            .map(unit -> Survivors.pick(game, unit, unit.name(), Map.of(), Span.NOWHERE))
            .toList();
    return HostReader.write(HostFacts.NONE.withForces(Map.of(Name.of(force), picks)), Hosting.NONE);
  }

  /** The same for any two games in which a force has the same units. */
  public List<String> units(String force) {
    return game.units(Name.of(force)).stream()
        .map(unit -> unit.key() + " " + unit.name() + " " + unit.points())
        .toList();
  }

  /** The forces that are a {@link #list} from another game, and not picked by hand for this one. */
  public static List<String> keptLists(GameSetup setup) {
    Map<Name, List<Pick>> lists = setup.host().forces();
    return Name.keys(
        HostFacts.only(
                lists,
                force -> force.in(lists).getValue().stream().anyMatch(pick -> pick.served() > 0))
            .keySet());
  }

  public boolean canBeFitted() {
    return game.options().containsKey(FITTED);
  }

  public double worth(String force) {
    return FieldedUnit.worth(game.units(Name.of(force)));
  }

  /** The options that were left to the dice, and what everyone may know of how those fell. */
  public List<String> settled() {
    return game.scenario().options().keySet().stream()
        .filter(
            name ->
                game.scenario().generate().containsKey(name)
                    && game.names().audience(name.key()).equals(Audience.EVERYONE))
        .map(
            name ->
                ScenarioSummary.label(game.scenario(), name)
                    + ": "
                    + Typing.capital(chosen(name.key())))
        .toList();
  }

  private List<FieldedUnit> seen(List<Name> forces) {
    return forces.stream()
        .filter(force -> game.names().audience(force.key()).equals(Audience.EVERYONE))
        .flatMap(force -> game.units(force).stream())
        .toList();
  }

  private static List<String> counted(List<FieldedUnit> units) {
    return Reinforcements.names(units.stream().map(FieldedUnit::type));
  }
}
