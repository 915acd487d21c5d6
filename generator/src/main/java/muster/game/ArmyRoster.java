package muster.game;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import muster.battlescribe.Fault;
import muster.language.expr.Literals;
import muster.language.expr.Prose;
import muster.scenario.catalogue.RosterImport;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.read.Loaded;
import muster.scenario.read.ScenarioReader;
import muster.scenario.read.files.Folder;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitType;
import muster.source.Report;
import muster.source.Span;
import muster.source.tree.Tree;
import muster.source.tree.TreeReader;
import org.jspecify.annotations.Nullable;

/**
 * A force's units of a catalogue, as BattleScribe would save them. Its prices and profiles are
 * worked out already, so a saved game needs no evaluator, and it prints as an imported roster does.
 */
public final class ArmyRoster {
  private final String force;
  private final String xml;
  private final RosterImport.Lines lines;
  private final Scenario book;

  /** Its {@link #xml} is empty until it has been {@link #written}. */
  public ArmyRoster(String force, Tree roster) {
    this.force = force;
    this.xml = "";
    this.lines = RosterImport.lines(roster);
    Report report = new Report();
    String file = "roster.yaml";
    Optional<Loaded> read =
        ScenarioReader.read(Folder.bundled().with(file, lines.yaml()), file, report);
    report.stopOnErrors();
    this.book = read.orElseThrow().scenario();
  }

  private ArmyRoster(ArmyRoster same, String xml) {
    this.force = same.force;
    this.xml = xml;
    this.lines = same.lines;
    this.book = same.book;
  }

  /** Nothing, if the text is no roster. */
  public static Optional<ArmyRoster> read(String force, String xml) {
    return new TreeReader()
        .read(xml, Span.named(force))
        .filter(root -> root.tag().equals("roster"))
        .map(root -> new ArmyRoster(force, root).written(xml));
  }

  /** With its file's text, which may also have its units' own names. */
  public ArmyRoster written(String text) {
    return new ArmyRoster(this, text);
  }

  public String xml() {
    return xml;
  }

  /** What a unit's entry calls one of its selections. Empty if that is a setting. */
  public Optional<String> selection(String id) {
    return Optional.of(force + " " + id).filter(any -> lines.units().containsKey(id));
  }

  boolean has(FieldedUnit unit) {
    return line(unit.entry().text(UnitType.SELECTION)) != null;
  }

  private RosterImport.@Nullable Line line(String selection) {
    return selection.startsWith(force + " ")
        ? lines.units().get(selection.substring(force.length() + 1))
        : null;
  }

  /** A type as one selection has it. */
  public UnitType typeOf(UnitType type, String selection) {
    RosterImport.Line line = Objects.requireNonNull(line(selection));
    return type.as(
        Name.of(line.unit()).in(book.units()).getValue(),
        Literals.parse(Fault.figure(line.cost())).orElseThrow(),
        new UnitType.OnRoster(selection, line.group(), book));
  }

  /** How many a unit has of each entry, itself included, by their ids. */
  public Map<String, Integer> parts(FieldedUnit unit) {
    Map<String, Integer> parts = new LinkedHashMap<>();
    Objects.requireNonNull(line(unit.entry().text(UnitType.SELECTION)))
        .selection()
        .visit(
            part ->
                parts.merge(
                    part.tag().equals("selection") ? part.get("entryId") : "",
                    (int) part.number("number"),
                    Integer::sum));
    parts.remove("");
    return parts;
  }

  /** Under no name, its settings; then the rules of the whole army. */
  public Map<String, Prose> notes() {
    Map<String, Prose> notes = new LinkedHashMap<>();
    lines
        .notes()
        .forEach((name, text) -> notes.put(name, Prose.parse(text, book.span(), new Report())));
    return notes;
  }
}
