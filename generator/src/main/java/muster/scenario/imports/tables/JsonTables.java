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
    if (part.get("type").equals("oracle_rollable") && !part.all("rows").isEmpty()) {
      boolean column = part.get("oracle_type").startsWith("column");
      tables.add(
          new FoundTable(
              id,
              (column ? above + ": " : "") + part.get("name"),
              part.get("dice"),
              FoundTable.prose(part.get("summary")),
              part.all("rows").stream().flatMap(row -> row(row, id)).toList()));
    }
    part.children()
        .forEach(
            child ->
                datasworn(child, part.get("name").isEmpty() ? above : part.get("name"), tables));
  }

  private static Stream<FoundTable.Row> row(Tree row, String table) {
    Tree range = row.child("roll").orElse(row);
    if (range.get("min").isEmpty()) {
      return Stream.empty();
    }
    List<FoundTable.Further> more =
        row.all("oracle_rolls").stream()
            .filter(
                roll ->
                    roll.get("dice").isEmpty()
                        && (roll.is("auto") || !roll.get("oracle").isEmpty()))
            .map(
                roll ->
                    new FoundTable.Further(
                        roll.get("oracle").isEmpty() ? table : roll.get("oracle"),
                        (int) Math.max(1, roll.number("number_of_rolls")),
                        roll.get("duplicates").equals("reroll")))
            .toList();
    String text =
        Stream.of("text", "text2", "text3")
            .map(row::get)
            .filter(cell -> !cell.isBlank())
            .map(FoundTable::prose)
            .collect(Collectors.joining(": "));
    return Stream.of(
        new FoundTable.Row(
            FoundTable.range((long) range.number("min"), (long) range.number("max")),
            Map.of("", text),
            more));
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
          Stream.of("name", "text", "description")
              .map(result::get)
              .map(FoundTable::prose)
              .filter(cell -> !cell.isEmpty())
              .distinct()
              .collect(Collectors.joining(": "));
      rows.add(
          FoundTable.Row.of(
              range.size() == 2 ? FoundTable.range(range.get(0), range.get(1)) : "", text));
    }
    return new FoundTable(
        "",
        table.get("name"),
        table.get("formula"),
        FoundTable.prose(table.get("description")),
        rows);
  }
}
