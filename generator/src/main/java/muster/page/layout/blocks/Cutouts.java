package muster.page.layout.blocks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import muster.page.Box;
import muster.page.Mark;
import muster.page.Outline;
import muster.page.Pen;
import muster.page.layout.Canvas;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;

/**
 * True-size drawings in rows, with cut marks. Neighbours of one size share an edge, to save cuts.
 * One with an outline of its own comes first, and rows fill the room at its right.
 */
record Cutouts(List<Drawing> drawings, double gap) implements Flowable {
  private static final double LONGEST_MARK = 4;
  private static final double NEARLY = 0.8;
  private static final Pen MARK = new Pen(0x404040, 0.35);

  static Cutouts read(Element element, Inherited scope) {
    List<Drawing> drawings = new ArrayList<>();
    for (Element child : element.only(ElementKind.DRAWING)) {
      drawings.add(Drawing.read(child.with("fit", child.choice("fit", "true-size")), scope, 1));
    }
    double gap = element.length("gap", 2.5 * 72 / 25.4, 1);
    if (gap < 0 || gap > 144) {
      throw element.badValue("gap", "Write a length from 0 to 50mm.");
    }
    return new Cutouts(drawings, gap);
  }

  /** A drawing, and its place in its strip. */
  private record Laid(Drawing drawing, Box box) {}

  @Override
  public List<Strip> set(Setting setting, double width) {
    Deque<Drawing> plain = new ArrayDeque<>();
    List<Drawing> shaped = new ArrayList<>();
    for (Drawing drawing : drawings) {
      drawing.scale(width - gap, setting.pageHeight() - gap);
      (drawing.element().has("outline") ? shaped : plain).add(drawing);
    }
    List<Strip> strips = new ArrayList<>();
    for (Drawing large : shaped) {
      List<Laid> laid = new ArrayList<>();
      laid.add(new Laid(large, new Box(gap / 2, gap / 2, large.width(), large.height())));
      for (double y = 0; !plain.isEmpty() && y + plain.getFirst().height() <= large.height(); ) {
        double tall = plain.getFirst().height();
        laid.addAll(row(plain, large.reach(y - gap, y + tall + gap) + 1.5 * gap, y, width, tall));
        y += tall + gap;
      }
      strips.add(strip(laid));
    }
    while (!plain.isEmpty()) {
      strips.add(strip(row(plain, 0, 0, width, Double.MAX_VALUE)));
    }
    return strips;
  }

  /** Takes as many as fit. The row has half the gap on every side, which is where its marks go. */
  private List<Laid> row(
      Deque<Drawing> waiting, double left, double top, double width, double tallest) {
    List<Laid> row = new ArrayList<>();
    while (!waiting.isEmpty()) {
      Drawing next = waiting.getFirst();
      Box last = row.isEmpty() ? null : row.get(row.size() - 1).box;
      boolean alike =
          last != null && last.height() == next.height() && last.width() == next.width();
      double x = last == null ? left + gap / 2 : last.right() + (alike ? 0 : gap);
      // With no gap they are a grid, whose rows take only what is nearly as tall as their first.
      double tall = last == null ? next.height() : row.get(0).box.height();
      boolean uneven = gap == 0 && (next.height() > tall || next.height() < NEARLY * tall);
      if (uneven
          || x + next.width() + gap / 2 > width + 2 * Flow.SLACK
          || next.height() > tallest) {
        break;
      }
      row.add(
          new Laid(waiting.removeFirst(), new Box(x, top + gap / 2, next.width(), next.height())));
    }
    return row;
  }

  private Strip strip(List<Laid> laid) {
    double bottom = laid.stream().mapToDouble(one -> one.box.bottom()).max().orElseThrow();
    return new Strip(bottom + gap / 2, (canvas, x, y, height) -> paint(canvas, x, y, laid));
  }

  private void paint(Canvas canvas, double x, double y, List<Laid> laid) {
    for (int i = 0; i < laid.size(); i++) {
      Laid one = laid.get(i);
      Box box = new Box(x + one.box.x(), y + one.box.y(), one.box.width(), one.box.height());
      one.drawing.paint(canvas, box.x(), box.y(), box.width(), 1);
      if (!one.drawing.element().has("outline")) {
        boolean opens = i == 0 || !abut(laid.get(i - 1), one);
        marks(canvas, box, opens, i + 1 == laid.size() || !abut(one, laid.get(i + 1)));
      }
    }
  }

  private static boolean abut(Laid left, Laid right) {
    return left.box.y() == right.box.y() && Math.abs(left.box.right() - right.box.x()) < Flow.SLACK;
  }

  private void marks(Canvas canvas, Box box, boolean opens, boolean closes) {
    double far = Math.min(LONGEST_MARK + 1, gap / 2);
    if (far < 2) {
      canvas.frame(box, MARK);
      return;
    }
    List<Outline.Step> steps = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      int outX = corner % 2 == 0 ? -1 : 1;
      int outY = corner < 2 ? -1 : 1;
      double x = outX < 0 ? box.x() : box.right();
      double y = outY < 0 ? box.y() : box.bottom();
      if (outX < 0 ? opens : closes) {
        steps.addAll(Outline.line(x + outX * 0.5, y, x + outX * far, y).steps());
      }
      steps.addAll(Outline.line(x, y + outY * 0.5, x, y + outY * far).steps());
    }
    canvas.shape(new Outline(steps), Mark.NO_COLOUR, MARK);
  }
}
