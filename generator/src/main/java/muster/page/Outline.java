package muster.page;

import java.util.ArrayList;
import java.util.List;

/** Straight and curved lines, as one path. */
public record Outline(List<Step> steps) {
  /** How far a cubic's handles reach, as a share of the radius, to draw a quarter circle. */
  private static final double HANDLE = 0.5523;

  /** One stroke of a path. */
  public sealed interface Step {}

  /** Starts a new line. */
  public record Move(double x, double y) implements Step {}

  /** A straight line to a point. */
  public record Line(double x, double y) implements Step {}

  /** A cubic curve to the last point. */
  public record Curve(double x1, double y1, double x2, double y2, double x, double y)
      implements Step {}

  /** Returns to the line's start. */
  public record Close() implements Step {}

  public Outline {
    steps = List.copyOf(steps);
  }

  public static Outline line(double x1, double y1, double x2, double y2) {
    return new Outline(List.of(new Move(x1, y1), new Line(x2, y2)));
  }

  /** Closed, through each x and y in turn. */
  public static Outline polygon(double... xy) {
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < xy.length; i += 2) {
      steps.add(i == 0 ? new Move(xy[i], xy[i + 1]) : new Line(xy[i], xy[i + 1]));
    }
    steps.add(new Close());
    return new Outline(steps);
  }

  public static Outline of(Box b) {
    return polygon(b.x(), b.y(), b.right(), b.y(), b.right(), b.bottom(), b.x(), b.bottom());
  }

  public static Outline rounded(Box box, double radius) {
    double r = Math.min(radius, Math.min(box.width(), box.height()) / 2);
    if (r <= 0) {
      return of(box);
    }
    double k = r * (1 - HANDLE);
    double left = box.x();
    double top = box.y();
    double right = box.right();
    double bottom = box.bottom();
    return new Outline(
        List.of(
            new Move(left + r, top),
            new Line(right - r, top),
            new Curve(right - k, top, right, top + k, right, top + r),
            new Line(right, bottom - r),
            new Curve(right, bottom - k, right - k, bottom, right - r, bottom),
            new Line(left + r, bottom),
            new Curve(left + k, bottom, left, bottom - k, left, bottom - r),
            new Line(left, top + r),
            new Curve(left, top + k, left + k, top, left + r, top),
            new Close()));
  }

  public static Outline circle(double x, double y, double radius) {
    return rounded(new Box(x, y, 0, 0).grown(radius), radius);
  }

  /** The least box around its points, curves' handles included. */
  public Box bounds() {
    Box box = null;
    for (Step step : steps) {
      if (step instanceof Move to) {
        box = box == null ? new Box(to.x, to.y, 0, 0) : box.with(to.x, to.y);
      } else if (box != null && step instanceof Line to) {
        box = box.with(to.x, to.y);
      } else if (box != null && step instanceof Curve to) {
        box = box.with(to.x1, to.y1).with(to.x2, to.y2).with(to.x, to.y);
      }
    }
    return box == null ? new Box(0, 0, 0, 0) : box;
  }
}
