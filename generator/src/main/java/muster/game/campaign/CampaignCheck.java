package muster.game.campaign;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.scenario.model.Name;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Stage;
import muster.scenario.model.campaign.Trigger;
import muster.source.Report;

/**
 * Plays out every way that a campaign's games could end, to find a game that can't be reached, a
 * result that leads nowhere, and a campaign that can't end.
 */
public final class CampaignCheck {
  /** Past this many, some paths go untried, and so nothing is called unreachable. */
  private static final int MOST_STATES = 3000;

  private final CampaignPlan plan;
  private final Report report;
  private final Set<Stage.Branch> taken = new HashSet<>();

  private final Set<Name> faulted = new HashSet<>();
  private final Set<State> states = new HashSet<>();
  private final Deque<State> waiting = new ArrayDeque<>();

  /** No condition can tell apart numbers of wins above this. */
  private final int mostWins;

  /** A game about to be played, with the wins so far by each side of the first game. */
  private record State(Name stage, Map<Name, Integer> wins) {}

  private CampaignCheck(CampaignPlan plan, Report report) {
    this.plan = plan;

    this.report = report;
    int most =
        plan.stages().stream()
            .flatMap(stage -> numbers(stage, Trigger.Kind.WINS, Trigger.Kind.LEAD))
            .max(Integer::compare)
            .orElse(0);
    this.mostWins = most == 0 ? 0 : most + plan.stages().size();
  }

  public static void inspect(CampaignPlan plan, Report report) {
    CampaignCheck check = new CampaignCheck(plan, report);
    check.visit(new State(plan.stages().get(0).name(), Map.of()));
    while (!check.waiting.isEmpty() && check.states.size() < MOST_STATES) {
      check.play(check.waiting.remove());
    }
    if (check.waiting.isEmpty()) {
      plan.stages().forEach(check::judge);
    }
  }

  private void visit(State state) {

    if (states.add(state)) {
      waiting.add(state);
    }
  }

  private void play(State state) {
    Stage stage = plan.stage(state.stage).orElseThrow();
    Map<Name, Name> team =
        Standings.teams(
            stage.sides().keySet(),
            stage.item().sides(),
            plan.stages().get(0).sides().keySet().stream()
                .map(side -> Map.entry(side, side))
                .toList());
    for (Map<Name, Trigger.Position> result :
        results(stage, side -> state.wins.getOrDefault(team.get(side), 0))) {
      Optional<Stage.Branch> branch = stage.after(result);
      if (branch.isEmpty() && faulted.add(stage.name())) {
        report.error(
            stage.branches().get(0).when().span(),
            "nothing follows " + stage.name().typed() + " if " + words(result, stage),
            "Add that result, or add a last line such as otherwise: end.");
      }
      Map<Name, Integer> wins = new HashMap<>(state.wins);
      result.forEach(
          (side, now) -> wins.put(side.in(team).getValue(), Math.min(mostWins, now.wins())));
      branch.ifPresent(taken::add);
      branch.stream().flatMap(one -> one.to().stream()).forEach(to -> visit(new State(to, wins)));
    }
  }

  /** A result on each side of every number that the game's conditions name. */
  private static List<Map<Name, Trigger.Position>> results(Stage stage, ToIntFunction<Name> wins) {
    Set<Integer> scores = new TreeSet<>(List.of(0, 1));
    numbers(stage, Trigger.Kind.SCORE).forEach(n -> scores.addAll(List.of(Math.max(0, n - 1), n)));
    for (int base : List.copyOf(scores)) {
      numbers(stage, Trigger.Kind.MARGIN).forEach(n -> scores.add(base + n));
    }
    Set<Integer> earlier = new TreeSet<>(List.of(0));
    numbers(stage, Trigger.Kind.POINTS).forEach(earlier::add);
    List<Boolean> fates =
        numbers(stage, Trigger.Kind.WIPED_OUT).findAny().isPresent()
            ? List.of(false, true)
            : List.of(false);
    List<Trial> trials = new ArrayList<>();
    for (int own : scores) {
      for (int theirs : scores) {
        earlier.forEach(
            points ->
                fates.forEach(wipedOut -> trials.add(new Trial(own, theirs, points, wipedOut))));
      }
    }
    Set<Name> sides = stage.sides().keySet();
    return sides.isEmpty()
        ? List.of(Map.of())
        : sides.stream()
            .flatMap(one -> trials.stream().map(trial -> trial.of(one, sides, wins)))
            .toList();
  }

  /** A result for one side, which has {@code points} from earlier games. The others score alike. */
  private record Trial(int own, int theirs, int points, boolean wipedOut) {
    /** If that side is beaten, the winner is the first of the others. */
    Map<Name, Trigger.Position> of(Name one, Set<Name> sides, ToIntFunction<Name> wins) {
      Optional<Name> winner =
          sides.stream().filter(side -> side.equals(one) ? own > theirs : own < theirs).findFirst();
      Map<Name, Trigger.Position> result = new LinkedHashMap<>();
      for (Name side : sides) {
        boolean it = side.equals(one);
        boolean won = winner.equals(Optional.of(side));
        int score = it ? own : theirs;
        result.put(
            side,
            new Trigger.Position(
                score,
                won ? 1 : own == theirs ? 0 : -1,
                it && wipedOut,
                wins.applyAsInt(side) + (won ? 1 : 0),
                score + (it ? points : 0)));
      }
      return result;
    }
  }

  private static Stream<Integer> numbers(Stage stage, Trigger.Kind... kinds) {
    return stage.branches().stream()
        .map(Stage.Branch::when)
        .filter(when -> List.of(kinds).contains(when.kind()))
        .map(Trigger::number);
  }

  private static String words(Map<Name, Trigger.Position> result, Stage stage) {
    String score =
        result.values().stream()
            .map(side -> "" + side.score())
            .collect(Collectors.joining(" to ", ", at ", ""));
    return result.keySet().stream()
            .filter(side -> side.in(result).getValue().won())
            .map(side -> side.typed() + " wins")
            .findFirst()
            .orElse(
                result.values().stream().allMatch(side -> side.outcome() == 0)
                    ? "it is a draw"
                    : "it is lost")
        + (numbers(stage, Trigger.Kind.SCORE, Trigger.Kind.MARGIN).findAny().isPresent()
            ? score
            : "");
  }

  private void judge(Stage stage) {
    if (states.stream().noneMatch(state -> state.stage.equals(stage.name()))) {
      report.error(
          stage.name().span(),
          "no result leads to " + stage.name().typed(),
          "Name it under the next of another entry, or take it out. A campaign starts with its first entry.");
      return;
    }
    if (!canEnd(stage, new HashSet<>()) && faulted.isEmpty()) {
      faulted.add(stage.name());
      report.error(
          stage.name().span(),
          "the campaign can't end once it reaches " + stage.name().typed(),
          "Let some result lead to end, as in either side has 3 wins: end.");
    }
    for (Stage.Branch branch : stage.branches()) {
      if (!taken.contains(branch) && branch.when().kind() != Trigger.Kind.OTHERWISE) {
        report.warning(
            "results",
            branch.when().span(),
            "this result is never the first to hold, so it is never followed",
            "Muster follows the first line that holds. Move this one up, or take it out.");
      }
    }
  }

  private boolean canEnd(Stage stage, Set<Name> tried) {
    return tried.add(stage.name())
        && stage.branches().stream()
            .filter(taken::contains)
            .anyMatch(
                branch ->
                    branch.to().isEmpty()
                        || branch.to().stream()
                            .anyMatch(to -> canEnd(plan.stage(to).orElseThrow(), tried)));
  }
}
