package muster.page.layout;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Mark;
import muster.page.Outline;
import muster.page.Page;
import muster.page.Pen;
import org.jspecify.annotations.Nullable;

/** Collects the marks of one page. */
public final class Canvas {
  private final List<Mark> marks = new ArrayList<>();
  private boolean trueSize;

  public void add(Mark mark) {
    marks.add(mark);
  }

  public void fill(Box box, int colour) {
    box(box, colour, null);
  }

  public void frame(Box box, Pen pen) {
    box(box, Mark.NO_COLOUR, pen);
  }

  public void box(Box box, int fill, @Nullable Pen pen) {
    shape(Outline.of(box), fill, pen);
  }

  public void line(double x1, double y1, double x2, double y2, Pen pen) {
    shape(Outline.line(x1, y1, x2, y2), Mark.NO_COLOUR, pen);
  }

  public void across(double x, double y, double width, Pen pen) {
    line(x, y, x + width, y, pen);
  }

  public void shape(Outline outline, int fill, @Nullable Pen pen) {
    if (fill != Mark.NO_COLOUR || pen != null) {
      marks.add(new Mark.Shape(outline, fill, pen, null));
    }
  }

  public void forbidScaling() {
    trueSize = true;
  }

  List<Mark> marks() {
    return marks;
  }

  Page page(double width, double height, String title) {
    return new Page(width, height, title, trueSize, marks);
  }
}
