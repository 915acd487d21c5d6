package muster.page.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.ShapeIndex.Boxed;
import org.jspecify.annotations.Nullable;

/** Finds room for labels. None touches another label, a symbol or a leader line. */
final class LabelPlacer {
  private static final double[] GAPS = {1.2, 6, 11, 17, 25, 35, 48, 64, 84};
  private static final double[] BEARINGS = {
    90, 270, 0, 180, 45, 315, 135, 225, 68, 292, 112, 248, 22, 338, 158, 202
  };
  private static final double[] SHARES = {0.5, 0.38, 0.62, 0.26, 0.74, 0.14, 0.86, 0.05, 0.95};
  private static final double CLEAR = 0.7;

  private final Sketch sketch;
  private final Bounds frame;
  private final ShapeIndex labels = new ShapeIndex();
  private final ShapeIndex symbols = new ShapeIndex();
  private final ShapeIndex leaders = new ShapeIndex();
  private final ShapeIndex details = new ShapeIndex();

  LabelPlacer(Sketch sketch, Bounds frame) {
    this.sketch = sketch;
    this.frame = frame;
  }

  /** Nothing may be written over this, but for its own label. */
  void keepClear(Shape symbol) {
    symbols.add(new Boxed(symbol));
  }

  /** This is written over only for want of a better place. */
  void spare(Shape detail) {
    details.add(new Boxed(detail));
  }

  List<Bounds> boxes() {
    return labels.all.stream().map(Boxed::box).toList();
  }

  /** Takes this very place, on or off the table, if it is free. */
  boolean claim(Bounds box) {
    Boxed mark = new Boxed(box.shape());
    boolean free = !labels.any(mark, CLEAR, null) && !leaders.any(mark, CLEAR, null);
    if (free) {
      labels.add(mark);
    }
    return free;
  }

  /** Writes on the shape, near its middle and off the ground that covers it. */
  boolean inside(MapLabel label, Shape shape, List<Shape> covering) {
    ShapeIndex covers = new ShapeIndex();
    covering.forEach(cover -> covers.add(new Boxed(cover)));
    Bounds box = shape.bounds().intersection(frame);
    List<Point> centres = new ArrayList<>();
    for (double down : SHARES) {
      for (double across : SHARES) {
        centres.add(new Point(box.west() + across * box.width(), box.south() + down * box.depth()));
      }
    }
    centres.sort(Comparator.comparingDouble(box.centre()::distanceTo));
    Predicate<Boxed> onIt = mark -> mark.shape().within(shape) && !covers.any(mark, CLEAR, null);
    boolean tall = box.depth() > 1.5 * box.width();
    for (MapLabel form :
        List.of(label, label.runTogether(), label.smallest(), label.runTogether().smallest())) {
      for (boolean upward : tall ? List.of(false, true) : List.of(false)) {
        Bounds extent = form.extent(upward);
        boolean fits = extent.width() <= box.width() + 1e-6 && extent.depth() <= box.depth() + 1e-6;
        if (fits && writeInBest(form, upward, centres, onIt, shape)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Writes alongside a line that runs more or less square to the page. */
  boolean along(MapLabel label, Shape.Line line, double gap) {
    MapLabel form = label.runTogether();
    boolean upward = line.bounds().depth() > line.bounds().width();
    Bounds extent = form.extent(upward);
    double reach = gap + (upward ? extent.east() : extent.north());
    List<Point> centres = new ArrayList<>();
    for (double share : SHARES) {
      Point at = line.along(share * line.length());
      centres.add(at.offset(0, reach, upward ? 270 : 0));
      centres.add(at.offset(0, reach, upward ? 90 : 180));
    }
    return writeInBest(form, upward, centres, mark -> mark.shape().distanceTo(line) > 0, null);
  }

  /** Writes beside the shape or, if that is crowded, at the end of a leader line. */
  boolean beside(MapLabel label, Shape shape) {
    Bounds extent = label.extent(false);
    Point centre = shape.centre();
    // A man aboard a ship may be named on its deck.
    Shape deck = symbols.holding(shape);
    Boxed best = null;
    Shape.Line bestLeader = null;
    double least = Double.POSITIVE_INFINITY;
    Point[] rims = new Point[BEARINGS.length];
    Arrays.setAll(rims, i -> rim(shape, centre, BEARINGS[i]));
    // Next to a broad area, a name would seem to be that of the ground it stands on.
    boolean broad = Sketch.area(shape.bounds()) > Sketch.area(frame) / 20;
    for (double gap : GAPS) {
      for (int i = 0; i < BEARINGS.length && gap + i * 0.05 < least; i++) {
        Point end = rims[i].offset(0, gap, BEARINGS[i]);
        Point way = new Point(0, 0).offset(0, 1.5, BEARINGS[i]);
        Point middle =
            end.offset(clamp(way.x()) * extent.east(), clamp(way.y()) * extent.north(), 0);
        Boxed mark = at(extent, middle);
        if (!isFree(mark, deck)
            || (deck != null && !mark.shape().within(deck) && !isFree(mark, null))) {
          continue;
        }
        double cost = gap + i * 0.05 + 4.0 * details.count(mark, CLEAR, shape);
        Shape.Line leader = gap > GAPS[0] ? new Shape.Line(List.of(rims[i], end)) : null;
        if (leader == null) {
          cost += broad ? 10 : 0;
          // With no leader, a label close to another symbol might be taken for that one's.
          cost += 14.0 * Math.max(0, symbols.count(mark, 4, shape) - (deck == null ? 0 : 1));
        } else {
          Boxed line = new Boxed(leader);
          cost +=
              labels.any(line, CLEAR, null)
                  ? Double.POSITIVE_INFINITY
                  : 25.0 * (symbols.count(line, CLEAR, shape) + leaders.count(line, CLEAR, null));
        }
        if (cost < least) {
          least = cost;
          best = mark;
          bestLeader = leader;
        }
      }
    }
    if (best == null) {
      return false;
    }
    if (bestLeader != null) {
      leaders.add(new Boxed(bestLeader));
      sketch.draw(bestLeader, Paint.line("grey-75", 0.4));
    }
    labels.add(best);
    label.write(sketch, best.box().centre(), false);
    return true;
  }

  /** Where a walk from the centre on this bearing leaves the shape. */
  private static Point rim(Shape shape, Point centre, double bearing) {
    if (shape instanceof Shape.Circle circle) {
      return centre.offset(0, circle.radius(), bearing);
    }
    double in = 0;
    double out = shape.bounds().width() + shape.bounds().depth();

    while (out - in > 0.3) {
      double middle = (in + out) / 2;
      if (new Shape.Spot(centre.offset(0, middle, bearing)).within(shape)) {
        in = middle;
      } else {
        out = middle;
      }
    }
    return centre.offset(0, out, bearing);
  }

  private boolean writeInBest(
      MapLabel label,
      boolean upward,
      List<Point> centres,
      Predicate<Boxed> fits,
      @Nullable Shape own) {
    Bounds extent = label.extent(upward);
    Boxed best = null;
    int fewest = Integer.MAX_VALUE;
    for (int i = 0; i < centres.size() && fewest > 0; i++) {
      Boxed mark = at(extent, centres.get(i));
      if (fits.test(mark) && isFree(mark, own)) {
        int spoilt =
            details.count(mark, CLEAR, own)
                + symbols.count(mark, 5, own)
                + labels.count(mark, 5, null);
        best = spoilt < fewest ? mark : best;
        fewest = Math.min(fewest, spoilt);
      }
    }
    if (best != null) {
      labels.add(best);
      label.write(sketch, best.box().centre(), upward);
    }
    return best != null;
  }

  private boolean isFree(Boxed mark, @Nullable Shape own) {
    return frame.holds(mark.box().grown(1))
        && !labels.any(mark, CLEAR, null)
        && !symbols.any(mark, CLEAR, own)
        && !leaders.any(mark, CLEAR, null);
  }

  private static Boxed at(Bounds extent, Point centre) {
    return new Boxed(Shape.rectangle(centre, extent.width(), extent.depth(), 0));
  }

  private static double clamp(double share) {
    return Math.max(-1, Math.min(1, share));
  }
}
