package muster.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muster.geometry.Bounds;
import muster.geometry.Point;
import muster.layout.Face;

/** A counter at true size: a side's shape within a border of its pattern, or a plain marker. */
final class CounterDrawing {
  private CounterDrawing() {}

  static String of(Counter counter, Type type) {
    double size = counter.millimetres() * 72 / 25.4;
    Pen pen = new Pen(size);
    Point middle = new Point(size / 2, size / 2);
    Livery livery = Livery.of(counter.side());
    Bounds whole = new Bounds(0, 0, size, size);

    if (counter.side() < 0) {
      pen.draw(Pen.box(whole.grown(-size * 0.055)), Ink.line("grey-70", 0.6));

    } else {
      if (!livery.pattern().isEmpty()) {
        pen.draw(Pen.box(whole), Ink.fill("").patterned(livery.pattern(), livery.colour(), 3));
      }
      double radius = size * (livery.corners() == 0 ? 0.455 : 0.435);
      pen.draw(
          livery.badge(middle, radius),
          Ink.WHITE.edged(livery.colour(), size * (livery.corners() == 0 ? 0.05 : 0.022)));
    }
    pen.draw(Pen.box(whole.grown(-0.15)), Ink.line("grey-45", 0.3));
    words(pen, counter, type, middle);
    return pen.drawing(size, size, (counter.label() + " " + counter.caption()).strip(), true);
  }

  static boolean fits(Counter counter, Type type) {
    return words(new Pen(1), counter, type, new Point(0, 0));
  }

  /**
   * Gives whether none was cut. The label is as large as fits with its words whole. The caption has
   * the room that is left.
   */
  private static boolean words(Pen pen, Counter counter, Type type, Point middle) {
    double room = counter.millimetres() * 72 / 25.4 * (counter.side() < 0 ? 0.8 : 0.72);
    double height = room * 0.82;
    Type small = type.sized(Math.max(Type.SMALLEST, room * 0.135));
    double captionWidth = room * 0.9;
    int wanted =
        Math.min(
            Math.min(3, (int) (height * 0.62 / small.leading())),
            small.wrap(counter.caption(), captionWidth).size());
    double left = height - wanted * small.leading();
    Type large =
        type.in(Face.BOLD)
            .coloured(counter.side() < 0 ? "ink" : Livery.of(counter.side()).colour())
            .sized(Math.max(Type.SMALLEST, room * 0.46));
    while (large.size() > Type.SMALLEST && !fits(counter.label(), large, room * 0.94, left)) {
      large = large.sized(Math.max(Type.SMALLEST, large.size() - 0.5));
    }
    List<String> label =
        shortened(
            counter.label(), large, room * 0.94, Math.max(1, (int) (height / large.leading())));
    List<String> caption =
        shortened(
            counter.caption(),
            small,
            captionWidth,
            (int) ((height - label.size() * large.leading() + 0.01) / small.leading()));
    double y = middle.y() + (label.size() * large.leading() + caption.size() * small.leading()) / 2;
    for (int i = 0; i < label.size() + caption.size(); i++) {
      Type face = i < label.size() ? large : small;
      pen.text(
          i < label.size() ? label.get(i) : caption.get(i - label.size()),
          face,
          new Point(middle.x(), y - face.leading() / 2),
          "middle");
      y -= face.leading();
    }
    return label.equals(large.wrap(counter.label(), room * 0.94))
        && caption.equals(small.wrap(counter.caption(), captionWidth));
  }

  private static boolean fits(String text, Type type, double width, double height) {
    List<String> lines = type.wrap(text, width);
    return lines.size() * type.leading() <= height
        && Arrays.stream(text.split("\\s+")).allMatch(word -> type.width(word) <= width);
  }

  /** Text past the last line gives way to an ellipsis; the roster has the name in full. */
  private static List<String> shortened(String text, Type type, double width, int most) {
    List<String> lines = type.wrap(text, width);
    if (lines.size() <= most) {
      return lines;
    }
    List<String> kept = new ArrayList<>(lines.subList(0, Math.max(0, most)));
    if (most > 0) {
      kept.set(most - 1, type.start(kept.get(most - 1), width - type.width("…")) + "…");
    }
    return kept;
  }
}
