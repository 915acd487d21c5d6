package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Mark;
import muster.page.Pen;
import muster.page.Tag;
import muster.page.layout.Canvas;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Palette;
import muster.page.layout.Panel;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.Strip.Join;
import org.jspecify.annotations.Nullable;

/** A table to look things up in, or a ruled one to write in. */
record TableLayout(
    Headline caption,
    List<Row> rows,
    boolean ruled,
    boolean compact,
    ColumnWidths widths,
    Palette palette)
    implements Flowable {
  /** A table with no more rows than this is never split. */
  private static final int SMALL = 8;

  private static final int SLIGHT_COLUMNS = 3;

  private static final double LEAST_WRITING_HEIGHT = 15.5;
  private static final double MOST_WRITING_HEIGHT = 24;
  private static final double FOLDED_HEIGHT = 44;

  /** Wider than any column of text. */
  private static final double WIDE_EMS = 36;

  private static final Pen GRID = new Pen(0x969696, 0.45);

  enum Kind {
    HEAD,
    BODY,
    GROUP,
    TOTAL,
    FOLD
  }

  record Cell(int column, int span, BlockStack content, Tag tag) {
    boolean isEmpty() {
      return content.blocks().isEmpty();
    }
  }

  /** A row of cells, or a fold line between rows. One that is kept stays with the next. */
  record Row(Kind kind, List<Cell> cells, boolean kept, @Nullable FoldLine fold) {}

  /** A slight table takes half of a wide page, and a long one goes on in the other half. */
  @Override
  public List<Strip> set(Setting setting, double width) {
    double half = Columns.each(width, 2);
    boolean slight = rows.size() > SMALL + 1 || widths.count() <= SLIGHT_COLUMNS;
    if (!slight
        || widths.fills()
        || isFolded()
        || width < WIDE_EMS * setting.size()
        || extent(setting).most() > half) {
      return strips(setting, width);
    }
    List<Strip> strips = strips(setting, half);
    return rows.size() > SMALL + 1
        ? List.of(
            Columns.poured(strips, 2, width - half, setting).stretching(setting.size(), false))
        : strips;
  }

  private boolean isFolded() {
    return rows.stream().anyMatch(row -> row.fold != null);
  }

  private List<Strip> strips(Setting setting, double width) {
    ColumnWidths.Ruling ruling = widths.ruling(setting, width);
    if ((ruled || compact) && ruling.wraps()) {
      setting.cramp();
    }
    boolean folded = isFolded();
    List<Strip> headRows =
        rows.stream()
            .takeWhile(row -> row.kind == Kind.HEAD)
            .map(row -> strip(row, setting, ruling, false, false, false))
            .toList();
    int heads = headRows.size();
    List<Strip> title = caption.set(setting, width, 0.9);
    List<Strip> header = Flow.headed(title, 0, Flow.kept(headRows));
    Strip.Repeats repeats = new Strip.Repeats(List.of(), header);
    List<Strip> body = new ArrayList<>();
    int stripe = 0;
    for (int i = heads; i < rows.size(); i++) {
      Row row = rows.get(i);
      boolean striped = row.kind == Kind.BODY && stripe % 2 == 1 && !folded;
      stripe = row.kind != Kind.BODY ? 0 : row.kept ? stripe : stripe + 1;
      boolean tall = folded && row.kind == Kind.BODY;
      Strip strip =
          row.fold != null
              ? row.fold.set(setting, width).get(0)
              : strip(row, setting, ruling, tall, striped, i == rows.size() - 1);
      if (i == 0 && !ruled) {
        strip = strip.over((canvas, x, y, height) -> canvas.across(x, y, width, palette.pen(0.6)));
      }
      body.add(strip.joined(join(i, heads)).repeating(i == heads ? Strip.Repeats.NONE : repeats));
    }
    return Flow.headed(header, 0, body);
  }

  private Join join(int index, int heads) {
    if (index == heads) {
      return Join.BLOCK;
    }
    boolean nearEnd = index < heads + 2 || index > rows.size() - 2;
    if (rows.size() - heads <= SMALL
        || nearEnd
        || rows.get(index - 1).kept
        || rows.get(index).kind == Kind.TOTAL) {
      return Join.NEVER;
    }
    return rows.get(index).kind == Kind.BODY ? Join.LINE : Join.BLOCK;
  }

  /** A row that is {@code folded} is tall enough to fold the page by. */
  private Strip strip(
      Row row,
      Setting setting,
      ColumnWidths.Ruling ruling,
      boolean folded,
      boolean striped,
      boolean last) {
    double[] edges = ruling.edges();
    double pad = ruling.pad();
    double padY = compact ? 0 : setting.size() * (ruled ? 0.2 : 0.16);
    List<Panel> panels = new ArrayList<>();
    boolean writtenIn = false;
    for (Cell cell : row.cells) {
      double wide = edges[cell.column + cell.span] - edges[cell.column];
      double rise = ruled || compact || folded || row.kind == Kind.HEAD ? 0.5 : 0;
      List<Strip> content = cell.content.set(setting, wide - 2 * pad);
      Panel.Frame frame = frame(row, cell, ruling.width(), striped, last);
      panels.add(new Panel(edges[cell.column], wide, pad, padY, rise, content, frame));
      writtenIn |= cell.isEmpty();
    }
    boolean grows = ruled && (row.kind == Kind.BODY || row.kind == Kind.TOTAL);
    double line = setting.size() * Setting.LEADING + 2 * padY;
    double least = grows && writtenIn ? Math.max(line, LEAST_WRITING_HEIGHT) : line;
    Strip strip = Panel.row(panels, least, setting);
    if (folded) {
      return strip.stretching(Math.max(0, FOLDED_HEIGHT - strip.height()), false);
    }
    double room = MOST_WRITING_HEIGHT * (row.kind == Kind.BODY && writtenIn ? 1 : 0.7);
    double stretch = Math.max(strip.stretch(), Math.max(3, room - strip.height()));
    return grows ? strip.stretching(stretch, strip.soaks()) : strip;
  }

  private Panel.Frame frame(Row row, Cell cell, double width, boolean striped, boolean last) {
    int fill =
        switch (row.kind) {
          case HEAD -> palette.tint(ruled ? 0.18 : 0.9);
          case GROUP -> palette.tint(ruled ? 0.08 : 0.18);
          default -> striped && !ruled ? palette.tint(0.08) : Mark.NO_COLOUR;
        };
    return (canvas, box) -> {
      if (ruled) {
        canvas.box(box, fill, GRID);
      } else if (cell.column == 0) {
        stripe(canvas, new Box(box.x(), box.y(), width, box.height()), row, fill, last);
      }
      if (row.kind == Kind.TOTAL) {
        canvas.across(box.x(), box.y(), box.width(), palette.pen(0.8));
      }
      canvas.add(new Mark.Anchor(box, "", cell.tag));
    };
  }

  private void stripe(Canvas canvas, Box box, Row row, int fill, boolean last) {
    canvas.fill(box, fill);
    if (last || (palette.lowInk() && row.kind == Kind.HEAD)) {
      canvas.across(box.x(), box.bottom(), box.width(), palette.pen(0.6));
    } else if (palette.lowInk()) {
      canvas.across(box.x(), box.bottom(), box.width(), Palette.HAIRLINE);
    }
  }

  @Override
  public Extent extent(Setting setting) {
    return widths.extent(setting);
  }

  @Override
  public double space() {
    return compact ? 0.2 : 0.55;
  }
}
