package muster.scenario.imports.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.language.dice.Scores;
import muster.scenario.imports.text.Omissions;
import muster.source.Fixes;
import muster.source.tree.Tree;

/** Finds the tables in Datasworn's JSON. */
record DataswornTables(Omissions omissions, List<FoundTable> tables) {
  static List<FoundTable> in(Tree root, Omissions omissions) {
    DataswornTables found = new DataswornTables(omissions, new ArrayList<>());
    found.search(root, "");
    return found.tables;
  }

  /** A table that is a column of a collection is titled after both. */
  private void search(Tree part, String above) {
    String name = part.get("name");
    if (part.get("type").equals("oracle_rollable") && !part.all("rows").isEmpty()) {
      add(part, part.get("oracle_type").startsWith("column") ? above + ": " + name : name);
      return;
    } else if (part.children().stream()
        .anyMatch(row -> row.tag().isEmpty() && !range(row).get("min").isEmpty())) {
      omissions.add(
          "Lists that have scores, but are no oracle, are left out", above + ": " + part.tag());
    }
    part.children().forEach(child -> search(child, name.isEmpty() ? above : name));
  }

  private void add(Tree table, String title) {
    List<FoundTable.Row> rows = new ArrayList<>();
    for (Tree row : table.all("rows")) {
      String text =
          ForeignProse.members(row, ForeignProse::of, "text", "text2", "text3")
              .collect(Collectors.joining(": "));
      Tree range = range(row);
      if (!Stream.of("min", "max").allMatch(end -> range.get(end).matches("-?\\d{1,9}(\\.0+)?"))
          || range.number("min") > range.number("max")) {
        omissions.add(TableImport.NO_SCORE, title + ": " + Fixes.brief(text));
        continue;
      }
      List<FoundTable.Further> more =
          row.all("oracle_rolls").stream().map(roll -> further(roll, table)).toList();
      Scores scores = Scores.between((long) range.number("min"), (long) range.number("max"));
      rows.add(new FoundTable.Row(scores, Map.of("", text), more));
    }
    String match = table.child("match").map(rule -> " On a match: " + rule.get("text")).orElse("");
    String dice = table.get("dice").isEmpty() ? "D100" : table.get("dice");
    tables.add(
        new FoundTable(
            table.get("_id"), title, dice, ForeignProse.of(table.get("summary") + match), rows));
  }

  private static Tree range(Tree row) {
    return row.child("roll").orElse(row);
  }

  /**
   * Unless it says otherwise, it is one roll on the same table, and duplicates are rolled again.
   */
  private static FoundTable.Further further(Tree roll, Tree table) {
    return new FoundTable.Further(
        roll.get("oracle").isEmpty() ? table.get("_id") : roll.get("oracle"),
        "",
        (int) Math.max(1, roll.number("number_of_rolls")),
        roll.get("duplicates").matches("|reroll"),
        roll.get("dice"));
  }
}
