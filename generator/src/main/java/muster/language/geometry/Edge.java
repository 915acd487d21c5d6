package muster.language.geometry;

import java.util.List;
import java.util.Locale;

/** A side of the table. */
public enum Edge {
  NORTH,
  EAST,
  SOUTH,
  WEST;

  /** As authors write them, clockwise from the top. */
  public static final List<String> WORDS = List.of("north", "east", "south", "west");

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** In degrees clockwise from north. */
  public double bearing() {
    return 90.0 * WORDS.indexOf(word());
  }

  /** Whether it runs from west to east. */
  public boolean isLevel() {
    return this == NORTH || this == SOUTH;
  }
}
