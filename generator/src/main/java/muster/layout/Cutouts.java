package muster.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** True-size drawings in wrapped rows, with cut marks at their corners. */
record Cutouts(List<Drawing> drawings, double gap) implements Block {
  private static final double LONGEST_MARK = 4;
  private static final Pen MARK = new Pen(0x404040, 0.35);

  static Cutouts read(Element element, Scope scope) {
    List<Drawing> drawings = new ArrayList<>();
    for (Element child : element.only("drawing")) {
      Map<String, String> attributes = new HashMap<>(child.attributes());
      attributes.put("fit", child.choice("fit", "true-size"));
      drawings.add(
          Drawing.read(
              new Element(child.name(), attributes, child.children(), "", child.at(), child.line()),
              scope));
    }
    double gap = element.length("gap", 3 * 72 / 25.4, 1);
    if (gap < 0 || gap > 144) {
      throw element.badValue("gap", "Write a length from 0 to 50mm.");
    }
    return new Cutouts(drawings, gap);
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    List<Strip> rows = new ArrayList<>();
    List<Drawing> row = new ArrayList<>();
    double used = 0;
    for (Drawing drawing : drawings) {
      drawing.scale(width - gap, setting.pageHeight() - gap);
      if (used + drawing.width() + gap > width + Flow.SLACK && !row.isEmpty()) {
        rows.add(strip(row));
        row = new ArrayList<>();
        used = 0;
      }
      row.add(drawing);
      used += drawing.width() + gap;
    }
    if (!row.isEmpty()) {
      rows.add(strip(row));
    }
    return rows;
  }

  /** Each drawing has half the gap on every side, which is where its marks go. */
  private Strip strip(List<Drawing> row) {
    double tallest = 0;
    for (Drawing drawing : row) {
      tallest = Math.max(tallest, drawing.height());
    }
    return new Strip(
        tallest + gap,
        (canvas, x, y, height) -> {
          double left = x + gap / 2;
          for (Drawing drawing : row) {
            drawing.paint(canvas, left, y + gap / 2, drawing.width(), 1);
            marks(canvas, new Box(left, y + gap / 2, drawing.width(), drawing.height()));
            left += drawing.width() + gap;
          }
        });
  }

  private void marks(Canvas canvas, Box box) {
    double far = Math.min(LONGEST_MARK + 1, gap / 2);
    if (far < 2) {
      canvas.shape(Outline.of(box), Mark.NO_COLOUR, MARK);
      return;
    }
    List<Outline.Step> steps = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      int outX = corner % 2 == 0 ? -1 : 1;
      int outY = corner < 2 ? -1 : 1;
      double x = outX < 0 ? box.x() : box.right();
      double y = outY < 0 ? box.y() : box.bottom();
      steps.addAll(Outline.line(x + outX, y, x + outX * far, y).steps());
      steps.addAll(Outline.line(x, y + outY, x, y + outY * far).steps());
    }
    canvas.shape(new Outline(steps), Mark.NO_COLOUR, MARK);
  }
}
