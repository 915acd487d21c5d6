package muster.language.geometry;

import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/** A table cut into small squares, numbered row by row from the south-west. */
public final class Raster {
  public final int columns;
  public final int rows;
  public final double side;

  /** With so many squares along the longer edge. */
  public Raster(Bounds table, int most) {
    side = Math.max(table.width(), table.depth()) / most;
    columns = (int) Math.max(1, Math.round(table.width() / side));
    rows = (int) Math.max(1, Math.round(table.depth() / side));
  }

  public int size() {
    return columns * rows;
  }

  /** The square that a place is in, or the nearest one. */
  public int at(Point place) {
    return index(place.y(), rows) * columns + index(place.x(), columns);
  }

  public Point centre(int square) {
    int row = square / columns;
    return new Point((square % columns + 0.5) * side, (row + 0.5) * side);
  }

  /** Gives each square whose centre is within a margin of a shape, some of them more than once. */
  public void each(Shape shape, double margin, IntConsumer square) {
    if (shape instanceof Shape.Polygon polygon) {
      fill(polygon, square);
      if (margin > 0) {
        each(polygon.rim(0), margin, square);
      }
    } else if (shape instanceof Shape.Line line) {
      for (int i = 1; i < line.points().size(); i++) {
        stroke(line.points().get(i - 1), line.points().get(i), line.width() / 2 + margin, square);
      }
    } else {
      stroke(shape.centre(), shape.centre(), shape.bounds().width() / 2 + margin, square);
    }
  }

  /** The squares under a shape. One that is too thin to cover any has those that it touches. */
  public BitSet under(Shape shape) {
    BitSet squares = new BitSet();
    each(shape, 0, squares::set);
    if (squares.isEmpty() || shape instanceof Shape.Line) {
      each(
          shape instanceof Shape.Line line ? new Shape.Line(line.points()) : shape,
          0.72 * side,
          squares::set);
      squares.set(at(shape.centre()));
    }
    return squares;
  }

  private int index(double length, int count) {
    int index = (int) (length / side);
    return index < 0 ? 0 : index >= count ? count - 1 : index;
  }

  private void fill(Shape.Polygon polygon, IntConsumer square) {
    Bounds box = polygon.bounds();
    List<Point> corners = polygon.corners();
    double[] xs = new double[corners.size()];
    double[] ys = new double[corners.size()];
    for (int i = 0; i < xs.length; i++) {
      xs[i] = corners.get(i).x();
      ys[i] = corners.get(i).y();
    }
    double[] cuts = new double[xs.length];
    for (int row = index(box.south(), rows); row <= index(box.north(), rows); row++) {
      double y = (row + 0.5) * side;
      int count = 0;
      for (int i = 0, before = xs.length - 1; i < xs.length; before = i++) {
        if ((ys[before] <= y) != (ys[i] <= y)) {
          cuts[count++] =
              xs[before] + (y - ys[before]) / (ys[i] - ys[before]) * (xs[i] - xs[before]);
        }
      }
      Arrays.sort(cuts, 0, count);
      for (int i = 1; i < count; i += 2) {
        int first = Math.max(0, (int) Math.ceil(cuts[i - 1] / side - 0.5));
        for (int column = first; column < columns && (column + 0.5) * side < cuts[i]; column++) {
          square.accept(row * columns + column);
        }
      }
    }
  }

  private void stroke(Point from, Point to, double reach, IntConsumer square) {
    Bounds box = Bounds.around(List.of(from, to)).grown(reach);
    double x = from.x();
    double y = from.y();
    double toX = to.x();
    double toY = to.y();
    int first = index(box.west(), columns);
    int last = index(box.east(), columns);
    for (int row = index(box.south(), rows); row <= index(box.north(), rows); row++) {
      for (int column = first; column <= last; column++) {
        double gap = Line2D.ptSegDistSq(x, y, toX, toY, (column + 0.5) * side, (row + 0.5) * side);
        if (gap <= reach * reach) {
          square.accept(row * columns + column);
        }
      }
    }
  }
}
