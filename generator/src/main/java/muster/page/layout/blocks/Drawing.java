package muster.page.layout.blocks;

import java.util.List;
import muster.page.Box;
import muster.page.Mark;
import muster.page.Outline;
import muster.page.Tag;
import muster.page.layout.Canvas;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.shapes.ShapeReader;
import muster.page.markup.Element;
import muster.page.markup.LayoutException;

/** Vector shapes in their own coordinates. Its width and height are in points, before scaling. */
record Drawing(
    Element element, Inherited scope, double width, double height, double largest, Tag tag)
    implements Flowable {
  /** Unless it is to grow, it is enlarged by no more than {@code largest}. */
  static Drawing read(Element element, Inherited scope, double largest) {
    element.require("width");
    element.require("height");
    double width = element.size("width", 0, unit(element));
    double height = element.size("height", 0, unit(element));
    boolean grows = element.choice("fit", "shrink", "grow", "true-size").equals("grow");
    Tag tag = scope.tag().figure(element.required("alt"));
    Inherited aligned = scope.aligned(0.5).aligned(element);
    return new Drawing(element, aligned, width, height, grows ? Double.MAX_VALUE : largest, tag);
  }

  private static double unit(Element element) {
    return element.choice("unit", "pt", "mm").equals("mm") ? 72 / 25.4 : 1;
  }

  boolean isTrueSize() {
    return element.get("fit").equals("true-size");
  }

  /** The scale at which it is drawn in some room. */
  double scale(double roomWide, double roomTall) {
    double most = Math.min(roomWide / width, roomTall / height);
    if (isTrueSize() && most < 1 - 1e-6) {
      throw LayoutException.tooLarge(
          "%s is %s, and the page has room for %s"
              .formatted(tag.alt(), millimetres(width, height), millimetres(roomWide, roomTall)),
          "It is printed at true size, so make it smaller or divide it.");
    }
    return isTrueSize() ? 1 : Math.min(largest, most);
  }

  /** How far to the right its outline reaches between two heights. */
  double reach(double top, double bottom) {
    List<Double> xy = element.numbers("outline", -1_000_000);
    if (xy.size() < 6 || xy.size() % 2 == 1) {
      throw element.badValue("outline", "Write three or more corners: x,y x,y x,y.");
    }
    double unit = unit(element);
    double reach = 0;
    for (int i = 0; i < xy.size(); i += 2) {
      int next = (i + 2) % xy.size();
      double from = xy.get(i + 1) * unit;
      double to = xy.get(next + 1) * unit;
      if (Math.max(from, to) >= top && Math.min(from, to) <= bottom) {
        for (double y : new double[] {top, bottom}) {
          double share =
              from == to ? (y == top ? 0 : 1) : Math.max(0, Math.min(1, (y - from) / (to - from)));
          reach = Math.max(reach, (xy.get(i) + share * (xy.get(next) - xy.get(i))) * unit);
        }
      }
    }
    return reach;
  }

  private static String millimetres(double wide, double tall) {
    return Math.round(wide * 25.4 / 72) + " × " + Math.round(tall * 25.4 / 72) + " mm";
  }

  @Override
  public List<Strip> set(Setting setting, double room) {
    double scale = scale(room, setting.pageHeight() * (isTrueSize() ? 1 : 0.92));
    return List.of(
        new Strip(height * scale, (canvas, x, y, tall) -> paint(canvas, x, y, room, scale)));
  }

  void paint(Canvas canvas, double x, double y, double room, double scale) {
    Box box = new Box(x + (room - width * scale) * scope.align(), y, width * scale, height * scale);
    // The clip spares the outer half of a line drawn along the edge.
    List<Mark> shapes = new ShapeReader(box, scale, unit(element), scope).read(element);
    canvas.add(new Mark.Clipped(Outline.of(box.grown(1)), shapes, tag));
    if (isTrueSize()) {
      canvas.forbidScaling();
    }
  }

  @Override
  public Extent extent(Setting setting) {
    return new Extent(isTrueSize() ? width : Math.min(width, 4 * setting.size()), width);
  }

  @Override
  public double space() {
    return 0.5;
  }
}
