package muster.game.ground;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muster.language.dice.DiceStream;
import muster.language.geometry.Point;

/**
 * The outline that some dice give to a wood, a hill or a cloud. Unlike a solver, this is fixed: a
 * game saved in format 1 has only the dice, so its outlines are made here when it is opened.
 */
public final class Patch {
  private static final int CORNERS = 14;

  private Patch() {}

  /** An oval round the origin, whose dents are blended so that there are no spikes. */
  public static List<Point> corners(double width, double depth, DiceStream dice) {
    double[] dents = new double[CORNERS];
    Arrays.setAll(dents, i -> dice.fraction());
    List<Point> corners = new ArrayList<>();
    for (int i = 0; i < CORNERS; i++) {
      double dent = (dents[i] + dents[(i + 1) % CORNERS]) / 2;
      Point way = new Point(0, 0).offset(0, 1 - 0.42 * dent * dent, 360.0 * i / CORNERS);
      corners.add(new Point(way.x() * width / 2, way.y() * depth / 2));
    }
    return corners;
  }
}
