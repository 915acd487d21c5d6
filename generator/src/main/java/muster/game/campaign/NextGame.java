package muster.game.campaign;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.scenario.model.Name;
import muster.scenario.model.Side;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.Stage;
import muster.scenario.model.campaign.Trigger;
import muster.scenario.model.host.Episode;

/** Picks the game of a campaign that follows a result. {@code standings} include that result. */
public record NextGame(ResultsSheet form, GameResult result, Standings standings) {
  /** Empty if the campaign is over. */
  public Optional<Name> after(Stage stage) {
    if (result.winner() == null && !stage.sides().isEmpty()) {
      throw result
          .winnerAt()
          .error(
              "this doesn't say who won",
              (form.isWonOnPoints() ? "Give every side's score. Or, for" : "For")
                  + " the winner, give one of: "
                  + String.join(", ", form.winners().values())
                  + ".");
    }
    Map<Name, Trigger.Position> positions = positions();
    Stage.Branch branch =
        stage
            .after(positions)
            .orElseThrow(
                () ->
                    stage
                        .name()
                        .error(
                            "nothing follows this result of " + stage.name().typed(),
                            "Add it to the campaign's file, and name that file as well as --after."));
    for (Stage.Branch earlier : stage.branches().subList(0, stage.branches().indexOf(branch) + 1)) {
      boolean counted =
          Set.of(Trigger.Kind.SCORE, Trigger.Kind.MARGIN).contains(earlier.when().kind());
      if (counted && result.scores().size() < (form.isWonOnPoints() ? stage.sides().size() : 1)) {
        throw result
            .winnerAt()
            .error("the next game depends on a score that isn't given", "Give each side's score.");
      }
    }
    return branch.to().size() > 1
        ? Optional.of(chosen(branch.to()))
        : branch.to().stream().findFirst();
  }

  private Name chosen(List<Name> games) {
    Written choice = result.choice();
    Map<Name, String> titles = new LinkedHashMap<>();
    games.forEach(game -> titles.put(game, game.typed()));
    return Side.called(choice.text(), titles)
        .orElseThrow(
            () ->
                choice.error(
                    choice.text().isEmpty()
                        ? "the next game hasn't been chosen"
                        : "the next game can't be " + choice.text(),
                    "For the next game, give " + String.join(" or ", titles.values()) + "."));
  }

  private Map<Name, Trigger.Position> positions() {
    Map<Name, Trigger.Position> positions = new LinkedHashMap<>();
    for (Episode.SideScore score : standings.story().get(standings.story().size() - 1).scores()) {
      Name side = Standings.sideOf(score);
      Standings.Standing total =
          standings.bySide().stream()
              .filter(one -> one.team().equals(Standings.teamOf(score)))
              .findFirst()
              .orElseThrow();
      positions.put(
          side,
          new Trigger.Position(
              result.scores().getOrDefault(side, 0),
              side.equals(result.winner()) ? 1 : Episode.DRAW.equals(result.winner()) ? 0 : -1,
              isWipedOut(side),
              total.wins(),
              total.points()));
    }
    return positions;
  }

  /** Whether it had a force that could go on, and none of it does. */
  private boolean isWipedOut(Name side) {
    List<Name> forces =
        form.handsOn().forces().entrySet().stream()
            .filter(
                force ->
                    side.equals(
                        force.getValue().in(form.game().scenario().forces()).getValue().side()))
            .map(Map.Entry::getKey)
            .toList();
    return !forces.isEmpty()
        && forces.stream()
            .allMatch(force -> result.forces().getOrDefault(force, List.of()).isEmpty());
  }
}
