package muster.game.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.save.GameCsv;
import muster.language.expr.Literals;
import muster.language.expr.Value;
import muster.scenario.model.HandsOn;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.host.Episode;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Player;
import muster.scenario.model.sheets.Victory;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.UnitType;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The form for a game's results: a row for each unit that may go on, and for each other answer. */
public record ResultsSheet(Game game, HandsOn handsOn) {
  public static final String FILE = "results.csv";
  static final List<String> LEADING = List.of("Force", "Label", "Unit", "Name", "Goes on");
  static final String VALUE = "Value";
  static final String SCORE = "score";
  static final String OPTION = "option";
  static final String WINNER = "winner";
  static final String NEXT = "next";
  static final String GAME = "game";

  /** {@code kind} is write or tick if the host fills it in, perhaps from {@code choices}. */
  public record Cell(String text, String shown, String kind, String about, List<String> choices) {
    /** {@code shown} is what a person reads, and {@code text} what the file has. */
    Cell(String shown, String kind, String about, List<String> choices) {
      this(CellText.guarded(shown), shown, kind, about, choices);
    }

    static Cell fixed(String text) {
      return new Cell(text, "", "", List.of());
    }

    /** With what was typed in its place on a web page, where a count that is rubbed out is 0. */
    public Cell filled(String typed) {
      return switch (kind) {
        case "tick" -> new Cell(typed.isEmpty() ? "no" : "yes", kind, about, choices);
        case "write" -> new Cell(typed.isBlank() && isCount() ? "0" : typed, kind, about, choices);
        default -> this;
      };
    }

    Cell stored(@Nullable String said) {
      if (kind.equals("tick")) {
        return filled(said != null && Literals.truth(said).orElse(true) ? "on" : "");
      }
      return said == null || said.isEmpty() ? this : filled(said);
    }

    private boolean isCount() {
      return shown.matches("\\d+") && !about.endsWith(" " + LEADING.get(3));
    }
  }

  /** What goes on is what its scenario hands on, and the forces that its campaign carries. */
  public static ResultsSheet of(Game game) {
    HandsOn own =
        Objects.requireNonNullElse(
            game.scenario().handsOn(),
            new HandsOn("", null, Map.of(), Map.of(), List.of(), Span.NOWHERE));
    Map<Name, Name> forces = new LinkedHashMap<>(own.forces());
    game.recipe().hosting().stage().stream()
        .flatMap(stage -> stage.between().carry().stream())
        .filter(name -> game.scenario().forces().containsKey(name) && !forces.containsValue(name))
        .forEach(name -> forces.putIfAbsent(name, name));
    return new ResultsSheet(
        game, new HandsOn(own.to(), own.text(), own.options(), forces, own.fields(), own.span()));
  }

  /** Whether there is anything to fill in. */
  public boolean isWanted() {
    return !game.scenario().sides().isEmpty()
        || game.scenario().handsOn() != null
        || game.recipe().hosting().campaign() != null;
  }

  /** What ties results to this game. A spreadsheet could take the code alone for a number. */
  String tie() {
    return "Game " + game.recipe().hosting().number() + " code " + game.code();
  }

  /** Not so where the rules say what each total means, or where a side can't score. */
  public boolean isWonOnPoints() {
    Victory victory = game.scenario().victory();
    Set<Name> sides = game.scenario().sides().keySet();
    if (sides.size() < 2 || (victory != null && !victory.results().isEmpty())) {
      return false;
    }
    List<Victory.Score> scores = victory == null ? List.of() : victory.scores();
    Predicate<Name> canScore =
        side ->
            scores.stream().anyMatch(score -> score.side() == null || side.equals(score.side()));
    return scores.isEmpty() || sides.stream().allMatch(canScore);
  }

  /**
   * By heading, what can be filled in for a unit: its damage, the fields that its author names, and
   * any figure that is no longer its type's.
   */
  Map<String, String> figures(FieldedUnit unit) {
    Map<String, String> figures = new LinkedHashMap<>();
    UnitType type = game.typeOf(unit, game.scope().units());
    type.tracks()
        .keySet()
        .forEach(track -> figures.put(track.title() + " lost", "" + unit.lost(track)));
    handsOn.fields().forEach(field -> figures.put(field.title(), unit.entry().text(field.key())));
    for (Map.Entry<Name, Value> usual : type.profile().entrySet()) {
      Value now = unit.entry().get(usual.getKey().key());
      if (!now.equals(usual.getValue())) {
        figures.put(usual.getKey().title(), now.shown());
      }
    }
    figures.remove("Label");
    return figures;
  }

  /** The headings, and then every row. */
  public List<List<Cell>> rows() {
    Set<String> all = new LinkedHashSet<>(LEADING);
    for (Name force : handsOn.forces().values()) {
      game.units(force).forEach(unit -> all.addAll(figures(unit).keySet()));
    }
    // It comes last, even where a unit has a figure of that name.
    all.remove(VALUE);
    all.add(VALUE);
    List<String> headings = List.copyOf(all);
    List<List<Cell>> rows = new ArrayList<>(List.of(headings.stream().map(Cell::fixed).toList()));
    for (Map.Entry<Name, Name> force : handsOn.forces().entrySet()) {
      game.units(force.getValue()).forEach(unit -> rows.add(row(headings, force.getKey(), unit)));
    }
    for (Question asked : questions()) {
      List<Cell> row = filledOut(headings, asked.start);
      row.set(headings.indexOf(VALUE), asked.answer);
      rows.add(row);
    }
    rows.add(filledOut(headings, List.of(GAME, tie(), game.title())));
    return rows;
  }

  /** A row with one answer, under Value. */
  private record Question(List<String> start, Cell answer) {
    Question(String kind, String key, String words, String about, List<String> choices) {
      this(List.of(kind, key, words), new Cell("", "write", about, choices));
    }
  }

  private List<Question> questions() {
    Labels labels = Labels.of(game.scenario().look());
    Map<Name, String> sides = game.scenario().sideNames();
    List<Question> all = new ArrayList<>();
    sides.forEach(
        (key, name) ->
            all.add(
                new Question(
                    SCORE,
                    key.key(),
                    name,
                    labels.get("results_score", "side", name + playersOf(key)),
                    List.of())));
    handsOn
        .options()
        .forEach((key, about) -> all.add(new Question(OPTION, key.key(), about, about, List.of())));
    if (!sides.isEmpty()) {
      String about = labels.get(isWonOnPoints() ? "results_winner_unless" : "results_winner");
      List<String> winners = new ArrayList<>(winners().values());
      all.add(new Question(WINNER, "", about, about, winners));
    }
    List<String> games =
        game.recipe().hosting().stage().stream()
            .flatMap(stage -> stage.choices().stream())
            .map(Name::typed)
            .toList();
    if (!games.isEmpty()) {
      String about = labels.get("results_choice");
      all.add(
          new Question(
              NEXT,
              "",
              about + ": " + String.join(" " + labels.get("campaign_or") + " ", games),
              about,
              games));
    }
    return all;
  }

  private String playersOf(Name side) {
    List<String> names =
        game.recipe().hosting().players().stream()
            .filter(player -> player.sideIn(game.scenario()).equals(side))
            .map(Player::name)
            .toList();
    return names.isEmpty() ? "" : " (" + String.join(", ", names) + ")";
  }

  /** All that can be written for the winner, each with its printed name. */
  Map<Name, String> winners() {
    Map<Name, String> all = game.scenario().sideNames();
    (all.size() == 1 ? List.of(Episode.DEFEAT, Episode.DRAW) : List.of(Episode.DRAW))
        .forEach(word -> all.put(word, word.title()));
    return all;
  }

  /** Whether it asks nothing, as for a game of a campaign that has no sides or survivors. */
  public boolean isEmpty() {
    return rows().stream().flatMap(List::stream).allMatch(cell -> cell.kind.isEmpty());
  }

  /** The cells for the scores, the winner and any choice of game. */
  public List<Cell> verdict() {
    return questions().stream()
        .filter(asked -> !asked.start.get(0).equals(OPTION))
        .map(Question::answer)
        .toList();
  }

  private List<Cell> row(List<String> headings, Name force, FieldedUnit unit) {
    List<Cell> row = filledOut(headings, List.of(force.key(), unit.label(), unit.type()));
    Map<String, String> open = new HashMap<>(figures(unit));
    open.putAll(Map.of(LEADING.get(3), unit.name(), LEADING.get(4), "yes"));
    open.forEach(
        (heading, text) -> {
          String kind = heading.equals(LEADING.get(4)) ? "tick" : "write";
          String about = unit.label() + " " + heading;
          row.set(headings.indexOf(heading), new Cell(text, kind, about, List.of()));
        });
    return row;
  }

  private static List<Cell> filledOut(List<String> headings, List<String> start) {
    List<Cell> row = new ArrayList<>(start.stream().map(Cell::fixed).toList());
    row.addAll(Collections.nCopies(headings.size() - start.size(), Cell.fixed("")));
    return row;
  }

  /** With a byte order mark, without which Excel garbles accents. */
  public String csv() {
    return csv(rows());
  }

  public static String csv(List<List<Cell>> rows) {
    return rows.stream()
        .map(row -> GameCsv.line(row.stream().map(Cell::text)))
        .collect(Collectors.joining("", "\uFEFF", ""));
  }

  /** Whether a scenario has a use for what this hands on, and knows the units that it would get. */
  public boolean leadsTo(Recipe next) {
    Scenario later = next.scenario().scenario();
    Map<Name, Name> taken = HostFacts.only(handsOn.forces(), later.forces()::containsKey);
    return (!taken.isEmpty()
            || !Collections.disjoint(handsOn.options().keySet(), later.options().keySet()))
        && taken.values().stream()
            .flatMap(force -> game.units(force).stream())
            .allMatch(
                unit ->
                    Name.isOfArmy(unit.key()) || later.unitCalled(Name.of(unit.key())).isPresent());
  }

  /** Whether a scenario has a force with the name of one that this hands on. */
  public boolean namesAForceOf(Recipe next) {
    return !Collections.disjoint(
        handsOn.forces().keySet(), next.scenario().scenario().forces().keySet());
  }
}
