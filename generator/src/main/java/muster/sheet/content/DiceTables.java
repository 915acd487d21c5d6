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
  private final List<Table.Row> lines;
  private final List<Grid.Column> columns = new ArrayList<>();
  private final List<List<Markup>> cells = new ArrayList<>();

  private DiceTables(HolderView view, Name name, Table table) {
    this.view = view;
    this.name = name;
    this.table = table;
    this.words = new RowWords(name, table, view.names, view.labels, view.evaluator, view.wording);
    this.lines = table.lines();
    lines.forEach(line -> cells.add(new ArrayList<>()));
  }

  /** The table so named. Its caption is left off if the heading above it says the same. */
  static Grid print(HolderView view, Name name, String headingAbove) {
    Map.Entry<Name, Table> found = name.in(view.scenario.tables());
    Table table = found.getValue();
    DiceTables whole = new DiceTables(view, found.getKey(), table);
    String title = view.title(found.getKey(), table.title());
    if (!table.results().isEmpty()) {
      return whole.inColumns(title.equalsIgnoreCase(headingAbove) ? "" : title);
    }
    Expr chooser = table.roll();
    if (table.join().isEmpty() || chooser == null || whole.words.isOpen(chooser)) {
      return whole.grid(title, headingAbove);
    }
    return whole
        .variant(view.names.table(name.key()).row(view.evaluator.value(chooser), chooser.span()))
        .grid(title, headingAbove);
  }

  /** Only the scores and results of a plain table, with a row for each of its lines. */
  public static Grid results(HolderView view, Name name) {
    DiceTables plain = new DiceTables(view, name, name.in(view.scenario.tables()).getValue());
    plain.addScores();
    plain.addResults();
    return new Grid(
        "", "", plain.columns, plain.cells.stream().map(Grid.Row::of).toList(), false, List.of());
  }

  /** The plain table that stands for one column, or one choice of parts. */
  private DiceTables variant(int row) {
    Name own = Name.of(((Expr.Call) lines.get(row).result().slots().get(0)).name());
    return new DiceTables(view, own, own.in(view.scenario.tables()).getValue());
  }

  /** A row for each result, with the scores that give it in each column. */
  private Grid inColumns(String caption) {
    List<Grid.Column> headings =
        new ArrayList<>(List.of(Grid.Column.of(view.label("result"), "text")));
    Map<Prose, List<Markup>> rows = new LinkedHashMap<>();
    table
        .results()
        .keySet()
        .forEach(
            result ->
                rows.put(
                    result,
                    new ArrayList<>(
                        List.of(view.wording.cell(words.written(result, view.evaluator))))));
    DiceTables last = this;
    for (int i = 0; i < lines.size(); i++) {
      RowKey column = lines.get(i).key();
      DiceTables own = variant(i);
      headings.add(
          new Grid.Column(
              Markup.join(" ", key(view, column), Markup.text("(" + own.by() + ")")),
              "score",
              "center"));
      rows.forEach(
          (result, cells) ->
              cells.add(
                  own.lines.stream()
                      .filter(
                          line ->
                              line.result()
                                  .allProse()
                                  .anyMatch(prose -> prose.span().equals(result.span())))
                      .map(line -> key(view, line.key()))
                      .findFirst()
                      .orElse(Markup.text("–"))));
      last = own;
    }
    return new Grid(
        caption,
        "",
        headings,
        Stream.concat(rows.values().stream().map(Grid.Row::of), last.modifiers()).toList(),
        false,
        last.smallPrint());
  }

  /** A row for each, to stand under the results. */
  private Stream<Grid.Row> modifiers() {
    List<Grid.Row> rows = new ArrayList<>();
    for (Table.Modifier modifier : table.modifiers()) {
      String added = words.said(modifier.add());
      String signed = added.matches("[-+−–].*") ? added.replace('-', '−') : "+" + added;
      Markup reason = view.wording.value(words.written(modifier.text(), view.evaluator));
      rows.add(
          Grid.Row.of(List.of(Markup.join(" ", view.label("modifier", "add", signed), reason))));
    }
    return rows.stream();
  }

  private List<Markup> smallPrint() {
    return table.note() == null
        ? List.of()
        : List.of(view.wording.value(words.written(table.note(), view.evaluator)));
  }

  /** The rows, with each caption as a row of one cell. */
  private List<Grid.Row> captioned() {
    List<Grid.Row> rows = new ArrayList<>(cells.stream().map(Grid.Row::of).toList());
    int index = 0;
    for (RowKey key : table.rows().keySet()) {
      if (table.isCaption(key)) {
        rows.add(index, Grid.Row.of(List.of(view.heading(key.typed()))));
      }
      index++;
    }
    return Stream.concat(rows.stream(), modifiers()).toList();
  }

  private void addScores() {
    add(
        Grid.Column.of(view.heading(by()), "score"),
        lines.stream()
            .map(l -> view.wording.under(new Written(by(), Span.NOWHERE), () -> key(view, l.key())))
            .toList());
  }

  private Grid grid(String title, String headingAbove) {
    addScores();
    addResults();
    String aside = Boolean.FALSE.equals(table.chances()) || view.wording.trial ? "" : addChances();
    // One column of results is headed by the table's title, which says more than "Result".
    boolean heads =
        aside.isEmpty()
            && title.length() <= LONGEST_HEADING
            && columns.size() > 1
            && columns.get(1).heading().equals(view.label("result"))
            && table.columns().isEmpty()
            && lines.stream().noneMatch(line -> line.result() instanceof Datum.Fields);
    if (heads) {
      columns.set(1, new Grid.Column(Markup.text(title), "text", ""));
    }
    return new Grid(
        heads || title.equalsIgnoreCase(headingAbove) ? "" : title,
        aside,
        columns,
        captioned(),
        false,
        smallPrint());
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

  private void addResults() {
    List<Value> results =
        lines.stream()
            .map(line -> inUse(shown(line)).value(prose -> words.written(prose, view.evaluator)))
            .toList();
    if (!table.columns().isEmpty()) {
      table
          .columns()
          .forEach(
              (heading, prose) ->
                  addResult(
                      view.heading(heading.text()),
                      heading,
                      results.stream()
                          .map(row -> words.written(prose, view.evaluator.about(row)))));
      return;
    }
    Set<Name> fields = new LinkedHashSet<>();
    for (Table.Row line : lines) {
      if (line.result() instanceof Datum.Fields entry) {
        fields.addAll(entry.fields().keySet());
      }
    }
    if (results.stream().anyMatch(row -> !(row instanceof Value.Entry))) {
      addResult(
          view.label("result"),
          new Written("", Span.NOWHERE),
          results.stream().map(row -> row instanceof Value.Entry ? Value.BLANK : row));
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
    List<Markup> column =
        values
            .map(
                v ->
                    view.wording.under(
                        typed,
                        () ->
                            v instanceof Value.Entry e
                                ? view.wording.fields(e)
                                : view.wording.cell(v)))
            .toList();
    add(Grid.Column.fitting(heading, column), column);
  }

  /** Gives the words that say what several columns of chances are for. */
  private String addChances() {
    RowChances chances = view.odds.rows(name).orElse(null);
    if (chances == null || chances.cases().size() > MOST_CHANCE_COLUMNS) {
      return "";
    }
    boolean alike = chances.cases().stream().map(RowChances.Case::chances).distinct().count() == 1;
    for (RowChances.Case one : alike ? chances.cases().subList(0, 1) : chances.cases()) {
      Markup heading =
          alike
              ? view.label("chance")
              : Markup.join(", ", one.given().stream().map(view.wording::value).toList());
      add(
          Grid.Column.of(heading, "chance"),
          one.chances().stream().map(chance -> Markup.text(chance.percent())).toList());
    }
    String given =
        chances.given().stream()
            .map(each -> each.typed().replace('_', ' '))
            .collect(Collectors.joining(", "));
    return alike ? "" : view.labels.get("chance_by", "given", given);
  }

  private void add(Grid.Column column, List<Markup> down) {
    columns.add(column);
    for (int i = 0; i < down.size(); i++) {
      cells.get(i).add(down.get(i));
    }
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
