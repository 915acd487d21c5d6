package muster.sheet.content;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import muster.language.expr.Value;
import muster.page.markup.Markup;
import muster.scenario.model.Name;
import muster.sheet.data.Grid;
import org.jspecify.annotations.Nullable;

/** Sets out a table a column at a time, with a row for each member of a list. */
final class GridBuilder<T> {
  final List<T> members;
  final List<Grid.Column> columns = new ArrayList<>();

  /** The cells of each column, from the top down. */
  final List<List<Markup>> cells = new ArrayList<>();

  final List<Markup> below = new ArrayList<>();
  private final HolderView view;
  private boolean ruled;

  GridBuilder(HolderView view, Collection<T> members) {
    this.view = view;
    this.members = List.copyOf(members);
  }

  void add(Grid.Column column, List<Markup> down) {
    columns.add(column);
    cells.add(down);
  }

  void add(Markup heading, String kind, String align, Function<T, Markup> cell) {
    add(new Grid.Column(heading, kind, align), members.stream().map(cell).toList());
  }

  /** Adds a column of plain text under a label. */
  void text(String label, String kind, String align, Function<T, String> cell) {
    add(view.label(label), kind, align, cell.andThen(Markup::text));
  }

  /** Adds a column that is set as its cells suggest. */
  void fit(Markup heading, Function<T, Markup> cell) {
    List<Markup> down = members.stream().map(cell).toList();
    add(Grid.Column.fitting(heading, down), down);
  }

  /** The same under a label, unless it would be empty. */
  void fitIfAny(String label, Function<T, Markup> cell) {
    List<Markup> down = members.stream().map(cell).toList();
    if (!down.stream().allMatch(Markup::isEmpty)) {
      add(Grid.Column.fitting(view.label(label), down), down);
    }
  }

  /** Adds a column of symbols, unless none has any. */
  void symbols(Function<T, Markup> symbol) {
    List<Markup> down = members.stream().map(symbol).toList();
    if (!down.stream().allMatch(Markup::isEmpty)) {
      add(new Grid.Column(Markup.NONE, "text", "center"), down);
    }
  }

  /** Adds a column of figures, with a dash where there is none. A blank makes the table ruled. */
  void figures(Name field, Function<T, @Nullable Value> figure) {
    ruled |= members.stream().anyMatch(member -> figure.apply(member) instanceof Value.Blank);
    fit(Markup.text(field.title()), member -> view.wording.figure(field, figure.apply(member)));
  }

  List<Grid.Row> rows() {
    return IntStream.range(0, members.size())
        .mapToObj(row -> Grid.Row.of(cells.stream().map(down -> down.get(row)).toList()))
        .toList();
  }

  Grid done(String caption) {
    return new Grid(caption, "", columns, rows(), ruled, below);
  }
}
