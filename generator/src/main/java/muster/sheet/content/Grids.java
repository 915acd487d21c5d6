package muster.sheet.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.game.Game;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.page.markup.Markup;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Section;
import muster.sheet.data.Grid;
import muster.sheet.plan.UnprintedValues;
import org.jspecify.annotations.Nullable;

/** Lists as tables: an author's own grid, or every field of a rolled list. */
public record Grids(HolderView view) {
  /**
   * The grid of a section's rows and columns. Columns alone make one row. On a card, where room is
   * short, tick boxes alone don't make it ruled.
   */
  @Nullable Grid of(Section section, Evaluator reach, boolean onCard) {
    Expr list = section.rows();
    if (list == null && section.columns().isEmpty()) {
      return null;
    }
    List<ListMember> members = List.of(new ListMember(Value.BLANK, 1, reach));
    if (list != null) {
      List<Value> all = HolderView.members(reach, list);
      members = ListMember.of(all.stream().filter(member -> !view.omits(member)).toList(), reach);
    }
    GridBuilder<ListMember> grid = new GridBuilder<>(view, members);
    grid.symbols(member -> onCard ? Markup.NONE : view.symbol(member.value()));
    if (section.columns().isEmpty()) {
      everyField(grid, stepsOf(list));
    }
    section.columns().forEach((heading, prose) -> addColumn(grid, heading, prose));
    List<Grid.Row> rows = new ArrayList<>(grid.rows());
    Value last = null;
    for (int i = 0; section.foldBy() != null && i < rows.size(); i++) {
      Value part = members.get(i).reach().value(section.foldBy());
      rows.set(i, new Grid.Row(rows.get(i).cells(), last != null && !last.equals(part)));
      last = part;
    }
    boolean ruled =
        grid.columns.stream().anyMatch(column -> column.kind().equals("write"))
            || (!onCard && grid.cells.stream().flatMap(List::stream).anyMatch(Markup::isWrittenOn));
    return new Grid("", "", grid.columns, rows, ruled, List.of());
  }

  private void addColumn(GridBuilder<ListMember> grid, Written heading, Prose prose) {
    Markup title = view.heading(heading.text());
    String line = prose.typed().strip();
    if (line.matches("_{6,}")) {
      Grid.Column column = Grid.Column.toWriteIn(title, line.length() >= 20 ? 6 : 3);
      grid.add(column, Collections.nCopies(grid.members.size(), Markup.NONE));
    } else if (line.matches("_{3,}")) {
      grid.fit(title, row -> Markup.NONE);
    } else {
      grid.fit(title, row -> view.wording.under(heading, () -> view.cell(prose, row.reach())));
    }
  }

  /** A rolled list, with a column for each field. */
  Grid of(Name name, Step step) {
    GridBuilder<ListMember> grid =
        new GridBuilder<>(view, ListMember.of(view.game.members(name), view.evaluator));
    everyField(grid, step.each());
    Expr source = step.forEach();
    if (source != null
        && !view.names.hasDice(source)
        && view.holder.sees(view.names.audience(source))
        && grid.columns.get(0).heading().equals(view.label("number"))) {
      // Each row says whom it is about, where it has only a number.
      List<Markup> whom =
          Expect.items(view.evaluator.value(source)).stream()
              .map(one -> one instanceof Value.Entry e ? view.labelled(e, "name") : Markup.NONE)
              .toList();
      if (whom.size() == grid.members.size() && whom.stream().noneMatch(Markup::isEmpty)) {
        grid.columns.set(0, Grid.Column.fitting(view.label("name"), whom));
        grid.cells.set(0, whom);
      }
    }
    return grid.done(view.title(name, step.title()));
  }

  /** The figures to bring, with any that the host is short of. */
  Grid figures() {
    GridBuilder<Game.Figures> grid = new GridBuilder<>(view, view.game.figures());
    grid.text("needed", "score", "center", unit -> "" + unit.needed());
    if (grid.members.stream().anyMatch(unit -> unit.owned() != null)) {
      grid.text("owned", "text", "center", unit -> Objects.toString(unit.owned(), ""));
      grid.text(
          "short", "score", "center", unit -> unit.shortfall() == 0 ? "" : "" + unit.shortfall());
    }
    grid.text("unit", "text", "", unit -> unit.name());
    return grid.done(view.labels.get("figures"));
  }

  private Map<Name, Step> stepsOf(@Nullable Expr list) {
    Step step =
        list instanceof Expr.Ref ref ? view.scenario.generate().get(Name.of(ref.name())) : null;
    return step == null ? Map.of() : step.each();
  }

  private void everyField(GridBuilder<ListMember> grid, Map<Name, Step> steps) {
    List<Value> values = grid.members.stream().map(ListMember::value).toList();
    List<String> fields = new ArrayList<>(UnprintedValues.fields(values, steps));
    // A field that its author didn't write, such as left_behind, needs no column if it is empty.
    fields.removeIf(
        field -> !steps.containsKey(Name.of(field)) && saysNothing(field, grid.members));
    if (fields.remove("label")) {
      fields.add(0, "label");
    } else if (!fields.contains("number")) {
      grid.fit(view.label("number"), member -> Markup.text("" + member.number()));
    }
    for (String field : fields) {
      grid.fit(heading(field, steps), row -> view.wording.figure(Name.of(field), row.get(field)));
    }
    if (!values.stream().allMatch(Value.Entry.class::isInstance)) {
      grid.fit(
          Markup.NONE,
          row -> row.value() instanceof Value.Entry ? Markup.NONE : view.wording.cell(row.value()));
    }
  }

  private static boolean saysNothing(String field, List<ListMember> members) {
    ListMember first = members.get(0);
    boolean side = field.equals("side") && !first.get("unit").shown().isEmpty();
    Value usual = side ? first.get(field) : field.equals("capacity") ? Value.of(0) : Value.BLANK;
    return members.stream()
        .map(member -> member.get(field))
        .allMatch(value -> value.shown().isEmpty() || value.equals(usual));
  }

  private Markup heading(String field, Map<Name, Step> steps) {
    if (steps.containsKey(Name.of(field))) {
      Map.Entry<Name, Step> step = Name.of(field).in(steps);
      return Markup.text(view.title(step.getKey(), step.getValue().title()));
    }
    return List.of("label", "number", "carrier", "left_behind").contains(field)
        ? view.label(field)
        : Markup.text(Name.of(field).title());
  }
}
