package muster.scenario.model.ground;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import muster.source.Typing;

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

  /** Whether it is a piece that is played with, and so is drawn as a symbol. */
  public boolean isPiece() {
    return this == OBJECTIVE || this == UNIT || this == SHIP;
  }

  /** As an author writes it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static List<String> words() {
    return Stream.of(values()).map(Style::word).toList();
  }

  public static Optional<Style> named(String typed) {
    String key = Typing.key(typed);
    return Stream.of(values()).filter(style -> style.word().equals(key)).findFirst();
  }
}
