package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import muster.page.Face;
import muster.page.Tag;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.blocks.TableLayout.Cell;
import muster.page.layout.blocks.TableLayout.Kind;
import muster.page.layout.blocks.TableLayout.Row;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.LayoutException;
import muster.source.Limit;

/** Reads a table, passing each header cell's kind and alignment down its column. */
final class TableReader {

  private final Inherited scope;
  private final boolean ruled;
  private final Element[] heads;
  private final double[] shares;

  private TableReader(Inherited scope, boolean ruled, int columns) {
    this.scope = scope;
    this.ruled = ruled;
    heads = new Element[columns];
    shares = new double[columns];
  }

  static TableLayout read(Element table, Inherited scope) {
    List<Element> parts = table.only(ElementKind.HEAD, ElementKind.ROW, ElementKind.FOLD);
    int columns = 1;
    for (Element part : parts) {
      int spanned = 0;
      for (Element cell : part.is(ElementKind.FOLD) ? part.only() : part.only(ElementKind.CELL)) {
        spanned += span(cell);
      }
      columns = Math.max(columns, spanned);
    }
    if (columns > Limit.COLUMNS.most()) {
      throw LayoutException.tooLarge(
          "a table of " + columns + " columns is " + Limit.COLUMNS.past(), "Split it in two.");
    }
    String style = table.choice("style", "plain", "ruled", "compact");
    boolean ruled = style.equals("ruled");
    TableReader reader = new TableReader(scope.under(Tag.Role.TABLE).inFrame(), ruled, columns);
    List<Row> rows = new ArrayList<>();
    for (Element part : parts) {
      rows.add(
          part.is(ElementKind.FOLD)
              ? new Row(Kind.FOLD, List.of(), true, FoldLine.read(part, scope))
              : reader.row(part));
    }
    Headline caption = Headline.caption(table, "caption", scope);
    ColumnWidths widths = new ColumnWidths(rows, reader.shares, ruled);
    return new TableLayout(caption, rows, ruled, style.equals("compact"), widths, scope.palette());
  }

  private static int span(Element cell) {
    return cell.whole("span", 1, 1, Limit.COLUMNS.most());
  }

  private Row row(Element row) {
    Kind kind =
        row.is(ElementKind.HEAD)
            ? Kind.HEAD
            : switch (row.choice("kind", "body", "group", "total")) {
              case "group" -> Kind.GROUP;
              case "total" -> Kind.TOTAL;
              default -> Kind.BODY;
            };
    Tag tag = scope.tag().child(Tag.Role.ROW);
    List<Element> written = row.only(ElementKind.CELL);
    List<Cell> cells = new ArrayList<>();
    int column = 0;
    for (Element cell : written) {
      int span = kind == Kind.GROUP && written.size() == 1 ? heads.length : span(cell);
      cells.add(cell(cell, kind, tag, column, span));
      column += span;
    }
    Tag.Role role = kind == Kind.HEAD ? Tag.Role.HEADER_CELL : Tag.Role.CELL;
    for (; column < heads.length; column++) {
      cells.add(new Cell(column, 1, new BlockStack(List.of(), false), tag.child(role)));
    }
    return new Row(kind, cells, kind == Kind.HEAD || kind == Kind.GROUP || row.flag("keep"), null);
  }

  private Cell cell(Element cell, Kind rowKind, Tag row, int column, int span) {
    if (rowKind == Kind.HEAD && span == 1) {
      heads[column] = cell;
    }
    Element head = span == 1 && heads[column] != null ? heads[column] : cell;
    String kind =
        (cell.has("kind") ? cell : head)
            .choice("kind", "text", "score", "chance", "number", "write");
    if (span == 1) {
      shares[column] =
          Math.max(
              shares[column],
              cell.number("width", kind.equals("write") && !head.has("width") ? 1 : 0, 0, 1000));
    }
    Tag tag = row.child(rowKind == Kind.HEAD ? Tag.Role.HEADER_CELL : Tag.Role.CELL, span);
    boolean figures = kind.equals("chance") || kind.equals("number");
    Inherited inner = scope.under(tag).aligned(figures ? 1 : 0).aligned(head).aligned(cell);
    Palette palette = scope.palette();
    inner =
        switch (rowKind) {
          case HEAD -> inner.in(Face.BOLD, ruled ? palette.accent() : palette.reversed());
          case GROUP -> inner.accented(Face.BOLD);
          case TOTAL -> inner.in(Face.BOLD, Palette.INK);
          default ->
              kind.equals("score")
                  ? inner.in(Face.BOLD, Palette.INK)
                  : kind.equals("chance") ? inner.light() : inner;
        };
    return new Cell(column, span, BlockStack.inside(cell, inner), tag);
  }
}
