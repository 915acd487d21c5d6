package muster.model;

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
  HATCHED,
  OUTLINE,
  LINE,
  EDGE,
  OBJECTIVE,
  UNIT,
  SHIP,
  NONE
}
