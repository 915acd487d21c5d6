package muster.game.campaign;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.save.GameCsv;
import muster.language.expr.Literals;
import muster.language.expr.Value;
import muster.scenario.model.HandsOn;
import muster.scenario.model.Name;
import muster.scenario.model.Side;
import muster.scenario.model.Written;
import muster.scenario.model.host.Pick;
import muster.scenario.read.csv.Spreadsheet;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.MakeupLists;
import muster.scenario.semantics.UnitType;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.Typing;

/** A game's results as a spreadsheet: a row for each unit, each side's score and each option. */
public record ResultsSheet(Game game, HandsOn handsOn) {
  public static final String FILE = "results.csv";

  private static final List<String> LEADING = List.of("Force", "Label", "Unit", "Name", "Goes on");
  private static final int GOES_ON = 4;
  private static final String VALUE = "Value";
  private static final String SCORE = "score";
  private static final String OPTION = "option";

  /** {@code kind} is write or tick if the host fills it in. */
  public record Cell(String text, String kind, String about) {}

  /** What the next game takes from this one. */
  public record Outcome(
      Map<Name, Written> options, Map<Name, List<Pick>> forces, List<Integer> scores) {
    /** Its options and units, whatever the order of their fields, with no figure that is 0. */
    public List<String> facts() {
      Stream<String> units =
          forces.entrySet().stream()
              .flatMap(
                  force ->
                      force.getValue().stream()
                          .flatMap(
                              pick ->
                                  pick.words(force.getKey().key()).stream()
                                      .filter(word -> !word.endsWith("=0"))
                                      .sorted()));
      return Stream.concat(Name.keys(options.keySet()).stream(), units).toList();
    }
  }

  /**
   * By heading, what can be filled in for a unit: its damage, the fields that its author names, and
   * any figure that is no longer its type's.
   */
  private Map<String, String> figures(FieldedUnit unit) {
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
    all.add(VALUE);
    List<String> headings = List.copyOf(all);
    List<List<Cell>> rows = new ArrayList<>(List.of(row(headings, headings, Map.of())));
    for (Map.Entry<Name, Name> force : handsOn.forces().entrySet()) {
      for (FieldedUnit unit : game.units(force.getValue())) {
        List<String> fixed = List.of(force.getKey().key(), unit.label(), unit.type(), unit.name());
        List<Cell> row = row(headings, fixed, figures(unit));
        row.set(GOES_ON, new Cell("yes", "tick", unit.label() + " " + LEADING.get(GOES_ON)));
        rows.add(row);
      }
    }
    Map<String, String> blank = Map.of(VALUE, "");
    for (Map.Entry<Name, Side> side : game.scenario().sides().entrySet()) {
      String name = side.getKey().titleOr(side.getValue().name());
      rows.add(row(headings, List.of(SCORE, side.getKey().key(), name), blank));
    }
    handsOn
        .options()
        .forEach((key, about) -> rows.add(row(headings, List.of(OPTION, key.key(), about), blank)));
    return rows;
  }

  private static List<Cell> row(
      List<String> headings, List<String> fixed, Map<String, String> open) {
    List<Cell> row = new ArrayList<>();
    fixed.forEach(text -> row.add(new Cell(GameCsv.text(text), "", "")));
    for (String heading : headings.subList(fixed.size(), headings.size())) {
      String kind = open.containsKey(heading) ? "write" : "";
      row.add(new Cell(open.getOrDefault(heading, ""), kind, fixed.get(1) + " " + heading));
    }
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

  public Outcome read(SourceFile file) {
    Spreadsheet sheet = Spreadsheet.find(file);
    if (sheet == null
        || !sheet.headings().stream()
            .map(heading -> Typing.key(heading.text()))
            .toList()
            .containsAll(LEADING.stream().map(Typing::key).toList())) {
      throw Span.named(file.name())
          .error(
              "this has lost its row of headings",
              "Keep " + String.join(", ", LEADING) + " at the top, as Muster wrote them.");
    }
    Report report = new Report();
    Stream.ofNullable(sheet.problem()).forEach(report::add);
    Map<Name, Written> options = new LinkedHashMap<>();
    Map<Name, List<Pick>> forces = new LinkedHashMap<>();
    handsOn.forces().keySet().forEach(force -> forces.put(force, new ArrayList<>()));
    Map<Name, Integer> scores = new HashMap<>();
    Set<String> seen = new HashSet<>();
    for (List<Written> cells : sheet.rows()) {
      Map<Name, Written> row = new LinkedHashMap<>();
      for (int i = 0; i < sheet.headings().size(); i++) {
        row.put(
            Name.of(sheet.headings().get(i).text(), sheet.headings().get(i).span()),
            i < cells.size() ? cells.get(i) : new Written("", cells.get(0).span()));
      }
      report.attempt(
          () -> {
            Written kind = take(row, "force");
            Written label = take(row, "label");
            Written value =
                Objects.requireNonNullElse(
                    row.remove(Name.of(VALUE)), new Written("", label.span()));
            Name key = Name.of(label.text(), label.span());
            if (!seen.add(Typing.key(kind.text()) + " " + key.key())) {
              throw label.error(label.text() + " is here twice", "Keep one row for it.");
            } else if (handsOn.forces().containsKey(Name.of(kind.text()))) {
              pick(Name.of(kind.text()).in(handsOn.forces()).getValue(), label, row)
                  .ifPresent(Objects.requireNonNull(forces.get(Name.of(kind.text())))::add);
            } else if (kind.text().equalsIgnoreCase(SCORE)
                && game.scenario().sides().containsKey(key)) {
              score(value).ifPresent(points -> scores.put(key, points));
            } else if (kind.text().equalsIgnoreCase(OPTION) && handsOn.options().containsKey(key)) {
              Stream.of(value)
                  .filter(typed -> !typed.text().isEmpty())
                  .forEach(typed -> options.put(key, typed));
            } else {
              throw kind.error(
                  "this game has nothing called " + (kind.text() + " " + label.text()).strip(),
                  "Keep the first two columns as Muster wrote them.");
            }
          });
    }
    report.stopOnErrors();
    return new Outcome(
        options,
        forces,
        scores.isEmpty()
            ? List.of()
            : game.scenario().sides().keySet().stream()
                .map(side -> scores.getOrDefault(side, 0))
                .toList());
  }

  private static Written take(Map<Name, Written> row, String heading) {
    return Objects.requireNonNull(row.remove(Name.of(heading)));
  }

  private static Optional<Integer> score(Written typed) {
    if (!typed.text().matches("(-?\\d{1,7})?")) {
      throw typed.error("a score can't be " + typed.text(), "Give a whole number.");
    }
    return Optional.of(typed.text()).filter(text -> !text.isEmpty()).map(Integer::valueOf);
  }

  /** Nothing for a unit that doesn't go on. */
  private Optional<Pick> pick(Name force, Written label, Map<Name, Written> row) {
    FieldedUnit unit = unit(force, label);
    Written goesOn = take(row, LEADING.get(GOES_ON));
    if (!Literals.truth(goesOn.text())
        .orElseThrow(
            () ->
                goesOn.error(
                    "whether " + label.text() + " goes on isn't clear", "Write yes or no."))) {
      return Optional.empty();
    }
    take(row, "unit");
    String name = take(row, "name").text().replaceFirst("^'(?=\\s*[-=+@])", "");
    Map<Name, Written> lost = new LinkedHashMap<>();
    Map<Name, Written> had =
        new LinkedHashMap<>(Map.of(Name.of("label"), new Written(unit.label(), label.span())));
    row.forEach(
        (heading, cell) -> {
          if ((!cell.text().isEmpty() || handsOn.fields().contains(heading))
              && !heading.key().matches("notes?")) {
            (heading.key().endsWith("_lost") ? lost : had)
                .put(
                    Name.of(heading.typed().replaceFirst("(?i)[ _]lost$", ""), heading.span()),
                    cell);
          }
        });
    UnitType type = game.scope().units().named(Name.of(unit.key()));
    Map<Name, Written> models = new LinkedHashMap<>();
    game.roster(unit)
        .map(roster -> roster.parts(unit))
        .orElseGet(
            () ->
                MakeupLists.changes(
                    type.as(unit.entry()).makeup(),
                    type.makeup(),
                    type.makeup().part().name().typed()))
        .forEach(
            (part, count) ->
                models.put(Name.of(part, label.span()), new Written("" + count, label.span())));
    return Optional.of(
        new Pick(
            Name.of(type.key(), label.span()),
            null,
            name.isEmpty() ? null : name,
            models,
            List.of(),
            lost,
            had,
            label.span()));
  }

  /** The unit with a label, which is an error if it wasn't in the game. */
  public FieldedUnit unit(Name force, Written label) {
    List<FieldedUnit> units = game.units(force);
    for (FieldedUnit unit : units) {
      if (unit.label().equalsIgnoreCase(label.text())) {
        return unit;
      }
    }
    throw label.error(
        "there was no " + label.text() + " in that game",
        NearMiss.hint(label.text(), units.stream().map(FieldedUnit::label).toList()));
  }
}
