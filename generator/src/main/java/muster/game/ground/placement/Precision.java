package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.List;
import muster.language.dice.DiceStream;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;

/** How finely centres are placed. Halves are easiest to measure, so come first. */
enum Precision {
  HALVES(2),
  QUARTERS(4),
  /** Tenths, and places flush against a limit. */
  FINEST(10);

  private final int perUnit;

  Precision(int perUnit) {
    this.perUnit = perUnit;
  }

  double nearest(double value) {
    return Math.rint(value * perUnit) / perUnit + 0.0;
  }

  long count(double from, double to) {
    return Math.max(0, last(to) - first(from) + 1);
  }

  /** One of the values in a range; not a number if there is none. */
  double roll(double from, double to, DiceStream dice) {
    long count = count(from, to);
    return count == 0 ? Double.NaN : (double) (first(from) + dice.below(count)) / perUnit;
  }

  /** The values in a range, evenly thinned if there are too many. */
  List<Double> values(double from, double to, long most) {
    long stride = Math.max(1, (count(from, to) + most - 1) / most);
    List<Double> values = new ArrayList<>();
    for (long i = first(from); i <= last(to); i += stride) {
      values.add((double) i / perUnit);
    }
    return values;
  }

  /** Places a measurable distance along a line, or a spot's one place. */
  List<Point> along(Shape zone, long most) {
    if (zone instanceof Shape.Line line) {
      return values(0, line.length(), most).stream().map(line::along).toList();
    }
    return List.of(zone.centre());
  }

  private long first(double from) {
    return (long) Math.ceil((from - Shape.HAIR / 2) * perUnit);
  }

  private long last(double to) {
    return (long) Math.floor((to + Shape.HAIR / 2) * perUnit);
  }
}
