package muster.scenario.read.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.OwnPiece;
import muster.scenario.model.host.Pick;
import muster.scenario.model.host.UnitFacts;
import muster.source.Fixes;
import muster.source.Limit;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Makes a host's facts of a spreadsheet's rows: options, a hand-picked force, terrain or units. */
public final class HostRows {
  private static final Pattern LOST = Pattern.compile("(?i)lost[ _-]+(.+)|(.*[^ _-])[ _-]+lost");

  private final Spreadsheet sheet;
  private final CsvColumns columns;
  private final CsvNumbers figures;
  private final Report report;
  private final Map<Name, Written> options = new LinkedHashMap<>();
  private final Map<Name, UnitFacts> units = new LinkedHashMap<>();
  private final Map<Name, Written> owned = new LinkedHashMap<>();
  private final Map<Name, List<OwnPiece>> terrain = new LinkedHashMap<>();
  private final Map<Name, List<Pick>> forces = new LinkedHashMap<>();
  private final Map<Name, Span> seen = new HashMap<>();
  private @Nullable Name force;

  public HostRows(Spreadsheet sheet, Report report) {
    this.sheet = sheet;
    this.columns = new CsvColumns(sheet.headings());
    this.figures = new CsvNumbers(sheet, report);
    this.report = report;
  }

  /** Whether a spreadsheet has a column for the models owned, filled in or not. */
  public static boolean countsModels(SourceFile file) {
    Spreadsheet sheet = Spreadsheet.find(file);
    return sheet != null && new CsvColumns(sheet.headings()).has(Heading.COUNT);
  }

  public HostFacts facts() {
    for (List<Written> row : sheet.rows()) {
      Limit.PROBLEMS.check(
          report.errorCount(), row.get(0).span(), "Mend those above, and try again.");
      if (!columns.isRepeat(row) && !isRemark(row)) {
        report.attempt(() -> read(row));
      }
    }
    if (sheet.problem() != null) {
      report.add(sheet.problem());
    }
    return new HostFacts(options, units, owned, terrain, forces, Map.of());
  }

  private static boolean isRemark(List<Written> row) {
    return row.get(0).text().startsWith("# ") || row.get(0).text().equals("#");
  }

  private void read(List<Written> row) {
    if (columns.has(Heading.OPTION) && columns.has(Heading.VALUE)) {
      option(row);
      return;
    }

    Written unit = columns.cell(row, Heading.UNIT);
    Written first = row.stream().filter(cell -> !cell.text().isEmpty()).findFirst().orElseThrow();
    if (Heading.key(first.text()).matches("(grand_|sub_?)?totals?")) {
      report.warning(
          "total",
          first.span(),
          "this row of totals is passed over",
          "Take it out to be rid of this warning.");
    } else if (columns.isTerrain()) {
      piece(row);
    } else if (unit == null) {
      throw first.error("this row names no unit", "Fill in its unit, or take the row out.");
    } else if (columns.has(Heading.FORCE)) {
      pick(row, Name.of(unit.text(), unit.span()));
    } else {
      unit(row, once(unit));
    }
  }

  private void option(List<Written> row) {
    passOver("sets options", columns.others(row, Heading.OPTION, Heading.VALUE));
    Written option = columns.cell(row, Heading.OPTION);
    Written value = columns.cell(row, Heading.VALUE);
    if (value != null) {
      if (option == null) {
        throw value.error("this row names no option", "Fill in its option, or take the row out.");
      }
      options.put(once(option), figures.any(value));
    }
  }

  private void piece(List<Written> row) {
    passOver(
        "lists terrain",
        columns.others(row, Heading.TERRAIN, Heading.SIZE, Heading.COUNT, Heading.NAME));
    Written kind = columns.cell(row, Heading.TERRAIN);
    if (kind == null) {
      throw row.get(0).error("this row names no terrain", "Fill it in, or take the row out.");
    }
    Written size = columns.cell(row, Heading.SIZE);
    OwnPiece piece = new OwnPiece(size, number(row, Heading.COUNT), name(row), kind.span());
    terrain.computeIfAbsent(Name.of(kind.text(), kind.span()), key -> new ArrayList<>()).add(piece);
  }

  private void passOver(String job, Map<Name, Written> others) {
    for (Name other : others.keySet()) {
      report.warning(
          "heading",
          other.span(),
          "this file " + job + ", so the column " + other.typed() + " is passed over",
          "Head it notes, or put it in a file of its own.");
    }
  }

  private void unit(List<Written> row, Name unit) {
    Map<Name, Written> profile =
        columns.others(row, Heading.UNIT, Heading.COUNT, Heading.POINTS, Heading.CAPACITY);
    profile.replaceAll((name, cell) -> figures.any(cell));
    Written count = number(row, Heading.COUNT);
    Written points = number(row, Heading.POINTS);
    Written capacity = number(row, Heading.CAPACITY);
    if (count != null) {
      owned.put(
          unit, Typing.plain(count.text()).equals("-") ? new Written("0", count.span()) : count);
    }
    if (points != null || capacity != null || !profile.isEmpty()) {
      units.put(unit, new UnitFacts(points, profile, Map.of(), capacity, unit.span()));
    }
  }

  /** An empty force is the one above, as merged cells are saved. */
  private void pick(List<Written> row, Name unit) {
    Written named = columns.cell(row, Heading.FORCE);
    Name into = named == null ? force : Name.of(named.text(), named.span());
    if (into == null) {
      throw unit.error("this row names no force", "Fill in the force that it belongs to.");
    }
    force = into;
    Map<Name, Written> lost = new LinkedHashMap<>();
    Map<Name, Written> with = new LinkedHashMap<>();
    List<Name> upgrades = new ArrayList<>();
    Map<Name, Written> others =
        columns.others(row, Heading.FORCE, Heading.UNIT, Heading.COUNT, Heading.NAME);
    for (Map.Entry<Name, Written> other : others.entrySet()) {
      Name heading = other.getKey();
      Written cell = other.getValue();
      Matcher track = LOST.matcher(heading.typed());
      if (heading.key().equals("upgrades")) {
        Stream.of(cell.text().split("[,;]", -1))
            .filter(one -> !one.isBlank())
            .forEach(one -> upgrades.add(Name.of(one.strip(), cell.span())));
      } else if (track.matches()) {
        Name name = Name.of(track.group(track.group(1) == null ? 2 : 1), heading.span());
        if (lost.put(name, figures.number(cell)) != null) {
          throw heading.error("two columns give the " + name + " lost", "Take one out.");
        }
      } else {
        with.put(heading, figures.any(cell));
      }
    }
    columns
        .blanks(row)
        .forEach(
            (heading, cell) -> {
              if (!LOST.matcher(heading.typed()).matches() && !heading.key().equals("upgrades")) {
                with.put(heading, cell);
              }
            });
    Written count = number(row, Heading.COUNT);
    Pick pick = new Pick(unit, count, name(row), Map.of(), upgrades, lost, with, unit.span());
    forces.computeIfAbsent(into, key -> new ArrayList<>()).add(pick);
  }

  private @Nullable String name(List<Written> row) {
    Written name = columns.cell(row, Heading.NAME);
    return name == null ? null : name.text();
  }

  private @Nullable Written number(List<Written> row, Heading heading) {
    Written cell = columns.cell(row, heading);
    return cell == null ? null : figures.number(cell);
  }

  private Name once(Written cell) {
    Name name = Name.of(cell.text(), cell.span());
    Span first = seen.putIfAbsent(name, cell.span());
    if (first != null) {
      String lines = first.line() + " and " + cell.span().line();
      throw cell.error(
          Fixes.brief(cell.text()) + " is given twice, on lines " + lines, "Make one row of them.");
    }
    return name;
  }
}
