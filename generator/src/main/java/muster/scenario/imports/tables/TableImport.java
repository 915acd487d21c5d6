package muster.scenario.imports.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.plumbing.Plural;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Draft;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Omissions;
import muster.scenario.imports.text.Tree;
import muster.source.Fixes;
import muster.source.Span;

/** Makes a scenario of dice tables, with a sheet that prints them. */
public record TableImport(Omissions omissions, Map<String, String> keysById) {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Rows this long are better read across the whole page. */
  private static final int LONG_ROW = 120;

  public static Draft of(List<Document> documents, Omissions omissions) {
    List<FoundTable> found = new ArrayList<>();
    for (Document document : documents) {
      Tree tree = document.tree();
      List<FoundTable> own =
          tree == null ? TextTables.in(document, omissions) : JsonTables.in(tree);
      if (own.stream().allMatch(table -> table.rows().size() < 2)) {
        Span span = document.span();
        throw span.error(
            "this has no roster, catalogue or dice table in it",
            "Give a .ros, .rosz, .gst or .cat file, New Recruit's, Datasworn's or Foundry's JSON, or text whose lines start with their scores, as in: 1-3 Clear");
      }
      found.addAll(own);
    }
    TableImport all = new TableImport(omissions, new HashMap<>());
    Set<String> taken = new HashSet<>();
    List<String> keys = new ArrayList<>();
    List<Yaml> sections = new ArrayList<>();
    for (FoundTable table : found) {
      String key = Foreign.unique(Foreign.key(table.title(), "table"), "%s_%d", taken::add);
      keys.add(key);
      all.keysById.put(table.id(), key);
      sections.add(Yaml.keyed().with("tables", key));
    }
    Yaml.Keyed tables = Yaml.keyed();
    for (int i = 0; i < found.size(); i++) {
      tables.with(keys.get(i), all.table(found.get(i), keys.get(i)));
    }
    Tree source =
        Objects.requireNonNullElse(documents.get(0).tree(), new Tree("", Map.of(), List.of(), ""));
    String authors = listed(source.all("authors").stream().map(author -> author.get("name")));
    String fallback = found.size() == 1 ? found.get(0).title() : documents.get(0).stem();
    String title = source.get("title").isBlank() ? fallback : source.get("title");
    String from = "From " + listed(documents.stream().map(Document::fileName));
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

  private Yaml table(FoundTable table, String key) {
    Yaml.Keyed rows = Yaml.keyed();
    Yaml.Keyed printed = Yaml.keyed();
    Set<Boolean> repeats = new HashSet<>();
    for (FoundTable.Row row : table.rows()) {
      if (row.scores().isEmpty()) {
        omissions.add(
            "Rows with no score are left out",
            table.title() + ": " + Fixes.brief(String.join(" ", row.cells().values())));
        continue;
      }
      String words = listed(row.cells().values().stream());
      List<FoundTable.Further> more =
          row.more().stream().filter(further -> keysById.containsKey(further.table())).toList();
      if (more.size() < row.more().size()) {
        omissions.add(
            "Rows that roll on a table from elsewhere only say so",
            table.title() + " " + row.scores());
      }
      String rolls = listed(more.stream().map(this::placeholder));

      Yaml.Keyed fields = Yaml.keyed();
      row.cells().forEach(fields::with);
      Yaml result =
          Yaml.of(words.isEmpty() && rolls.isEmpty() ? "–" : (words + " " + rolls).strip());
      if (more.size() == 1 && key.equals(keysById.get(more.get(0).table()))) {
        result = Yaml.of(rolls);
        printed.with(row.scores(), words);
        repeats.add(more.get(0).different());
      } else if (!fields.isEmpty() && !row.cells().containsKey("")) {
        result = fields;
      }
      // Foundry gives every row that has the score, so rows with the very same scores are one.
      Yaml before = rows.values().get(row.scores());
      if (before != null) {
        omissions.add("Rows with the same scores are joined", table.title() + " " + row.scores());
      }
      if (before instanceof Yaml.Word one && result instanceof Yaml.Word other) {
        result = Yaml.of(one.text() + "; " + other.text());
      }
      rows.with(row.scores(), result);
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

  private static String listed(Stream<String> parts) {
    return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
  }

  private String placeholder(FoundTable.Further further) {
    String times = further.times() == 1 ? "" : further.times() + " times ";
    return "${" + times + keysById.get(further.table()) + "}";
  }

  private String dice(FoundTable table) {
    LongSummaryStatistics scores =
        table.rows().stream()
            .flatMap(row -> NUMBER.matcher(row.scores()).results())
            .mapToLong(number -> Long.parseLong(number.group()))
            .summaryStatistics();
    long low = scores.getMin();
    long high = scores.getMax();
    String stated = table.dice().strip().replaceFirst("^1(?=\\D\\d)", "").toUpperCase(Locale.ROOT);
    if (stated.equals("D" + (high + 1))
        && table.rows().stream().noneMatch(row -> row.scores().matches(".*(\\+|more)"))) {
      omissions.add(
          "The die had one face more than the table has rows for, and is mended",
          table.title() + ": " + stated + " is now D" + high);
      return "D" + high;
    }
    if (!stated.isEmpty()) {
      return stated;
    }
    boolean digits = low == 11 && high == 66;
    String guessed =
        digits
            ? "D66"
            : low > 1 && high % low == 0
                ? low + "D" + high / low
                : "D" + (high - low + 1) + (low == 1 ? "" : low > 1 ? " + " + (low - 1) : " - 1");
    omissions.add("No dice were given, so check these", table.title() + ": " + guessed);
    return guessed;
  }
}
