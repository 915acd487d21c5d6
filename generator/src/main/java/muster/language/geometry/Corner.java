package muster.language.geometry;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A corner of the table. */
public enum Corner {
  NORTH_EAST(45),
  SOUTH_EAST(135),
  SOUTH_WEST(225),
  NORTH_WEST(315);

  /** In degrees clockwise from north. */
  public final int bearing;

  private final String letters = name().replace("_", "");

  Corner(int bearing) {
    this.bearing = bearing;
  }

  /** With or without a space, hyphen or underscore between its words. */
  public static Optional<Corner> named(String typed) {
    String letters = typed.replace("-", "").replace("_", "").replace(" ", "");
    for (Corner corner : values()) {
      if (corner.letters.equalsIgnoreCase(letters)) {
        return Optional.of(corner);
      }
    }
    return Optional.empty();
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Corner opposite() {
    return Stream.of(values())
        .filter(other -> Math.abs(other.bearing - bearing) == 180)
        .findFirst()
        .orElseThrow();
  }

  public Point of(Bounds box) {
    return new Point(
        bearing < 180 ? box.east() : box.west(),
        bearing < 90 || bearing > 270 ? box.north() : box.south());
  }
}
