package muster.service;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.HostCheck;
import muster.game.Recipe;
import muster.game.campaign.Standings;
import muster.language.expr.Value;
import muster.scenario.armies.ArmyGraft;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.Between;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.host.Episode;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.Pick;
import muster.scenario.model.host.Player;
import muster.source.Report;
import muster.source.Span;
import muster.source.Typing;

/**
 * Carries a played game into a later one: its story, players, paper, options, shelf, armies and
 * survivors. What the later game has no use for is kept for those after it.
 */
final class CarryOver {
  private final PlayedGame played;
  private final Recipe earlier;
  private final GameSetup next;
  private final Standings standings;
  private final Map<Name, Name> successors = new HashMap<>();
  private final Report report = new Report();

  CarryOver(PlayedGame played, GameSetup next) {
    this.played = played;
    this.earlier = played.game.recipe();
    this.next = next;
    this.standings = played.standings();
    report.addAll(played.warnings());
    Map<Name, Name> byTeam = new HashMap<>();
    standings.teams(next.recipe()).forEach((side, team) -> byTeam.putIfAbsent(team, side));
    Standings.before(played.game)
        .teams(earlier)
        .forEach((side, team) -> successors.put(side, byTeam.getOrDefault(team, side)));
  }

  GameSetup with(UnaryOperator<GameSetup> choices) {
    Map<Name, Written> handedOn = handedOn();
    Map<Name, Written> options = HostFacts.only(handedOn, next.scenario().options()::containsKey);
    HostFacts facts =
        HostFacts.setting(sharedOptions())
            .and(next.host())
            .and(HostFacts.setting(options))
            .and(HostFacts.setting(fromResult()));
    Recipe recipe = next.recipe().withHost(facts).withHosting(hosting());
    GameSetup setup = choices.apply(seeded(new GameSetup(recipe, next.warnings())));
    setup = setup.with(HostFacts.fielding(armies(setup)));

    HostFacts shelf = earlier.hosting().kept().and(earlier.host());
    setup = setup.hosted(HostCheck.shelf(shelf, setup.scenario(), true).and(setup.host()));
    Map<Name, List<Pick>> waiting = played.refit().units(played.result.forces());
    setup = new CarriedForces(played, next, report).fieldIn(setup, waiting);
    HostFacts kept =
        HostCheck.shelf(shelf, setup.scenario(), false)
            .withForces(waiting)
            .and(HostFacts.setting(handedOn));

    if (earlier.hosting().campaign() != null && setup.recipe().hosting().campaign() == null) {
      report.warning(
          "results",
          Span.NOWHERE,
          "this game leaves the campaign " + earlier.hosting().campaign().plan().title(),
          "To go on with the campaign, name no scenario.");
    }
    report.addAll(setup.warnings());
    return new GameSetup(
        setup.recipe().withHosting(setup.recipe().hosting().after(standings.story(), kept)),
        report.diagnostics());
  }

  private GameSetup seeded(GameSetup setup) {
    CampaignPlan.Progress was = earlier.hosting().campaign();
    return was == null || setup.recipe().hosting().campaign() == null
        ? setup
        : setup.seed(was.seed());
  }

  /** The options that results have set so far, and those that the campaign keeps as they were. */
  private Map<Name, Written> handedOn() {
    Map<Name, Written> options = new LinkedHashMap<>(earlier.hosting().kept().options());
    options.replaceAll((name, was) -> earlier.host().options().getOrDefault(name, was));
    options.putAll(staying(played.game, played.refit().between()));
    options.putAll(played.result.options());
    return options;
  }

  /** The options that a campaign carries, as a game had them set or rolled. */
  static Map<Name, Written> staying(Game game, Between between) {
    Map<Name, Written> options = new LinkedHashMap<>();
    for (Name name : between.carry()) {
      Value value =
          Objects.requireNonNullElse(
              game.value(name.key()), game.options().getOrDefault(name.key(), Value.BLANK));
      if (!game.scenario().forces().containsKey(name) && !value.shown().isEmpty()) {
        options.put(name, new Written(value.shown(), name.span()));
      }
    }
    return options;
  }

  /** Those that the host set, where both games have them from one file. A namesake is another. */
  private Map<Name, Written> sharedOptions() {
    Map<Name, Written> ofEntry =
        earlier.hosting().stage().map(stage -> stage.item().options()).orElse(Map.of());
    return HostFacts.only(
        earlier.host().options(),
        name ->
            !ofEntry.containsKey(name)
                && next.scenario().options().containsKey(name)
                && source(name, played.game.scenario()).equals(source(name, next.scenario())));
  }

  private static String source(Name option, Scenario scenario) {
    return option
        .in(scenario.options())
        .getKey()
        .span()
        .file()
        .name()
        .replaceFirst("^.*[/\\\\]", "");
  }

  /** The options that the next entry gives to the winner or the loser. A draw leaves them be. */
  private Map<Name, Written> fromResult() {
    Map<Name, Written> options = new LinkedHashMap<>();
    Name winner = played.result.winner();
    if (winner != null && !winner.equals(Episode.DRAW)) {
      Map<Name, Written> given =
          next.recipe().hosting().stage().map(stage -> stage.item().options()).orElse(Map.of());
      for (Map.Entry<Name, Written> option : given.entrySet()) {
        boolean won = Typing.key(option.getValue().text()).equals(CampaignPlan.WINNER);
        next.scenario().sides().keySet().stream()
            .filter(
                side ->
                    CampaignPlan.isFromResult(option.getValue())
                        && side.equals(successor(winner)) == won)
            .findFirst()
            .ifPresent(
                side ->
                    options.put(
                        option.getKey(), new Written(side.key(), option.getValue().span())));
      }
    }
    return options;
  }

  /** The side of the next game that carries on from one of the played game's. */
  private Name successor(Name side) {
    return successors.getOrDefault(side, side);
  }

  private Hosting hosting() {
    List<Name> groups =
        next.scenario()
            .lines()
            .flatMap(line -> Stream.ofNullable(line.group()))
            .map(Name::of)
            .toList();
    boolean same = next.title().equals(played.game.scenario().title());
    List<Player> players = new ArrayList<>();
    for (Player player : earlier.hosting().players()) {
      Name side = player.sideIn(played.game.scenario());
      boolean stays = side.equals(successor(side)) && (same || groups.containsAll(player.groups()));
      players.add(
          new Player(
              player.name(), successor(side), stays ? player.groups() : List.of(), player.span()));
    }
    Map<Name, Written> print = new LinkedHashMap<>();
    played
        .paper
        .unusual()
        .forEach((name, value) -> print.put(Name.of(name), new Written(value, Span.NOWHERE)));
    return next.recipe()
        .hosting()
        .and(new Hosting(players, print, standings.story(), HostFacts.NONE, null, Map.of()));
  }

  /** A host's own armies go on within a campaign, or to another game of the same scenario. */
  private Map<Name, Written> armies(GameSetup setup) {

    boolean goOn =
        setup.recipe().hosting().campaign() != null
            || setup.title().equals(played.game.scenario().title());
    return HostFacts.only(
        earlier.host().armies(),
        side ->
            goOn
                && !setup.host().armies().containsKey(side)
                && ArmyGraft.sides(setup.scenario()).contains(side));
  }
}
