package muster.game.pace;

import muster.language.geometry.Raster;
import muster.language.geometry.Shape;

/** How many turns of marching one side needs to be in each part of a table. */
public final class Walks {
  /** The turn on which something happens that never can. */
  public static final int NEVER = 9_999;

  /** By this turn the sides should be able to meet. */
  public static final int PROMPT = 3;

  private final Raster raster;
  private final float[] times;

  Walks(Raster raster, float[] times) {
    this.raster = raster;
    this.times = times;
  }

  /** In turns and parts of a turn, to the nearest part of a shape. */
  public double to(Shape shape) {
    return raster.under(shape).stream().mapToDouble(square -> times[square]).min().orElse(NEVER);
  }

  public double to(int square) {
    return times[square];
  }

  /** The first turn by whose end it can be there; 0 if it starts there. */
  public int turn(Shape shape) {
    return turn(to(shape));
  }

  /** The first turn by whose end it and another side can be in one place. */
  public int meeting(Walks other) {
    float soonest = NEVER;
    for (int square = 0; square < times.length; square++) {
      float both = times[square] > other.times[square] ? times[square] : other.times[square];
      soonest = both < soonest ? both : soonest;
    }
    return Math.max(1, turn(soonest));
  }

  private static int turn(double time) {
    return (int) Math.min(NEVER, Math.ceil(time - 5e-4));
  }
}
