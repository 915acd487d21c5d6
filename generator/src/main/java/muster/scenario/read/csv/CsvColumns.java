package muster.scenario.read.csv;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.source.Fixes;
import muster.source.Span;
import muster.source.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/** Which column of a spreadsheet holds what. */
final class CsvColumns {
  private static final Set<Heading> OF_TERRAIN =
      Set.of(Heading.TERRAIN, Heading.SIZE, Heading.COUNT, Heading.NAME);

  private final List<Written> headings;
  private final Map<Heading, Integer> known = new HashMap<>();

  CsvColumns(List<Written> headings) {
    this.headings = headings;
    Map<String, Written> seen = new HashMap<>();
    for (Written heading : headings) {
      if (!heading.text().isEmpty() && seen.put(Heading.key(heading.text()), heading) != null) {
        throw heading.error(
            "two columns are headed " + Fixes.brief(heading.text()), "Rename one, or take it out.");
      }
    }
    for (int i = 0; i < headings.size(); i++) {
      Written typed = headings.get(i);
      Heading heading = Heading.of(typed.text());
      if (heading == null
          || heading == Heading.NOTES
          || (seen.containsKey(heading.word())
              && !Heading.key(typed.text()).equals(heading.word()))) {
        continue;
      }
      Integer rival = known.put(heading, i);
      if (rival != null) {
        throw typed.error(
            "either %s or %s could be the %s column"
                .formatted(headings.get(rival).text(), typed.text(), heading.word()),
            "Head the one that you mean " + heading.word() + ".");
      }
    }
    for (int i = 0; i < headings.size(); i++) {
      String typed = headings.get(i).text();
      Heading heading = Heading.of(typed) == null ? Heading.loosely(typed) : null;
      if (heading != null
          && known.putIfAbsent(heading, i) != null
          && has(Heading.FORCE)
          && Heading.key(typed).endsWith("_name")) {
        known.putIfAbsent(Heading.NAME, i);
      }
    }
    if (!has(Heading.UNIT) && !has(Heading.OPTION) && !isTerrain() && has(Heading.NAME)) {
      known.put(Heading.UNIT, Objects.requireNonNull(known.remove(Heading.NAME)));
    }
  }

  /** Further along, among a unit's other columns, one of that name is a characteristic. */
  boolean isTerrain() {
    boolean alone =
        known.keySet().stream().allMatch(OF_TERRAIN::contains)
            && headings.stream()
                .allMatch(
                    heading -> heading.text().isEmpty() || Heading.of(heading.text()) != null);
    return has(Heading.TERRAIN)
        && !has(Heading.UNIT)
        && (Objects.equals(known.get(Heading.TERRAIN), 0)
            || (alone && (has(Heading.SIZE) || !has(Heading.NAME))));
  }

  boolean has(Heading heading) {
    return known.containsKey(heading);
  }

  /** Null if there is no such column, or nothing in the cell. */
  @Nullable Written cell(List<Written> row, Heading heading) {
    Integer index = known.get(heading);
    return index == null || index >= row.size() || row.get(index).text().isEmpty()
        ? null
        : sound(row.get(index));
  }

  private static Written sound(Written cell) {
    Workbook.requireSound(cell.text(), cell.span());
    return cell;
  }

  /** The filled cells of a row by their headings, but for notes and those of the columns given. */
  Map<Name, Written> others(List<Written> row, Heading... apart) {
    List<Integer> taken = Arrays.stream(apart).filter(this::has).map(known::get).toList();
    Map<Name, Written> others = new LinkedHashMap<>();
    for (int i = 0; i < row.size(); i++) {
      Written cell = row.get(i);
      if (cell.text().isEmpty() || taken.contains(i)) {
        continue;
      }
      if (i >= headings.size() || headings.get(i).text().isEmpty()) {
        throw cell.error(
            "this cell has no heading above it",
            "Head its column (notes, to have it passed over). A cell with a comma in it needs quotes round it.");
      }
      Written heading = headings.get(i);
      if (Heading.of(heading.text()) != Heading.NOTES) {
        others.put(Name.of(heading.text(), heading.span()), sound(cell));
      }
    }
    return others;
  }

  /** The empty cells of a row, under the headings that mean nothing to us. */
  Map<Name, Written> blanks(List<Written> row) {
    Map<Name, Written> blanks = new LinkedHashMap<>();
    for (int i = 0; i < headings.size(); i++) {
      Written heading = headings.get(i);
      if (!heading.text().isEmpty()
          && Heading.of(heading.text()) == null
          && !known.containsValue(i)
          && (i >= row.size() || row.get(i).text().isEmpty())) {
        Span place = row.get(Math.min(i, row.size() - 1)).span();
        blanks.put(Name.of(heading.text(), heading.span()), new Written("", place));
      }
    }
    return blanks;
  }

  /** Whether a row is the headings again, as at the top of a second page. */
  boolean isRepeat(List<Written> row) {
    return row.size() == headings.size()
        && IntStream.range(0, row.size())
            .allMatch(i -> row.get(i).text().equals(headings.get(i).text()));
  }
}
