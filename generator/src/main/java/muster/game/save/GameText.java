package muster.game.save;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import muster.game.Game;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.plumbing.TextTable;
import muster.scenario.model.Audience;
import muster.scenario.model.Option;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitType;

/** A game for reading in a terminal. */
public final class GameText {
  /** A unit's fields that say nothing that its type and force don't. */
  private static final Set<String> IMPLIED =
      Set.of("unit", "side", "tags", "capacity", UnitType.SELECTION);

  private GameText() {}

  public static String of(Game game) {
    String title = game.title();
    StringBuilder out =
        new StringBuilder(
            title + ", game " + game.code() + ", seed " + game.recipe().seed() + "\n");
    StringJoiner options = new StringJoiner("  ", "Options: ", "\n").setEmptyValue("");
    game.options()
        .forEach(
            (name, value) ->
                options.add(
                    name + "=" + (value instanceof Value.Blank ? Option.AUTO : value.shown())));
    out.append(options);
    for (Map.Entry<String, Value> value : game.values().entrySet()) {
      Audience audience = game.names().audience(value.getKey());
      out.append("\n" + value.getKey());
      out.append(audience.equals(Audience.EVERYONE) ? "" : " (secret, for " + audience.key() + ")");
      List<Value> items = Expect.items(value.getValue());
      if (!items.isEmpty() && items.stream().allMatch(Value.Entry.class::isInstance)) {
        out.append("\n" + table(items.stream().map(Value.Entry.class::cast).toList()));
      } else {
        out.append(": " + (items.isEmpty() ? "none" : cell(value.getValue())) + "\n");
      }
    }
    return out.toString();
  }

  private static String table(List<Value.Entry> entries) {
    Map<String, String[]> columns = new LinkedHashMap<>();
    for (int i = 0; i < entries.size(); i++) {
      int row = i + 1;
      boolean unit =
          FieldedUnit.in(entries.get(i)).filter(one -> !one.type().isEmpty()).isPresent();
      entries
          .get(i)
          .fields()
          .forEach(
              (field, value) -> {
                String cell = unit && IMPLIED.contains(field) ? "" : cell(value);
                if (!cell.isEmpty()) {
                  columns.computeIfAbsent(field, first -> column(first, entries.size()))[row] =
                      cell;
                }
              });
    }
    TextTable table = new TextTable("l");
    String[][] all = columns.values().toArray(String[][]::new);
    for (int row = 0; row <= entries.size(); row++) {
      String[] cells = new String[all.length];
      for (int column = 0; column < all.length; column++) {
        cells[column] = all[column][row];
      }
      table.add(cells);
    }
    return table.toString();
  }

  private static String[] column(String heading, int rows) {
    String[] cells = new String[rows + 1];
    Arrays.fill(cells, "");
    cells[0] = heading;
    return cells;
  }

  /** A value on one line. An entry with no name of its own shows its fields. */
  static String cell(Value value) {
    if (value instanceof Value.Items list) {
      boolean entries = false;
      List<String> cells = new ArrayList<>();
      for (Value item : list.items()) {
        entries |= item instanceof Value.Entry;
        cells.add(cell(item));
      }
      return String.join(entries ? "; " : ", ", cells);
    }
    if (value instanceof Value.Entry entry && entry.heading().isEmpty()) {
      StringBuilder fields = new StringBuilder();
      entry
          .fields()
          .forEach(
              (field, inner) -> {
                String cell = cell(inner);
                if (!cell.isEmpty()) {
                  fields
                      .append(fields.isEmpty() ? "" : ", ")
                      .append(field)
                      .append(' ')
                      .append(cell);
                }
              });
      return fields.toString();
    }
    return value.shown().replace('\n', ' ');
  }
}
