package muster.sheet.content;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.odds.RowChances;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.page.markup.Markup;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.RowKey;
import muster.scenario.model.Table;
import muster.scenario.model.Written;
import muster.sheet.data.Grid;
import muster.sheet.prose.Phrases;
import muster.sheet.prose.RowWords;
import muster.source.Span;
import muster.source.Typing;

/** A scenario's tables as they are printed for players to roll on. */
public final class DiceTables {
  private static final int MOST_CHANCE_COLUMNS = 6;

  /** A title up to this long can head a column. */
  static final int LONGEST_HEADING = 26;

  private final HolderView view;
  private final Name name;
  private final Table table;
  private final RowWords words;

  private final GridBuilder<Table.Row> grid;

  private DiceTables(HolderView view, Name named) {
    Map.Entry<Name, Table> found = named.in(view.scenario.tables());
    this.view = view;
    this.name = found.getKey();
    this.table = found.getValue();
    this.words = new RowWords(name, table, view.names, view.labels, view.evaluator, view.wording);
    this.grid = new GridBuilder<>(view, table.lines());
  }

  /** The table so named. Its caption is left off if the heading above it says the same. */
  static Grid print(HolderView view, Name name, String headingAbove) {
    DiceTables whole = new DiceTables(view, name);
    Table table = whole.table;
    String title = view.title(whole.name, table.title());
    if (!table.results().isEmpty()) {
      return whole.inColumns(title.equalsIgnoreCase(headingAbove) ? "" : title);
    }
    Expr chooser = table.roll();
    if (table.join().isEmpty() || chooser == null || whole.words.isOpen(chooser)) {
      return whole.grid(title, headingAbove);
    }
    int row = view.names.table(name.key()).row(view.evaluator.value(chooser), chooser.span());
    return whole.variant(whole.grid.members.get(row)).grid(title, headingAbove);
  }

  /** Only the scores and results of a plain table, with a row for each of its lines. */
  public static Grid results(HolderView view, Name name) {
    DiceTables plain = new DiceTables(view, name);
    plain.addResults();
    return plain.grid.done("");
  }

  /** The plain table that stands for one column, or one choice of parts. */
  private DiceTables variant(Table.Row row) {
    return new DiceTables(view, Name.of(((Expr.Call) row.result().slots().get(0)).name()));
  }

  /** A row for each result, with the scores that give it in each column. */
  private Grid inColumns(String caption) {
    GridBuilder<Prose> results = new GridBuilder<>(view, table.results().keySet());
    results.add(view.label("result"), "text", "", row -> view.wording.cell(words.written(row)));
    DiceTables last = this;
    for (Table.Row column : grid.members) {
      last = variant(column);
      Markup heading =
          Markup.join(" ", key(view, column.key()), Markup.text("(" + last.by() + ")"));
      results.add(heading, "score", "center", last::scoresFor);
    }
    return last.finished(caption, "", results.columns, results.rows());
  }

  private Markup scoresFor(Prose result) {
    for (Table.Row line : grid.members) {
      if (line.result().allProse().anyMatch(prose -> prose.span().equals(result.span()))) {
        return key(view, line.key());
      }
    }
    return Markup.text("–");
  }

  /** With a row for each modifier under the results, and the small print. */
  private Grid finished(
      String caption, String aside, List<Grid.Column> columns, List<Grid.Row> results) {
    List<Grid.Row> rows = new ArrayList<>(results);
    for (Table.Modifier modifier : table.modifiers()) {
      String added = words.said(modifier.add());
      String signed = added.matches("[-+−–].*") ? added.replace('-', '−') : "+" + added;
      Markup reason = view.wording.value(words.written(modifier.text()));
      rows.add(
          Grid.Row.of(List.of(Markup.join(" ", view.label("modifier", "add", signed), reason))));
    }
    List<Markup> below =
        table.note() == null ? List.of() : List.of(view.wording.value(words.written(table.note())));
    return new Grid(caption, aside, columns, rows, false, below);
  }

  private Grid grid(String title, String headingAbove) {
    addResults();
    List<Grid.Column> columns = grid.columns;
    String aside = Boolean.FALSE.equals(table.chances()) || view.wording.trial ? "" : addChances();
    // One column of results is headed by the table's title, which says more than "Result".
    boolean heads =
        aside.isEmpty()
            && title.length() <= LONGEST_HEADING
            && columns.size() > 1
            && columns.get(1).heading().equals(view.label("result"))
            && table.columns().isEmpty()
            && grid.members.stream().noneMatch(line -> line.result() instanceof Datum.Fields);
    if (heads) {
      columns.set(1, new Grid.Column(Markup.text(title), "text", ""));
    }
    List<Grid.Row> rows = new ArrayList<>(grid.rows());
    List<RowKey> keys = List.copyOf(table.rows().keySet());
    for (int i = 0; i < keys.size(); i++) {
      if (table.isCaption(keys.get(i))) {
        rows.add(i, Grid.Row.of(List.of(view.heading(keys.get(i).typed()))));
      }
    }
    return finished(
        heads || title.equalsIgnoreCase(headingAbove) ? "" : title, aside, columns, rows);
  }

  private String by() {
    Expr dice = table.dice();
    if (table.by() != null || dice == null) {
      return Objects.requireNonNullElse(table.by(), "");
    }
    return table.weights().isEmpty()
        ? Phrases.dice(dice.span().text())
        : ((Expr.Roll) dice).dieName().toUpperCase(Locale.ROOT);
  }

  /** A row's scores or word. Percentile rows keep their noughts. */
  static Markup key(HolderView view, RowKey key) {
    if (key.scores() != null) {
      boolean padded = key.typed().matches("(?:.*\\D)?0\\d.*");
      return Markup.text(
          padded || key.typed().startsWith("+")
              ? Typing.plain(key.typed()).replaceAll(" ?- ?(?=\\d)", "–")
              : key.scores().toString());
    }
    if (!key.typed().matches("[a-z][a-z0-9_]*")) {
      return view.heading(key.typed());
    }
    return view.wording.isNamed(key.typed())
        ? view.wording.value(Value.of(key.typed()))
        : Markup.text(Name.of(key.typed()).title());
  }

  /** What is printed for a row: its author's words for it, or else what it gives. */
  private Datum shown(Table.Row line) {
    return table.printed().entrySet().stream()
        .filter(own -> table.printedRow(own.getKey()).equals(Optional.of(line.key())))
        .<Datum>map(own -> new Datum.One(own.getValue()))
        .findFirst()
        .orElse(line.result());
  }

  /** The column of scores, then those of the results. */
  private void addResults() {
    Written by = new Written(by(), Span.NOWHERE);
    Markup heading = view.heading(by.text());
    grid.add(heading, "score", "", line -> view.wording.under(by, () -> key(view, line.key())));
    List<Value> results =
        grid.members.stream().map(line -> inUse(shown(line)).value(words::written)).toList();
    if (!table.columns().isEmpty()) {
      for (Map.Entry<Written, Prose> own : table.columns().entrySet()) {
        Stream<Value> values =
            results.stream().map(row -> words.written(own.getValue(), view.evaluator.about(row)));
        addResult(view.heading(own.getKey().text()), own.getKey(), values);
      }
      return;
    }
    Set<Name> fields = new LinkedHashSet<>();
    for (Table.Row line : grid.members) {
      if (line.result() instanceof Datum.Fields entry) {
        fields.addAll(entry.fields().keySet());
      }
    }
    if (results.stream().anyMatch(row -> !(row instanceof Value.Entry))) {
      Stream<Value> plain =
          results.stream().map(row -> row instanceof Value.Entry ? Value.BLANK : row);
      addResult(view.label("result"), new Written("", Span.NOWHERE), plain);
    }
    for (Name field : fields) {
      addResult(
          Markup.text(field.title()),
          new Written(field.typed(), field.span()),
          results.stream()
              .map(row -> row instanceof Value.Entry e ? e.get(field.key()) : Value.BLANK));
    }
  }

  private void addResult(Markup heading, Written typed, Stream<Value> values) {
    List<Markup> column = values.map(v -> view.wording.under(typed, () -> cell(v))).toList();
    grid.add(Grid.Column.fitting(heading, column), column);
  }

  private Markup cell(Value value) {
    return value instanceof Value.Entry entry
        ? view.wording.fields(entry)
        : view.wording.cell(value);
  }

  /** Gives the words that say what several columns of chances are for. */
  private String addChances() {
    RowChances chances = view.odds.rows(name).orElse(null);
    if (chances == null || chances.cases().size() > MOST_CHANCE_COLUMNS) {
      return "";
    }
    boolean alike = chances.cases().stream().map(RowChances.Case::chances).distinct().count() == 1;
    for (RowChances.Case one : alike ? chances.cases().subList(0, 1) : chances.cases()) {
      Markup heading = alike ? view.label("chance") : view.wording.value(Value.of(one.given()));
      grid.add(
          Grid.Column.of(heading, "chance"),
          one.chances().stream().map(chance -> Markup.text(chance.percent())).toList());
    }
    return alike ? "" : view.chanceBy(chances.given());
  }

  /** Without the fields that the author's own columns leave out. */
  private Datum inUse(Datum result) {
    Set<String> named =
        table.columns().values().stream()
            .flatMap(cell -> cell.slots().stream())
            .flatMap(Expr::all)
            .flatMap(part -> part instanceof Expr.Ref ref ? Stream.of(ref.name()) : Stream.empty())
            .collect(Collectors.toSet());
    if (table.columns().isEmpty()
        || named.contains("it")
        || !(result instanceof Datum.Fields entry)) {
      return result;
    }
    Map<Name, Datum> fields = new LinkedHashMap<>(entry.fields());
    fields.keySet().removeIf(field -> !named.contains(field.key()));
    return new Datum.Fields(fields);
  }
}
