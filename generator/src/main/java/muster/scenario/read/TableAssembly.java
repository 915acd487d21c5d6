package muster.scenario.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.RowKey;
import muster.scenario.model.Scenario;
import muster.scenario.model.Table;
import muster.scenario.model.Written;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;
import muster.source.Typing;

/**
 * Turns a table with columns, or one joined from parts, into plain tables: one for each column or
 * choice of parts. The table itself then picks among those, so that rolling, odds and checks need
 * know nothing more.
 */
record TableAssembly(Map<Name, Table> tables, List<Written> accepted) {
  private static final int MOST_VARIANTS = 200;

  /** One way that a joined table can be: the words that choose it, and its parts. */
  private record Variant(List<String> words, List<Name> parts) {
    Variant choosing(String word, Name part) {
      return new Variant(plus(words, word), part.key().equals("none") ? parts : plus(parts, part));
    }
  }

  static Scenario of(Scenario scenario, Report report) {
    Map<Name, Table> tables = new LinkedHashMap<>(scenario.tables());
    TableAssembly assembly = new TableAssembly(tables, new ArrayList<>(scenario.accept()));
    scenario
        .tables()
        .forEach((name, table) -> report.attempt(() -> assembly.assemble(name, table)));
    return scenario.withTables(Collections.unmodifiableMap(tables), List.copyOf(assembly.accepted));
  }

  private static boolean isComposite(Table table) {
    return !table.results().isEmpty() || table.column() != null || !table.join().isEmpty();
  }

  private void assemble(Name name, Table table) {
    if (!isComposite(table)) {
      return;
    }
    Span span = table.span();
    if (!table.rows().isEmpty()
        || !table.weights().isEmpty()
        || table.results().isEmpty() == table.join().isEmpty()
        || table.results().isEmpty() != (table.column() == null)) {
      throw span.error(
          "table " + name + " needs just one of rows, weights, join, and results with a column",
          "For columns, write as in column: terrain and results: {Patrol: {woods: 1-3, town: 1}}.");
    }
    Map<RowKey, Table> variants = new LinkedHashMap<>();
    if (table.column() != null) {
      table.results().values().stream()
          .flatMap(cells -> cells.keySet().stream())
          .filter(key -> variants.keySet().stream().noneMatch(known -> isSame(known, key)))
          .forEach(key -> variants.put(key, column(table, key)));
      pick(name, table, table.column(), variants);
      return;
    }
    List<Expr> choosers =
        table.join().stream().flatMap(piece -> Stream.ofNullable(piece.by())).toList();
    for (Variant variant : variants(table)) {
      String words = String.join("/", variant.words);
      RowKey key = choosers.size() == 1 ? RowKey.of(words, span) : new RowKey(words, null, span);
      variants.put(key, joined(table, variant.parts));
    }
    if (choosers.isEmpty()) {
      tables.put(name, variants.values().iterator().next());
    } else if (choosers.size() == 1) {
      pick(name, table, choosers.get(0), variants);
    } else {
      Expr all = new Expr.Apply(Builtin.LIST, choosers, span);
      Expr slash = new Expr.Literal(Value.of("/"), span);
      pick(name, table, new Expr.Apply(Builtin.JOIN, List.of(all, slash), span), variants);
    }
  }

  private static boolean isSame(RowKey one, RowKey other) {
    return Typing.key(one.typed()).equals(Typing.key(other.typed()));
  }

  private void pick(Name name, Table table, Expr chooser, Map<RowKey, Table> variants) {
    Map<RowKey, Datum> rows = new LinkedHashMap<>();
    for (Map.Entry<RowKey, Table> variant : variants.entrySet()) {
      RowKey key = variant.getKey();
      Span span = key.span();
      String word = Typing.key(key.typed().replace("+", " up").replaceAll("[^\\p{L}\\p{N}]+", " "));
      Name own = new Name(name.key() + "_for_" + word, name.typed() + " for " + key.typed(), span);
      if (tables.putIfAbsent(own, variant.getValue()) != null) {
        throw span.error(
            "this needs the name " + own + " for itself, and a table has it",
            "Rename one of them.");
      }
      List<Expr> given = new ArrayList<>();
      table.given().keySet().forEach(value -> given.add(new Expr.Ref(value.key(), span)));
      Expr roll = new Expr.Call(own.key(), given, span);
      rows.put(
          key, new Datum.One(new Prose("${" + own + "}", List.of("", ""), List.of(roll), span)));
    }
    tables.put(name, table.with(chooser, List.of(), rows, Map.of(), true));
  }

  private static Table column(Table table, RowKey column) {
    Map<RowKey, Datum> rows = new LinkedHashMap<>();
    Map<Prose, Integer> weights = new LinkedHashMap<>();
    for (Map.Entry<Prose, Map<RowKey, Written>> result : table.results().entrySet()) {
      for (Map.Entry<RowKey, Written> under : result.getValue().entrySet()) {
        Written cell = under.getValue();
        if (!isSame(under.getKey(), column)
            || Typing.plain(cell.text()).matches(table.roll() == null ? "-|0" : "-")) {
          continue;
        }
        if (table.roll() != null) {
          rows.put(RowKey.of(cell.text(), cell.span()), new Datum.One(result.getKey()));
        } else if (cell.text().matches("\\d{1,6}")) {
          weights.put(result.getKey(), Integer.valueOf(cell.text()));
        } else {
          throw cell.error(
              "a weight is a whole number, and this table has no roll",
              "Add its dice, as in roll: D6, or give a weight such as 3.");
        }
      }
    }
    return table.with(table.roll(), table.modifiers(), rows, weights, false);
  }

  private static List<Variant> variants(Table table) {
    List<Variant> all = List.of(new Variant(List.of(), List.of()));
    for (Table.Piece piece : table.join()) {
      Span span = piece.span();
      if ((piece.table() == null) == (piece.by() == null)
          || (piece.by() == null) != piece.tables().isEmpty()) {
        throw span.error(
            "this needs a table, or else by and tables",
            "Write it as in {by: terrain, tables: {woods: forest, town: none}}.");
      }
      List<Variant> longer = new ArrayList<>();
      for (Variant before : all) {
        if (piece.table() != null) {
          longer.add(new Variant(before.words, plus(before.parts, piece.table())));
        }
        piece.tables().forEach((word, part) -> longer.add(before.choosing(word.typed(), part)));
      }
      if (longer.size() > MOST_VARIANTS) {
        throw span.error(
            "this table can be joined in over " + MOST_VARIANTS + " ways", "Use fewer choices.");
      }
      all = longer;
    }
    return all;
  }

  private static <T> List<T> plus(List<T> list, T more) {
    return Stream.concat(list.stream(), Stream.of(more)).toList();
  }

  private Table joined(Table table, List<Name> parts) {
    Map<RowKey, Datum> rows = new LinkedHashMap<>();
    Map<Prose, Integer> weights = new LinkedHashMap<>();
    for (Name name : parts) {
      Table part = tables.get(name);
      if (part == null || isComposite(part)) {
        throw name.error(
            part == null
                ? "there is no table called " + name.typed()
                : name.typed() + " has parts or columns of its own, so it can't be joined",
            NearMiss.hint(name.span(), name.key(), Name.keys(tables.keySet())));
      }
      if (part.weights().isEmpty() == (table.roll() == null)) {
        throw name.error(
            name.typed() + " doesn't suit the table that joins it",
            "With a roll, join tables of rows. With none, join tables of weights.");
      }
      rows.putAll(part.rows());
      weights.putAll(part.weights());
      accepted.add(new Written("unused " + name.key(), name.span()));
    }
    return table.with(table.roll(), table.modifiers(), rows, weights, false);
  }
}
