package muster.game.pace;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.expr.Value;
import muster.plumbing.TextTable;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Style;
import muster.scenario.rules.Proofreader;
import muster.scenario.semantics.FieldedUnit;
import muster.source.Diagnostic;
import muster.source.Report;
import muster.source.Span;

/**
 * The pace of one game, from its units' moves alone: when each side can reach each aim, and when
 * the sides can meet.
 */
public final class DryRun {
  /** What a unit's move may be called. */
  private static final List<String> MOVES = List.of("move", "movement", "speed", "m");

  private final Game game;
  private final Board board;

  /** By side, for those that have somewhere to start and a move. */
  private final Map<String, Walks> walks = new LinkedHashMap<>();

  private final List<Feature> aims;

  private DryRun(Game game, Board board) {
    this.game = game;
    this.board = board;
    aims =
        board
            .given()
            .filter(one -> one.style() == Style.OBJECTIVE || one.style() == Style.EXIT)
            .toList();
    Map<String, List<Going.Start>> starts = new LinkedHashMap<>();
    game.scenario()
        .forces()
        .forEach(
            (name, force) ->
                game.units(name)
                    .forEach(
                        unit ->
                            starts(name, force, unit)
                                .forEach(
                                    start ->
                                        starts
                                            .computeIfAbsent(unit.side(), side -> new ArrayList<>())
                                            .add(start))));
    starts.remove("");
    if (!starts.isEmpty()) {
      Going going =
          new Going(
              board.table(), board.features().filter(one -> one.style().isTerrain()).toList());
      starts.forEach((side, all) -> walks.put(side, going.walks(all.stream().distinct().toList())));
    }
  }

  /** Empty if the game has no map, or nothing on it to time. */
  public static Optional<DryRun> of(Game game) {
    return Optional.ofNullable(game.board())
        .map(board -> new DryRun(game, board))
        .filter(run -> run.walks.size() > 1 || (!run.walks.isEmpty() && !run.aims.isEmpty()));
  }

  /** A unit starts where it stands or comes on, or else anywhere in its side's zones. */
  private Stream<Going.Start> starts(Name name, Force force, FieldedUnit unit) {
    List<Feature> own =
        board.placed().stream()
            .filter(one -> one.source().equals(name.key()) && one.label().equals(unit.label()))
            .toList();
    List<Feature> from =
        !own.isEmpty()
            ? own
            : board.zones().stream()
                .filter(zone -> zone.isDeploymentZone() && zone.side().equals(unit.side()))
                .toList();
    return MOVES.stream()
        .map(unit.entry()::get)
        .filter(Value.Distance.class::isInstance)
        .limit(1)
        .map(move -> ((Value.Distance) move).in(board.measure()).toDouble())
        .filter(move -> move > 0)
        .flatMap(
            move ->
                from.stream()
                    .map(place -> new Going.Start(place.shape(), unit.arrives(force), move)));
  }

  /** The first turn by whose end a side's fastest unit can be at an aim. */
  public int turn(String side, Feature aim) {
    return Objects.requireNonNull(walks.get(side)).turn(aim.shape());
  }

  /** The first turn on which any two sides can meet; empty if only one moves. */
  public OptionalInt meeting() {
    List<Walks> all = List.copyOf(walks.values());
    return IntStream.range(0, all.size())
        .flatMap(i -> IntStream.range(0, i).map(j -> all.get(i).meeting(all.get(j))))
        .min();
  }

  /** As a table for its author. */
  public String text() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of("First turn to reach"), walks.keySet().stream()).toList());
    for (Feature aim : aims) {
      rows.add(
          Stream.concat(
                  Stream.of(called(aim)),
                  walks.keySet().stream()
                      .map(side -> isFor(aim, side) ? inWords(turn(side, aim)) : ""))
              .toList());
    }
    OptionalInt meeting = meeting();
    return "  Pace of one trial game, from move rates alone"
        + (game.turns() instanceof Value.Num turns ? ", in " + turns.shown() + " turns" : "")
        + ":\n"
        + (aims.isEmpty() ? "" : TextTable.of(rows))
        + (meeting.isEmpty()
            ? ""
            : "  First turn on which the sides can meet: " + inWords(meeting.getAsInt()) + "\n");
  }

  /** Of an aim that can't be reached in time, and of three turns of empty marching. */
  public List<Diagnostic> warnings() {
    Span map = Objects.requireNonNull(game.scenario().map()).span();
    int last =
        game.turns() instanceof Value.Num turns ? (int) turns.amount().toDouble() : Walks.NEVER - 1;
    Report report = new Report();
    for (Feature aim : aims) {
      // An objective in a side's colour may be for either side to take.
      boolean someone =
          !aim.side().isEmpty()
              && walks.keySet().stream()
                  .anyMatch(
                      side -> isFor(aim, side) && turn(side, aim) > 0 && turn(side, aim) <= last);
      for (String side : walks.keySet()) {
        int turn = turn(side, aim);
        if (isFor(aim, side) && turn > last && !someone) {
          Span span =
              game.scenario().values().stream()
                  .filter(name -> name.key().equals(aim.source()))
                  .map(Name::span)
                  .findFirst()
                  .orElse(map);
          report.add(
              Diagnostic.warning(
                      "pace",
                      span,
                      side
                          + " can't reach "
                          + called(aim)
                          + (turn == Walks.NEVER
                              ? " at all"
                              : " until turn " + turn + ", and the game has " + last),
                      turn == Walks.NEVER
                          ? "Water is in the way. Add a bridge or a ford."
                          : "Give more turns, or start them nearer.")
                  .about(aim.source()));
        }
      }
    }
    meeting().stream()
        .filter(turn -> turn > Walks.PROMPT)
        .forEach(
            turn ->
                report.warning(
                    "pace",
                    map,
                    "the sides can't meet"
                        + (turn == Walks.NEVER
                            ? ""
                            : " until turn "
                                + turn
                                + ", so "
                                + (turn - 1)
                                + " turns are only marching"),
                    "Start them nearer. If that is as you mean it, add accept: [pace]."));
    return Proofreader.unaccepted(game.scenario(), report.diagnostics());
  }

  private static boolean isFor(Feature aim, String side) {
    return aim.style() != Style.EXIT || aim.side().isEmpty() || aim.side().equals(side);
  }

  private static String called(Feature aim) {
    return (aim.label() + " " + (aim.name().isBlank() ? aim.source() : aim.name())).strip();
  }

  private static String inWords(int turn) {
    return turn == Walks.NEVER ? "never" : turn == 0 ? "starts there" : "" + turn;
  }
}
