package muster.scenario.imports.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.scenario.imports.text.Tree;

/** Finds the tables in Datasworn's JSON, and in Foundry's. */
final class JsonTables {
  private JsonTables() {}

  static List<FoundTable> in(Tree root) {
    List<FoundTable> tables = new ArrayList<>();
    if (root.get("datasworn_version").isEmpty()) {
      root.visit(
          part -> {
            if (part.all("results").stream().anyMatch(result -> result.all("range").size() == 2)) {
              tables.add(foundry(part));
            }
          });
    } else {
      datasworn(root, "", tables);
    }
    return tables;
  }

  /** A table that is a column of a collection is titled after both. */
  private static void datasworn(Tree part, String above, List<FoundTable> tables) {
    String id = part.get("_id");
    String name = part.get("name");
    if (part.get("type").equals("oracle_rollable") && !part.all("rows").isEmpty()) {
      String title = part.get("oracle_type").startsWith("column") ? above + ": " + name : name;
      String note = FoundTable.prose(part.get("summary"));
      List<FoundTable.Row> rows = part.all("rows").stream().flatMap(row -> row(row, id)).toList();
      tables.add(new FoundTable(id, title, part.get("dice"), note, rows));
    }
    part.children().forEach(child -> datasworn(child, name.isEmpty() ? above : name, tables));
  }

  private static Stream<FoundTable.Row> row(Tree row, String table) {
    Tree range = row.child("roll").orElse(row);
    if (range.get("min").isEmpty()) {
      return Stream.empty();
    }
    List<FoundTable.Further> more = new ArrayList<>();
    for (Tree roll : row.all("oracle_rolls")) {
      String oracle = roll.get("oracle");
      if (roll.get("dice").isEmpty() && (roll.is("auto") || !oracle.isEmpty())) {
        int times = (int) Math.max(1, roll.number("number_of_rolls"));
        boolean different = roll.get("duplicates").equals("reroll");
        more.add(new FoundTable.Further(oracle.isEmpty() ? table : oracle, times, different));
      }
    }
    String text = cells(row, "text", "text2", "text3").collect(Collectors.joining(": "));
    String scores = FoundTable.range((long) range.number("min"), (long) range.number("max"));
    return Stream.of(new FoundTable.Row(scores, Map.of("", text), more));
  }

  private static FoundTable foundry(Tree table) {
    List<FoundTable.Row> rows = new ArrayList<>();
    for (Tree result : table.all("results")) {
      List<Long> range =
          result.all("range").stream()
              .map(Tree::text)
              .filter(end -> end.matches("-?\\d{1,9}"))
              .map(Long::valueOf)
              .toList();
      String text =
          cells(result, "name", "text", "description").distinct().collect(Collectors.joining(": "));
      String scores = range.size() == 2 ? FoundTable.range(range.get(0), range.get(1)) : "";
      rows.add(FoundTable.Row.of(scores, text));
    }
    String note = FoundTable.prose(table.get("description"));
    return new FoundTable("", table.get("name"), table.get("formula"), note, rows);
  }

  private static Stream<String> cells(Tree row, String... names) {
    return Stream.of(names).map(row::get).map(FoundTable::prose).filter(cell -> !cell.isEmpty());
  }
}
