package muster.drawing;

/** How something looks on the map. A scenario names one in lower case. */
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
  HATCHED,
  OUTLINE,
  LINE,
  /** A bold, arrowed stretch of table edge where forces enter or leave. */
  EDGE,
  OBJECTIVE,
  UNIT,
  SHIP
}
