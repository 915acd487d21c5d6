package muster.scenario.model.map;

import java.util.Locale;

/** How something is drawn on the map. */
public enum Style {
  WATER,
  SAND,
  DUNES,
  HILL,
  WOODS,
  ROCKS,
  ROUGH,
  MARSH,
  FIELD,
  ROAD,
  BUILDING,
  QUAY,
  WALL,
  HOLE,
  GRASS,
  MOOR,
  FORT,
  HATCHED,
  OUTLINE,
  LINE,
  /** A bold, arrowed stretch of table edge where forces enter or leave. */
  EDGE,
  OBJECTIVE,
  UNIT,
  SHIP,
  /** Not drawn at all. */
  NONE;

  /** Whether it is scenery, and not a marking or a piece. */
  public boolean isTerrain() {
    return compareTo(HATCHED) < 0;
  }

  /** As an author writes it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
