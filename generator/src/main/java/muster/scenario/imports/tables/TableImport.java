package muster.scenario.imports.tables;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.language.dice.Scores;
import muster.plumbing.Plural;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Draft;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Omissions;
import muster.source.InputException;
import muster.source.tree.Tree;

/** Makes a scenario of dice tables, with a sheet that prints them. */
public record TableImport(Omissions omissions, Map<String, FoundTable> byKey) {
  static final String NO_SCORE = "Rows with no score are left out";

  /** Rows this long are better read across the whole page. */
  private static final int LONG_ROW = 120;

  public static Draft of(List<Document> documents, Omissions omissions) {
    List<FoundTable> found = new ArrayList<>();
    for (Document document : documents) {
      Tree tree = document.tree();
      List<FoundTable> own =
          tree == null
              ? TextTables.in(document, omissions)
              : tree.get("datasworn_version").isEmpty()
                  ? FoundryTables.in(tree, omissions)
                  : DataswornTables.in(tree, omissions);
      own.stream().filter(table -> !table.rows().isEmpty()).forEach(found::add);
      if (document.sheet().isEmpty() && own.stream().allMatch(table -> table.rows().isEmpty())) {
        throw noTable(document);
      }
    }
    if (found.isEmpty()) {
      throw noTable(documents.get(0));
    }
    TableImport all = new TableImport(omissions, new LinkedHashMap<>());
    Set<String> taken = new HashSet<>();
    List<Yaml> sections = new ArrayList<>();
    for (FoundTable table : found) {
      String key = Foreign.unique(Foreign.key(table.title(), "table"), "%s_%d", taken::add);
      all.byKey.put(key, table);
      sections.add(Yaml.keyed().with("tables", key));
    }
    Yaml.Keyed tables = Yaml.keyed();
    all.byKey.forEach((key, table) -> tables.with(key, all.table(table, key)));
    Tree source =
        Objects.requireNonNullElse(documents.get(0).tree(), new Tree("", Map.of(), List.of(), ""));
    String authors = listed(source.all("authors").stream().map(author -> author.get("name")));
    String fallback = found.size() == 1 ? found.get(0).title() : documents.get(0).stem();
    String title = source.get("title").isBlank() ? fallback : source.get("title");
    String from = "From " + listed(documents.stream().map(Document::fileName).distinct());
    String by = authors.isEmpty() ? "" : "by " + authors;
    String credit = listed(Stream.of(from, by, source.get("url"), source.get("license")));
    IntSummaryStatistics rows =
        found.stream()
            .flatMap(table -> table.rows().stream())
            .mapToInt(row -> String.join("", row.cells().values()).length())
            .summaryStatistics();
    sections.add(Yaml.keyed().with("note", Foreign.prose(credit)));
    Yaml.Keyed sheet =
        Yaml.keyed()
            .with("title", "Tables")
            .with("columns", rows.getAverage() > LONG_ROW || rows.getCount() < 20 ? 1 : 2)
            .with("sections", new Yaml.Items(sections));
    String sheetName = Foreign.key(title + " tables", "tables").replace('_', '-');
    Yaml.Keyed scenario =
        Yaml.keyed()
            .with("muster", 1)
            .with("title", Foreign.plain(title))
            .with("credit", Foreign.plain(credit))
            .with("tables", tables)
            .with("sheets", Yaml.keyed().with(sheetName, sheet));
    String summary = Plural.of(found.size(), "table") + ", " + Plural.of(rows.getCount(), "row");
    return new Draft(scenario, summary, source.get("license"));
  }

  private static InputException noTable(Document document) {
    return document
        .span()
        .error(
            "this has no roster, catalogue or dice table in it",
            "Give a .ros, .rosz, .gst or .cat file, New Recruit's, Datasworn's or Foundry's JSON, or text whose lines start with their scores, as in: 1-3 Clear");
  }

  private Yaml table(FoundTable table, String key) {
    Yaml.Keyed printed = Yaml.keyed();
    Yaml.Keyed rows = Yaml.keyed();
    Set<Boolean> repeats = new HashSet<>();
    // Foundry gives every row that has the score, so rows with the very same scores are one.
    Map<Scores, List<FoundTable.Row>> alike =
        table.rows().stream()
            .collect(
                Collectors.groupingBy(
                    FoundTable.Row::scores, LinkedHashMap::new, Collectors.toList()));
    for (Map.Entry<Scores, List<FoundTable.Row>> same : alike.entrySet()) {
      String scores = TypedScores.key(same.getKey());
      String where = table.title() + " " + scores;
      FoundTable.Row row = same.getValue().get(0);
      String words =
          same.getValue().stream().map(one -> result(one, where)).collect(Collectors.joining("; "));
      Yaml result = Yaml.of(words.isEmpty() ? "–" : words);
      if (same.getValue().size() > 1) {
        omissions.add("Rows with the same scores are joined", where);
      } else if (row.more().size() == 1 && keyOf(row.more().get(0)).equals(Optional.of(key))) {
        FoundTable.Further again = row.more().get(0);
        result = Yaml.of(placeholder(again, key, false));
        printed.with(scores, row.words());
        repeats.add(again.different());
      } else if (!row.words().isEmpty() && !row.cells().containsKey("")) {
        Yaml.Keyed fields = Yaml.keyed();
        row.cells().forEach(fields::with);
        result = fields;
      }
      rows.with(scores, result);
    }
    return Yaml.keyed()
        .with("title", Foreign.plain(table.title()))
        .with("roll", dice(table))
        .with("chances", table.rows().size() > 20 ? "no" : "")
        .with("note", table.note())
        .with("repeats", repeats.isEmpty() ? "" : repeats.contains(true) ? "reroll" : "keep")
        .with("rows", rows)
        .with("printed", printed);
  }

  /**
   * A row's words, and then its further rolls. Words that only name the table give way to the roll.
   */
  private String result(FoundTable.Row row, String where) {
    List<String> rolls = new ArrayList<>();
    String words = row.words();
    for (FoundTable.Further further : row.more()) {
      Optional<String> key = keyOf(further);
      if (key.isEmpty()) {
        omissions.add("Rows that roll on a table from elsewhere only say so", where);
      } else {
        rolls.add(placeholder(further, key.get(), further.different()));
        words =
            further.title().isEmpty()
                ? words
                : words.replaceFirst(
                    "^" + Pattern.quote(Foreign.prose(further.title())) + "(: |$)", "");
      }
    }
    String joint =
        words.isEmpty() || rolls.isEmpty() ? "" : words.matches(".*[\\p{L}\\d]") ? ": " : " ";
    return words + joint + String.join(", ", rolls);
  }

  private Optional<String> keyOf(FoundTable.Further further) {
    return keyOf(table -> !further.id().isEmpty() && table.id().equals(further.id()))
        .or(
            () ->
                keyOf(
                    table -> !further.title().isEmpty() && table.title().equals(further.title())));
  }

  private Optional<String> keyOf(Predicate<FoundTable> test) {
    return byKey.entrySet().stream()
        .filter(table -> test.test(table.getValue()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static String listed(Stream<String> parts) {
    return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
  }

  private static String placeholder(FoundTable.Further further, String key, boolean different) {
    String roll =
        further.dice().isEmpty() ? key : key + "[" + TableDice.spelt(further.dice()) + "]";
    if (further.times() == 1) {
      return "${" + roll + "}";
    }
    return (different ? "${draw(%d, %s)}" : "${%d times %s}").formatted(further.times(), roll);
  }

  private String dice(FoundTable table) {
    if (!table.dice().isBlank()) {
      return TableDice.spelt(table.dice());
    }
    String guessed = TableDice.guess(table.rows().stream().map(FoundTable.Row::scores).toList());
    omissions.add("No dice were given, so check these", table.title() + ": " + guessed);
    return guessed;
  }
}
