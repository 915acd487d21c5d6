package muster.scenario.imports.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.language.dice.Scores;
import muster.scenario.imports.text.Omissions;
import muster.source.Fixes;
import muster.source.tree.Tree;

/**
 * Reads one of Foundry's rollable tables, under the field names of its older and its newer
 * versions.
 */
record FoundryTables(Tree table, String title, Omissions omissions) {
  static List<FoundTable> in(Tree root, Omissions omissions) {
    List<FoundTable> tables = new ArrayList<>();
    root.visit(
        part -> {
          if (part.all("results").stream()
              .anyMatch(one -> one.child("range").isPresent() || !one.get("weight").isEmpty())) {
            tables.add(new FoundryTables(part, part.get("name"), omissions).read());
          }
        });
    return tables;
  }

  /** With no formula, Foundry goes by the weights and not by the ranges. */
  private FoundTable read() {
    String formula = table.get("formula").strip();
    List<FoundTable.Row> rows = new ArrayList<>();
    long total = 0;
    for (Tree result : table.all("results")) {
      long weight =
          result.get("weight").isEmpty() ? 1 : Math.max(0, (long) result.number("weight"));
      List<Long> range = formula.isEmpty() ? List.of(total + 1, total + weight) : range(result);
      total += weight;
      String text =
          ForeignProse.members(result, this::rolled, "name", "text", "description")
              .collect(Collectors.joining(": "));
      if (range.size() == 2 && range.get(0) <= range.get(1)) {
        rows.add(row(Scores.between(range.get(0), range.get(1)), text, result));
      } else {
        omissions.add(TableImport.NO_SCORE, title + ": " + Fixes.brief(text));
      }
      if (result.is("drawn")) {
        omissions.add(
            "The marks on results that were already drawn are left out",
            title + ": " + Fixes.brief(text));
      }
    }
    String once =
        table.get("replacement").equals("false") ? " Each result comes up only once." : "";
    String note = (ForeignProse.of(table.get("description")) + once).strip();
    return new FoundTable(
        table.get("_id"),
        title,
        fitted(formula.isEmpty() ? "D" + total : formula, rows),
        note,
        rows);
  }

  private static List<Long> range(Tree result) {
    return result.all("range").stream()
        .map(Tree::text)
        .map(end -> end.replaceFirst("\\.0+$", ""))
        .filter(end -> end.matches("-?\\d{1,9}"))
        .map(Long::valueOf)
        .toList();
  }

  /** A result that is a table is rolled on. One from a compendium doesn't say what it is. */
  private FoundTable.Row row(Scores scores, String text, Tree result) {
    String kind =
        result.get("documentCollection") + result.get("collection") + result.get("documentUuid");
    String id =
        result.get("documentId")
            + result.get("resultId")
            + result.get("documentUuid").replaceFirst(".*\\.", "");
    if (kind.toLowerCase(Locale.ROOT).contains("table")) {
      String name = result.get(result.get("name").isEmpty() ? "text" : "name");
      return new FoundTable.Row(
          scores, Map.of("", text), List.of(new FoundTable.Further(id, name, 1, false, "")));
    }
    return new FoundTable.Row(scores, Map.of("", text), List.of());
  }

  /** Foundry rolls again on a score with no result, so a smaller die has the very same chances. */
  private String fitted(String formula, List<FoundTable.Row> rows) {
    Matcher die = Pattern.compile("(?i)1?d(\\d{1,9})").matcher(formula);
    long high = rows.stream().mapToLong(row -> row.scores().highest()).max().orElse(0);
    if (!die.matches() || high < 2 || Long.parseLong(die.group(1)) <= high) {
      // Foundry's d66 has 66 faces.
      return formula.matches("(?i)1?d666?")
          ? "pick(1 to " + formula.replaceFirst("(?i)1?d", "") + ")"
          : formula;
    }
    omissions.add(
        "Foundry rolls again on a face with no row, so a smaller die gives the same chances",
        title + ": D" + die.group(1) + " is now D" + high);
    return fitted("D" + high, rows);
  }

  /** Prose in which each inline roll is a placeholder. */
  private String rolled(String text) {
    List<String> rolls = new ArrayList<>();
    String marked =
        ForeignProse.BRACKETED
            .matcher(text)
            .replaceAll(
                found -> {
                  String dice = TableDice.spelt(found.group(1));
                  if (!TableDice.isOnlyDice(dice)) {
                    omissions.add(
                        "Inline rolls that Muster can't make are kept as words",
                        title + ": " + found.group(1));
                    return "$0";
                  }
                  rolls.add("${" + dice + "}");
                  return "⟦" + (rolls.size() - 1) + "⟧";
                });
    String prose = ForeignProse.of(marked);
    for (int i = 0; i < rolls.size(); i++) {
      prose = prose.replace("⟦" + i + "⟧", rolls.get(i));
    }
    return prose;
  }
}
