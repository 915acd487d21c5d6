package muster.geometry;

/** A side of the table. */
public enum Edge {
  NORTH,
  EAST,
  SOUTH,
  WEST;

  public Edge opposite() {
    return switch (this) {
      case NORTH -> SOUTH;
      case EAST -> WEST;
      case SOUTH -> NORTH;
      case WEST -> EAST;
    };
  }
}
